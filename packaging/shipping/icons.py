"""Draws the app's icon in each system's format, from the one SVG."""

import struct
import subprocess
import sys
from pathlib import Path

from shipping.project import ICON, PACKAGING

THEME_SIZES = (16, 24, 32, 48, 64, 128, 256)
# Apple's names for PNG pictures. The last four are for screens of double density.
_ICNS_TYPES = {
    b"ic07": 128,
    b"ic08": 256,
    b"ic09": 512,
    b"ic10": 1024,
    b"ic11": 32,
    b"ic12": 64,
    b"ic13": 256,
    b"ic14": 512,
}


def _png(size: int, margin: float = 0) -> bytes:
    from PySide6.QtCore import QBuffer, QRectF
    from PySide6.QtGui import QImage, QImageWriter, QPainter
    from PySide6.QtSvg import QSvgRenderer

    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    inset, side = size * margin, size * (1 - 2 * margin)
    with QPainter(image) as painter:
        QSvgRenderer(str(ICON)).render(painter, QRectF(inset, inset, side, side))
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def _ico() -> bytes:
    pictures = [_png(size) for size in THEME_SIZES]
    index, offset = struct.pack("<3H", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for size, picture in zip(THEME_SIZES, pictures, strict=True):
        side = size % 256  # one byte, in which 0 stands for 256
        index += struct.pack("<4B2H2I", side, side, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return index + b"".join(pictures)


def _icns() -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    # Icons in the Dock stand further from their edges than others do.
    pictures = (chunk(kind, _png(size, margin=0.07)) for kind, size in _ICNS_TYPES.items())
    return chunk(b"icns", b"".join(pictures))


def draw(folder: Path) -> None:
    """Draws the icons in another process, as Qt's libraries would confuse PyInstaller."""
    subprocess.run([sys.executable, "-m", __name__, folder], cwd=PACKAGING, check=True)


if __name__ == "__main__":
    files = {f"{size}.png": _png(size) for size in THEME_SIZES}
    for name, data in (files | {"inkplay.ico": _ico(), "inkplay.icns": _icns()}).items():
        Path(sys.argv[1], name).write_bytes(data)
