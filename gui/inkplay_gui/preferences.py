"""The View menu's switches: theme, motion and sound."""

from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from inkplay_gui.desk import Desk
from inkplay_gui.look import motion, theme

_SCHEMES = {
    "theme-system": Qt.ColorScheme.Unknown,
    "theme-light": Qt.ColorScheme.Light,
    "theme-dark": Qt.ColorScheme.Dark,
}


class Preferences(QObject):
    restyled = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        commands, settings = desk.commands, desk.settings
        for name in ("motion", "sound"):
            commands[name].setChecked(settings.get(name, True))
        commands.handle({"motion": self._switch, "sound": self._switch})
        commands.handle({name: partial(self._choose, name) for name in _SCHEMES})
        self._theme = settings.get("theme", "")
        self._theme = self._theme if self._theme in _SCHEMES else "theme-system"
        commands[self._theme].setChecked(True)
        self._obey()
        self._restyle()
        QApplication.styleHints().colorSchemeChanged.connect(self._restyle)

    def _switch(self) -> None:
        for name in ("motion", "sound"):
            self._desk.settings.set(name, self._desk.commands[name].isChecked())
        self._obey()

    def _obey(self) -> None:
        motion.enabled = self._desk.commands["motion"].isChecked()
        self._desk.sounds.enabled = self._desk.commands["sound"].isChecked()

    def _choose(self, name: str) -> None:
        self._theme = name
        self._desk.settings.set("theme", name)
        self._restyle()

    def _restyle(self) -> None:
        scheme = _SCHEMES[self._theme]
        if scheme == Qt.ColorScheme.Unknown:
            scheme = QApplication.styleHints().colorScheme()
        changed = theme.apply(theme.DARK if scheme == Qt.ColorScheme.Dark else theme.LIGHT)
        self._desk.commands.restyle()
        if changed:
            self.restyled.emit()
