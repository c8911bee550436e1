"""Many games between two players, with sides swapped on each board."""

import time
from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from random import Random

from inkplay_engine.arena.boards import named_board
from inkplay_engine.arena.outside import Outside, position
from inkplay_engine.arena.players import OUTSIDE, Player, Question, outside_player, own_player
from inkplay_engine.arena.score import Result, Round, Score
from inkplay_engine.arena.workers import shared
from inkplay_engine.board import Board
from inkplay_engine.game import AnyGame, Chance, Options, Over
from inkplay_engine.games import new_game
from inkplay_engine.text import InkplayError, quoted


@dataclass(frozen=True)
class Match:
    game: str
    players: tuple[str, str]  # "1" to "5", "random", a baseline, or "serve:COMMAND"
    games: int = 100  # rounded up to an even number
    board: str | None = None  # as `named_board` reads it
    options: Options = field(default_factory=dict)
    seconds: float = 2.0
    opening: int = 0  # random moves at the start, the same in both games on a board
    seed: int = 0

    @property
    def rounds(self) -> int:
        return (self.games + 1) // 2

    def play(
        self, jobs: int = 1, progress: Callable[[Sequence[Round]], None] | None = None
    ) -> Score:
        """With more than one job, the calling script needs a `__main__` guard."""
        rounds: list[Round] = []
        for games in (
            shared(self._play_rounds, self.rounds, jobs)
            if jobs > 1
            else self._play_rounds(range(self.rounds))
        ):
            rounds.append(games)
            if progress:
                progress(rounds)
        return Score(tuple(rounds))

    def _play_rounds(self, numbers: range) -> Generator[Round, None, None]:
        with ExitStack() as stack:
            outside = {
                name: outside_player(stack.enter_context(Outside(name.removeprefix(OUTSIDE))))
                for name in set(self.players)
                if name.startswith(OUTSIDE)
            }
            for number in numbers:
                seed = f"{self.seed} {number}"
                board = None if self.board is None else named_board(self.board, Random(seed))
                game = new_game(self.game, board, self.options)
                players = [outside.get(name) or own_player(name, game) for name in self.players]
                play = partial(_play_game, self, game, board, players, seed)
                yield play(0), play(1)


def _play_game(
    match: Match, game: AnyGame, board: Board | None, players: list[Player], seed: str, side: int
) -> Result:
    """The first-named player takes this side. Luck and the opening stay with the sides."""
    luck = [Random(f"{seed} luck {player}") for player in (0, 1)]
    opener = own_player("random", game)
    state, moves, made, slowest = game.start(), list[str](), 0, [0.0, 0.0]
    while not isinstance(status := game.status(state), Over):
        who = status.player ^ side
        if isinstance(status, Chance):
            text = game.write(luck[status.player].choice(game.legal(state) or ()))
        else:
            view = game.view(state, status.player)
            where = position(match.game, board, moves, match.options)
            opening = made < match.opening
            own_seed = Random(f"{seed} move {made} {opening or side}").getrandbits(31)
            question = Question(view, where, match.seconds, own_seed)
            began = time.perf_counter()
            text = (opener if opening else players[who])(question)
            slowest[who] = max(slowest[who], time.perf_counter() - began)
            made += 1
        try:
            state = game.apply(state, game.read(text))
        except InkplayError as error:
            raise InkplayError(
                "The player {name} made the illegal move {move} as move {number}: {reason}",
                name=quoted(match.players[who], 80),
                move=quoted(text),
                number=len(moves) + 1,
                reason=error.text,
            ) from None
        moves.append(text)
    points = 0.5 if status.winner is None else float(status.winner == side)
    return Result(points, made, (slowest[0], slowest[1]))
