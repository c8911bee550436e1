from inkplay_engine.boards import templates
from inkplay_engine.boards.hand import Hand
from inkplay_engine.drawing import Correction, Drawing
from inkplay_engine.page import Page
from inkplay_gui.screens.editor.screen import EditorScreen
from inkplay_gui.screens.fairness.screen import FairnessScreen


def ask(user, drawing, game="grapes"):
    user.window.services.document.open(Page(drawing=drawing))
    user.click(user.on(EditorScreen).setup.games[game])
    user.wait(lambda: user.window.services.document.page.board, "the drawing to be read")
    user.click("Is my board fair?")
    return user.on(FairnessScreen)


def answered(user, instead_of=None):
    def ready():
        screen = user.on(FairnessScreen)
        return screen is not instead_of and not screen.task.running

    user.wait(ready, "the answer")
    return user.on(FairnessScreen)


def test_the_fairer_border_is_shown_applied_and_undone(user):
    ask(user, drawing := templates.grid(2, 3, 1))
    screen = answered(user)
    before = user.window.services.document.page.board
    assert user.sentence == "With best play Green wins, wherever Purple starts."
    assert screen.certainty.text() == "This is proved."
    assert screen.counts.text() == "6 starts lose"
    user.click("Make it fairer")
    user.wait(screen.advisor.apply.isVisible, "a suggestion")
    border = screen.advisor.suggestion.border
    assert screen.advisor.marks.items
    user.press("Return")
    mended = answered(user, screen)
    page = user.window.services.document.page
    assert user.sentence.startswith("Nicely balanced") and mended.found.counts["win"] == 1
    assert set(page.board.borders()) ^ set(before.borders()) == {border}
    assert page.drawing.strokes == drawing.strokes
    user.click("Undo the change")
    assert answered(user, mended).found.result == "loss"
    user.press("Esc", "Ctrl+Y")
    assert user.on(EditorScreen).sketch.drawing == page.drawing


def test_a_border_is_added_across_a_gap(user):
    # A row of four, which the second player wins, and a fifth grape that just misses its end.
    circles = (Hand(n).circle((x, 0), 40) for n, x in enumerate((0, 76, 152, 228, 330)))
    apart = Correction("no-border", ((228, 0), (330, 0)))
    ask(user, drawing := Drawing(tuple(circles), (apart,)))
    screen = answered(user)
    before = set(user.window.services.document.page.board.borders())
    user.click("Make it fairer")
    user.wait(screen.advisor.apply.isVisible, "a suggestion")
    user.click("Add this border")
    answered(user, screen)
    page = user.window.services.document.page
    assert user.sentence.startswith("Nicely balanced") and page.drawing.strokes == drawing.strokes
    assert len(before) == 3 and len(set(page.board.borders()) - before) == 1


def test_a_balanced_bunch_needs_no_change(user):
    ask(user, templates.grid(1, 5, 1))
    screen = answered(user)
    user.tap(screen.view.cells.cells[2].centre)
    assert user.sentence == "A start on A3 for Purple: win."
    assert not screen.advisor.isVisible()


def test_a_big_board_gets_an_estimate_and_can_be_stopped(user):
    screen = ask(user, templates.pyramid(9, 1), "black-hole")
    user.wait(lambda: screen.found, "an estimate")
    user.click("Stop")
    assert "estimate" in user.sentence and screen.certainty.text() == "This is an estimate."
    assert screen.counts.text() == "45 starts are only estimated"
    assert not user.window.services.thinker.busy and not screen.advisor.isVisible()
