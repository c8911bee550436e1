"""Writing in the squares, by keys and by the pointer, and what the window says of them."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtWidgets import QApplication

from inkplay_engine.games.magical_squares.choices import as_numbers
from inkplay_engine.games.magical_squares.rules import CENTRE, EDGES, LINES, MagicalSquares
from inkplay_engine.record import Seat
from inkplay_gui.games.magical_squares.draft import Draft
from inkplay_gui.games.magical_squares.number_pad import Action
from inkplay_gui.screens.editor.screen import EditorScreen
from inkplay_gui.screens.play.screen import PlayScreen
from inkplay_gui.shell.selftest.keeping import open_sketchbook
from inkplay_gui.shell.selftest.moves import await_turn, make_move
from tests.gui.pages import PERSON, open_game, sheet
from tests.gui.writing_in_squares import begin, line, tap_keys, tap_middle, write

FILLING = ["2 6 8 4", "1 3 7 9"]
TOP, RIGHT, BOTTOM, LEFT = EDGES
TOP_ROW, MIDDLE_ROW, BOTTOM_ROW, _, MIDDLE_COLUMN, *_ = range(len(LINES))


@pytest.mark.parametrize("texts", [("1", "20-7", "½", "1 million"), ("1 13 1/2 1000000",)])
def test_corners_are_written_in_reading_order(user, texts):
    screen = begin(user)
    write(user, *texts)
    user.press("Return")
    assert line(screen) == ["1 13 1000000 1/2"]


def test_the_editor_lies_over_its_place_at_any_zoom(user):
    screen = begin(user, ["1 2 3 4"])
    for _ in range(2):
        editor = QApplication.focusWidget()
        middle = editor.mapTo(user.window, editor.rect().center())
        assert (middle - user.pixel(screen.view.squares[1].centres[0])).manhattanLength() <= 3
        user.press("Ctrl+-")


def test_the_number_pad_alone_writes_corners(user):
    screen = begin(user)
    tap_keys(user, "1", "2", "9", Action.RUB_OUT, Action.NEXT, "−", "4", Action.NEXT, "1", "÷", "3")
    tap_keys(user, Action.NEXT, "2", ".", "5")
    user.tap(screen.view.squares[0].centres[0])
    tap_keys(user, "7", Action.DONE)
    assert line(screen) == ["7 -4 5/2 1/3"]


@pytest.mark.parametrize("between", [[], ["Return"], ["Tab"], ["Space"]])
def test_under_a_highest_number_each_digit_moves_on_once(user, between):
    screen = begin(user, options={"highest": 4})
    assert list(screen.input.pad.boxes) == [*"1234", Action.ROLL]
    user.press("1", *between, "4", "Backspace", "2", *between, "3", *between, "4", "Return")
    assert line(screen) == ["1 2 4 3"]


def test_the_die_picks_corners_that_are_allowed(user):
    screen = begin(user, options={"highest": 2})
    tap_keys(user, Action.ROLL, Action.DONE)
    assert len(line(screen)) == 1


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("1/0", "divides by zero"),
        ("20-", "not a finished sum"),
        ("1e30", "30 digits"),
        ("<b>x", "is not a number"),
    ],
)
def test_a_bad_text_is_kept_and_its_fault_named(user, typed, said):
    screen = begin(user)
    write(user, typed, "")
    assert said in user.sentence and said in screen.input.note.text()
    assert QApplication.focusWidget().text() == typed


def test_a_stray_space_leaves_a_place_empty(user):
    screen = begin(user)
    user.press("Space")
    assert screen.input.draft.blank and screen.input.note.text().startswith("Type each number")


def test_a_place_shows_how_it_read_its_text(user):
    screen = begin(user)
    write(user, "2 million-1")
    assert screen.input.note.text() == "That is 1 999 999."


def test_chips_are_dragged_clicked_and_swapped(user):
    screen = begin(user, FILLING)
    tray, draft, centres = screen.input.tray, screen.input.draft, screen.view.squares[0].centres
    user.drag([tray.slot(3), centres[RIGHT]])
    user.tap(tray.slot(0))  # it goes to the cursor, and then to the edge that is clicked
    user.tap(centres[LEFT])
    user.tap(centres[TOP])
    user.tap(tray.slot(1))
    user.tap(screen.view.squares[1].centres[6])
    assert draft.numbers == {RIGHT: 7, LEFT: 1, TOP: 3, BOTTOM: 9}
    user.tap(centres[TOP])
    user.tap(centres[LEFT])
    user.drag([centres[RIGHT], centres[BOTTOM]])
    assert draft.numbers == {RIGHT: 9, LEFT: 3, TOP: 1, BOTTOM: 7}
    user.drag([centres[RIGHT], tray.slot(0)])
    assert draft.missing == [RIGHT, CENTRE]


def test_edges_are_typed_as_their_numbers_and_the_sums_follow(user):
    screen = begin(user, FILLING)
    write(user, "7913")
    assert [points for _, points, _ in screen.view.squares[0]._title.items] == [3]
    write(user, "15-10")
    assert {key[1] for key in screen.view.squares[0]._sums.items} == {15}
    user.press("Return")
    assert line(screen)[2] == "7 1 3 9 5"


def test_an_edge_waits_for_more_digits_and_refuses_a_strange_number(user):
    screen = begin(user, ["1 1 1 1", "1 12 1/3 5"])
    write(user, "12", "1", "8", "")
    assert "one of the other player’s numbers: 1 · 12 · 5 · 1/3" in user.sentence
    user.press("Backspace", "Space", "Space")
    assert screen.input.draft.numbers == {TOP: 12, LEFT: 1, RIGHT: Fraction(1, 3)}


@pytest.mark.parametrize("pair", [(TOP_ROW, MIDDLE_COLUMN), (MIDDLE_COLUMN, TOP_ROW)])
def test_clicking_two_sums_sets_the_centre_that_makes_them_equal(user, pair):
    screen = begin(user, FILLING)
    write(user, "1379")
    for each in pair:
        tap_middle(user, screen.view.squares[0].sum_box(each))
    assert screen.input.draft.numbers[CENTRE] == -1
    assert user.sentence.startswith("A centre of 9 − 10 = −1 makes both sums 9.")


def test_two_sums_that_no_centre_can_match_set_none(user):
    screen = begin(user, FILLING)
    write(user, "1379")
    for each in (TOP_ROW, BOTTOM_ROW, BOTTOM_ROW, MIDDLE_ROW, MIDDLE_COLUMN):
        tap_middle(user, screen.view.squares[0].sum_box(each))
    assert screen.input.draft.missing == [CENTRE]
    assert "a line along the side" in user.sentence
    user.press("Escape")
    assert screen.input.lines.picked is None


def test_a_hint_lets_go_of_a_picked_sum_and_keeps_what_was_written(user):
    screen = begin(user, FILLING)
    write(user, "1379")
    tap_middle(user, screen.view.squares[0].sum_box(TOP_ROW))
    assert screen.input.midway
    user.click("Hint")
    user.wait(lambda: not screen.input.midway, "the hint to let go of the sum")
    assert screen.input.draft.missing == [CENTRE]


def test_undo_takes_back_a_number_before_it_takes_back_a_move(user):
    screen = begin(user, FILLING)
    write(user, "13795")
    user.press("Ctrl+Z", "Ctrl+Z")
    assert screen.input.draft.numbers == {TOP: 1, LEFT: 3, RIGHT: 7}
    user.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert line(screen) == FILLING
    user.press("Ctrl+Z")
    assert line(screen) == []


@pytest.mark.parametrize("moves", [[], FILLING])
def test_half_written_numbers_survive_other_screens_but_wait_behind_the_cover(user, moves):
    screen = begin(user, moves)
    write(user, *(["7931"] if moves else "7931"))
    write(user, "2-")
    before = screen.input.draft.numbers, screen.input.draft.texts
    user.press("Ctrl+L", "Escape")
    user.choose("theme-dark")
    screen = user.on(PlayScreen)
    assert screen.cover.isVisible() and screen.input.draft.blank
    await_turn(user)
    assert (screen.input.draft.numbers, screen.input.draft.texts) == before
    assert QApplication.focusWidget().text().endswith("2-")
    user.choose("theme-light")
    assert begin(user, moves).input.draft.blank  # another game


def test_half_written_numbers_wait_on_their_page_while_another_is_open(user):
    begin(user, FILLING, seats=(PERSON, Seat(level=1)), seed=5)
    write(user, "793120-")
    user.press("Ctrl+N")
    open_sketchbook(user)
    user.press("Home", "Return")
    user.wait(lambda: isinstance(user.window.current, PlayScreen))
    draft = user.on(PlayScreen).input.draft
    assert (draft.numbers[TOP], draft.texts) == (7, {CENTRE: "20-"})


def test_a_hinted_square_is_drawn_with_its_sums_and_copied_by_a_click(user):
    screen = begin(user, FILLING)
    user.click("Hint")
    user.wait(lambda: screen.view.advised)
    other = screen.view.squares[1]
    assert [key[1] for key in other._sums.items] == [15] * 8
    user.tap(other.centres[CENTRE])
    assert not other._sums.items
    tap_keys(user, Action.DONE)
    assert line(screen)[2] == "7 1 3 9 5"


def test_a_hinted_corner_makes_room_for_the_reading_of_a_sum_and_for_a_fault(user):
    screen = begin(user)
    user.click("Hint")
    user.wait(lambda: screen.view.advised)
    write(user, "1000+4")
    assert {place for place, _ in screen.view._pencil.items} == {2, 6, 8}
    write(user, "", "1/0")
    assert {place for place, _ in screen.view._pencil.items} == {0, 6, 8}


def test_the_end_praises_a_perfect_square_and_counts_what_another_missed(user):
    screen = begin(user, FILLING)
    make_move(user, "7 1 3 9 5")
    await_turn(user)
    make_move(user, "2 4 6 8 100")
    assert [screen.view.remark_on(player) for player in (0, 1)] == [
        "A magic square!",
        "3 more points were possible.",
    ]


def test_level_5_writes_short_corners_and_suggests_a_highest_number(user):
    screen = open_game(user, "magical-squares", seats=(Seat(level=5), PERSON))
    await_turn(user)
    assert all(int(word) <= 30 for word in line(screen)[0].split())
    user.services.document.open(sheet("magical-squares"))
    panel = user.on(EditorScreen).setup
    user.click(panel.games["magical-squares"])
    assert not panel.follow_tip.isVisible()
    user.pick(panel.players[1], 5)
    user.click("Use corners from 1 to 6")
    assert panel.setup.options == {"highest": 6}
    assert not panel.follow_tip.isVisible()


STEPS = st.one_of(
    st.tuples(st.just("type"), st.sampled_from(["", "1", "12", "5", "x", "1 1 5", "6-1"])),
    st.tuples(st.just("go"), st.sampled_from([*EDGES, CENTRE])),
    st.tuples(st.just("chip"), st.integers(0, 3)),
    st.tuples(st.sampled_from(["on", "undo", "space"]), st.none()),
)


@given(st.lists(STEPS, max_size=30))
def test_whatever_is_done_to_a_draft_a_whole_one_is_a_legal_move(steps):
    game, chips = MagicalSquares(None, {}), as_numbers((1, 12, 1, 5))
    draft = Draft(game, chips)
    for step, what in steps:
        on_edge = draft.cursor in EDGES
        if step == "type":
            draft.write(draft.cursor, what)
        elif step == "go":
            draft.go_to(what)
        elif step == "chip" and on_edge:
            draft.put(what, draft.cursor)
        elif step == "space" and on_edge:
            draft.put_next_chip()
        elif step == "undo" and not draft.blank:
            draft.take_back()
        else:
            draft.go_on()
        assert sorted([*draft.placed.values(), *draft.loose_chips]) == [0, 1, 2, 3]
        if not draft.missing:
            game.apply((chips, chips), game.read(draft.move()))
