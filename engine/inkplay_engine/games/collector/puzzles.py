"""Makes puzzles in Collector."""

from functools import lru_cache
from itertools import islice
from random import Random

from inkplay_engine.boards import pages
from inkplay_engine.clock import Clock
from inkplay_engine.game import Over
from inkplay_engine.games.collector.growth import greedy_move, open_cells, room_round
from inkplay_engine.games.collector.rules import Collector, Marks, Pair
from inkplay_engine.games.collector.searcher import CollectorSearcher
from inkplay_engine.page import Page
from inkplay_engine.puzzles.generator import Difficulty
from inkplay_engine.puzzles.nearness import nearest_first
from inkplay_engine.puzzles.only_move import OnlyMove

_OPEN = (8, 11, 14)  # by grade: the most cells that can still be marked
_SIDES = (5, 5, 6)
_CONTESTED = 36  # cells; on a larger board the scores would seldom be close
_ROOM_FOR_A_POINT = 10


class CollectorPuzzles(OnlyMove[Collector, Marks, Pair]):
    """Lets two beginners play until few cells are open."""

    def __init__(self, game: Collector, clock: Clock) -> None:
        super().__init__(game, clock)
        self._prover = CollectorSearcher(game)
        # A look ahead meets the same marks again and again, with other cells struck out.
        self._largest_group = lru_cache(1024)(lambda marks: next(iter(game.groups(marks)), set()))

    @staticmethod
    def make_page(grade: Difficulty, rng: Random) -> Page:
        return pages.squares(_SIDES[grade], rng.randrange(1000))

    def propose(self, grade: Difficulty, rng: Random) -> list[Pair] | None:
        """Has whoever leads play at random now and then, which leaves groups to be joined."""
        game, state = self.game, self._fill_the_outskirts(rng)
        while (player := game.mover(state)) is not None:
            if player == 0 and len(open_cells(game, state)) <= _OPEN[grade]:
                return list(state.moves)
            scores = game.running_scores(state)
            strays = scores[player] >= scores[1 - player] and rng.random() < 0.5
            move = rng.choice(game.legal(state)) if strays else greedy_move(game, state, rng)
            state = game.apply_legal(state, move)
        return None

    def _fill_the_outskirts(self, rng: Random) -> Marks:
        """Uses up all but one part of a large board, with marks that seldom join."""
        game, state = self.game, self.game.start()
        outskirts = nearest_first(game.board, rng.randrange(game.board.size))[_CONTESTED:]
        left, marks = set(outskirts), (set[int](), set[int]())
        for cell in reversed(outskirts):
            near = [other for other in game.neighbours[cell] if other in left]
            if cell in left and near:
                own = marks[len(state.moves) % 2]
                pair = [cell, rng.choice(near)]
                marked, struck = sorted(pair, key=lambda x: len(own & set(game.neighbours[x])))
                state = game.apply_legal(state, (marked, struck))
                left.difference_update(pair)
                own.add(marked)
        return state

    def fits(self, state: Marks, grade: Difficulty) -> bool:
        # The kernel counts the wins far sooner than the rules can look three moves ahead.
        wins = (move for move in self.game.legal(state) if self._wins(state, move))
        return len(list(islice(wins, 2))) == 1 and super().fits(state, grade)

    def _wins(self, state: Marks, move: Pair) -> bool:
        after = self.game.apply_legal(state, move)
        if isinstance(ending := self.game.status(after), Over):
            return ending.winner == 0
        return self._prover.move_that_reaches(after, 0, self.clock) is None

    def rule_of_thumb(self, state: Marks) -> int:
        """Compares the two largest groups by their size, and then by their room to grow."""
        groups = (self._largest_group(tuple(self.game.marks(state, player))) for player in (0, 1))
        mine, yours = (
            _ROOM_FOR_A_POINT * len(group) + len(room_round(self.game, state, group))
            for group in groups
        )
        return mine - yours
