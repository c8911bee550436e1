"""Recognises a picture that inkplay exported, after another program has taken its page out."""

from PIL import Image, ImageStat

EXPORT_PAPER = (252, 248, 238)

_RIM = 0.01  # of the longest side; an export's margin is wider
_NOISE = 3  # that JPEG leaves in a plain colour


def looks_exported(picture: Image.Image) -> bool:
    """Says whether the picture's whole rim has the even colour of an export's paper."""
    width, height = picture.size
    rim = max(1, round(_RIM * max(picture.size)))
    sides = (
        (0, 0, width, rim),
        (0, 0, rim, height),
        (0, height - rim, width, height),
        (width - rim, 0, width, height),
    )
    return all(_is_paper(ImageStat.Stat(picture.crop(side))) for side in sides)


def _is_paper(side: ImageStat.Stat) -> bool:
    errors = (abs(found - paper) for found, paper in zip(side.mean, EXPORT_PAPER, strict=True))
    return max(*errors, *side.stddev) <= _NOISE
