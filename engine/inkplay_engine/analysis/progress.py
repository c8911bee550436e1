"""A person's results against the computer, the file that holds them, and their rating."""

from collections import Counter
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from inkplay_engine.game import Over
from inkplay_engine.match import Match
from inkplay_engine.search.searcher import EXPECTED, LEVELS, Value
from inkplay_engine.text import InkplayError

FILE_NAME = "progress.jsonl"
LEVEL_RATINGS = {level: 600 + 200 * level for level in LEVELS}
_FIRST_RATING = 800.0


class Result(Struct, frozen=True):
    version: Literal[1]
    id: str  # the same for every copy of one game
    game: str
    level: Annotated[int, Meta(ge=1, le=5)]
    result: Value  # the person's
    time: int  # seconds since 1970


def result_of(match: Match, time: int) -> Result | None:
    """None unless one person finished it against the computer, without any help."""
    setup, ending = match.setup, match.status
    handicap = any(seat.free_hints or seat.head_start for seat in setup.seats)
    if not isinstance(ending, Over) or not match.rated or handicap or len(setup.people) != 1:
        return None
    (person,) = setup.people
    level = setup.seats[1 - person].level or 0
    result: Value = (
        "draw" if ending.winner is None else "win" if ending.winner == person else "loss"
    )
    # Every game has a seed of its own, which is a secret.
    name = sha256(f"{setup.game} {setup.seed} {person} {level}".encode()).hexdigest()[:16]
    return Result(1, name, setup.game, level, result, time)


def keep(result: Result, folder: Path) -> None:
    """Only ever appends, so that neither a crash nor a second window can spoil earlier lines."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with (folder / FILE_NAME).open("ab", buffering=0) as file:
            # The line break comes first, and ends any line that was cut off.
            file.write(b"\n" + msgspec.json.encode(result))
    except OSError as error:
        raise InkplayError(
            "This game could not be added to your progress: {cause}.", cause=error.strerror
        ) from None


def load(folder: Path) -> tuple[list[Result], int]:
    """The first result of each game, oldest first, and how many lines could not be read."""
    try:
        lines = (folder / FILE_NAME).read_bytes().splitlines()
    except FileNotFoundError:
        lines = []
    except OSError as error:
        raise InkplayError("Your progress cannot be read: {cause}.", cause=error.strerror) from None
    results: dict[str, Result] = {}
    decoder, unread = msgspec.json.Decoder(Result), 0
    for line in filter(bytes.strip, lines):
        try:
            result = decoder.decode(line)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            unread += 1
        else:
            results.setdefault(result.id, result)
    return list(results.values()), unread


class Progress:
    """In one game. The rating is Elo's, against levels whose own ratings are fixed."""

    def __init__(self, results: list[Result], game: str) -> None:
        self.results = [result for result in results if result.game == game]
        self.tally = Counter((result.level, result.result) for result in self.results)
        self.ratings = [_FIRST_RATING]  # before the first game, and after each
        for played, result in enumerate(self.results):
            expected = 1 / (1 + 10 ** ((LEVEL_RATINGS[result.level] - self.rating) / 400))
            stake = max(32, 96 - 8 * played)  # a newcomer's rating moves quickly
            self.ratings.append(self.rating + stake * (EXPECTED[result.result] - expected))

    @property
    def rating(self) -> float:
        return self.ratings[-1]

    @property
    def suggestion(self) -> int:
        """The level that should give the most even game."""
        return min(LEVELS, key=lambda level: abs(LEVEL_RATINGS[level] - self.rating))
