import csv
import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from inkplay_engine.analysis.progress import Result, keep
from inkplay_engine.clock import Clock
from inkplay_engine.puzzles.generator import Difficulty
from inkplay_engine.puzzles.making import Puzzle, answer, make
from inkplay_gui import i18n
from inkplay_gui.game_base.achievements import Achievements, Records
from inkplay_gui.game_base.celebration import Celebration
from inkplay_gui.screens.play.screen import PlayScreen
from inkplay_gui.screens.players import gallery
from inkplay_gui.screens.players.screen import PlayersScreen
from inkplay_gui.screens.progress.everyone_screen import EveryoneScreen
from inkplay_gui.screens.progress.screen import ProgressScreen
from inkplay_gui.screens.puzzles.attempt import Attempt
from inkplay_gui.screens.puzzles.choice import PuzzleChoice
from inkplay_gui.shell.language import speak
from inkplay_gui.shell.selftest.learning import await_puzzle, take_steps, try_move
from inkplay_gui.shell.selftest.naming import draw_on
from inkplay_gui.widgets.screen_room import SMALLEST_WINDOW
from tests.gui.files.steps import choose_file
from tests.gui.pages import open_game

OLD = Path(__file__).parents[1] / "files" / "release_1_0_0" / "data"
ZOE = (4, {("grapes", 1), ("magical-squares", 1)}, {"black-hole"}, 1, 2)
NOTHING = (0, set(), set(), 0, 1)


@pytest.fixture
def family(start, tmp_path):
    """Someone on the Players screen, with the folder in which Zoë played release 1."""
    unneeded = shutil.ignore_patterns("sketchbook", "bookmark.json")
    shutil.copytree(OLD, tmp_path / "data", copy_function=shutil.copyfile, ignore=unneeded)
    user = start()
    user.press("Ctrl+Shift+Y")
    return user


def records(user):
    everyone = map(Records(user.services).of, user.services.profiles.all())
    return {
        done.profile.name: (
            len(done.results),
            done.beaten,
            done.lessons,
            done.puzzles_solved,
            done.next_puzzle("black-hole/0"),
        )
        for done in everyone
    }


def click_row(user, view, row, column=0):
    user.pause()
    user.click(view.viewport(), view.visualRect(view.model().index(row, column)).center())


def add(user, name=None):
    user.click("New player")
    if name:
        user.type(user.front().name, name)
    said = user.front().whose.text()
    user.press("Return")
    return said


def test_the_first_player_gets_the_old_record_and_the_second_starts_afresh(family):
    assert add(family) == "They will count for you."
    assert add(family, "Ben") == "You start from nothing. They are kept for Zoë."
    assert records(family) == {"Zoë": ZOE, "Ben": NOTHING}
    family.click("They are mine")
    assert records(family) == {"Zoë": NOTHING, "Ben": ZOE}
    family.press("Ctrl+Z")
    assert records(family) == {"Zoë": ZOE, "Ben": NOTHING}
    assert (family.services.folder / "progress.jsonl").read_bytes() == (
        OLD / "progress.jsonl"
    ).read_bytes()


def test_another_child_who_comes_first_does_not_get_it(family):
    assert add(family, "Ben") == "You start from nothing. They are kept for Zoë."
    assert records(family) == {"Zoë": ZOE, "Ben": NOTHING}
    assert family.services.profiles.current.name == "Ben"


def test_a_class_list_is_shown_put_right_added_and_undone(family):
    QApplication.clipboard().setText("Nome\r\nEmma\r\nzoë\r\nEmma\r\nMs Oh\r\n")
    family.press("Ctrl+V")
    dialog = family.front()
    assert dialog.names.ticked_rows() == [1, 2, 3, 4]
    for row in (0, 4):
        click_row(family, dialog.names, row)
    assert dialog.note.text().endswith("is kept for zoë.")
    family.press("Return")
    added = {"Nome": NOTHING, "Emma": NOTHING, "zoë": ZOE, "Emma (2)": NOTHING}
    assert records(family) == added
    family.press("Ctrl+V")
    assert family.front().names.ticked_rows() == [4]
    family.press("Esc", "Ctrl+Z")
    assert records(family) == {}
    family.press("Ctrl+Y")
    assert records(family) == added


def test_a_player_is_chosen_drawn_renamed_removed_and_brought_back(user):
    profiles = user.services.profiles
    anna, ben = profiles.add("Anna"), profiles.add("Ben")
    keep(Result(1, "1", "grapes", 2, "win", 0, ben.id), user.services.folder)
    user.press("Ctrl+Shift+Y")
    click_row(user, user.on(PlayersScreen).gallery, 1)
    assert profiles.current == ben
    user.press("F2")
    dialog = user.front()
    draw_on(user, dialog.pad, [(0.5, 0.5), (0.5, 2)])
    user.click(dialog.pens["red"])
    for _ in range(2):
        draw_on(user, dialog.pad, [(0.3, 0.3), (0.7, 0.3)])
    user.click("Start again")
    user.press("Ctrl+Z", "Ctrl+Z")
    user.click(dialog.colours[3])
    user.type(dialog.name, " ANNA")
    user.press("Return")
    assert dialog.trouble.text().startswith("Someone has that name")
    user.type(dialog.name, "<b>Bo")
    user.press("Return")
    bo = profiles.current
    assert (bo.id, bo.name, bo.colour) == (ben.id, "<b>Bo", 3)
    assert [line.colour for line in bo.portrait] == ["", "red"]
    assert bo.portrait[0].points == bytes([128, 128, 128, 255])
    user.press("Del")
    assert profiles.all() == [anna]
    user.press("Ctrl+Z")
    assert profiles.current == bo
    user.press("Del", "Esc", "Ctrl+Shift+Y")
    user.click("Removed players")
    click_row(user, user.front().gallery, 0)
    assert profiles.current == bo and Achievements.of(user.services).beaten == {("grapes", 2)}


def celebrated(user):
    return [each.words for each in user.window.findChildren(Celebration) if each.isVisible()]


def open_next_puzzle(user):
    """Gives the screen of the current player's next puzzle, and the move that solves it."""
    choice = PuzzleChoice.next_in_series(
        Achievements.of(user.services), "black-hole", Difficulty.EASY
    )
    puzzle = next(each for each in make(choice.request, Clock()) if isinstance(each, Puzzle))
    work = Attempt(puzzle, user.services.profiles.current.colour)
    user.services.navigator.go("puzzle", choice=choice, work=work)
    return await_puzzle(user), answer(puzzle, (), Clock()).line[0]


@pytest.mark.usefixtures("lasting_celebrations")
def test_a_lesson_and_a_puzzle_are_celebrated_in_the_players_own_colour(user):
    def celebration():
        (shown,) = (each for each in user.window.findChildren(Celebration) if each.isVisible())
        return shown.words, shown._colour

    profiles, red = user.services.profiles, 2
    profiles.update(profiles.add("Anna").id, colour=red)
    user.services.navigator.go("lesson", game="black-hole")
    take_steps(user)
    assert celebration() == ("Lesson done!", red)
    _, right = open_next_puzzle(user)
    try_move(user, right)
    assert celebration() == ("Solved!", red)


@pytest.mark.usefixtures("lasting_celebrations")
def test_lessons_and_puzzles_are_each_players_own_and_are_celebrated(user):
    for name in ("Anna", "Ben"):
        user.services.profiles.add(name)
    open_game(user, "black-hole")
    user.services.navigator.go("lesson", game="black-hole")
    take_steps(user)
    assert celebrated(user) == ["Lesson done!"]
    user.click("Back to my game")
    assert user.is_on(PlayScreen)
    user.press("Ctrl+L")
    assert user.window.current.tiles["black-hole"].ticked
    user.click("Ben")
    assert not user.window.current.tiles["black-hole"].ticked
    screen, right = open_next_puzzle(user)
    game = screen.session.game
    legal = map(game.write, game.legal(screen.session.snapshot().view))
    try_move(user, next(move for move in legal if move != right))
    assert user.sentence.startswith("Good try!") and celebrated(user) == []
    user.click("Try again")
    try_move(user, right)
    assert celebrated(user) == ["Solved!"]
    user.click("Anna")
    afresh = await_puzzle(user)
    assert (afresh.choice.title, afresh.work.solved, afresh.work.played) == ("Puzzle 1", False, ())
    assert (screen.session.setup.colours, afresh.session.setup.colours) == ((1, 0), (0, 1))
    user.click("Ben")
    assert user.window.current.choice.title == "Puzzle 2"
    user.press("Ctrl+U")
    menu = user.window.current
    assert menu.solved.text() == "1 puzzle solved"
    assert menu.series["black-hole"].note.text() == "Puzzle 2 · Easy"
    user.click("Anna")
    assert menu.series["black-hole"].note.text() == "Puzzle 1 · Easy"
    assert not menu.solved.isVisible()


def test_progress_follows_the_switch_and_everyones_table_is_saved(user, tmp_path):
    _, sum_, _ = map(user.services.profiles.add, ("Anna", "=1+1", "Ito, ليلى"))
    for number, (level, result) in enumerate([(1, "win"), (3, "win"), (4, "loss")]):
        keep(Result(1, str(number), "grapes", level, result, 10**18, sum_.id), user.services.folder)
    user.services.commands["progress"].trigger()
    screen = user.on(ProgressScreen)
    assert screen.totals.levels.words.text() == "0 levels beaten"
    user.click("=1+1")
    assert screen.totals.levels.words.text() == "2 levels beaten"
    assert [level for level, card in screen.levels.items() if card.trophy.beaten] == [1, 3]
    rating = round(screen.progress.rating)
    user.click("Everyone")
    user.click("Save for a spreadsheet")
    choose_file(user, tmp_path / "class.csv")
    with (tmp_path / "class.csv").open(encoding="utf-8-sig", newline="") as file:
        saved = list(csv.DictReader(file))
    rows = sorted(saved, key=lambda row: row["Name"])  # systems differ on where a sign belongs
    assert [row["Name"] for row in rows] == ["'=1+1", "Anna", "Ito, ليلى"]
    assert [row["Bunch of Grapes: best level beaten"] for row in rows] == ["3", "", ""]
    assert (rows[0]["Wins"], rows[0]["Bunch of Grapes: rating"]) == ("2", str(rating))
    click_row(user, user.on(EveryoneScreen).table, saved.index(rows[1]))
    user.press("Return")
    assert user.is_on(ProgressScreen) and user.services.profiles.current.name == "Anna"


def is_plain(image):
    plain = QImage(image)
    plain.fill(image.pixelColor(0, 0))
    return image == plain


def test_a_large_class_gets_its_portraits_a_few_at_a_time(user, monkeypatch):
    profiles, painted = user.services.profiles, set()
    profiles.save(*profiles.new(f"Pupil {number}" for number in range(30)))
    paint = gallery.portrait_pixmap
    monkeypatch.setattr(gallery, "portrait_pixmap", lambda *key: painted.add(key) or paint(*key))
    user.services.commands["players"].trigger()
    user.window.grab()
    assert 0 < len(painted) < 30
    user.wait(lambda: len({player for player, _ in painted}) == 30, "every portrait", seconds=10)


@pytest.mark.parametrize(("route", "part"), [("players", "gallery"), ("everyone", "table")])
def test_a_long_list_keeps_its_place_through_a_new_theme(user, route, part):
    profiles = user.services.profiles
    profiles.save(*profiles.new(f"Pupil {number}" for number in range(90)))
    user.services.navigator.go(route)
    user.press("Ctrl+End")
    old = getattr(user.window.current, part)
    user.choose("theme-dark")
    user.pause(20)
    new = getattr(user.window.current, part)
    bar = new.verticalScrollBar()
    assert new is not old and bar.value() > 0.9 * bar.maximum() > 0


def test_ratings_are_explained_only_once_there_are_some(user):
    ann = user.services.profiles.add("Ann")
    user.services.navigator.go("everyone")
    assert user.on(EveryoneScreen).note.text() == ""
    keep(Result(1, "a", "grapes", 1, "win", 0, ann.id), user.services.folder)
    user.services.navigator.go("everyone")
    assert "rating" in user.on(EveryoneScreen).note.text()


def test_everyones_headings_keep_clear_of_their_edges_in_every_language(start):
    user = start(size=SMALLEST_WINDOW.toTuple())
    user.services.profiles.add("Anna")
    for language in i18n.languages():
        speak(language)
        user.services.navigator.go("everyone")
        table = user.on(EveryoneScreen).table
        header = table.horizontalHeader()
        for section in range(header.count()):
            table.scrollTo(table.model().index(0, section))
            left, width = header.sectionViewportPosition(section), header.sectionSize(section)
            height = header.height() - 4  # without the line under it
            heading = header.grab(QRect(left, 0, width, height)).toImage()
            edges = (0, 0, width, 3), (0, 0, 6, height), (width - 6, 0, 6, height)
            assert not is_plain(heading)
            assert all(is_plain(heading.copy(*edge)) for edge in edges), (language, section)
