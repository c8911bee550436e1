"""What is taught of a game. Its texts are translated where they are shown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from inkplay_engine.page import Page
from inkplay_engine.record import Record, Setup

Play = str | Callable[[Any], str]  # a move, or how to find it from the state
Wording = str | Callable[[Any], str]  # or how to word it, translated, for one board and options
Crop = tuple[float, float]  # left and right, as shares of a picture's width
WHOLE: Crop = (0, 1)
BORDERS = "A stitch across a gap counts as touching, and a red wall as not touching."


class Table(NamedTuple):
    """A board with options, to play or to draw positions on."""

    sheet: Callable[[], Page]
    options: dict[str, int | str] | None = None

    def page(self, game: str, moves: Sequence[str]) -> Page:
        setup = Setup(game, self.options or {})
        return replace(self.sheet(), game=Record.of_line(setup, list(moves)))


class Rule(NamedTuple):
    text: Wording
    moves: Sequence[str]  # to the position in its picture
    crop: Crop = WHOLE


@dataclass(frozen=True)
class Rulebook:
    table: Table
    rules: tuple[Rule, ...]  # the inventor's
    rulings: tuple[Wording, ...]  # ours, where the inventor is silent
    small_print: tuple[str, ...] = ()  # more rulings, which a game on paper can do without
    variants: tuple[str, ...] = ()


@dataclass(frozen=True)
class Step:
    """The pupil plays Purple, and Green's replies are scripted."""

    goal: str  # a few words for the list of steps
    sentence: str
    move: Play
    nudge: str  # after any other move
    reply: tuple[Play, ...] = ()  # with the cards that are drawn before and after it
    ringed: bool = True  # or else the move is only pointed out when help is needed
    accepts: Callable[[Any], bool] | None = None  # by the state after it, if `move` is one of many


@dataclass(frozen=True)
class Lesson:
    table: Table
    steps: tuple[Step, ...]
    moral: str
    first_game: Table
    opening: tuple[str, ...] = ()  # the cards that are drawn before the first step
    reminder: str = ""  # stays in sight throughout


@dataclass(frozen=True)
class Course:
    game: str
    rulebook: Rulebook
    lesson: Lesson

    def picture(self, rule: Rule) -> tuple[Callable[[], Page], Crop]:
        """What makes the page, and how much of it to show."""
        return partial(self.rulebook.table.page, self.game, rule.moves), rule.crop

    @property
    def emblem(self) -> tuple[Callable[[], Page], Crop]:
        return self.picture(self.rulebook.rules[-1])
