"""The one picker, on kinds of move that the four games do not have, and on all that they do."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace as changed_struct

from inkplay_engine.boards import pages
from inkplay_engine.game import Game, Over, Turn
from inkplay_engine.text import InkplayError, Text
from inkplay_gui import games
from inkplay_gui.canvas.cells import CellMap
from inkplay_gui.game_base.board_view import BoardView
from inkplay_gui.game_base.targets import CellTarget, DirectionTarget, OuterWallTarget, WallTarget
from inkplay_gui.shell.selftest.moves import await_turn, make_move
from tests.engine.outside_games import registered
from tests.gui.fences.description import DESCRIPTION
from tests.gui.pages import open_game, sheet


class Dominoes(Game):
    """Players cover two cells that border, until nobody can."""

    name = "dominoes"

    def __init__(self, board, options):
        self.board = board

    def start(self):
        return ()

    def legal(self, state):
        covered = {cell for domino in state for cell in domino}
        return [pair for pair in self.board.borders() if covered.isdisjoint(pair)]

    def status(self, state):
        return Turn(len(state) % 2) if self.legal(state) else Over(None, None, Text("It is full."))

    def _apply(self, state, move):
        if move not in self.legal(state):
            raise InkplayError("No domino fits there.")
        return (*state, move)

    def read(self, text):
        return tuple(sorted(map(int, text.split())))

    def write(self, move):
        return " ".join(map(str, move))


class DominoesView(BoardView):
    def draw(self):
        pass

    def paths(self, move):
        path = tuple(map(CellTarget, self.game.read(move)))
        return [path, path[::-1]]

    def move_along(self, path):
        return " ".join(str(target.cell) for target in path) if len(path) == 2 else None


@pytest.fixture
def dominoes(start):
    with registered(Dominoes):
        games.register(replace(DESCRIPTION, name="dominoes", view=f"{__name__}:DominoesView"))
        user = start()
        yield user, open_game(user, "dominoes", on=sheet("magical-squares"))
        user.window.close()
        del games.DESCRIPTIONS["dominoes"]


def test_two_cells_are_picked_by_clicks_in_either_order_or_by_a_drag(dominoes):
    user, screen = dominoes
    centres = [cell.centre for cell in screen.view.cells.cells]
    user.tap(centres[1])
    assert user.sentence == "Purple, pick the next part of your move."
    assert screen.input.options(screen.input.picked) == [CellTarget(n) for n in (0, 2, 4)]
    user.tap(centres[0])
    user.drag([centres[5], centres[2]])
    assert screen.session.record().line() == ["0 1", "2 5"]
    user.tap(centres[0])
    assert user.sentence == "No move can begin there."


def test_a_half_made_move_is_called_off_or_begun_elsewhere(dominoes):
    user, screen = dominoes
    centres = [cell.centre for cell in screen.view.cells.cells]
    user.tap(centres[0])
    user.tap(centres[8])
    assert screen.input.picked == (CellTarget(8),)
    user.press("Escape")
    assert not screen.input.midway
    user.tap(centres[0])
    user.tap((centres[0][0] - 100, centres[0][1]))
    assert not screen.input.midway and screen.session.record().line() == []


def test_two_cells_are_picked_by_keys(dominoes):
    user, screen = dominoes
    user.press("Space", "Right", "Return", "Space", "Space", "Return")
    assert screen.session.record().line() == ["1 4"]


@pytest.mark.parametrize("game", ["grapes", "black-hole", "detour"])
def test_the_gestures_for_any_legal_move_make_that_move(user, game):
    screen, rng = open_game(user, game), Random(1)
    for _ in range(12):
        if await_turn(user):
            rules = screen.session.game
            move = rules.write(rng.choice(rules.legal(screen.view.seen)))
            make_move(user, move)
            assert screen.session.last_open_move == move


@given(st.integers(2, 5), st.complex_numbers(min_magnitude=0.2, max_magnitude=5), st.data())
def test_a_targets_own_spot_is_nearest_to_it_on_a_grid_at_any_size_and_slant(size, turn, data):
    def moved(point):
        spot = complex(*point) * turn
        return spot.real, spot.imag

    board = pages.squares(size).board
    slanted = (
        changed_struct(
            cell,
            centre=moved(cell.centre),
            radius=cell.radius * abs(turn),
            outline=tuple(map(moved, cell.outline)),
        )
        for cell in board.cells
    )
    cells = CellMap(changed_struct(board, cells=tuple(slanted)))
    rows = board.grid.cells
    sides = (rows[0], [row[-1] for row in rows], rows[-1], [row[0] for row in rows])
    walls = [WallTarget(*border) for border in board.borders()]
    walls += [OuterWallTarget(cell, way) for way, side in enumerate(sides) for cell in side]
    directions = DirectionTarget.all_from(data.draw(st.integers(0, board.size - 1)))
    for rivals in ([*walls, *map(CellTarget, range(board.size))], directions):
        target = data.draw(st.sampled_from(rivals))
        distances = {each: each.distance(cells, target.spot(cells).centre) for each in rivals}
        in_reach = [each for each in rivals if distances[each] is not None]
        assert min(in_reach, key=distances.get) == target
