"""Chooses the language of inkplay's texts, of Qt's own, and of numbers and dates."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator, Signal
from PySide6.QtGui import QActionGroup

from inkplay_gui import i18n
from inkplay_gui.i18n import tr
from inkplay_gui.services.bundle import Services

_QTS_CATALOGUE = "qtbase"
_SETTING = "language"
_SYSTEM = ""  # in the setting, this stands for whichever language the system has


def speak(choice: str = _SYSTEM) -> None:
    """Changes to a language, by default the system's. Texts that are already shown stay."""
    system = QLocale.system()
    language = i18n.use_language([choice] if choice else system.uiLanguages())
    english = language == i18n.ENGLISH
    own = QLocale("en_GB" if english else language)
    # The system knows the user's country and habits, which hold unless its language is another.
    suits = own.language() == system.language() or (english and not choice)
    QLocale.setDefault(system if suits else own)
    application = QCoreApplication.instance()
    assert application
    if earlier := _qts_translator():
        application.removeTranslator(earlier)
        earlier.setParent(None)
    if not english:
        translator = QTranslator(application)
        translator.setObjectName(_QTS_CATALOGUE)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if translator.load(own, _QTS_CATALOGUE, "_", folder):
            application.installTranslator(translator)


def spoken() -> tuple[str, str]:
    """Gives the code of the language that inkplay's texts are in, and that of Qt's own."""
    ours, translator = i18n.language(), _qts_translator()
    return ours, ours if translator and not translator.isEmpty() else i18n.ENGLISH


def _qts_translator() -> QTranslator | None:
    application = QCoreApplication.instance()
    # Without a name, finding it would have PySide build all of QStyle.
    return application.findChild(QTranslator, _QTS_CATALOGUE) if application else None


class LanguageMenu(QObject):
    """Offers each language by its own name, and remembers the choice."""

    changed = Signal()  # the screen must be made again

    def __init__(self, services: Services) -> None:
        super().__init__(services.window)
        self._settings, self._commands = services.settings, services.commands
        self._menu = services.commands.submenus["language"]
        self._group = QActionGroup(self)
        # The names are in the catalogues, which the start need not wait for.
        self._menu.aboutToShow.connect(self._list_languages)
        self._choice = _SYSTEM
        if (saved := self._settings.get(_SETTING, _SYSTEM)) and saved in i18n.languages():
            self._speak(saved)

    def _list_languages(self) -> None:
        self._menu.clear()
        names = {code: i18n.own_name(code) for code in i18n.languages()}
        entries = sorted(names.items(), key=lambda entry: entry[1])
        for code, name in [(_SYSTEM, tr("The same as my computer")), *entries]:
            action = self._menu.addAction(name, partial(self._choose, code))
            action.setCheckable(True)
            action.setChecked(code == self._choice)
            self._group.addAction(action)
            if code == _SYSTEM:
                self._menu.addSeparator()

    def _choose(self, code: str) -> None:
        if code != self._choice:
            self._settings.set(_SETTING, code)
            self._speak(code)
            self.changed.emit()

    def _speak(self, code: str) -> None:
        self._choice = code
        speak(code)
        self._commands.reword()
