"""A tour from a photo to a game, which also puts every decoder to work."""

from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from inkplay_engine.page import Page
from inkplay_engine.photo.opening import open_picture
from inkplay_gui.automation.camera import Camera, expect
from inkplay_gui.automation.user import User
from inkplay_gui.screens.photo.batch_screen import PhotosScreen
from inkplay_gui.screens.photo.screen import PhotoScreen
from inkplay_gui.screens.play.screen import PlayScreen
from inkplay_gui.shell.selftest.moves import play_turns
from inkplay_gui.shell.window import Window

# No HEIC encoder is shipped, so this file is made by `python -m tests.engine.photo.make_heic`.
PHOTO = files("inkplay_gui.shell.selftest") / "photo.heic"
PHOTO_CELLS = 13

_SVG_GRID = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="-30 -30 360 400">
<path fill="none" stroke="black" stroke-width="3"
 d="M0 0H300V300H0zM100 0V300M200 0V300M0 100H300M0 200H300"/>
<text x="0" y="350" font-size="20">inkplay</text></svg>"""


def await_tracing(user: User) -> PhotoScreen:
    """Waits until the photo screen shows what its controls ask for."""
    user.wait(lambda: user.is_on(PhotoScreen) and not user.on(PhotoScreen).busy, "a tracing")
    return user.on(PhotoScreen)


def photo(user: User, camera: Camera) -> None:
    window = user.window
    assert isinstance(window, Window)
    with TemporaryDirectory() as folder:
        heic, svg = Path(folder, "grapes.heic"), Path(folder, "grid.svg")
        heic.write_bytes(PHOTO.read_bytes())
        svg.write_text(_SVG_GRID, "utf-8")
        _trace_together(user, window, dict.fromkeys(_other_formats(heic), PHOTO_CELLS) | {svg: 9})
        window.importer.open_file(heic)
        screen = await_tracing(user)
    expect(_cells(screen.page) == PHOTO_CELLS, f"{PHOTO_CELLS} cells in the HEIC photo")
    user.wait(lambda: not screen.preview.ink.busy, "the ink to be painted")
    camera.take("photo")
    user.click("use")
    user.click("play")
    user.wait(lambda: user.is_on(PlayScreen), "a game on the photo's board")
    play_turns(user, 1, 2)


def _other_formats(heic: Path) -> list[Path]:
    picture = open_picture(heic.read_bytes())
    paths = [heic.with_suffix(suffix) for suffix in (".jpg", ".png", ".webp", ".bmp", ".tif")]
    for path in paths:
        picture.save(path, compression="tiff_lzw")  # which has TIFF go through libtiff
    return paths


def _trace_together(user: User, window: Window, cells: dict[Path, int]) -> None:
    window.importer.open_files(list(cells))
    outcomes = user.on(PhotosScreen).outcomes
    user.wait(lambda: len(outcomes) == len(cells), "the pictures to be traced", seconds=120)
    for (path, count), outcome in zip(cells.items(), outcomes.values(), strict=True):
        fault = "" if isinstance(outcome, Page) else f", and not: {outcome}"
        expect(_cells(outcome) == count, f"{count} cells in {path.name}{fault}")


def _cells(outcome: object) -> int:
    return outcome.board.size if isinstance(outcome, Page) and outcome.board else 0
