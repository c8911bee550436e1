"""Makes the HEIC files of the tests and the self-test: python -m tests.engine.photo.make_heic

It needs `pip install pillow-heif`, since pi-heif has no encoder.
"""

from pillow_heif import register_heif_opener

from inkplay_engine.boards import templates
from inkplay_gui.shell.selftest.tracing import PHOTO, PHOTO_CELLS
from tests.engine.photo.files import TURNED_HEIC, encoded, on_a_desk, quarters

if __name__ == "__main__":
    register_heif_opener()
    PHOTO.write_bytes(encoded(on_a_desk(templates.bunch(PHOTO_CELLS, 1)), "HEIF", quality=35))
    # As from a phone that is held upright, both the container and EXIF ask for the turn.
    TURNED_HEIC.write_bytes(encoded(quarters().rotate(90, expand=True), "HEIF", turn=6))
