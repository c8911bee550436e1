"""Keeps NumPy's and Shapely's warnings about arithmetic from the user."""

import numpy as np


def quiet_arithmetic() -> np.errstate:
    """Gives a context, or a decorator, in which they are not given.

    GEOS divides by zero wherever two points all but coincide, and copes. Shapely passes that on as
    a warning of NumPy's, about which nobody can do anything.
    """
    return np.errstate(all="ignore")
