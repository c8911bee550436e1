from itertools import product

import pytest

from inkplay_engine.boards.pages import RADIUS
from inkplay_engine.game import Over
from inkplay_gui.game_base.targets import CellTarget
from inkplay_gui.games.grapes.drawing_lesson import GUIDES, DrawingLesson
from inkplay_gui.screens.lessons.lesson_screen import LessonScreen
from inkplay_gui.screens.lessons.menu_screen import LessonsScreen
from inkplay_gui.screens.lessons.script import Script
from inkplay_gui.screens.play.screen import PlayScreen
from inkplay_gui.shell.selftest.keeping import await_saving
from inkplay_gui.shell.selftest.learning import take_steps
from inkplay_gui.shell.selftest.moves import make_move
from inkplay_gui.table.rules_text import courses
from tests.gui.files.steps import kept
from tests.gui.pages import open_game


def begin(user, name):
    user.press("Ctrl+L")
    user.click(user.on(LessonsScreen).tiles[name])
    return user.window.current


def ticked(user):
    user.press("Ctrl+L")
    return [name for name, tile in user.on(LessonsScreen).tiles.items() if tile.ticked]


def read(user):
    user.wait(lambda: user.on(DrawingLesson).sketch.board is not None, "the drawing to be read")


def test_each_of_the_four_first_games_has_its_own_course():
    assert {"grapes", "black-hole", "magical-squares", "detour"} <= courses().keys()
    assert all(course.game == game for game, course in courses().items())


@pytest.mark.parametrize("game", courses())
def test_a_lesson_is_won_ticked_and_leads_to_a_real_game(user, game):
    page = user.window.services.document.page
    screen = begin(user, game)
    take_steps(user)
    assert isinstance(screen.session.status, Over) and screen.session.status.winner == 0
    assert user.window.services.document.page == page
    user.click("Play a real game")
    setup = user.on(PlayScreen).session.setup
    assert (setup.game, setup.people, setup.seats[1].level) == (game, [0], 1)
    assert ticked(user) == [game]


def test_no_lesson_names_a_colour_since_the_pupil_may_have_any():
    for lesson in (course.lesson for course in courses().values()):
        steps = (text for step in lesson.steps for text in (step.goal, step.sentence, step.nudge))
        words = " ".join(map(str, (*steps, lesson.moral, lesson.reminder))).lower()
        assert "purple" not in words and "green" not in words


def test_the_first_move_is_three_clicks_from_the_empty_sheet(user):
    user.click("Teach me in a minute")
    user.click("Bunch of Grapes")
    make_move(user, "1")
    assert user.on(LessonScreen).script.steps_done == 1


def test_a_wrong_move_is_not_made_and_gets_a_nudge(user):
    screen = begin(user, "grapes")
    take_steps(user, 3)
    before = list(screen.session.record().line())
    make_move(user, "7")
    assert user.sentence == "Nearly! Which free grape touches Green’s fly?"
    make_move(user, "1")
    assert user.sentence == "That grape has been eaten."
    assert screen.session.record().line() == before
    assert ticked(user) == []


def test_a_square_below_the_goal_keeps_what_was_written(user):
    screen = begin(user, "magical-squares")
    take_steps(user, 1)
    make_move(user, "3 1 2 2 50")
    assert user.sentence == str(screen.script.step.nudge)
    assert screen.input.draft.move() == "3 1 2 2 50"


def test_the_squares_lesson_can_be_won_whatever_the_corners():
    for corners in product("123", repeat=4):
        script = Script(courses()["magical-squares"])
        script.offer(" ".join(corners))
        script.reply()
        script.offer(script.text(script.step.move))
        script.reply()
        assert script.finished and script.session.status.winner == 0


def test_a_lesson_works_by_keys_alone(user):
    user.press("Ctrl+L", "Tab", "Return")
    screen = user.on(LessonScreen)
    screen.pause.setInterval(0)
    while step := screen.script.step:
        for _ in range(8):
            if screen.input.pointed_at != CellTarget(int(step.move)):
                user.press("Space")
        user.press("Return")
        user.wait(lambda: not screen.script.owed)
        assert screen.script.step is not step
    user.press("Return")
    assert user.on(PlayScreen).session.setup.game == "black-hole"


def test_a_lesson_keeps_its_place_through_a_new_theme_and_leaves_the_game_alone(user):
    open_game(user, "black-hole", ["3", "4"])
    page = user.window.services.document.page
    begin(user, "detour").pause.setInterval(10**6)
    make_move(user, "1-3 right")
    for theme in ("theme-dark", "theme-light"):
        user.choose(theme)
    screen = user.on(LessonScreen)
    user.wait(lambda: screen.script.step, "Green's reply")
    assert screen.view.seen.played == 2
    user.press("Escape", "Escape")
    assert user.on(PlayScreen).session.record().line() == ["3", "4"]
    assert user.window.services.document.page.game == page.game


def test_drawing_is_taught_with_the_real_pen_and_played_on(user):
    screen = begin(user, "drawing")
    user.drag([(-150, 0), (-100, 10), (-50, 0)])
    read(user)
    assert "ends meet" in user.sentence
    user.press("Ctrl+Z")
    user.circle(GUIDES[0], RADIUS)
    user.circle(GUIDES[-1], RADIUS)
    read(user)
    user.circle(GUIDES[3], RADIUS)
    read(user)
    assert (screen.step, "all alone" in user.sentence) == (1, True)
    for centre in GUIDES[1:3] + GUIDES[4:-1]:
        user.circle(centre, RADIUS)
    user.wait(lambda: screen.step == 3, "a bunch")
    user.circle((0, -85), 25)
    user.wait(screen.play.isVisible, "the end")
    assert not user.window.services.document.page.drawing.strokes
    user.click(screen.play)
    assert user.on(PlayScreen).session.game.board.size == len(GUIDES)
    assert user.window.services.document.page.drawing.strokes[-1].colour == "green"
    assert ticked(user) == ["drawing"]


def test_the_drawing_lesson_can_be_shown_to_someone_without_a_mouse(user):
    begin(user, "drawing")
    for step in range(1, 5):
        user.press("Ctrl+T")
        for theme in ("theme-dark", "theme-light") if step == 2 else ():
            user.choose(theme)
        user.wait(lambda step=step: user.on(DrawingLesson).step == step, f"step {step}")
    user.press("Return")
    assert user.on(PlayScreen).session.setup.game == "grapes"


def test_show_me_makes_a_move_that_is_already_pointed_out(user):
    screen = begin(user, "grapes")
    user.click("Show me")
    assert screen.session.record().line()[:1] == ["1"]


def test_a_board_drawn_in_the_lesson_is_kept_once(user):
    services = user.window.services
    was_open, screen = services.document.key, begin(user, "drawing")
    user.circle(GUIDES[0], RADIUS)
    user.choose("theme-dark")
    user.circle(GUIDES[1], RADIUS)
    user.click("Back")
    await_saving(user)
    assert [page.drawing for page in kept(user)] == [screen.sketch.drawing]
    assert services.document.key == was_open
