"""The View menu's switches for theme, motion and sound."""

from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from inkplay_gui.services.commands import Commands
from inkplay_gui.services.settings import Settings
from inkplay_gui.services.sounds import Sounds
from inkplay_gui.theme import motion
from inkplay_gui.theme import style as theme

_SCHEMES = {
    "theme-system": Qt.ColorScheme.Unknown,
    "theme-light": Qt.ColorScheme.Light,
    "theme-dark": Qt.ColorScheme.Dark,
}


class Preferences(QObject):
    """Applies and saves the switches, and emits `restyled` when the colours have changed."""

    restyled = Signal()

    def __init__(
        self, parent: QObject, commands: Commands, settings: Settings, sounds: Sounds
    ) -> None:
        super().__init__(parent)
        self._commands, self._settings, self._sounds = commands, settings, sounds
        for name in ("motion", "sound"):
            commands[name].setChecked(settings.get(name, True))
        commands.handle({"motion": self._save_switches, "sound": self._save_switches})
        commands.handle({name: partial(self._choose_theme, name) for name in _SCHEMES})
        self._theme = settings.get("theme", "")
        self._theme = self._theme if self._theme in _SCHEMES else "theme-system"
        commands[self._theme].setChecked(True)
        self._apply_switches()
        self._restyle()
        QApplication.styleHints().colorSchemeChanged.connect(self._restyle)

    def _save_switches(self) -> None:
        for name in ("motion", "sound"):
            self._settings.set(name, self._commands[name].isChecked())
        self._apply_switches()

    def _apply_switches(self) -> None:
        motion.enabled = self._commands["motion"].isChecked()
        self._sounds.enabled = self._commands["sound"].isChecked()

    def _choose_theme(self, name: str) -> None:
        self._theme = name
        self._settings.set("theme", name)
        self._restyle()

    def _restyle(self) -> None:
        scheme = _SCHEMES[self._theme]
        if scheme == Qt.ColorScheme.Unknown:
            scheme = QApplication.styleHints().colorScheme()
        changed = theme.apply(theme.DARK if scheme == Qt.ColorScheme.Dark else theme.LIGHT)
        self._commands.restyle()
        if changed:
            self.restyled.emit()
