"""Chooses and explains moves in Bunch of Grapes for three or four players."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from random import Random
from types import MappingProxyType

from inkplay_engine.games.grapes.multiplayer_kernel import Flies
from inkplay_engine.games.grapes.rules import Bunch, Grapes
from inkplay_engine.games.grapes.territory import territory
from inkplay_engine.search.multiplayer import MultiplayerSearcher
from inkplay_engine.search.searcher import Judgement, Reason
from inkplay_engine.text import PluralText, Text


class GrapesMultiplayerSearcher(MultiplayerSearcher[Bunch]):
    """Plays three or four flies, each of which tries to outlast all the others."""

    games_by_level = MappingProxyType({1: 2, 2: 9, 3: 120, 4: 1000})
    _game: Grapes

    def position_of(self, state: Bunch) -> Flies:
        position = Flies(self._game.board.neighbours, self._game.players)
        trails = list(map(iter, state.trails))
        for _ in state.taken:
            position.play(next(trails[position.mover()]))
        return position

    def reasons(self, view: Bunch, judgement: Judgement[int]) -> Iterator[Reason]:
        game, player, move = self._game, view.player, judgement.move
        after = game.apply_legal(view, move)
        if judgement.proven == "win" and len(judgement.line) == 1:
            yield Reason("at once", Text("This move wins the game at once."))
            return
        others = (other for other in view.turn_order[1:] if view.trails[other])
        if any(self._exits(view, view.trails[other][-1]) == {move} for other in others):
            yield Reason("trap", Text("This leaves another fly with no grape to go to."))
        shares = Counter(territory(game, after).values())
        yours = shares.pop(player, 0)
        if yours > (theirs := max(shares.values(), default=0)):
            text = Text(
                "From here you get to {yours} of the grapes first, and no other fly to more "
                "than {theirs}.",
                yours=yours,
                theirs=theirs,
            )
            yield Reason("lead", text, yours - theirs)
        if yours:
            text = Text(
                "From here you get to {yours} of the grapes before any other fly.", yours=yours
            )
            yield Reason("territory", text, yours)
        if exits := len(self._exits(after, move)):
            text = PluralText(
                "This grape has {count} free grape next to it.",
                "This grape has {count} free grapes next to it.",
                exits,
            )
            yield Reason("exits", text, exits)

    def baselines(self) -> Mapping[str, Callable[[Bunch, Random], int]]:
        return {"greedy": self._greedy}

    def _greedy(self, view: Bunch, rng: Random) -> int:
        """Picks the move that leaves the most territory, or at first the most neighbours."""

        def appeal(move: int) -> tuple[int, float]:
            if not view.trails[view.player]:
                return len(self._exits(view, move)), rng.random()
            owners = territory(self._game, self._game.apply_legal(view, move))
            return list(owners.values()).count(view.player), rng.random()

        return max(self._game.legal(view), key=appeal)

    def _exits(self, state: Bunch, grape: int) -> set[int]:
        return set(self._game.board.neighbours[grape]) - state.taken
