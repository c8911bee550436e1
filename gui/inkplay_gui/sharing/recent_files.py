"""Keeps the list of files that were opened or saved lately, with the latest first."""

from contextlib import suppress
from pathlib import Path

from inkplay_gui.services.settings import Settings

_MOST = 10


def recent_files(settings: Settings) -> list[Path]:
    return [Path(name) for name in settings.get("recent", [], list[str])[:_MOST]]


def remember_file(settings: Settings, path: Path) -> None:
    _store(settings, [path.absolute(), *_others(settings, path)])


def forget_file(settings: Settings, path: Path) -> None:
    _store(settings, _others(settings, path))


def _others(settings: Settings, path: Path) -> list[Path]:
    return [each for each in recent_files(settings) if each != path.absolute()]


def _store(settings: Settings, paths: list[Path]) -> None:
    with suppress(UnicodeError):  # a name that is no text cannot be listed
        settings.set("recent", [str(path) for path in paths[:_MOST]])
