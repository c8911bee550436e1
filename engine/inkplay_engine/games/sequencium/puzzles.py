"""Makes puzzles in Sequencium."""

from random import Random

from inkplay_engine.boards import pages
from inkplay_engine.games.sequencium.rules import Numbers, Sequencium
from inkplay_engine.page import Page
from inkplay_engine.puzzles.generator import Difficulty
from inkplay_engine.puzzles.nearness import steps_from
from inkplay_engine.puzzles.only_move import OnlyMove

_MOST_EMPTY = (6, 8, 10)  # cells that can still be reached, by grade
_SIDES = (4, 5, 5)


class SequenciumPuzzles(OnlyMove[Sequencium, Numbers, int]):
    """Fills the board from afar towards one cell, keeping the highest numbers close together."""

    @staticmethod
    def make_page(grade: Difficulty, rng: Random) -> Page:
        return pages.squares(_SIDES[grade], rng.randrange(1000))

    def propose(self, grade: Difficulty, rng: Random) -> list[int] | None:
        game, board = self.game, self.game.board
        steps = steps_from(board, rng.choice(sorted(board.pieces()[0])))
        kept = set(list(steps)[: _MOST_EMPTY[grade]])
        state, moves = game.start(), list[int]()
        empty = len(steps) - len(game.corners)
        while (player := game.mover(state)) is not None:
            if player == 0 and empty <= _MOST_EMPTY[grade]:
                return moves if all(state.open_to) and all(state.highest) else None
            choices = sorted(steps.keys() & state.open_to[player])
            if not choices:
                return None
            moves.append(self._filler(state, player, choices, kept, rng))
            state, empty = game.apply_legal(state, moves[-1]), empty - 1
        return None

    def rule_of_thumb(self, state: Numbers) -> int:
        """Compares the highest numbers that the players have written, or could write next."""
        return self._prospect(state, 0) - self._prospect(state, 1)

    def _filler(
        self, state: Numbers, player: int, choices: list[int], kept: set[int], rng: Random
    ) -> int:
        """Picks a cell that is not to be kept empty, whose number is about the rival's next."""
        aim = state.highest[1 - player] + 1

        def misfit(cell: int) -> tuple[bool, float]:
            number = self.game.next_number(state, player, cell)
            return cell in kept, abs(number - aim) + 2 * rng.random()

        return min(rng.sample(choices, min(len(choices), 12)), key=misfit)

    def _prospect(self, state: Numbers, player: int) -> int:
        offers = (self.game.next_number(state, player, cell) for cell in state.open_to[player])
        return state.highest[player] + max(state.highest[player], max(offers, default=0))
