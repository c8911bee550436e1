"""What the app knows of a game before it is played."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from inkplay_engine.board import Board
from inkplay_engine.drawing import Drawing
from inkplay_engine.game import Options
from inkplay_gui.games.presenter import Presenter, Stage


class Choice(NamedTuple):
    """An option of the rules. The first entry is the default."""

    option: str
    title: str
    entries: tuple[tuple[int | str | None, str], ...]
    applies: Callable[[Options], bool] = lambda options: True


class ReadyMade(NamedTuple):
    title: str
    draw: Callable[[Options, int], Drawing]  # from the options and a seed
    options: Options | None = None  # that come with it


@dataclass(frozen=True)
class GameCard:
    """Its texts are translated where they are shown."""

    name: str  # also of its icon
    title: str
    inventor: str
    blurb: str
    invitation: str  # on an empty sheet
    presenter: Callable[[Any, Stage], Presenter[Any, Any]]
    ready_made: tuple[ReadyMade, ...]
    summary: Callable[[Any], str]  # of the rules on a board that suits
    cells: tuple[str, str]  # how one cell is counted, and how several are
    choices: tuple[Choice, ...] = ()
    head_start: int = 0  # the most points that a handicap can give
    targets: tuple[int, ...] = ()  # the points that a match can run to
    one_too_many: Callable[[Board], bool] = lambda board: False  # cured by crossing a cell out
