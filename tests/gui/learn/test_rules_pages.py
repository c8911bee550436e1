import pytest
from PySide6.QtWidgets import QLabel

from inkplay_engine.game import Over
from inkplay_engine.match import Match
from inkplay_gui.editor.editor_screen import EditorScreen
from inkplay_gui.games.catalogue import CARDS
from inkplay_gui.learn.catalogue import COURSES
from inkplay_gui.learn.illustration import Illustration
from inkplay_gui.learn.rules import printed_rules
from tests.gui.pages import open_game


@pytest.mark.parametrize("game", COURSES)
def test_the_last_picture_is_a_finished_game_and_print_credits_the_inventor(game):
    page = COURSES[game].emblem[0]()
    assert isinstance(Match(page.game, page.board).status, Over)
    assert CARDS[game].inventor in printed_rules(game)[-1]


def test_the_rules_open_at_the_chosen_game_with_the_others_a_click_away(user):
    user.click(user.on(EditorScreen).setup.games["detour"])
    user.press("F1")
    dialog = user.front()
    assert dialog.game == "detour"
    for game, card in CARDS.items():
        user.click(card.title)
        pictures = dialog.findChildren(Illustration)
        user.wait(lambda pictures=pictures: all(each.ready for each in pictures), "the pictures")
        for picture in pictures:
            image = picture.grab().toImage()
            assert len({image.pixel(x, image.height() // 2) for x in range(image.width())}) > 9
        text = " ".join(each.text() for each in dialog.findChildren(QLabel))
        assert len(pictures) == len(COURSES[game].rulebook.rules)
        assert card.inventor in text and "Our rulings" in text


def test_reading_the_rules_loses_nothing_not_even_half_a_move(user):
    screen = open_game(user, "magical-squares")
    if screen.cover.isVisible():
        user.click(screen.cover.button)
    user.type(screen.presenter.corners[0], "12")
    user.click("Rules")
    assert user.front().game == "magical-squares"
    user.press("Escape")
    assert user.front() is user.window and user.window.current is screen
    assert screen.presenter.corners[0].number == 12
