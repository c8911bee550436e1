"""Decodes a picture file into the upright RGB image, of modest size, that the tracer takes."""

import warnings
from collections.abc import Callable
from io import BytesIO

from PIL import Image, ImageChops, ImageFilter, ImageStat
from PIL.BmpImagePlugin import BmpImageFile
from PIL.ExifTags import Base as Tag
from PIL.ImageFile import ImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.TiffImagePlugin import TiffImageFile
from PIL.WebPImagePlugin import WebPImageFile

from inkplay_engine.decoding import BrokenError
from inkplay_engine.photo.damage import is_cut_off
from inkplay_engine.photo.formats import (
    check_picture_bytes,
    check_picture_size,
    picture_format,
    unknown_format,
)
from inkplay_engine.text import InkplayError

LONGEST_SIDE = 2048  # a 12-megapixel JPEG fits at half its size, which its decoder gives cheaply

_BAND_PIXELS = 2_000_000
_LIGHT_INK = 165  # of 255
_DEEP_MODES = ("I", "F", "I;16", "I;16L", "I;16B", "I;16N")
# What each value of EXIF's orientation asks for.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def open_picture(data: bytes) -> Image.Image:
    """Gives a picture upright, in RGB, within `LONGEST_SIDE`, and without any of its metadata."""
    kind = picture_format(data)
    if not kind:
        raise unknown_format()
    check_picture_bytes(len(data))
    if is_cut_off(kind, data):
        raise _cut_off(kind)
    try:
        # Pillow warns of odd metadata, which is not used, and of sizes that are checked here.
        with warnings.catch_warnings(action="ignore"), _read_header(kind, data) as file:
            check_picture_size(*file.size)
            if _end_of_pixels(file) > len(data):
                raise _cut_off(kind)
            file.draft(None, _fitted(file.size))
            file.load()
            picture, turn = _reduced(file), _turn(file)
    except InkplayError:
        raise
    except MemoryError:
        raise InkplayError("There is not enough free memory to open this picture.") from None
    except Exception as error:  # the decoders raise a dozen kinds of error for bad bytes
        raise BrokenError("The {format} picture is damaged.", format=kind) from error
    if picture.mode == "RGBA":
        picture = _on_background(picture)
    picture.info = {}
    return picture if turn is None else picture.transpose(turn)


def _cut_off(kind: str) -> InkplayError:
    return BrokenError("The {format} picture is cut off before its end.", format=kind)


def _read_header(kind: str, data: bytes) -> ImageFile:
    """Opens a file without decoding it. `Image.open` would bring a size limit of its own."""
    if kind == "PNG":
        PngImageFile(BytesIO(data)).verify()  # its checksums
    if kind == "HEIC":
        from pi_heif import HeifImageFile  # which the other formats need not wait for

        file: ImageFile = HeifImageFile(BytesIO(data))
        return file
    readers: dict[str, Callable[[BytesIO], ImageFile]] = {
        "JPEG": JpegImageFile,
        "PNG": PngImageFile,
        "WebP": WebPImageFile,
        "BMP": BmpImageFile,
        "TIFF": TiffImageFile,
    }
    return readers[kind](BytesIO(data))


def _end_of_pixels(file: ImageFile) -> int:
    """Gives how long the file must be, where its header says so."""
    if isinstance(file, TiffImageFile):
        tags = file.tag_v2
        starts = tags.get(Tag.StripOffsets) or tags.get(Tag.TileOffsets, ())
        lengths = tags.get(Tag.StripByteCounts) or tags.get(Tag.TileByteCounts, ())
        return max(map(sum, zip(starts, lengths, strict=False)), default=0)
    if isinstance(file, BmpImageFile) and file.tile[0].codec_name == "raw":
        _, _, start, layout = file.tile[0]
        assert isinstance(layout, tuple)
        return start + int(layout[1]) * (file.height - 1)  # the last row may lack its padding
    return 0


def _fitted(size: tuple[int, int]) -> tuple[int, int]:
    scale = min(1, LONGEST_SIDE / max(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _turn(file: ImageFile) -> Image.Transpose | None:
    """Gives the turn that is still needed. The TIFF and HEIC decoders have made theirs."""
    try:
        return _TURNS.get(file.getexif().get(Tag.Orientation, 1))
    except Exception:  # damaged metadata is no reason to refuse sound pixels
        return None


def _reduced(file: Image.Image) -> Image.Image:
    """Converts and shrinks a band of rows at a time, so that no second full copy is made."""
    width, height = file.size
    factor = max(1, max(file.size) // LONGEST_SIDE)
    mode = "RGBA" if file.has_transparency_data else "RGB"
    white = _white_level(file)
    reduced = Image.new(mode, (-(-width // factor), -(-height // factor)))
    rows = factor * max(1, _BAND_PIXELS // (width * factor))
    for top in range(0, height, rows):
        band = file.crop((0, top, width, min(height, top + rows)))
        if white is not None:
            band = band.convert("F").point(lambda level: level * (255 / white))
        elif band.mode == "LAB":  # its colours would need a library of colour profiles
            band = band.getchannel("L")
        reduced.paste(band.convert(mode).reduce(factor), (0, top // factor))
    return reduced.resize(_fitted(reduced.size), Image.Resampling.HAMMING)


def _white_level(file: Image.Image) -> float | None:
    """Gives the lightest level of a deep grey picture, since many use only 10 or 12 bits."""
    if file.mode not in _DEEP_MODES:
        return None
    sample = file.resize(_fitted(file.size), Image.Resampling.NEAREST).convert("F")
    lightest = sample.getextrema()[1]
    assert isinstance(lightest, float)
    return lightest or 1.0


def _on_background(picture: Image.Image) -> Image.Image:
    """Puts dark ink on white and light ink on black.

    The ink is what borders on transparency, so black outlines with a white filling are dark ink.
    """
    alpha = picture.getchannel("A")
    near_transparency = ImageChops.invert(alpha.filter(ImageFilter.BoxBlur(3)))
    weight = ImageChops.multiply(alpha, near_transparency)
    lightness = ImageStat.Stat(ImageChops.multiply(picture.convert("L"), weight)).sum[0]
    light = 255 * lightness > _LIGHT_INK * ImageStat.Stat(weight).sum[0]
    background = Image.new("RGB", picture.size, "black" if light else "white")
    background.paste(picture, mask=alpha)
    return background
