"""What each player has done: their rated games, their lessons and their puzzles."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct

from inkplay_engine.analysis import journal
from inkplay_engine.analysis.progress import PlayerId, Result, load
from inkplay_engine.record import Seat
from inkplay_engine.text import InkplayError
from inkplay_gui.i18n import tr, tr_plural, translate
from inkplay_gui.services.bundle import Services
from inkplay_gui.services.disk import cause
from inkplay_gui.services.profiles import GUEST, Profile

FILE_NAME = "learning.jsonl"
DAILY = "day"  # the series of the puzzles of the day, which are numbered by their dates

_Kind = Literal["finished", "offered", "solved", "skipped"]


class _Mark(Struct, frozen=True, omit_defaults=True):
    """A line of the file: a lesson was finished or offered, or a puzzle solved or skipped."""

    version: Literal[1]
    kind: _Kind
    name: str  # of the lesson, or of the puzzle's series
    number: Annotated[int, Meta(ge=0)] = 0  # of the puzzle
    player: PlayerId = ""


_Entry = TypeVar("_Entry", Result, _Mark)


class Records:
    """Reads everyone's results and marks once, when first needed, and sorts them by player."""

    def __init__(self, services: Services) -> None:
        self.services = services
        self.troubles: list[str] = []  # sentences on what could not be read

    def of(self, profile: Profile | None) -> "Achievements":
        """Gives a player's achievements, or for None those that were recorded without a name."""
        return Achievements(self, profile)

    def of_seat(self, seat: Seat) -> "Achievements":
        """Gives the achievements of the person in a seat."""
        return self.of_player_or_guest(self.services.profiles.owner(seat))

    def of_player_or_guest(self, player: Profile | None) -> "Achievements":
        """Gives a player's achievements, or for None the record that all guests share."""
        return self.of(player or (Profile.guest() if self.services.profiles.all() else None))

    def nameless(self) -> list[Profile]:
        """Makes a removed player for each record whose own was lost with a damaged file."""
        known, name = self.services.profiles.everyone(), tr("Name lost")
        ids = filter(None, (self.results.keys() | self.marks.keys()) - known.keys() - {GUEST})
        return [Profile(each, name, 0, removed=True) for each in sorted(ids)]

    @cached_property
    def heir(self) -> Profile | None:
        return self.services.profiles.heir

    @cached_property
    def results(self) -> dict[str | None, list[Result]]:
        try:
            results, unread = load(self.services.folder)
        except InkplayError as error:
            self.troubles.append(translate(error.text))
            return {}
        return self._by_player(results, unread)

    @cached_property
    def marks(self) -> dict[str | None, list[_Mark]]:
        try:
            return self._by_player(*journal.read(self.services.folder / FILE_NAME, _Mark))
        except OSError as error:
            self.troubles.append(
                tr("Your lessons and puzzles cannot be read. {cause}", cause=cause(error))
            )
            return {}

    def _by_player(self, entries: Iterable[_Entry], unread: int) -> dict[str | None, list[_Entry]]:
        """Groups entries by id. Those without one are under None, and among the heir's as well."""
        if unread:
            self.troubles.append(
                tr_plural(
                    "{count} saved result is left out. It is damaged, or from a newer inkplay.",
                    "{count} saved results are left out. They are damaged, or from a newer "
                    "inkplay.",
                    unread,
                )
            )
        groups: dict[str | None, list[_Entry]] = defaultdict(list)
        for entry in entries:
            groups[entry.player or None].append(entry)
            if not entry.player and self.heir:
                groups[self.heir.id].append(entry)
        return groups


class Achievements:
    """One player's record as it was when it was read. Make another to see what was noted since."""

    def __init__(self, records: Records, profile: Profile | None) -> None:
        self.records, self._services, self.profile = records, records.services, profile
        self._id = profile.id if profile else None

    @staticmethod
    def of(services: Services) -> "Achievements":
        """Gives the current player's achievements, or the guests' if nobody is chosen."""
        return Records(services).of_player_or_guest(services.profiles.current)

    @property
    def inherits(self) -> bool:
        """Whether this record includes what was recorded without a name."""
        heir = self.records.heir
        return self._id is None or (heir is not None and heir.id == self._id)

    @property
    def results(self) -> list[Result]:
        return self.records.results.get(self._id, [])

    @cached_property
    def beaten(self) -> set[tuple[str, int]]:
        """Each game and level at which a rated game was won."""
        return {(each.game, each.level) for each in self.results if each.result == "win"}

    @cached_property
    def lessons(self) -> set[str]:
        """The names of the lessons that were finished."""
        earlier = self._from_settings("lesson/", bool)
        return {mark.name for mark in self._marks("finished")} | earlier.keys()

    def has_finished(self, lesson: str) -> bool:
        return lesson in self.lessons

    def was_offered(self, lesson: str) -> bool:
        return any(mark.name == lesson for mark in self._marks("offered"))

    def has_solved(self, series: str, number: int) -> bool:
        return (series, number) in self._solved

    def next_puzzle(self, series: str) -> int:
        """Gives the number of the puzzle after the last one that was solved or skipped."""
        passed = (mark.number for mark in self._marks("solved", "skipped") if mark.name == series)
        return max(self._passed_earlier.get(series, 0), max(passed, default=0)) + 1

    @property
    def puzzles_solved(self) -> int:
        earlier = self._passed_earlier
        since = sum(number > earlier.get(series, -1) for series, number in self._solved)
        return sum(earlier.values()) + since

    @property
    def is_empty(self) -> bool:
        return not (self.results or self.lessons or self.puzzles_solved)

    def note_finished(self, lesson: str) -> None:
        self._note("finished", lesson)

    def note_offered(self, lesson: str) -> None:
        self._note("offered", lesson)

    def note_solved(self, series: str, number: int) -> None:
        self._note("solved", series, number)

    def note_skipped(self, series: str, number: int) -> None:
        self._note("skipped", series, number)

    def _note(self, kind: _Kind, name: str, number: int = 0) -> None:
        mark = _Mark(1, kind, name, number, self._id or "")
        try:
            journal.append(self._services.folder / FILE_NAME, [mark])
        except OSError as error:
            if kind in ("finished", "solved"):  # the others are not worth an interruption
                self._services.notice.flash(
                    tr("This could not be added to your progress. {cause}", cause=cause(error))
                )

    def _marks(self, *kinds: _Kind) -> list[_Mark]:
        return [mark for mark in self.records.marks.get(self._id, []) if mark.kind in kinds]

    @cached_property
    def _solved(self) -> set[tuple[str, int]]:
        solved = {(mark.name, mark.number) for mark in self._marks("solved")}
        if day := self._from_settings("puzzles/", int).get(DAILY):
            solved.add((DAILY, day))
        return solved

    @cached_property
    def _passed_earlier(self) -> dict[str, int]:
        """How many of each series release 1 passed. It did not tell solved ones from skipped."""
        following = self._from_settings("puzzles/", int)
        return {series: number - 1 for series, number in following.items() if "/" in series}

    def _from_settings(self, prefix: str, kind: type[int]) -> dict[str, int]:
        """Gives what release 1 noted in the settings, by the rest of its name, if it is theirs."""
        values = self._services.settings.under(prefix, kind) if self.inherits else {}
        return {name: value for name, value in values.items() if value > 0}
