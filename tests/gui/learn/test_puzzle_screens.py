from datetime import date

import pytest

from inkplay_engine.boards import pages as boards
from inkplay_engine.clock import Clock
from inkplay_engine.game import Over
from inkplay_engine.page import Page, encode_page
from inkplay_engine.puzzles.catalogue import games_with_puzzles
from inkplay_engine.puzzles.generator import Difficulty
from inkplay_engine.puzzles.making import answer
from inkplay_gui.screens.puzzles.menu_screen import PuzzlesScreen
from inkplay_gui.screens.puzzles.own_boards import own_boards
from inkplay_gui.screens.puzzles.search_screen import PuzzleSearchScreen
from inkplay_gui.services.page_entries import Entry
from inkplay_gui.shell.selftest.learning import await_puzzle, try_move
from inkplay_gui.shell.selftest.moves import make_move


def choice(user):
    user.press("Ctrl+U")
    return user.on(PuzzlesScreen)


def right_move(screen):
    return answer(screen.work.puzzle, screen.work.played, Clock()).line[0]


def wrong_move(screen):
    right, moves = right_move(screen), screen.session.game.legal(screen.view.seen)
    if moves is None:
        return " ".join([*right.split()[:4], "1000"])
    return next(move for move in map(screen.session.game.write, moves) if move != right)


@pytest.mark.parametrize("game", games_with_puzzles())
def test_a_wrong_move_is_played_out_and_a_right_one_played_on(user, game):
    page = user.window.services.document.page
    user.click(choice(user).series[game])
    screen = await_puzzle(user)
    task, start = user.sentence, screen.view.seen
    try_move(user, wrong_move(screen))
    assert screen.session.status.winner != 0 and not screen.work.solved
    assert user.sentence != task
    user.click("Try again")
    assert (user.sentence, screen.view.seen) == (task, start)
    while not isinstance(screen.session.status, Over):
        try_move(user, right_move(screen))
    assert screen.session.status.winner == 0 and not screen.view.can_move
    assert user.sentence.startswith("Solved")
    assert user.window.services.document.page == page
    assert choice(user).series[game].note.text() == "Puzzle 2 · Easy"


def test_the_grade_is_remembered_and_next_goes_on_in_the_series(user):
    user.click(choice(user).grades[Difficulty.HARD])
    user.click(choice(user).series["magical-squares"])
    first = await_puzzle(user).work.puzzle
    user.click("Next puzzle")
    second = await_puzzle(user).work.puzzle
    assert first.grade == second.grade == Difficulty.HARD and first.moves != second.moves
    assert choice(user).series["magical-squares"].note.text() == "Puzzle 2 · Hard"


def test_a_move_is_still_answered_after_a_new_theme(user):
    user.click(choice(user).series["black-hole"])
    screen = await_puzzle(user)
    screen.pause.setInterval(10**6)
    work = screen.work
    make_move(user, wrong_move(screen))
    for theme in ("theme-dark", "theme-light"):
        user.choose(theme)
    screen = await_puzzle(user)
    user.wait(lambda: isinstance(screen.session.status, Over), "the refutation")
    assert screen.work is work and work.refuted


def test_the_puzzle_of_the_day_is_ticked_for_that_day(user, monkeypatch):
    class Today(date):
        now = date(2027, 3, 1)

        @classmethod
        def today(cls):
            return cls.now

    monkeypatch.setattr("inkplay_gui.screens.puzzles.choice.date", Today)
    assert not choice(user).daily.ticked
    user.press("Return")
    try_move(user, right_move(await_puzzle(user)))
    assert choice(user).daily.ticked
    Today.now = date(2027, 3, 2)
    assert not choice(user).daily.ticked


def test_own_boards_give_a_puzzle_or_a_kind_word(user):
    services, bunch = user.window.services, boards.bunch((4, 5, 4, 3))
    services.document.open(bunch)
    user.wait(lambda: list(services.folder.glob("sketchbook/*.inkplay")), "the page to be kept")
    services.document.open(boards.bunch((2, 1)))
    for number in (0, 1):
        screen = choice(user)
        user.wait(lambda: not services.thinker.busy, "the boards")
        assert len(screen.own) == 2
        user.click(screen.own[number])
        if number == 0:
            user.wait(lambda: not services.thinker.busy, "the search")
            assert user.on(PuzzleSearchScreen) and user.sentence.startswith("No puzzle was found")
    assert await_puzzle(user).work.puzzle.page.board.neighbours == bunch.board.neighbours


def test_damaged_unread_and_repeated_pages_are_left_out(tmp_path):
    square = boards.squares(3)
    files = [b"{", encode_page(Page()), encode_page(square), encode_page(square)]
    entries = [Entry(tmp_path / str(number), 0) for number in range(len(files) + 1)]
    for entry, data in zip(entries, files, strict=False):
        entry.path.write_bytes(data)
    assert [game for game, _ in own_boards(Page(), entries, Clock())] == ["grapes"]
