import os

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt

from inkplay_engine.drawing import Drawing, Stroke
from inkplay_engine.page import Page, encode_page
from inkplay_gui.screens.editor.screen import EditorScreen
from inkplay_gui.screens.play.screen import PlayScreen
from inkplay_gui.screens.review.screen import ReviewScreen
from inkplay_gui.services.page_store import PageStore
from inkplay_gui.shell.selftest.keeping import await_saving, open_sketchbook
from tests.engine.files.samples import sample
from tests.gui.files.steps import files, kept, line, rename, shelve

GAMES = ["grapes", "detour", "black-hole", "magical-squares"]


@pytest.fixture
def stocked(user):
    shelve(user.window.services.folder, (encode_page(sample(game)) for game in GAMES))
    page_list = open_sketchbook(user).page_list
    user.wait(lambda: all(card.picture for card in page_list.cards))
    return user.window.current


def test_an_empty_sketchbook_invites_a_drawing(user):
    screen = open_sketchbook(user)
    assert screen.browser.empty.isVisible() and not screen.buttons.delete.isVisible()
    user.click("Draw a board")
    user.on(EditorScreen)


def test_pictures_reach_the_display_as_they_are_made(user, stocked):
    cards, window = stocked.page_list.viewport(), user.window
    area = cards.rect().translated(cards.mapTo(window, cards.rect().topLeft()))
    user.pause(20)
    displayed = window.screen().grabWindow(window.winId()).copy(area).toImage()
    assert displayed == window.grab(area).toImage().convertToFormat(displayed.format())


def test_cards_say_how_games_stand_and_any_resumes_by_keys(user, stocked):
    assert [(card.title, card.detail) for card in stocked.page_list.cards] == [
        ("Zoë’s <b>bunch</b> & 葡萄", "Zoë 🍇 beat Scribble"),
        ("Detour", "B’s turn"),
        ("Black Hole", "Green beat Purple"),
        ("Magical Squares", "Green’s turn"),
    ]
    assert "&lt;b&gt;" in stocked.page_list.model().index(0).data(Qt.ItemDataRole.ToolTipRole)
    user.press("Right", "Return")
    await_saving(user)
    assert user.on(PlayScreen).session.record() == sample("detour").game
    assert len(files(user)) == 4


def test_a_game_with_secrets_is_replayed_only_once_it_is_over(user, stocked, monkeypatch):
    monkeypatch.setattr("inkplay_gui.table.stepper._MOVE_MS", 60_000)
    for key, offered in (("End", False), ("Left", True), ("Left", False), ("Left", True)):
        user.press(key)
        assert stocked.buttons.replay.isEnabled() == offered
    user.click("Replay")
    await_saving(user)
    screen = user.on(ReviewScreen)
    assert screen.session.setup == sample("grapes").game.setup
    assert screen.stepper.playing.isActive() and screen.review.step is screen.review.line[0]


def test_a_new_theme_keeps_the_chosen_page(user, stocked):
    user.press("End")
    chosen = stocked.page_list.chosen.entry.path
    user.choose("theme-dark")
    await_saving(user)
    assert user.window.current.page_list.chosen.entry.path == chosen


def test_renaming_and_duplicating(user, stocked):
    before = files(user)
    rename(user, "../CON <b>&🍇")
    assert files(user) == before
    user.wait(lambda: stocked.page_list.chosen.title == "../CON <b>&🍇")
    assert kept(user)[0] == replace(sample("grapes"), title="../CON <b>&🍇")
    user.press("Right")
    user.click("Make a copy")
    assert replace(sample("detour"), title="Detour (copy)") in kept(user)
    assert stocked.page_list.currentIndex().row() == 0
    assert [page.title for page in stocked.page_list.chosen.pages] == ["Detour (copy)", ""]


def test_a_drawing_renamed_during_its_game_keeps_the_name(user):
    user.window.services.document.open(replace(sample("grapes"), game=None))
    await_saving(user)
    user.click("Play")
    page_list = open_sketchbook(user).page_list
    user.press("Space", "Right")
    user.wait(lambda: page_list.chosen.preview)
    rename(user, "Dragon")
    user.press("Escape", "Escape", "Ctrl+D")
    line(user, 200)
    assert [page.title for page in kept(user) if not page.game] == ["Dragon"]


def test_deleting_can_be_undone_step_by_step(user, stocked):
    before = [card.entry for card in stocked.page_list.cards]
    for left in (3, 2, 1, 0):
        user.press("Delete")
        assert len(files(user)) == left
    assert stocked.browser.empty.isVisible()
    user.click("Undo")
    user.press("Escape")
    stocked = open_sketchbook(user)
    user.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert kept(user) == [sample(game) for game in GAMES]
    assert [card.entry for card in stocked.page_list.cards] == before


def test_the_open_page_can_be_deleted_and_brought_back(user):
    line(user)
    drawing = user.window.services.document.page.drawing
    open_sketchbook(user)
    user.click("Delete")
    assert not files(user) and user.window.services.document.page.blank
    user.click("Undo")
    assert len(files(user)) == 1 and user.window.services.document.page.drawing == drawing


def test_a_damaged_page_is_set_aside_and_the_rest_opens(user):
    folder = user.window.services.folder
    shelve(folder, [encode_page(sample("grapes")), b"{", encode_page(Page(version=3))])
    screen = open_sketchbook(user)
    user.wait(lambda: len(screen.page_list.cards) == 2 and screen.page_list.cards[1].preview)
    assert "set aside" in screen.buttons.news.text() and "newer" in screen.page_list.cards[1].title
    assert (folder / "damaged" / "1.inkplay").read_bytes() == b"{"
    assert [path.stem for path in files(user)] == ["0", "2"]


def test_of_a_thousand_pages_only_those_in_sight_are_drawn_and_all_are_searched(user):
    drawing = Drawing((Stroke(((0, 0), (9, 9))),))
    pages = (Page(title=f"Page {number}", drawing=drawing) for number in range(1000))
    shelve(user.window.services.folder, map(encode_page, pages))
    user.press("Ctrl+K")
    user.wait(lambda: not user.services.autosave.busy, seconds=300)  # Wine's files are slow
    page_list = open_sketchbook(user).page_list
    user.press("End")
    user.wait(lambda: all(card.picture for card in page_list.cards[-10:]))
    assert len(page_list.cards) == 1000 and sum(bool(card.preview) for card in page_list.cards) < 80
    user.type(user.window.current.browser.filters.field, "page 742")
    assert [card.title for card in page_list.cards] == ["Page 742"]


def test_the_bin_keeps_a_page_for_a_month_from_its_deletion(tmp_path):
    shelve(tmp_path, [b"old", b"older"])
    book = PageStore(tmp_path)
    recent, stale = (book.delete(entry.path) for entry in book.entries())
    os.utime(stale, (recent.stat().st_mtime - 31 * 86_400,) * 2)
    book.tidy()
    assert list(recent.parent.iterdir()) == [recent]
