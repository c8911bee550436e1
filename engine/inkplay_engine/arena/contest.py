"""Plays many games between two contestants, with sides swapped on each board."""

import time
from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random

from inkplay_engine.arena.client import ServeClient, position_fields
from inkplay_engine.arena.contestants import (
    SERVE,
    Contestant,
    MoveRequest,
    own_contestant,
    served_contestant,
)
from inkplay_engine.arena.saved_games import SavedGames
from inkplay_engine.arena.score import GameResult, Round, Score
from inkplay_engine.arena.workers import in_processes
from inkplay_engine.board import Board
from inkplay_engine.boards.named import named_board, named_page
from inkplay_engine.boards.sketches import sketch
from inkplay_engine.game import AnyGame, Bot, Chance, Options, Over
from inkplay_engine.games import new_game, register, rules_named
from inkplay_engine.page import Page
from inkplay_engine.text import InkplayError, quoted


@dataclass(frozen=True)
class Contest:
    """A contest holds the settings of one run of `inkplay-engine match`, and plays it.

    In a game for more than two, the contestants take every other seat.
    """

    game: str
    contestants: tuple[str | Bot, str | Bot]  # a name is one that `match` accepts
    games: int = 100  # rounded up to an even number
    board: str | Board | Page | None = None  # a name is one that `named_board` reads
    options: Options = field(default_factory=dict)
    seconds: float = 2.0
    opening: int = 0  # random moves at the start, the same in both games on a board
    seed: int = 0
    save: Path | None = None  # the folder in which each game is kept as a page

    @property
    def rounds(self) -> int:
        """Counts the boards, each of which is played twice."""
        return (self.games + 1) // 2

    def play(
        self, jobs: int = 1, progress: Callable[[Sequence[Round]], None] | None = None
    ) -> Score:
        """Plays all the games. With several jobs, the calling script needs a `__main__` guard."""
        rules = rules_named(self.game)
        saved = None if self.save is None else SavedGames.in_folder(self.save, self.game)
        work = partial(self._play_rounds, rules, saved)
        rounds: list[Round] = []
        for games in (
            in_processes(work, self.rounds, jobs) if jobs > 1 else work(range(self.rounds))
        ):
            rounds.append(games)
            if progress:
                progress(rounds)
        return Score(tuple(rounds))

    def _play_rounds(
        self, rules: type[AnyGame], saved: SavedGames | None, numbers: range
    ) -> Generator[Round, None, None]:
        register(rules)  # a new process knows only the built-in games
        wanted = rules.usual_board_for(self.options) if self.board is None else self.board
        with ExitStack() as stack:
            clients: dict[str | Bot, ServeClient] = {
                name: stack.enter_context(ServeClient(name.removeprefix(SERVE)))
                for name in set(self.contestants)
                if isinstance(name, str) and name.startswith(SERVE)
            }
            for number in numbers:
                seed = f"{self.seed} {number}"
                board = _board(wanted, seed)
                game = new_game(self.game, board, self.options)
                both = [
                    served_contestant(clients[each], game)
                    if each in clients
                    else own_contestant(each, game)
                    for each in self.contestants
                ]
                results = []
                for side in (0, 1):
                    result, moves = self._play_game(game, board, both, seed, side)
                    results.append(result)
                    if saved:
                        paper = _paper(wanted or game.shown_on, seed)
                        players = [self._name((seat + side) % 2) for seat in range(game.players)]
                        saved.save(2 * number + side + 1, paper, self.options, players, moves)
                yield results[0], results[1]

    def _name(self, contestant: int) -> str:
        who = self.contestants[contestant]
        return getattr(who, "__name__", str(who))

    def _play_game(
        self, game: AnyGame, board: Board | None, both: list[Contestant], seed: str, side: int
    ) -> tuple[GameResult, list[str]]:
        """Plays with the first contestant on this side, and gives the result and the moves.

        Luck and the opening go with the seats.
        """
        luck = [Random(f"{seed} luck {player}") for player in range(game.players)]
        opener = own_contestant("random", game)
        state, moves, made, slowest = game.start(), list[str](), 0, [0.0, 0.0]
        while not isinstance(status := game.status(state), Over):
            who = (status.player + side) % 2
            if isinstance(status, Chance):
                text = game.write(luck[status.player].choice(game.legal(state) or ()))
            else:
                view = game.view(state, status.player)
                fields = position_fields(self.game, board, moves, self.options)
                opening = made < self.opening
                own_seed = Random(f"{seed} move {made} {opening or side}").getrandbits(31)
                request = MoveRequest(view, fields, self.seconds, own_seed)
                began = time.perf_counter()
                text = (opener if opening else both[who])(request)
                slowest[who] = max(slowest[who], time.perf_counter() - began)
                made += 1
            try:
                state = game.apply(state, game.read(text))
            except InkplayError as error:
                raise InkplayError(
                    "The player {name} made the illegal move {move} as move {number}: {reason}",
                    name=quoted(self._name(who), 80),
                    move=quoted(text),
                    number=len(moves) + 1,
                    reason=error.text,
                ) from None
            moves.append(text)
        # A draw between seats of one contestant is a win for that contestant.
        ours = {player % 2 == side for player in game.leaders(status)}
        points = sum(ours) / len(ours)
        return GameResult(points, made, (slowest[0], slowest[1])), moves


def _board(wanted: str | Board | Page | None, seed: str) -> Board | None:
    if isinstance(wanted, str):
        return named_board(wanted, Random(seed))
    return wanted.board if isinstance(wanted, Page) else wanted


def _paper(wanted: str | Board | Page, seed: str) -> Page:
    """Gives a page with a drawing of the board that `_board` gives."""
    if isinstance(wanted, str):
        return named_page(wanted, seed)
    return wanted if isinstance(wanted, Page) else sketch(wanted)
