"""Keeps the list of files that were opened or saved lately, with the latest first."""

from pathlib import Path

from inkplay_gui.services.path_texts import path_as_text, path_from_text
from inkplay_gui.services.settings import Settings

_MOST = 10


def recent_files(settings: Settings) -> list[Path]:
    return [path_from_text(name) for name in settings.get("recent", [], list[str])[:_MOST]]


def remember_file(settings: Settings, path: Path) -> None:
    _store(settings, [path.absolute(), *_others(settings, path)])


def forget_file(settings: Settings, path: Path) -> None:
    _store(settings, _others(settings, path))


def _others(settings: Settings, path: Path) -> list[Path]:
    return [each for each in recent_files(settings) if each != path.absolute()]


def _store(settings: Settings, paths: list[Path]) -> None:
    settings.set("recent", [path_as_text(path) for path in paths[:_MOST]])
