"""How the time and memory of `recognize` grow with a picture's size, in each format.

HEIC is left out unless pillow-heif, which can encode it, is installed.
"""

import json
import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from inkplay_engine.boards import templates

CELLS = 24
SIZES = {12: (4032, 3024), 48: (8064, 6048), 120: (12_640, 9480)}
QUICK_OPTIONS = {
    "JPEG": {"quality": 90},
    "HEIF": {"quality": 50, "enc_params": {"preset": "ultrafast"}, "tile_size": 512},
    "PNG": {"compress_level": 1},
    "WebP": {"method": 0},
}


def write_photo(path, kind, size):
    from PIL import Image

    from tests.engine.photo.camera import photograph

    if kind == "HEIF":
        from pillow_heif import register_heif_opener

        register_heif_opener()
    picture = photograph(templates.bunch(CELLS, 1)).picture
    # With smooth steps between its pixels, a large PNG would be over the limit on bytes.
    filling = Image.Resampling.NEAREST if kind == "PNG" else Image.Resampling.BILINEAR
    picture.resize(size, filling).save(path, kind, **QUICK_OPTIONS[kind])


def measure(path, kind, size):
    """The least CPU seconds and peak megabytes of three runs of the whole command."""
    with ProcessPoolExecutor(1) as other:  # since a child's peak memory begins at its parent's
        other.submit(write_photo, path, kind, size).result()
    runs = []
    for _ in range(3):
        command = [sys.executable, "-m", "inkplay_engine", "recognize", path]
        process = subprocess.Popen(command, stdout=subprocess.PIPE)
        assert len(json.load(process.stdout)["cells"]) == CELLS
        usage = os.wait4(process.pid, 0)[2]
        runs.append((usage.ru_utime + usage.ru_stime, usage.ru_maxrss >> 10))
    return min(runs)


def main():
    with TemporaryDirectory() as folder:
        path = Path(folder, "photo")
        baseline, memory = measure(path, "JPEG", (1600, 1200))
        print(f"JPEG, 2 megapixels: {baseline:.2f} s, {memory} MB", flush=True)
        for kind in (kind for kind in QUICK_OPTIONS if kind != "HEIF" or find_spec("pillow_heif")):
            for megapixels, size in SIZES.items():
                seconds, memory = measure(path, kind, size)
                figures = f"{seconds:.2f} s, {seconds / baseline:.1f}×, {memory} MB"
                print(f"{kind}, {megapixels} megapixels: {figures}", flush=True)


if __name__ == "__main__":
    main()
