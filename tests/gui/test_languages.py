"""The language follows the system, and its menu changes it at once."""

import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QLocale, QPointF
from PySide6.QtGui import QRawFont
from PySide6.QtWidgets import QDialogButtonBox

from gui.tools.translations import forms_of
from inkplay_engine.boards import pages
from inkplay_engine.text import Text
from inkplay_gui import i18n
from inkplay_gui.i18n import tr, translate
from inkplay_gui.screens.editor.screen import EditorScreen
from inkplay_gui.shell.language import speak
from inkplay_gui.shell.selftest.moves import make_move
from inkplay_gui.theme.style import RESOURCES
from tests.catalogues import LANGUAGES, catalogue_of
from tests.gui.pages import open_game
from tests.gui.writing_in_squares import begin, write


def choose(user, name):
    """Clicks a language in its menu."""
    menu = user.services.commands.submenus["language"]
    menu.popup(user.window.mapToGlobal(user.window.rect().center()))
    (action,) = (each for each in menu.actions() if each.text() == name)
    user.click(menu, menu.actionGeometry(action).center())


def qts_cancel():
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    return box.buttons()[0].text().replace("&", "")


def test_the_menu_changes_a_game_that_is_going_on_and_back(user):
    open_game(user, "grapes", ["0", "13"])
    english = user.sentence, user.services.commands["hint"].toolTip()
    choose(user, "Deutsch")
    assert user.window.menuBar().actions()[0].text().replace("&", "") == "Datei"
    assert user.services.commands["hint"].toolTip() == "Tipp (Strg+T)"
    assert qts_cancel() == "Abbrechen"
    assert user.sentence != english[0]
    assert user.window.current.session.record().line() == ["0", "13"]
    choose(user, "Polski")
    assert qts_cancel() == "Anuluj"
    choose(user, "English")
    assert (user.sentence, user.services.commands["hint"].toolTip()) == english
    assert qts_cancel() == "Cancel"


def test_a_drawing_can_still_be_undone_in_another_language(user):
    user.bunch((2, 1))
    choose(user, "Français")
    user.on(EditorScreen)
    user.press("Ctrl+Z")
    assert len(user.services.document.page.drawing.strokes) == 2


def test_numbers_that_have_been_typed_keep_their_values(user):
    choose(user, "Deutsch")
    begin(user)
    write(user, "1.234", "2,500")
    choose(user, "English")
    assert list(user.window.current.input.draft.numbers.values()) == [1234, 2.5]


def test_sums_that_are_being_done_are_asked_in_the_new_language(user):
    open_game(user, "black-hole", on=pages.circles((2, 3, 2)))
    user.click("Let us add up")
    for move in "012456":
        make_move(user, move)
    assert "Add up the ringed numbers." in user.window.current.adding_up.screen.sentence.text()
    choose(user, "Deutsch")
    asked = user.window.current.adding_up.screen.sentence.text()
    assert "Lila" in asked and "Add up" not in asked


@pytest.mark.usefixtures("brief_thinking")
def test_ghost_moves_outlast_a_new_theme_but_not_their_language(user):
    screen = open_game(user, "grapes", ["0", "13"])
    user.click("Hint")
    user.wait(lambda: screen.advice.line, "the hint")
    user.click("Show why")
    user.choose("theme-dark")
    user.wait(lambda: user.window.current is not screen, "the new theme")
    assert user.window.current.what_if
    choose(user, "Deutsch")
    assert not user.window.current.what_if
    assert user.window.current.advice.certainty.text().startswith("Der Computer")


def test_the_choice_is_remembered_until_the_computer_s_language_is_chosen_again(start):
    user = start()
    choose(user, "Español")
    spanish = user.sentence
    user.window.close()
    speak("en")
    user = start()
    assert user.sentence == spanish
    choose(user, tr("The same as my computer"))
    assert user.services.settings.get("language", "?") == ""


def test_a_language_that_inkplay_does_not_have_is_ignored(start, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "settings.json").write_text('{"language": "../pl"}')
    assert start().window.menuBar().actions()[0].text() == "&File"


@pytest.mark.parametrize(
    ("system", "choice", "numbers"),
    [
        ("de_CH", "de", "de_CH"),
        ("de_CH", "fr", "fr_FR"),
        ("de_DE", "en", "en_GB"),
        ("en_US", "en", "en_US"),
        ("fi_FI", "", "fi_FI"),
        ("pt_PT", "", "pt_PT"),
    ],
)
def test_numbers_and_dates_are_those_of_the_language_and_the_country(
    monkeypatch, system, choice, numbers
):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    speak(choice)
    assert QLocale().name() == numbers


@pytest.mark.parametrize(
    ("language", "written"),
    [("en", "500,000 2.5 1967"), ("de", "500.000 2,5 1967"), ("pl", "500\xa0000 2,5 1967")],
)
def test_numbers_in_sentences_are_written_as_the_language_does(monkeypatch, language, written):
    monkeypatch.setattr(QLocale, "system", QLocale.c)
    speak(language)
    inner = Text("{large:,} {part} {year}", large=500_000, part=2.5, year=1967)
    assert translate(Text("{reason}", reason=inner)) == written


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fonts_have_every_letter_and_sign_that_a_language_adds(language):
    messages = [message for message in catalogue_of(language) if message.id]
    english = {sign for message in messages for text in forms_of(message.id) for sign in text}
    used = {sign for message in messages for text in forms_of(message.string) for sign in text}
    added = {*used, *"".join(used).upper(), *i18n.own_name(language)} - english
    assert added
    for file in (RESOURCES / "fonts").iterdir():
        if file.name.endswith(".ttf"):
            font = QRawFont(file.read_bytes(), 20)
            assert [sign for sign in added if not font.supportsCharacter(ord(sign))] == [], file


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere no variable sets the language")
@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "pt_BR.UTF-8"}, "pt_BR"),
        ({"LANG": "es_MX.UTF-8"}, "es"),
        ({"LANG": "fi_FI.UTF-8", "LANGUAGE": "fi:fr:en"}, "fr"),
        ({"LANG": "fi_FI.UTF-8"}, "en"),
    ],
)
def test_the_app_takes_its_language_from_the_system(variables, language):
    code = (
        "from PySide6.QtCore import QCoreApplication; app = QCoreApplication()\n"
        "from inkplay_gui.shell import language; language.speak(); print(*language.spoken())"
    )
    others = {name: v for name, v in os.environ.items() if not name.startswith(("LC_", "LANG"))}
    said = subprocess.check_output([sys.executable, "-c", code], env=others | variables, text=True)
    assert said.split() == [language, language]


def test_the_handwritten_z_has_no_bar_that_would_make_it_another_polish_letter():
    font = QRawFont((RESOURCES / "fonts" / "PatrickHand-Regular.ttf").read_bytes(), 1000)
    letter = font.pathForGlyph(font.glyphIndexesForString("Z")[0])
    left, diagonal, right = (letter.contains(QPointF(x, -360)) for x in (150, 295, 410))
    assert diagonal and not left and not right
