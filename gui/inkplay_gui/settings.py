"""What the app remembers, apart from drawings and games."""

from pathlib import Path
from typing import TypeVar

import msgspec
from PySide6.QtCore import QSettings

from inkplay_engine.decoding import decode
from inkplay_engine.text import InkplayError

_Value = TypeVar("_Value")


class Settings:
    """Values are kept as JSON and checked when read; a damaged one gives the default."""

    def __init__(self, folder: Path) -> None:
        self._file = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat)

    def get(self, key: str, default: _Value, kind: type[_Value] | None = None) -> _Value:
        try:
            stored = str(self._file.value(key, "")).encode(errors="replace")
            return decode(stored, kind or type(default))
        except InkplayError:
            return default

    def set(self, key: str, value: object) -> None:
        self._file.setValue(key, msgspec.json.encode(value).decode())

    def sync(self) -> None:
        self._file.sync()
