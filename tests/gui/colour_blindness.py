"""Simulates colour blindness, and measures how far apart two colours look.

The matrices are those of Machado, Oliveira and Fernandes (2009) at full severity, for linear sRGB.
"""

import numpy as np

VISIONS = {
    "usual": np.identity(3),
    "protanopia": np.array(
        [
            [0.152286, 1.052583, -0.204868],
            [0.114503, 0.786281, 0.099216],
            [-0.003882, -0.048116, 1.051998],
        ]
    ),
    "deuteranopia": np.array(
        [
            [0.367322, 0.860646, -0.227968],
            [0.280085, 0.672501, 0.047413],
            [-0.011820, 0.042940, 0.968881],
        ]
    ),
    "tritanopia": np.array(
        [
            [1.255528, -0.076749, -0.178779],
            [-0.078411, 0.930809, 0.147602],
            [0.004733, 0.691367, 0.303900],
        ]
    ),
}
_TO_CONES = np.array([[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]])
_TO_OKLAB = np.array(
    [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]]
)


def rgb(colour):
    """Reads "#rrggbb" as three numbers from 0 to 1."""
    return np.array(list(bytes.fromhex(colour[1:]))) / 255


def as_seen(colours, vision):
    """Gives linear sRGB for an array whose last axis is red, green and blue."""
    linear = np.where(colours <= 0.04045, colours / 12.92, ((colours + 0.055) / 1.055) ** 2.4)
    return np.clip(linear @ VISIONS[vision].T, 0, 1)


def distance(one, other, vision):
    """Gives 100 times the distance in Oklab: 2 can just be seen, and black to white is 100."""
    one, other = (np.cbrt(as_seen(each, vision) @ _TO_CONES.T) for each in (one, other))
    return 100 * np.linalg.norm((one - other) @ _TO_OKLAB.T, axis=-1)
