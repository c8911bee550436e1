"""Runs a Monte-Carlo tree search over any `Game`, and proves what it has searched to the end."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import Any

from inkplay_engine.clock import Clock
from inkplay_engine.game import AnyGame, Chance, Over, Status, Turn
from inkplay_engine.search.searcher import EXPECTED, Judgement, OutOfTime, Value

_EXPLORATION = 0.7  # how readily the search tries moves that have done badly so far
_GUESSES = 8  # at the secrets; every move is tried against the same ones
_LONGEST_GUESS = 6  # moves, in a line that is not proved
_WELL_TRIED = 10  # games through a move, before such a line follows it
_LONGEST_PLAYOUT = 1_000  # moves, after which a game that need never end counts as drawn
_MOST_NODES = 300_000  # which bounds the memory of a search without a time limit

Shares = Sequence[float]  # each player's part of one win; those who draw divide it equally


@dataclass(slots=True, eq=False)
class _Node:
    """A node holds one state, and the results of the trial games that went through it."""

    state: Any
    status: Status
    totals: list[float]  # the sum of those games' shares
    move: Any = None  # that led here
    visits: int = 0
    children: Sequence["_Node"] = ()
    sampled: bool = False  # whether the children are only some of what can happen
    final: Shares | None = None  # the value, once further search cannot change it
    proved: bool = False  # whether best play leads to `final` for certain

    def expected(self, player: int) -> float:
        """Estimates a player's share. One draw is counted in, so that one lucky game is not all."""
        if self.final:
            return self.final[player]
        return (self.totals[player] + 1 / len(self.totals)) / (self.visits + 1)


class TreeSearch:
    """Searches one position for the player to move, who knows only the view.

    Each round walks down the tree, plays the game out at random, and counts the result on the way
    back. Every player in the tree plays for their own share.
    """

    def __init__(
        self, game: AnyGame, view: Any, moves: Sequence[Any], clock: Clock, rng: Random
    ) -> None:
        status = game.status(view)
        assert isinstance(status, Turn)
        self._game, self._clock, self._rng = game, clock, rng
        self._player = status.player
        self._moves = rng.sample(list(moves), len(moves))  # so that chance decides between equals
        self._work = self._nodes = 0
        self._root = self._node(view, status)
        self._root.sampled = game.legal(view) is None
        with suppress(OutOfTime):
            self._root.children = self._first_nodes(view)
            self._settle(self._root)

    def run(self, work: float = math.inf, *, every_move: bool = False) -> None:
        """Searches until the clock expires, `work` moves have been simulated, or all is known.

        A winning move ends the search, unless the value of every move is wanted.
        """
        work += self._work
        with suppress(OutOfTime):
            while self._work < work and self._nodes < _MOST_NODES:
                if all(child.final for child in self._root.children):
                    break
                if self._root.final and not every_move:
                    break
                self._play_round()

    def judgements(self) -> list[Judgement[Any]]:
        """Lists the moves, best first. Of moves that lose, the hardest to refute comes first."""
        if not self._root.children:
            return [Judgement(move, 1 / self._game.players) for move in self._moves]
        ranked = sorted(
            zip(self._moves, self._root.children, strict=True),
            key=lambda pair: self._merit(pair[1]),
            reverse=True,
        )
        return [self._judgement(move, node) for move, node in ranked]

    def _judgement(self, move: Any, node: _Node) -> Judgement[Any]:
        proven = self._proven(node)
        expected = EXPECTED[proven] if proven else node.expected(self._player)
        return Judgement(move, expected, proven, self._line(node))

    def _merit(self, node: _Node) -> tuple[float, bool, int]:
        wins = self._proven(node) == "win"
        return node.expected(self._player), wins, -node.visits if wins else node.visits

    def _line(self, node: _Node) -> tuple[Any, ...]:
        """Follows a proof to the end of the game, or else the most tried moves for a little way."""
        if self._game.has_secrets:
            return ()
        line = [node.move]
        while node.proved and node.children:
            keeping = (each for each in node.children if each.proved and each.final == node.final)
            # The quickest win is the least searched, and the toughest defence the most.
            wins = isinstance(node.status, Turn) and node.expected(node.status.player) == 1
            node = (min if wins else max)(keeping, key=lambda each: each.visits)
            line.append(node.move)
        while node.children and isinstance(node.status, Turn) and len(line) < _LONGEST_GUESS:
            node = max(node.children, key=lambda each: each.visits)
            if node.visits < _WELL_TRIED:
                break
            line.append(node.move)
        return tuple(line)

    def _proven(self, node: _Node) -> Value | None:
        if not (node.proved and node.final):
            return None
        share = node.final[self._player]
        return "win" if share == 1 else "loss" if share == 0 else "draw"

    def _first_nodes(self, view: Any) -> list[_Node]:
        if not self._game.has_secrets:
            return [self._after(view, move) for move in self._moves]
        # What the secrets are is treated as luck that follows the move.
        guesses = [self._game.guess(view, self._rng) for _ in range(_GUESSES)]
        nodes = []
        for move in self._moves:
            node = self._node(view, Chance(self._player))
            node.children, node.sampled = [self._after(guess, move) for guess in guesses], True
            self._settle(node)
            nodes.append(node)
        return nodes

    def _node(self, state: Any, status: Status) -> _Node:
        self._nodes += 1
        node = _Node(state, status, [0.0] * self._game.players)
        if isinstance(status, Over):
            node.final, node.proved = self._shares(self._game.leaders(status)), True
        return node

    def _after(self, state: Any, move: Any) -> _Node:
        self._count_work()
        state = self._game.apply_legal(state, move)
        node = self._node(state, self._game.status(state))
        node.move = move
        return node

    def _count_work(self) -> None:
        self._work += 1
        if self._clock.expired():
            raise OutOfTime

    def _shares(self, leaders: Sequence[int]) -> Shares:
        return tuple((player in leaders) / len(leaders) for player in range(self._game.players))

    def _play_round(self) -> None:
        self._count_work()
        path = [self._root, self._select(self._root)]
        while not (node := path[-1]).final and (node.visits or node.children):
            if node.children:
                path.append(self._select(node))
            else:
                self._expand(node)
        shares = node.final or self._play_out(node.state)
        for node in reversed(path):
            if node.children:
                self._settle(node)
                shares = node.final or self._unless_avoidable(node, shares)
            node.visits += 1
            for player, share in enumerate(shares):
                node.totals[player] += share

    def _select(self, node: _Node) -> _Node:
        """Lets chance pick any child, and a player the open one with the best upper bound (UCT)."""
        if not isinstance(node.status, Turn):
            return self._rng.choice(node.children)
        player, spread = node.status.player, math.log(node.visits + 1)

        def bound(child: _Node) -> float:
            if not child.visits:
                return math.inf
            return child.expected(player) + _EXPLORATION * math.sqrt(spread / child.visits)

        return max((child for child in node.children if not child.final), key=bound)

    def _expand(self, node: _Node) -> None:
        moves = list(self._game.candidates(node.state, self._rng))
        self._rng.shuffle(moves)
        node.children = [self._after(node.state, move) for move in moves]
        node.sampled = self._game.legal(node.state) is None
        self._settle(node)

    def _play_out(self, state: Any) -> Shares:
        game, rng = self._game, self._rng
        for _ in range(_LONGEST_PLAYOUT):
            self._count_work()
            state = game.apply_legal(state, rng.choice(game.candidates(state, rng)))
            if isinstance(status := game.status(state), Over):
                return self._shares(game.leaders(status))
        return self._shares(range(game.players))

    def _unless_avoidable(self, node: _Node, shares: Shares) -> Shares:
        """Replaces a game's result if the player here has a finished move that beats all others.

        Only open moves are searched, so a sure draw would otherwise never be counted.
        """
        if isinstance(node.status, Turn):
            player = node.status.player
            return max(node.children, key=lambda child: child.expected(player)).final or shares
        return shares

    def _settle(self, node: _Node) -> None:
        """Gives a node its final value, if its children's final values decide it."""
        player = node.status.player if isinstance(node.status, Turn) else None
        finals = [child.final for child in node.children if child.final]
        if player is not None:
            for child in node.children:
                if child.proved and child.final and child.final[player] == 1:
                    node.final, node.proved = child.final, True
                    return
        if len(finals) < len(node.children):
            return
        # With a third player, a loser's choice of who else wins cannot be foreseen.
        foreseeable = len(set(finals)) == 1 or (player is not None and self._game.players == 2)
        node.proved = foreseeable and not node.sampled and all(c.proved for c in node.children)
        if player is not None:
            best = max(final[player] for final in finals)
            finals = [final for final in finals if final[player] == best]
        if len(set(finals)) == 1:
            node.final = finals[0]
        else:
            node.final = tuple(map(fmean, zip(*finals, strict=True)))
