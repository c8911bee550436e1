"""A tour of the sketchbook, and of the ways out and back in."""

from pathlib import Path
from tempfile import TemporaryDirectory

from inkplay_gui.automation.camera import Camera, expect
from inkplay_gui.automation.user import User
from inkplay_gui.games import DESCRIPTIONS
from inkplay_gui.screens.play.screen import PlayScreen
from inkplay_gui.screens.printing.dialog import PrintDialog
from inkplay_gui.screens.sketchbook.screen import SketchbookScreen
from inkplay_gui.services.page_store import PageStore
from inkplay_gui.shell.selftest.moves import play_turns
from inkplay_gui.shell.selftest.playing import start_ready_made
from inkplay_gui.shell.window import Window


def await_saving(user: User) -> None:
    user.wait(lambda: not user.services.autosave.busy, "the work to be saved")


def open_sketchbook(user: User) -> SketchbookScreen:
    """Waits until the chosen page has its picture."""
    user.press("Ctrl+K")
    await_saving(user)
    screen = user.on(SketchbookScreen)
    user.wait(lambda: not screen.page_list.chosen or screen.page_list.chosen.preview, "a thumbnail")
    return screen


def sketchbook(user: User, camera: Camera) -> None:
    services = user.services
    start_ready_made(user, list(DESCRIPTIONS)[1])
    play_turns(user, 1, 2)
    await_saving(user)
    page = services.document.page
    expect(PageStore(services.folder).last_open()[0] == page, "the game to be on the disk")
    page_list = open_sketchbook(user).page_list
    user.wait(lambda: all(card.picture for card in page_list.cards[:8]), "the thumbnails")
    camera.take("sketchbook")
    user.click("resume")
    # The system's file dialogs cannot be driven, so this goes on from where they end.
    with TemporaryDirectory() as folder:
        for name in ("board.png", "board.svg"):
            _export_and_open(user, Path(folder, name))
    user.press("Ctrl+P")
    dialog = user.front()
    assert isinstance(dialog, PrintDialog)
    pdf = dialog.handout.pdf()
    expect(pdf.startswith(b"%PDF") and b"/FontFile" in pdf, "a PDF with the rules in it")
    user.click("close")


def _export_and_open(user: User, path: Path) -> None:
    window, document = user.window, user.services.document
    assert isinstance(window, Window)
    drawing, moves = document.page.drawing, user.on(PlayScreen).session.record().line()
    window.exporter.export(document.page, path)
    await_saving(user)
    user.press("Ctrl+N")
    window.importer.open_file(path)
    same = document.page.drawing == drawing and user.on(PlayScreen).session.record().line() == moves
    expect(same, f"{path.name} to give the game back")
