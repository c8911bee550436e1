"""Dots and Boxes on the screen, and the walls that follow the ink."""

from itertools import pairwise

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QSize
from PySide6.QtTest import QTest

from inkplay_engine.board import Board, Cell
from inkplay_engine.boards import pages, templates
from inkplay_engine.boards.samples import all_samples
from inkplay_engine.boards.sketches import sketch
from inkplay_engine.drawing import Drawing, Stroke
from inkplay_engine.games import new_game
from inkplay_engine.ink.recognize import recognize
from inkplay_engine.page import Page
from inkplay_engine.record import Seat
from inkplay_gui.canvas.cells import CellMap
from inkplay_gui.canvas.stroke_shape import StrokeShape
from inkplay_gui.canvas.walls import distance
from inkplay_gui.game_base.targets import RimTarget, WallTarget
from inkplay_gui.games.dots_and_boxes.view import target_of
from inkplay_gui.shell.selftest.moves import make_move
from inkplay_gui.table.picture import Picture
from inkplay_gui.theme.style import colours
from tests.gui.pages import open_game

NAME = "dots-and-boxes"
DOTS = pages.dots(2, 3)  # whose dots are 90 apart, from the origin


def line(screen):
    return screen.session.record().line()


def stroke(*corners):
    return [
        (a + (c - a) * n / 6, b + (d - b) * n / 6)
        for (a, b), (c, d) in pairwise(corners)
        for n in range(7)
    ]


def test_a_wall_is_tapped_drawn_or_picked_by_its_dots(user):
    screen = open_game(user, NAME, on=DOTS)
    user.tap((50, 12))
    user.drag(stroke((96, -8), (78, 40), (95, 104)))  # wobbly, and too long
    user.drag(stroke((240, 92), (205, 86)))  # too short, and backwards
    user.tap((3, 178))
    assert user.sentence == "Green, now pick the other end of your wall."
    user.tap((94, 158))  # nearer to the wall above that dot than to the dot
    assert line(screen) == ["0 top", "0 1", "2 5", "3 bottom"]


def test_a_stroke_along_several_walls_draws_the_first_that_is_open(user):
    screen = open_game(user, NAME, ["0 top"], on=DOTS)
    user.drag(stroke((0, 0), (270, 0)))
    assert line(screen) == ["0 top", "1 top"]


def test_a_slip_draws_nothing_and_is_explained(user):
    screen = open_game(user, NAME, ["0 top"], on=DOTS)
    user.drag(stroke((90, 90), (180, 180)))
    assert user.sentence == "Draw from one dot straight to the next, across or down."
    user.drag(stroke((0, 0), (90, 0)))
    assert "drawn already" in user.sentence
    user.tap((135, 135))
    user.tap((180, 90))
    user.press("Escape")
    assert (line(screen), screen.input.midway) == (["0 top"], False)


def test_a_finger_draws_a_wall(user):
    screen, finger = open_game(user, NAME, on=DOTS), QTest.createTouchDevice()
    window = user.window.windowHandle()
    first, *rest = map(user.pixel, stroke((180, 90), (180, 180)))
    QTest.touchEvent(window, finger, False).press(0, first, window).commit()
    for at in rest:
        QTest.touchEvent(window, finger, False).move(0, at, window).commit()
        user.pause(2)
    QTest.touchEvent(window, finger, False).release(0, rest[-1], window).commit()
    user.wait(lambda: line(screen) == ["4 5"])


def test_the_arrows_go_from_wall_to_dot_to_wall(user):
    screen = open_game(user, NAME, on=DOTS)
    user.press("Space", "Return", "Right", "Down", "Return")
    user.press("Down", "Return", "Right", "Right", "Return")
    assert line(screen) == ["0 top", "0 1", "1 4"]


def test_closing_a_box_colours_it_and_asks_for_another_wall(user):
    screen = open_game(user, NAME, ["0 top", "0 left", "0 1"], on=DOTS)
    make_move(user, "0 3")
    assert user.sentence == "Green, you won a point, so draw another wall."
    make_move(user, "5 right")
    assert list(screen.view.boxes.items) == [(0, 1)]
    assert set(map(screen.view.game.write, screen.view.latest.items)) == {"0 3", "5 right"}
    user.press("Ctrl+Z", "Ctrl+Z")
    assert (len(screen.view.boxes.items), len(screen.view.walls.items)) == (0, 3)


def test_four_people_play_a_bunch_to_the_end(user):
    screen = open_game(user, NAME, seats=(Seat(),) * 4, on=pages.circles((1, 2)))
    for move in "0 out", "1 out", "2 out", "0 1", "1 2", "0 2":
        make_move(user, move)
    assert screen.view.scores == (3, 0, 0, 0)
    assert user.sentence.startswith("Purple wins!")


def test_a_wall_that_lies_under_another_can_still_be_drawn(user):
    page = pages.circles((2,))
    twins = Board(((1, 2), (0,), (0,)), (*page.board.cells, page.board.cells[1]))
    screen = open_game(user, NAME, on=replace(page, board=twins))
    user.tap((0, 0))
    user.tap((0, 0))
    assert line(screen) == ["0 1", "0 2"]


def test_a_wall_between_distant_cells_can_be_tapped(user):
    page = sketch(Board(Board.of(12, [(0, 6), (0, 1), (6, 7)]).neighbours))
    screen = open_game(user, NAME, on=page)
    make_move(user, "0 6")
    assert line(screen) == ["0 6"]


DRAWINGS = {str(each.title): each.draw for each in all_samples()}
DRAWINGS |= {"bunch": lambda: templates.bunch(12, 2), "grid": lambda: templates.grid(3, 4, 2)}


@pytest.mark.parametrize("name", ["bunch", "grid", "Kite", "Fish", "Flower", "Stained glass"])
def test_every_wall_lies_on_the_ink_and_is_picked_at_its_own_spot(name):
    drawing = DRAWINGS[name]()
    cells = CellMap(board := recognize(drawing))
    ink = [[complex(*p) for p in each.points] for each in drawing.strokes if not each.colour]
    targets = [target_of(wall) for wall in new_game(NAME, board).walls]
    for target in targets:
        centre = target.spot(cells).centre
        gaps = {each: each.distance(cells, centre) for each in targets}
        assert min((each for each in targets if gaps[each] is not None), key=gaps.get) == target
        assert distance(ink, complex(*centre)) < 0.12 * cells.radius


def test_the_outer_wall_of_a_circle_in_a_row_is_on_both_sides():
    lines = RimTarget(1).lines(CellMap(pages.circles((3,)).board))
    assert sorted(line[len(line) // 2].imag > 0 for line in lines) == [False, True]


def test_a_stroke_that_comes_back_the_way_it_went_draws_nothing(user):
    screen = open_game(user, NAME, on=DOTS)
    user.drag(stroke((0, 0), (75, 4), (6, -5)))
    assert (line(screen), screen.input.midway) == ([], False)
    user.drag(stroke((0, 0), (110, 4), (85, 0)))  # only the overshoot is taken back
    assert line(screen) == ["0 top"]


def test_a_stroke_that_goes_round_a_shape_draws_its_outer_wall(user):
    page = pages.circles((2,))
    screen = open_game(user, NAME, on=page)
    (outer,) = RimTarget(0).lines(screen.view.cells)
    user.drag([(spot.real, spot.imag) for spot in (*outer, outer[0])])
    assert line(screen) == ["0 out"]


def test_each_open_wall_has_one_ring_and_a_drawn_wall_covers_the_ink(user):
    screen = open_game(user, NAME, on=pages.circles((3,)))
    view = screen.view
    assert len(view.rings.items) == len(view.game.walls) == 5
    centre = view.rings.items[view.game.read("1 out")].boundingRect().center()
    user.tap(centre.toTuple())
    view.motion.finish()
    assert line(screen) == ["1 out"]
    assert set(map(view.game.write, view.rings.items)) == {"0 out", "2 out", "0 1", "1 2"}
    assert view.stage.scene.items(centre)[0] in view.walls.items.values()


def test_a_tap_on_ink_that_is_no_wall_is_answered(user):
    page = pages.circles((2,))
    signed = Drawing((*page.drawing.strokes, Stroke(((-40, 130), (40, 130)))))
    screen = open_game(user, NAME, on=replace(page, drawing=signed))
    user.tap((0, 130))
    assert line(screen) == []
    assert user.sentence.startswith("There is no wall there.")


def two_boxes(gap, sliver=()):
    left = Cell((50, 50), 50, ((0, 0), (100, 0), (100, 99), *sliver, (100, 100), (0, 100)))
    x = 100 + gap
    right = Cell((x + 50, 50), 50, ((x, 0), (x + 100, 0), (x + 100, 99), (x, 99)))
    return CellMap(Board(((1,), (0,)), (left, right)))


@pytest.mark.parametrize("sliver", [(), ((200, 99), (200, 100))])
def test_a_wall_does_not_run_on_round_a_corner_or_along_a_doubled_line(sliver):
    wall = WallTarget(0, 1).lines(two_boxes(0, sliver))[0]
    assert all(abs(spot.real - 100) < 4 for spot in wall)
    assert abs(wall[0] - wall[-1]) > 80


def test_the_wall_between_cells_that_do_not_touch_is_one_line_in_the_gap():
    (wall,) = WallTarget(0, 1).lines(two_boxes(40))
    assert [spot.real for spot in wall] == pytest.approx([120, 120], abs=3)


def test_a_cells_name_does_not_lie_on_its_owners_token(user):
    view = open_game(user, NAME, ["0 out", "0 1"], on=pages.circles((2,))).view
    for shown in True, False:
        view.show_names(shown)
        view.motion.finish()
        (seal,) = view.seals.items.values()
        assert seal.contains(QPointF(*view.cells.cells[0].centre)) != shown


def test_a_tapped_dot_is_wider_than_a_line(user):
    dot, dash = (StrokeShape(Stroke(((0, 0), (x, 0)))).item().boundingRect() for x in (1, 30))
    assert dot.height() > 2 * dash.height()


@pytest.mark.parametrize("rough", [False, True])
def test_a_thumbnail_shows_every_tapped_dot(user, rough):
    taps = [(200.0 * x, 200.0 * y) for x in range(4) for y in range(4)]
    drawing = Drawing(tuple(Stroke((tap,)) for tap in taps))
    picture = Picture(Page(drawing=drawing, board=recognize(drawing)), rough=rough)
    image, box = picture.image(QSize(120, 120)), picture.bounds
    pixels = (((QPointF(*tap) - box.topLeft()) * 120 / box.width()).toPoint() for tap in taps)
    assert {image.pixelColor(pixel).name() for pixel in pixels} == {colours().ink}
