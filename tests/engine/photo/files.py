"""Makes picture files for the tests."""

from io import BytesIO
from pathlib import Path

from PIL import ExifTags, Image, ImageDraw

TURNED_HEIC = Path(__file__).with_name("turned.heic")  # of `quarters`, stored on its side
QUARTERS = [(20, 20, 20), (220, 30, 30), (30, 30, 220), (240, 240, 240)]
FORMATS = ("JPEG", "PNG", "WebP", "HEIC", "BMP", "TIFF")


def quarters(size=(128, 96)):
    """A picture that shows how it has been turned or mirrored."""
    small = Image.new("RGB", (2, 2))
    small.putdata(QUARTERS)
    return small.resize(size, Image.Resampling.NEAREST)


def encoded(picture, kind, turn=None, **options):
    if turn:
        exif = Image.Exif()
        exif[ExifTags.Base.Orientation] = turn
        options["exif"] = exif.tobytes()
    picture.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def quarters_as(kind):
    return TURNED_HEIC.read_bytes() if kind == "HEIC" else encoded(quarters(), kind)


def on_paper(*drawings, size=(640, 480), ink=(40, 40, 70)):
    """A clean scan of drawings, side by side, each smaller than the one before."""
    paper = Image.new("RGB", (2 * size[0], 2 * size[1]), (244, 242, 236))
    room = paper.width / len(drawings) if drawings else 0
    for place, drawing in enumerate(drawings):
        xs, ys = zip(*(point for stroke in drawing.strokes for point in stroke.points), strict=True)
        scale = (
            0.75 * 0.85**place * min(room / (max(xs) - min(xs)), paper.height / (max(ys) - min(ys)))
        )
        left = room * (place + 0.5) - scale * (min(xs) + max(xs)) / 2
        top = paper.height / 2 - scale * (min(ys) + max(ys)) / 2
        for stroke in drawing.strokes:
            line = [(left + scale * x, top + scale * y) for x, y in stroke.points]
            ImageDraw.Draw(paper).line(line, ink, 6, "curve")
    return paper.reduce(2)


def on_a_desk(*drawings):
    """That scan, lying askew on something dark."""
    desk, wood = Image.new("RGB", (800, 620), (92, 66, 48)), (92, 66, 48)
    desk.paste(on_paper(*drawings), (80, 70))
    return desk.rotate(5, Image.Resampling.BICUBIC, fillcolor=wood)
