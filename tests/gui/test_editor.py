import pytest
from PySide6.QtCore import Qt

from inkplay_engine.board import Cell
from inkplay_engine.boards import templates
from inkplay_engine.boards.samples import all_samples
from inkplay_engine.drawing import MAX_STROKES, Drawing, Stroke
from inkplay_engine.page import Page
from inkplay_gui.canvas.stitch import stitch
from inkplay_gui.screens.boards.screen import BoardsScreen
from inkplay_gui.screens.editor.screen import EditorScreen
from inkplay_gui.screens.play.screen import PlayScreen
from tests.gui.pages import sheet

LEFT, MIDDLE, RIGHT = (-72, 0), (0, 0), (72, 0)  # the centres of a row of three


def strokes(user):
    return user.window.services.document.page.drawing.strokes


def board(user):
    user.wait(lambda: user.window.services.document.page.board, "the drawing to be read")
    return user.window.services.document.page.board


@pytest.fixture
def three(user):
    user.bunch([3])
    return user


def test_it_opens_on_paper_with_the_pen_in_hand(user):
    assert user.front() is user.window
    assert user.sentence.startswith("Draw a bunch of grapes")
    user.drag([(0, 0), (40, 10), (80, 0)])
    assert strokes(user) == (Stroke(((0, 0), (40, 10), (80, 0))),)


def test_cells_are_tinted_and_borders_shown(three):
    reading = three.on(EditorScreen).reading
    assert (len(reading.tints.items), len(reading.stitches.items)) == (3, 2)
    assert three.sentence.startswith("3 grapes.")


def test_a_stitch_crosses_the_line_that_two_long_cells_share():
    def box(left, top, right, bottom, centre):
        return Cell(centre, 20, ((left, top), (right, top), (right, bottom), (left, bottom)))

    upper, lower = box(0, 0, 200, 40, (20, 20)), box(120, 40, 400, 80, (380, 60))
    for start, end in (stitch(upper, lower), stitch(lower, upper)[::-1]):
        assert start[0] == pytest.approx(end[0])
        assert 140 < start[0] < 180
        assert 25 < start[1] < 40 < end[1] < 55


def test_a_drawing_that_cannot_be_played_says_why(user):
    user.click("Play")
    user.wait(lambda: "Draw a board first" in user.sentence)
    user.drag([(0, 100), (90, 120)])
    board(user)
    assert "No closed shapes" in user.sentence
    user.bunch([2])
    user.click("Play")
    assert "at least 3 grapes" in user.sentence
    assert user.on(EditorScreen)


def test_a_board_in_pieces_gets_a_warning(three):
    three.press("Ctrl+Z")
    three.circle((0, 170), 36)
    assert board(three).size == 3
    assert "2 pieces" in three.sentence


def test_play_waits_for_the_last_stroke_to_be_read(three):
    three.circle((144, 0), 36)
    three.click("Play")
    three.wait(lambda: isinstance(three.window.current, PlayScreen))
    assert board(three).size == 4


def test_undo_redo_and_clear(three):
    three.press("Ctrl+Z")
    assert board(three).size == 2
    three.click("Redo")
    three.click("Clear")
    assert (strokes(three), board(three).size) == ((), 0)
    three.press("Ctrl+Z")
    assert board(three).size == 3


def test_the_drawing_and_its_undo_are_there_after_a_game(three):
    three.click("Play")
    three.click("Drawing")
    three.press("Ctrl+Z")
    assert board(three).size == 2


def test_the_eraser_takes_only_what_it_passes_over(user):
    user.drag([(-100, 0), (100, 0)])
    user.click("Eraser")
    user.drag([(0, -40), (0, 40)])
    left, right = strokes(user)
    assert (left.points[0], right.points[-1]) == ((-100, 0), (100, 0))
    assert -20 < left.points[-1][0] < 0 < right.points[0][0] < 20
    user.press("Ctrl+Z")
    assert len(strokes(user)) == 1


def test_the_eraser_works_on_after_an_edit_that_changed_nothing(user):
    user.drag([(0, 0), (100, 0)])
    user.click("Eraser")
    screen = user.on(EditorScreen)
    copy = Drawing(tuple(Stroke(stroke.points) for stroke in strokes(user)))
    screen.ink.draw(copy.strokes)
    screen.sketch.edit(copy)
    user.tap((50, 0))
    assert len(strokes(user)) == 2


def test_coloured_ink_never_makes_cells(three):
    three.click("Colour")
    three.click("red")
    three.circle((144, 0), 36)
    assert (strokes(three)[-1].colour, board(three).size) == ("red", 3)


def test_strokes_are_selected_moved_and_deleted(three):
    three.click("Select")
    three.drag([(20, -60), (130, 60)])
    three.drag([RIGHT, (-36, 62)])
    assert len(board(three).borders()) == 3
    three.press("Del")
    assert board(three).size == 2
    three.tap(strokes(three)[0].points[5])
    three.press("Backspace")
    assert len(strokes(three)) == 1


def test_a_grape_can_be_held_by_its_middle(three):
    three.click("Select")
    three.drag([RIGHT, (-36, 62)])
    assert len(board(three).borders()) == 3


def test_a_click_makes_a_region_a_cell_or_not_and_outlives_more_ink(three):
    three.click("Fix")
    three.tap(LEFT)
    assert board(three).size == 2
    three.press("P")
    three.circle((144, 0), 36)
    assert board(three).size == 3
    three.press("F")
    three.tap(LEFT)
    assert board(three).size == 4
    three.press("Ctrl+Z")
    assert board(three).size == 3


def test_a_drag_adds_or_removes_a_border(three):
    three.click("Fix")
    three.drag([LEFT, RIGHT])
    assert board(three).borders() == [(0, 1), (0, 2), (1, 2)]
    three.drag([MIDDLE, LEFT])
    assert board(three).borders() == [(0, 2), (1, 2)]
    three.click("Play")
    picture = three.window.grab().toImage()
    walled, open_ = (picture.pixelColor(three.pixel((x, 0))) for x in (-36, 36))
    assert walled.red() > 150 > open_.red()


def test_cells_are_merged_and_split(three):
    def darkness(point):
        return 255 - three.window.grab().toImage().pixelColor(three.pixel(point)).lightness()

    def wall(x):
        return max(darkness((x + offset, 9)) for offset in range(-3, 4))

    assert wall(-36) > 150 > wall(72)
    three.click("Merge")
    three.drag([LEFT, MIDDLE])
    assert board(three).size == 2
    three.click("Split")
    three.drag([(72, -50), (72, 50)])
    assert board(three).size == 3
    assert len(strokes(three)) == 3
    three.hover((0, 150))
    assert wall(72) > 120 > wall(-36)


def test_a_doubtful_border_is_marked_until_it_is_settled(three):
    for gap in range(4, 40, 3):
        three.circle((144 + gap, 0), 36)
        if board(three).doubtful:
            break
        three.press("Ctrl+Z")
    assert board(three).doubtful == ((2, 3),)
    assert len(three.on(EditorScreen).reading.doubts.items) == 1
    three.click("Settle")
    three.tap((108 + gap / 2, 0))
    assert (board(three).doubtful, board(three).neighbours[3]) == ((), (2,))


def test_zoom_slide_and_fit(three):
    canvas, before = three.on(EditorScreen).canvas, three.pixel(RIGHT)
    three.click("Zoom in")
    assert canvas.zoom == 1.25
    three.press("Ctrl+-")
    three.drag([(0, 0), (-50, 30)], Qt.MouseButton.RightButton)
    assert (three.pixel(RIGHT) - before).toTuple() == (-50, 30)
    three.press("Ctrl+0")
    assert canvas.zoom > 2
    assert len(strokes(three)) == 3


def test_each_game_says_whether_the_drawing_suits(user):
    user.window.services.document.open(Page(drawing=templates.grid(8, 8, 1)))
    board(user)
    notes = [entry.note.text() for entry in user.on(EditorScreen).setup.games.values()]
    assert user.sentence.startswith("An 8×8 grid.")
    assert [note.startswith("Ready") for note in notes] == [True, False, False, True]
    assert "odd number" in notes[1]
    assert "3×3" in notes[2]
    assert "moves" in notes[3]


@pytest.mark.parametrize("game", ["grapes", "magical-squares"])
def test_a_drawing_opens_with_a_game_that_it_suits(user, game):
    user.click("Detour")
    user.window.services.document.open(sheet(game))
    assert user.on(EditorScreen).setup.setup.game == game


def test_black_hole_offers_to_cross_a_circle_out(user):
    user.click("Black Hole")
    user.bunch([3, 2, 1])
    user.click("Cross one out")
    user.tap((0, 62))
    assert board(user).size == 5
    user.click("Play")
    assert user.on(PlayScreen).session.game.board.size == 5


def test_a_stroke_past_the_limit_is_refused_and_the_drawing_kept(user):
    dots = tuple(Stroke(((n % 70 * 5, n // 70 * 5),), colour="red") for n in range(MAX_STROKES))
    user.window.services.document.open(Page(drawing=Drawing(dots)))
    user.drag([(0, 0), (50, 50)])
    assert "limit is 5,000" in user.sentence
    assert strokes(user) == dots


def test_too_many_cells_are_refused_and_the_drawing_kept(user):
    drawing = templates.grid(23, 23, 1)
    user.window.services.document.open(Page(drawing=drawing))
    user.wait(lambda: "500" in user.sentence)
    user.click("Play")
    assert user.on(EditorScreen).sketch.drawing == drawing


def test_a_sample_opens_with_its_game(user):
    user.click("Boards")
    samples = user.on(BoardsScreen).samples
    user.click(samples.viewport(), samples.visualItemRect(samples.item(1)).center())
    assert user.on(EditorScreen).setup.setup.game == all_samples()[1].game
    assert strokes(user) == all_samples()[1].draw().strokes


@pytest.mark.parametrize(("maker", "size"), [("bunch", 30), ("pyramid", 21), ("grid", 64)])
def test_boards_are_drawn_to_order(user, maker, size):
    user.click("Boards")
    user.click(f"Draw a {maker}")
    assert board(user).size == size
