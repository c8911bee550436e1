"""All that release 1.1.0 saved opens whole.

That release's window wrote `release_1_1_0/data` and exported `release_1_1_0/documents`, in which
`answer.txt` is a friend's message. `shown.json` has what it showed for each. Never remake them.
"""

import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from inkplay_engine.page import decode_page, encode_page
from inkplay_gui import i18n
from inkplay_gui.game_base.achievements import Achievements
from inkplay_gui.screens.play.by_message import ByMessageScreen
from inkplay_gui.screens.play.screen import PlayScreen
from inkplay_gui.shell.selftest.keeping import await_saving
from inkplay_gui.shell.selftest.moves import play_turns
from tests.gui.files.page_facts import shown
from tests.gui.files.steps import choose_page, messages
from tests.gui.messaging import paste

RELEASE = Path(__file__).with_name("release_1_1_0")
SHOWN = json.loads((RELEASE / "shown.json").read_bytes())
PAGES = [name for name in SHOWN if "sketchbook" in name]


@pytest.fixture
def user(start, tmp_path):
    shutil.copytree(RELEASE / "data", tmp_path / "data", copy_function=shutil.copyfile)
    return start()


def document(name):
    return (RELEASE / "documents" / name).read_text("utf-8")


def page_of(**facts):
    (name,) = (name for name in PAGES if facts.items() <= SHOWN[name].items())
    return decode_page((RELEASE / name).read_bytes())


def test_every_page_opens_whole_and_its_game_goes_on(user):
    assert len(PAGES) == len(list(RELEASE.glob("data/sketchbook/*"))) == 8
    for name in PAGES:
        choose_page(user, user.services.folder.parent / name)
        user.press("Return")
        await_saving(user)
        assert shown(user) == SHOWN[name]
        assert encode_page(user.services.document.page) == (RELEASE / name).read_bytes()
        if not (SHOWN[name]["over"] or user.is_on(ByMessageScreen)):
            play_turns(user, 1, 1)
            assert shown(user)["line"].startswith(SHOWN[name]["line"] + ", ")
    assert messages(user) == []


def test_what_was_exported_or_copied_opens(user):
    user.window.importer.open_file(RELEASE / "documents/sequencium.png")
    assert shown(user) == SHOWN["documents/sequencium.png"]
    assert paste(user, document("collector.txt")) is None
    assert shown(user) == SHOWN["documents/collector.txt"]


def test_the_players_their_records_and_the_settings_hold(user):
    players = user.services.profiles.all()
    assert [(each.name, len(each.portrait)) for each in players] == [("Ann", 1), ("Zoë <b>", 1)]
    ann = Achievements.of(user.services)
    assert (ann.profile.name, ann.beaten) == ("Ann", {("grapes", 1)})
    assert ann.was_offered("imparium") and not ann.was_offered("detour")
    assert i18n.language() == "pl"
    assert user.on(PlayScreen).adding_up.screen


def test_a_game_by_message_takes_the_friends_answer(user):
    assert paste(user, document("answer.txt")) is None
    assert shown(user)["line"] == "0, 13, 12"


def test_its_invitation_opens_on_another_computer(start, tmp_path):
    friend = start(tmp_path / "friend")
    assert paste(friend, document("invitation.txt")) is None
    assert friend.on(ByMessageScreen).session.can_move and shown(friend)["line"] == "0"


def test_an_earlier_copy_of_a_game_by_message_learns_what_was_sent(user):
    page = page_of(line="0")
    user.services.document.open(replace(page, game=replace(page.game, moves=(), position=0)))
    assert shown(user)["line"] == "0"


def test_an_earlier_copy_of_another_game_is_known_for_a_second_try(user):
    page = page_of(game="imparium")
    assert page.game.rated
    earlier = replace(page.game, moves=page.game.moves[:2], position=2)
    user.services.document.open(replace(page, game=earlier))
    assert not user.on(PlayScreen).session.unaided
