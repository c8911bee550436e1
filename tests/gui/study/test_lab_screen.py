from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from inkplay_gui.automation.camera import ink_in
from inkplay_gui.games.magical_squares.lab.experiment import spaced
from inkplay_gui.games.magical_squares.lab.screen import LabScreen
from inkplay_gui.theme.style import colours
from tests.gui.study.steps import open_lab


def answer(user):
    experiment = user.on(LabScreen).experiment
    user.wait(lambda: experiment.plot.axes and experiment.answer.text(), "the answer")
    user.pause()
    return experiment.answer.text().replace("\N{NARROW NO-BREAK SPACE}", "")


def test_corners_are_listed_in_reading_order_as_in_a_game():
    assert spaced((1, 2, 3, 4), " ") == "1 2 4 3"


def test_typed_corners_and_presets_are_played_out(user):
    lab = open_lab(user)
    user.pick(lab.highest, 0)
    assert answer(user).startswith("Against all 16 choices from 1 to 2")
    experiment = lab.experiment
    assert experiment.squares.scores == (3, 4)
    user.pick(experiment.sides[1].presets, 2)
    assert (experiment.squares.scores, experiment.outcome.text()) == (
        (2, 2),
        "These two draw, 2 to 2.",
    )
    user.type(experiment.sides[0].fields[0], "seven")
    assert "not a number" in experiment.sides[0].fields[0].reading.text()
    assert (experiment.squares.scores, experiment.plot.chart) == ((), None)
    for field, text in zip(experiment.sides[0].fields, ("0", "2/2", "0", "1"), strict=True):
        user.type(field, text)
    assert experiment.squares.scores == (2, 3)
    assert answer(user).endswith(f"lose {experiment.standing.losses}.")
    assert experiment.question.text() == "What happens with these corners?"
    user.click("Find corners that beat Purple")
    assert experiment.outcome.text().startswith("Here Green beats Purple")
    scores = experiment.squares.scores
    user.choose("theme-dark")
    answer(user)
    assert user.on(LabScreen).experiment.squares.scores == scores


def test_the_table_and_the_mix_answer_for_each_highest_number(user):
    lab = open_lab(user)
    user.click_tab(2)
    user.pick(lab.highest, 0)
    assert answer(user).startswith("Yes, with corners from 1 to 2: nothing beats 1·1·1·1")
    user.pick(lab.highest, 1)
    assert "each of the 21 choices can be beaten" in answer(user)
    plot, table = lab.experiment.plot, lab.experiment.table
    picture = plot.axes.widget.grab().toImage()
    inks = (colours().crayons[1], colours().paper, colours().players[0])
    for row, column in ((20, 1), (1, 20), (19, 19), (5, 9)):
        pixel = plot.axes.pixel_of((column + 0.3, row + 0.3))
        assert picture.pixelColor(pixel).name() == inks[table.outcomes[21 * row + column]]
    user.click(plot.axes.widget, plot.axes.pixel_of((3, 17)))
    user.press("Right", "Return")
    answer(user)
    assert [side.numbers for side in lab.experiment.sides] == [table.choices[17], table.choices[4]]
    assert lab.experiment.squares.scores == (table.score(17, 4), table.score(4, 17))
    user.press("Right", "Right", "Right")
    assert answer(user).startswith("At random.")
    assert ink_in(lab.experiment.plot, colours().crayons[0]) > 1000


def test_the_second_question_has_orlins_numbers_and_a_headline_for_each_picture(user):
    open_lab(user)
    user.click_tab(1)
    assert answer(user).endswith("win 1052, draw 4029 and lose 1480.")
    experiment = user.on(LabScreen).experiment
    assert experiment.sides[0].numbers == (1, 10, 100, 1_000_000)
    assert experiment.squares.scores == (2, 3)
    assert experiment.outcome.text() == "Here Green beats Purple by 3 to 2."


def test_with_any_numbers_huge_corners_are_safe_until_they_are_known(user):
    lab = open_lab(user)
    user.click_tab(2)
    assert "less than one game in 450" in lab.experiment.unlimited.text()
    user.click("Try huge corners")
    assert answer(user).endswith("lose 0.")
    user.click("Find corners that beat Purple")
    assert lab.experiment.outcome.text().startswith("Here Green beats Purple")
    user.click_tab(3)
    user.click("Beat known corners")
    user.wait(lambda: lab.experiment.outcome.text().startswith("Here Green beats Purple"))


def test_a_low_window_scrolls_the_page_rather_than_squeeze_its_pictures(user):
    lab = open_lab(user)
    user.pick(lab.highest, 0)
    answer(user)
    page, squares, plot = lab.experiment.page, lab.experiment.squares, lab.experiment.plot
    assert page.verticalScrollBar().maximum() == 0
    user.window.resize(1, 1)
    user.wait(page.verticalScrollBar().maximum)
    assert squares.visibleRegion().boundingRect().height() >= 200 and plot.height() >= 150
    words = lab.experiment.answer
    assert squares.parentWidget().geometry().bottom() < words.y()
    assert words.geometry().bottom() < plot.parentWidget().y()
    over_squares = squares.mapTo(user.window, squares.rect().center())
    QTest.wheelEvent(user.window.windowHandle(), over_squares, QPoint(0, -120))
    user.wait(page.verticalScrollBar().value, "the page to scroll")
    user.press("PgDown")
    assert plot.visibleRegion().boundingRect() == plot.rect()
    user.click_tab(2)
    answer(user)
    plot = lab.experiment.plot
    user.click(plot)
    for key, row in (("Up", 0), ("Down", 20)):
        user.press(*[key] * 21)
        assert plot.visibleRegion().contains(plot.axes.pixel_of((0, row)))
