import pytest

from inkplay_engine.analysis.fairness import Fairness
from inkplay_engine.analysis.ordinary_play import Tally
from inkplay_engine.boards import pages, templates
from inkplay_engine.boards.hand import Hand
from inkplay_engine.drawing import Correction, Drawing
from inkplay_engine.page import Page
from inkplay_engine.record import Seat, Setup
from inkplay_engine.search.searcher import Judgement
from inkplay_gui.game_base.targets import Spot
from inkplay_gui.screens.editor.screen import EditorScreen
from inkplay_gui.screens.fairness.screen import FairnessScreen
from inkplay_gui.screens.fairness.sentences import headline
from inkplay_gui.screens.fairness.start_map import best_play_marks, ordinary_marks
from inkplay_gui.shell.selftest.moves import make_move


def ask(user, drawing, game="grapes"):
    user.window.services.document.open(Page(drawing=drawing))
    user.click(user.on(EditorScreen).setup.games[game])
    user.wait(lambda: user.window.services.document.page.board, "the drawing to be read")
    user.click("Is my board fair?")
    return user.on(FairnessScreen)


def answered(user, instead_of=None):
    def ready():
        screen = user.on(FairnessScreen)
        return screen is not instead_of and not screen.task.running

    user.wait(ready, "the answer")
    return user.on(FairnessScreen)


def test_the_fairer_border_is_shown_applied_and_undone(user, stray_windows):
    ask(user, drawing := templates.grid(2, 3, 1))
    screen = answered(user)
    before = user.window.services.document.page.board
    assert screen.best_play.text() == "Proved: Green wins, wherever Purple starts."
    user.click("Make it fairer")
    assert [mark.text for mark in screen.map.marks] == [""] * 6
    user.wait(screen.advisor.apply.isVisible, "a suggestion")
    border = screen.advisor.suggestion.border
    assert screen.advisor.marks.items
    user.press("Return")
    mended = answered(user, screen)
    page = user.window.services.document.page
    assert mended.best_play.text() == "Proved: Purple wins, from 1 of the 6 starts."
    assert set(page.board.borders()) ^ set(before.borders()) == {border}
    assert page.drawing.strokes == drawing.strokes
    assert stray_windows == []
    user.click("Undo the change")
    assert answered(user, mended).found.result == "loss"
    user.press("Esc", "Ctrl+Y")
    assert user.on(EditorScreen).sketch.drawing == page.drawing


def test_a_border_is_added_across_a_gap(user):
    # A row of four, which the second player wins, and a fifth grape that just misses its end.
    circles = (Hand(n).circle((x, 0), 40) for n, x in enumerate((0, 76, 152, 228, 330)))
    apart = Correction("no-border", ((228, 0), (330, 0)))
    ask(user, drawing := Drawing(tuple(circles), (apart,)))
    screen = answered(user)
    before = set(user.window.services.document.page.board.borders())
    user.click("Make it fairer")
    user.wait(screen.advisor.apply.isVisible, "a suggestion")
    user.click("Make these two touch")
    mended = answered(user, screen)
    page = user.window.services.document.page
    assert mended.found.counts["win"] == 1 and page.drawing.strokes == drawing.strokes
    assert len(before) == 3 and len(set(page.board.borders()) - before) == 1


def test_a_balanced_bunch_needs_no_change(user):
    ask(user, templates.grid(1, 5, 1))
    screen = answered(user)
    user.tap(screen.view.cells.cells[2].centre)
    assert user.sentence == (
        "If Purple starts on A3, with best play: win. Ordinary games won from there: 100%."
    )
    assert not screen.advisor.isVisible()


def test_a_big_board_gets_an_estimate_and_can_be_stopped(user):
    screen = ask(user, templates.pyramid(9, 1), "black-hole")
    user.wait(lambda: screen.found, "an estimate")
    user.click("Stop")
    assert "estimate" in screen.best_play.text()
    assert not user.window.services.thinker.busy and not screen.advisor.isVisible()


def test_three_in_a_row_are_too_small_and_the_map_shows_either_kind_of_play(user):
    ask(user, templates.grid(1, 3, 1))
    screen = answered(user)
    assert user.sentence.startswith("Too small for a real game")
    assert sorted(mark.text for mark in screen.map.marks) == ["0%", "0%", "100%"]
    screen.tabs.setFocus()
    user.press("Right")
    assert sorted(mark.text for mark in screen.map.marks) == ["", "", "win"]


@pytest.mark.parametrize(
    ("tally", "verdict"),
    [
        (Tally((52, 48), 0, 2000), "Fair: between ordinary players, both win about as often."),
        (
            Tally((20, 20), 60, 2000),
            "Fair, but dull: most games between ordinary players end in a draw.",
        ),
        (Tally((30, 60), 10, 2000), "Bo has it easier, and wins 60% of ordinary games."),
        (Tally((90, 10), 0, 2000), "Not fair: Ann wins 90% of ordinary games."),
        (Tally((50, 50), 0, 300), "Too small for a real game: it is over in about 3 moves."),
        (Tally((5, 0), 0, 2000), "Proved: Ann wins, from 1 of the 2 starts."),
    ],
)
def test_the_verdict_goes_by_ordinary_games_where_there_are_enough(tally, verdict):
    starts = [Judgement(0, 1, "win"), Judgement(1, 0, "loss")]
    assert headline(Fairness(starts, tally), ("Ann", "Bo")) == verdict


def test_a_head_start_of_one_makes_every_start_on_the_pyramid_a_draw(user):
    user.window.services.document.open(pages.circles(range(1, 7)))
    user.on(EditorScreen)
    user.wait(lambda: user.window.services.document.page.board, "the drawing to be read")
    setup = Setup("black-hole", seats=(Seat(), Seat(head_start=1)))
    user.window.services.navigator.go("fairness", setup=setup, best_play=True)
    screen = user.on(FairnessScreen)
    user.wait(lambda: screen.found, "a first answer")
    assert screen.subject.text() == "Black Hole, with 1 point head start for Green"
    assert screen.best_play.text() == "Proved: it is a draw."
    assert [mark.text for mark in screen.map.marks] == ["draw"] * 21


@pytest.mark.parametrize(("games", "texts"), [(5, []), (29, ["", ""]), (30, ["100%", "100%"])])
def test_the_map_waits_for_the_start_with_the_fewest_games(games, texts):
    found = Fairness([], Tally(), {(0,): Tally((games + 1, 0)), (1,): Tally((games, 0))})
    assert [mark.text for mark in ordinary_marks(found, lambda cell: Spot((cell, 0), 1))] == texts


def test_a_place_with_several_starts_pools_their_games_and_is_proved_only_by_all():
    def place(move):
        return Spot((move[0], 0), 1)

    games = {("a1", "a2", "b1"): Tally((30, 0)), ("a3",): Tally((0, 30))}
    starts = [Judgement("a1", 0.5, "draw"), Judgement("b1", 0.5, "draw"), Judgement("a3", 0.4)]
    found = Fairness(starts, Tally(), games)
    assert [mark.text for mark in ordinary_marks(found, place)] == ["50%", "100%"]
    assert [mark.text for mark in best_play_marks(found, place)] == ["50%", "draw"]


@pytest.mark.parametrize(
    ("wins", "verdict"),
    [
        ((26, 24, 28, 22), "Fair: between ordinary players, all win about as often."),
        ((30, 30, 10, 30), "Cy has it harder, and wins only 10% of ordinary games."),
        ((20, 20, 20, 40), "Di has it easier, and wins 40% of ordinary games."),
        ((5, 0, 0, 0), "Too few games have been played to say whether this board is fair."),
    ],
)
def test_the_verdict_on_four_players(wins, verdict):
    assert headline(Fairness([], Tally(wins, 0, 2000)), ("Ann", "Bo", "Cy", "Di")) == verdict


@pytest.mark.parametrize(
    ("game", "places"),
    [("collector", 4), ("imparium", 4), ("sequencium", 2), ("dots-and-boxes", 12)],
)
def test_starts_that_are_not_one_free_cell_are_mapped_and_can_be_asked_about(user, game, places):
    screen = ask(user, templates.grid(2, 2, 1), game)
    user.wait(lambda: screen.found and not screen.found.counts[None], "the proofs")
    user.click_tab(1)
    assert len(screen.map.marks) == places and screen.best_play.text().startswith("Proved")
    make_move(user, screen.session.game.write(screen.found.starts[0].move))
    assert user.sentence.startswith("If Purple starts on")


def test_three_players_see_how_ordinary_games_end_and_no_proof(user):
    user.click("add-player")
    screen = ask(user, templates.grid(2, 4, 1))
    user.wait(lambda: screen.ordinary.text().count("wins") == 3, "each player's share")
    assert screen.best_play.text() == "Best play can only be worked out for two players."
    assert not screen.tabs.isVisible() and not screen.advisor.isVisible()


@pytest.mark.parametrize(
    ("other", "names"), [(Seat("Bo"), ("Ann", "Bo")), (Seat(level=1), ("Purple", "Green"))]
)
def test_the_sides_all_go_by_name_or_all_by_colour(user, other, names):
    user.services.document.open(pages.squares(2))
    user.on(EditorScreen).setup.use(Setup("grapes", seats=(Seat("Ann"), other)))
    user.click("Is my board fair?")
    assert user.on(FairnessScreen).names == names
