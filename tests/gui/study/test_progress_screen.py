from PySide6.QtWidgets import QMessageBox

from inkplay_engine.analysis.progress import FILE_NAME, Result, keep
from inkplay_engine.record import Seat
from inkplay_gui.automation.camera import ink_in
from inkplay_gui.screens.play.screen import PlayScreen
from inkplay_gui.screens.progress.screen import ProgressScreen
from inkplay_gui.theme.style import colours
from tests.gui.pages import open_game
from tests.gui.steps import give_up

SEATS = (Seat(), Seat(level=2))


def resign(user, seed):
    open_game(user, "black-hole", "012345", SEATS, seed=seed)
    give_up(user)


def progress(user):
    user.window.services.commands["progress"].trigger()
    return user.on(ProgressScreen)


def test_a_game_counts_once_across_windows_and_restarts(start):
    first, second = start(), start()
    resign(second, 1)
    second.press("Ctrl+Z", "Ctrl+Y", "Ctrl+Z")
    give_up(second)
    second.window.close()
    resign(first, 1)
    resign(first, 2)
    open_game(first, "black-hole", "012345", SEATS, seed=3)
    first.click("Hint")
    give_up(first)
    first.window.close()
    screen = progress(start())
    assert screen.headline.text() == "Your rating is 758, after 2 games."
    assert screen.counts[2, "loss"].text() == "2"


def test_the_suggested_level_starts_with_one_click_despite_damage(user):
    folder = user.window.services.folder
    for number in range(3):
        keep(Result(1, str(number), "detour", 1, "win", number), folder)
    with (folder / FILE_NAME).open("ab") as file:
        file.write(b"\n\0\0\xff")
    screen = progress(user)
    assert screen.trouble.text().startswith("1 saved result is left out")
    user.wait(lambda: screen.plot.axes, "the plot")
    user.pause()
    assert ink_in(screen.plot, colours().accent) > 50
    user.click_tab(1)
    assert screen.headline.text().startswith("No game has counted yet")
    user.choose("theme-dark")
    assert user.on(ProgressScreen).game_name == "black-hole"
    user.click_tab(3)
    user.click("Play Scribble")
    user.wait(lambda: isinstance(user.window.current, PlayScreen), "the game")
    match = user.on(PlayScreen).session
    assert (match.setup.game, match.setup.seats, match.rated) == ("detour", SEATS[::-1], True)


def test_a_result_that_cannot_be_kept_is_reported(user):
    (user.window.services.folder / FILE_NAME).mkdir(parents=True)
    resign(user, 1)
    assert "could not be added" in user.window.findChild(QMessageBox).text()
    user.click("OK")
    assert "cannot be read" in progress(user).trouble.text()
