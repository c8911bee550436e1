import pytest
from msgspec.structs import replace

from inkplay_engine.boards import pages
from inkplay_engine.match import Match
from inkplay_gui.automation.camera import ink_in
from inkplay_gui.screens.play.screen import PlayScreen
from inkplay_gui.screens.review.screen import ReviewScreen
from inkplay_gui.shell.selftest.moves import make_move
from inkplay_gui.table.picture import is_large
from inkplay_gui.theme.style import colours
from tests.engine.study.reviews import play_at_random
from tests.gui.pages import game_page
from tests.gui.study.steps import BLUNDERED, SEATS, blundered, review, row_of_five, settle


def at_random(game, turns=1000, **setup):
    page = game_page(game, **setup)
    return replace(page, game=play_at_random(Match(page.game, page.board), 1, turns).record())


def test_the_turning_point_is_named_shown_and_can_be_tried_again(user):
    user.window.services.document.open(game_page("grapes", BLUNDERED, SEATS, row_of_five()))
    user.click("Review the game")
    settle(user)
    screen = user.on(ReviewScreen)
    assert screen.highlights.shown[-1][1:3] == (
        "The turning point",
        "Move 1: with A3, <b>Ann could have won.",
    )
    assert [row.text(1) for row in screen.moves.rows.values()] == ["missed a win", "", "", ""]
    assert not screen.retry.isVisible()
    user.click("Go to the key move")
    assert (
        user.sentence
        == "Move 1: <b>Ann played A1. That let a win slip away: A3 would have kept it."
    )
    cards = screen.comparison.played, screen.comparison.better
    assert [card.title.text() for card in cards] == ["Played: A1", "Better: A3"]
    assert "<b>Ann is stuck" in cards[0].note.text() and "Scribble is stuck" in cards[1].note.text()
    assert screen.marked == ("0", "2")
    key = user.window.services.document.key
    user.press("Right")
    user.click("Try again from here")
    practice = user.on(PlayScreen).session
    assert (practice.rated, practice.setup.seats) == (False, SEATS[::-1])
    assert practice.record().line() == ["0"] and user.window.services.document.key != key


def test_keys_the_list_and_the_plot_all_go_to_moves(user):
    screen = blundered(user)
    numbers = []
    for key in ("Home", "Right", "Down", "End", "Left", "Up", "Ctrl+Z", "Left"):
        user.press(key)
        numbers.append(screen.review.step.number)
    assert numbers == [1, 2, 3, 4, 3, 2, 1, 1]
    user.click(screen.plot.axes.widget, screen.plot.axes.pixel_of((2.9, 0.5)))
    assert user.sentence.startswith("Move 3")
    assert screen.moves.currentItem().text(0) == "3. A3"
    user.click(
        screen.moves.viewport(), screen.moves.visualItemRect(screen.moves.topLevelItem(1)).center()
    )
    assert screen.view.seen.trails == ((0,), ())


def test_the_board_takes_the_arrow_keys_when_it_is_tabbed_to(user):
    screen = blundered(user)
    user.press("Home")
    for _ in range(50):
        if not screen.canvas.hasFocus():
            user.press("Tab")
    assert screen.canvas.hasFocus()
    user.press("Space", "Right", "Right", "Return")
    assert screen.review.step.previous.move == "2"


@pytest.mark.parametrize("theme", ["theme-light", "theme-dark"])
def test_the_plot_is_drawn_in_the_theme_which_does_not_lose_the_place(user, theme):
    blundered(user)
    user.press("Home", "Right")
    user.choose(theme)
    screen = user.on(ReviewScreen)
    assert screen.review.step.number == 2 and not screen.judge.task.running
    settle(user)
    user.pause()
    assert screen.plot.chart.x.title and screen.plot.chart.y.title
    assert ink_in(screen.plot, colours().paper) > 1000
    assert ink_in(screen.plot, colours().ink) > 50
    assert ink_in(screen.plot, colours().pens["red"]) > 3


def test_a_variation_is_judged_kept_and_removed_without_touching_the_game(user):
    screen = blundered(user)
    before = user.window.services.document.page.game
    user.press("Home")
    make_move(user, "2")
    make_move(user, "2")
    assert "other fly" in user.sentence
    user.press("Left", "Right")
    settle(user)
    assert user.sentence.startswith("This is only a try. Move 1: <b>Ann played A3. A winning move!")
    assert screen.marked[1]
    user.press("Esc")
    assert user.on(PlayScreen).session.record().line() == BLUNDERED
    assert user.window.services.document.page.game == replace(
        before, moves=(*before.moves, (0, "2"))
    )
    user.click("Review the game")
    user.click("Remove this try")
    assert user.window.services.document.page.game == before


def test_a_long_game_can_be_stopped_and_taken_up_again(user):
    page = at_random("detour", options={"deal": "two-dice"}, seed=1)
    screen = review(user, page, wait=False)
    found = screen.review.findings
    assert len(screen.moves.rows) == 501
    user.wait(lambda: found, "the first finding")
    user.click("Stop")
    count = len(found)
    user.pause(60)
    assert count == len(found) < 500
    user.click("Go on")
    user.wait(lambda: len(screen.verdicts.moves) > count, "more verdicts")
    user.press("Left", "Left", "Left")
    user.wait(lambda: screen.comparison.lines, "the verdict on that move")
    assert screen.view.seen.played == 497


def test_magical_squares_shows_the_move_and_takes_another(user):
    moves = ["7 7 7 7", "1 2 3 4", "1 2 4 3 1", "7 7 7 7 999"]
    screen = review(user, game_page("magical-squares", moves))
    user.press("Left")
    assert user.sentence == "Green made 2 points. The same corners and edges can make 4."
    assert len(screen.view.advised) == 5
    assert screen.comparison.better.isVisible()
    assert len(screen.view.seen) == 4
    user.click("Try a different move")
    make_move(user, "7 7 7 7 6")
    assert user.sentence.startswith("This is only a try. Green wins!")


@pytest.mark.parametrize("game", ["grapes", "black-hole", "magical-squares", "detour"])
def test_a_game_without_moves_and_a_resignation_at_once(user, game):
    screen = review(user, game_page(game), wait=False)
    user.press("Left", "Right", "Home")
    assert user.sentence == "The game has got as far as this."
    page = game_page(game)
    match = Match(page.game, page.board)
    match.play("1 resigns")
    screen = review(user, replace(page, game=match.record()), wait=False)
    user.press("Home")
    assert user.sentence == "Move 1: Green gave up."
    assert screen.retry.isEnabled()


def test_replaying_an_unfinished_game_shows_no_secret_and_keeps_it_rated(user):
    page = at_random("detour", 3, seats=SEATS)
    screen = review(user, page, wait=False)
    for _ in range(4):
        assert not any(screen.view.seen.hands[1])
        user.press("Left")
    assert not user.window.services.thinker.busy and user.window.services.document.page == page


def test_judging_an_unfinished_game_is_asked_for_and_unrates_it(user):
    review(user, game_page("grapes", ["0"], SEATS, row_of_five()))
    assert user.window.services.document.page.game.rated
    user.click("Judge")
    settle(user)
    assert (
        user.button("The turning point").isEnabled()
        and not user.window.services.document.page.game.rated
    )


def test_a_move_that_is_still_hidden_is_not_in_the_list_or_on_the_board(user):
    screen = review(user, game_page("magical-squares", ["71 72 73 74"]), wait=False)
    user.press("Home")
    assert user.sentence == "Move 1: Purple played something secret."
    assert screen.moves.currentItem().text(0) == "1. something secret"
    assert screen.view.seen == ((),)


def test_a_replay_runs_to_the_end_unless_the_reader_takes_over(user):
    screen = blundered(user)
    line = screen.review.line
    screen.stepper.playing.setInterval(60_000)
    user.click("Replay")
    assert screen.review.step is line[0] and screen.stepper.playing.isActive()
    user.press("Right")
    assert screen.review.step is line[1] and not screen.stepper.playing.isActive()
    screen.stepper.playing.setInterval(1)
    user.click("Replay")
    user.wait(lambda: not screen.stepper.playing.isActive(), "the end")
    assert screen.review.step is line[-1]


def test_giving_up_a_won_game_is_called_that(user):
    screen = review(user, game_page("grapes", ["0 resigns"], SEATS, row_of_five()))
    assert screen.highlights.shown[-1].text == "Move 1: <b>Ann gave up too soon."


def test_black_hole_moves_name_the_number_written(user):
    screen = review(user, game_page("black-hole", ["4", "7", "11"], SEATS), wait=False)
    assert screen.moves.topLevelItem(2).text(0) == "3. the 2 in E2"


def test_a_large_board_opens_in_stages_and_can_be_left_in_the_middle_of_them(user):
    page = game_page("grapes", ["0", "199", "198"], SEATS, pages.bunch((20,) * 10))
    assert is_large(page)
    review(user, page, wait=False)
    user.services.navigator.home()
    screen = review(user, page, wait=False)
    user.wait(screen.updatesEnabled)
    assert screen.moves.isVisible() and len(screen.moves.rows) == len(screen.review.steps) > 3
    user.press("Home", "Right")
    assert screen.review.step is screen.review.line[1]
