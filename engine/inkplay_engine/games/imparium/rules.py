"""Defines the rules of Imparium, by Walter Joris."""

from collections.abc import Iterable, Set
from typing import NamedTuple

from inkplay_engine.board import Board, Border
from inkplay_engine.game import Options, Symmetry, read_options, read_two_cells
from inkplay_engine.points_game import GridOptions, PointsGame
from inkplay_engine.text import InkplayError

LARGEST_FIELD = 9

Domino = Border
Region = tuple[int, ...]  # empty cells that borders connect, in rising order


class Field(NamedTuple):
    """A field is a region that has been claimed."""

    ply: int  # the number of dominoes before the one that claimed it
    cells: Region


class Land(NamedTuple):
    """This is the state of a game. A cell is empty, under a domino, or in a field."""

    empty: frozenset[int]
    scores: tuple[int, ...]
    dominoes: tuple[Domino, ...] = ()  # in the order in which they were laid
    fields: tuple[Field, ...] = ()


class Imparium(PointsGame[Land, Domino]):
    """Players lay dominoes, and claim the small regions of odd size that those leave."""

    name = "imparium"
    searcher = f"{__package__}.searcher:ImpariumSearcher"
    puzzles = f"{__package__}.puzzles:ImpariumPuzzles"
    samples = f"{__package__}.samples:SAMPLES"
    usual_board = "grid:6x6"

    def __init__(self, board: Board | None, options: Options) -> None:
        self._set_up(board, read_options(options, GridOptions))
        self.all_dominoes = self.board.borders()
        if not self.all_dominoes:
            raise InkplayError("Imparium needs two shapes that touch, for the first fence.")

    def start(self) -> Land:
        return Land(frozenset(range(self.board.size)), (0,) * self.players)

    def mover(self, state: Land) -> int | None:
        # Every move claims the lone cells, so a domino fits as long as any cell is empty.
        return len(state.dominoes) % self.players if state.empty else None

    def running_scores(self, state: Land) -> tuple[int, ...]:
        return state.scores

    def legal(self, state: Land) -> list[Domino]:
        empty = state.empty
        return [each for each in self.all_dominoes if each[0] in empty and each[1] in empty]

    def symmetry(self) -> Symmetry:
        return Symmetry(self.board.neighbours, frozenset)

    def claims(self, state: Land, move: Domino) -> list[Region]:
        """Lists the regions that a legal move would claim."""
        first, second = (self.board.neighbours[cell] for cell in move)
        # Only a board that was drawn in pieces has something to claim away from the domino.
        near = (*first, *second) if state.dominoes else range(self.board.size)
        regions = self.small_regions(state.empty.difference(move), near)
        return [region for region in regions if len(region) % 2]

    def small_regions(self, empty: Set[int], cells: Iterable[int]) -> list[Region]:
        """Lists the regions, no larger than a field can be, in which any of these cells lie."""
        seen, regions = set[int](), []
        for cell in cells:
            if cell in seen or cell not in empty:
                continue
            region = [cell]
            for each in region:
                around = self.board.neighbours[each]
                region += [other for other in around if other in empty and other not in region]
                if len(region) > LARGEST_FIELD:
                    break
            else:
                regions.append(tuple(sorted(region)))
            seen.update(region)
        return sorted(regions)

    def _apply(self, state: Land, move: Domino) -> Land:
        first, second = sorted(move)
        if first == second:
            raise InkplayError("A fence covers two spaces. Pick two that touch.")
        for cell in move:
            if any(cell in field.cells for field in state.fields):
                raise InkplayError("That field has been claimed. Pick two empty spaces.")
            if cell not in state.empty:
                raise InkplayError("There is a fence there already. Pick two empty spaces.")
        if second not in self.board.neighbours[first]:
            raise InkplayError("Those two do not share a side. Pick two that lie side by side.")
        return self.apply_legal(state, (first, second))

    def apply_legal(self, state: Land, move: Domino) -> Land:
        ply, claims, scores = len(state.dominoes), self.claims(state, move), list(state.scores)
        scores[ply % self.players] += sum(map(len, claims))
        return Land(
            state.empty.difference(move, *claims),
            tuple(scores),
            (*state.dominoes, move),
            (*state.fields, *(Field(ply, region) for region in claims)),
        )

    def read(self, text: str) -> Domino:
        cells = read_two_cells(text, self.board)
        return min(cells), max(cells)

    def write(self, move: Domino) -> str:
        return f"{min(move)} {max(move)}"
