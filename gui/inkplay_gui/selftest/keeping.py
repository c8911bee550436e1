"""A tour of the sketchbook, and of the ways out and back in."""

from pathlib import Path
from tempfile import TemporaryDirectory

from inkplay_gui.play.play_screen import PlayScreen
from inkplay_gui.selftest.camera import Camera, expect
from inkplay_gui.selftest.moves import play_turns
from inkplay_gui.selftest.playing import start_ready_made
from inkplay_gui.selftest.user import User
from inkplay_gui.sharing.print_dialog import PrintDialog
from inkplay_gui.sketchbook.book import Book
from inkplay_gui.sketchbook.sketchbook_screen import SketchbookScreen


def await_saving(user: User) -> None:
    user.wait(lambda: not user.window.keeper.scribe.busy, "the work to be saved")


def open_sketchbook(user: User) -> SketchbookScreen:
    """Waits until the chosen page has its picture."""
    user.press("Ctrl+K")
    await_saving(user)
    screen = user.on(SketchbookScreen)
    user.wait(lambda: not screen.shelf.chosen or screen.shelf.chosen.preview, "a thumbnail")
    return screen


def sketchbook(user: User, camera: Camera) -> None:
    desk = user.window.desk
    start_ready_made(user, "black-hole")
    play_turns(user, 1, 2)
    await_saving(user)
    page = desk.page
    expect(Book(desk.folder).last_open()[0] == page, "the game to be on the disk")
    shelf = open_sketchbook(user).shelf
    user.wait(lambda: all(card.picture for card in shelf.cards[:8]), "the thumbnails")
    camera.take("sketchbook")
    user.click("Resume")
    # The system's file dialogs cannot be driven, so this goes on from where they end.
    with TemporaryDirectory() as folder:
        for name in ("board.png", "board.svg"):
            _export_and_open(user, Path(folder, name))
    user.press("Ctrl+P")
    dialog = user.front()
    assert isinstance(dialog, PrintDialog)
    pdf = dialog.handout.pdf()
    expect(pdf.startswith(b"%PDF") and b"/FontFile" in pdf, "a PDF with the rules in it")
    user.click("Close")


def _export_and_open(user: User, path: Path) -> None:
    desk, keeper = user.window.desk, user.window.keeper
    drawing, moves = desk.page.drawing, user.on(PlayScreen).match.position.moves()
    keeper.outbox.export(desk.page, path)
    await_saving(user)
    user.press("Ctrl+N")
    keeper.open_file(path)
    same = desk.page.drawing == drawing and user.on(PlayScreen).match.position.moves() == moves
    expect(same, f"{path.name} to give the game back")
