"""Choosing who plays by picture, and keeping the seats in line with the named players."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtWidgets import QLineEdit

from inkplay_engine.record import Seat
from inkplay_gui.game_base.seating import (
    colours_of,
    following_players,
    is_here,
    is_named,
    rearranged,
)
from inkplay_gui.players import player_names
from inkplay_gui.screens.editor.screen import EditorScreen
from inkplay_gui.services.profiles import GUEST, Profile, Profiles
from inkplay_gui.services.settings import Settings

ANN, BO, CY = Profile("a", "Ann", 2), Profile("b", "Bo", 2), Profile("c", "Cy", 0)
SEATS = st.builds(
    Seat,
    name=st.sampled_from(["", "Ann", "Someone"]),
    colour=st.none() | st.integers(0, 3),
    profile=st.sampled_from(["", GUEST, "a", "b", "c", "gone"]),
) | st.sampled_from([Seat(level=1), Seat(elsewhere=True)])


@pytest.fixture(scope="module")
def three_players(tmp_path_factory):
    folder = tmp_path_factory.mktemp("players")
    profiles = Profiles(None, folder, Settings(folder))
    profiles.save(ANN, BO, CY)
    return profiles


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(SEATS, min_size=2, max_size=4).map(tuple))
def test_nobody_sits_twice_and_a_new_order_changes_no_colour(three_players, seats):
    seats = following_players(seats, three_players)
    named = [seat for seat in seats if is_named(seat)]
    assert len({seat.profile for seat in named}) == len(named)
    assert all(seat.name == three_players.get(seat.profile).name for seat in named)
    assert all(bool(seat.profile) == is_here(seat) for seat in seats)
    assert any(map(is_here, seats)) or not any(seat.elsewhere for seat in seats)
    held = {c: three_players.get(s.profile) for s, c in zip(seats, colours_of(seats), strict=True)}
    for seat in named:  # their colour is theirs, or that of another player who chose it
        wish = three_players.get(seat.profile).colour
        assert held[wish].colour == wish
    swapped = following_players(rearranged(seats, range(len(seats))[::-1]), three_players)
    assert colours_of(swapped) == colours_of(seats)[::-1]


def panel(user):
    return user.on(EditorScreen).setup


def table(user):
    setup = panel(user).setup
    return list(zip(player_names(setup), setup.colours, strict=True))


def choose(user, player, title):
    user.click(panel(user).players[player])
    chooser = user.front()
    for tiles in (chooser.characters, chooser.people):
        for item in map(tiles.item, range(tiles.count())):
            if item.text().startswith(title):
                tiles.scrollToItem(item)
                user.click(tiles.viewport(), tiles.visualItemRect(item).center())
                return
    raise AssertionError(f"{title} is not offered.")


def test_players_bring_their_colour_sit_once_and_are_followed(user):
    profiles = user.services.profiles
    profiles.save(ANN, BO, CY)
    choose(user, 1, "Quill")
    assert table(user) == [("Ann", 2), ("Quill", 1)]
    choose(user, 1, "Ann")
    user.press("Escape")  # since that did nothing
    choose(user, 1, "Bo")
    assert table(user) == [("Ann", 2), ("Bo", 1)] and profiles.current == BO
    user.click("Swap who starts")
    assert table(user) == [("Bo", 1), ("Ann", 2)]
    profiles.rename("a", "Anna")
    profiles.remove("b")
    assert table(user) == [("Green", 1), ("Anna", 2)]
    assert [seat.profile for seat in panel(user).setup.seats] == [GUEST, "a"]
    user.click("Names and options")
    assert [name.isEnabled() for name in user.front().names] == [True, False]
    user.type(user.front().names[0], "Cy")
    user.click("OK")
    assert table(user) == [("Cy", 0), ("Anna", 2)] and panel(user).setup.seats[0].profile == "c"


def test_the_first_player_takes_only_the_seat_that_they_were_made_for(user):
    choose(user, 1, "New player")
    user.type(user.front().findChild(QLineEdit), "Di")
    user.press("Return")
    assert table(user) == [("Green", 1), ("Di", 0)]


def test_whoever_is_chosen_on_another_screen_replaces_a_lone_person(user):
    user.services.profiles.save(ANN, CY)
    user.click("Lessons")
    user.services.profiles.choose("c")
    user.press("Escape")
    assert table(user) == [("Cy", 0), ("Doodle", 1)]
    choose(user, 0, "A guest")
    user.click("Lessons")
    user.press("Escape")
    assert table(user) == [("Purple", 0), ("Doodle", 1)]


def test_a_class_fits_the_smallest_window_and_a_name_can_be_typed(start):
    user = start(size=(780, 430))
    profiles = user.services.profiles
    profiles.save(*profiles.new([*(f"Child {n}" for n in range(34)), "Zoe"]))
    panel(user).players[1].setFocus()
    user.press("Space")
    assert user.window.geometry().contains(user.front().geometry())
    user.press("Down", "Z", "Return")
    assert table(user)[1][0] == "Zoe"


def test_arrow_keys_leave_the_mark_on_whoever_has_the_seat(user):
    panel(user).players[1].setFocus()
    user.press("Space")
    characters = user.front().characters
    user.press("Right")
    assert [characters.row(item) for item in characters.selectedItems()] == [0]
    user.press("Return")
    assert panel(user).setup.seats[1] == Seat(level=2)


def test_a_friend_elsewhere_can_be_named_and_needs_someone_here(user):
    choose(user, 1, "A friend elsewhere")
    user.click("Names and options")
    user.type(user.front().names[1], "Gran")
    user.click("OK")
    assert panel(user).setup.seats == (Seat(), Seat("Gran", elsewhere=True))
    assert panel(user).players[1].currentText() == "Gran, elsewhere"
    choose(user, 0, "Doodle")
    assert panel(user).setup.seats == (Seat(level=1), Seat("Gran"))
