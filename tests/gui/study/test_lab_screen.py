import subprocess
import sys

from inkplay_gui.automation.camera import ink_in
from inkplay_gui.games.magical_squares.lab.screen import LabScreen
from inkplay_gui.theme.style import colours


def open_lab(user):
    user.window.services.commands["lab"].trigger()
    return user.on(LabScreen)


def answer(user):
    bench = user.on(LabScreen).bench
    user.wait(lambda: bench.plot.axes and bench.answer.text(), "the answer")
    user.pause()
    return bench.answer.text().replace("\N{NARROW NO-BREAK SPACE}", "")


def test_typed_corners_and_presets_are_played_out(user):
    lab = open_lab(user)
    user.pick(lab.highest, 0)
    assert answer(user).startswith("Against all 16 choices from 1 to 2")
    bench = lab.bench
    assert bench.squares.scores == (3, 4)
    user.pick(bench.sides[1].presets, 2)
    assert (bench.squares.scores, bench.outcome.text()) == ((2, 2), "These two draw, 2 to 2.")
    user.type(bench.sides[0].fields[0], "seven")
    assert "not a number" in bench.sides[0].fields[0].reading.text()
    assert (bench.squares.scores, bench.plot.chart) == ((), None)
    for field, text in zip(bench.sides[0].fields, ("0", "2/2", "0", "1"), strict=True):
        user.type(field, text)
    assert bench.squares.scores == (2, 3)
    assert "One rival that beats them" in answer(user)
    assert bench.question.text() == "What happens with these corners?"
    user.click("Show the toughest rival")
    assert bench.outcome.text().startswith("Of these two, Green wins")
    scores = bench.squares.scores
    user.window.services.commands["theme-dark"].trigger()
    answer(user)
    assert user.on(LabScreen).bench.squares.scores == scores


def test_the_table_and_the_mix_answer_for_each_highest_number(user):
    lab = open_lab(user)
    user.click("3.")
    user.pick(lab.highest, 0)
    assert answer(user).startswith("Yes, with corners from 1 to 2: nothing beats 1·1·1·1")
    user.pick(lab.highest, 1)
    assert "each of the 21 choices can be beaten" in answer(user)
    plot, table = lab.bench.plot, lab.bench.table
    picture = plot.axes.widget.grab().toImage()
    inks = (colours().crayons[1], colours().paper, colours().players[0])
    for row, column in ((20, 1), (1, 20), (19, 19), (5, 9)):
        pixel = plot.axes.pixel_of((column + 0.3, row + 0.3))
        assert picture.pixelColor(pixel).name() == inks[table.outcomes[21 * row + column]]
    user.click(plot.axes.widget, plot.axes.pixel_of((3, 17)))
    user.press("Right", "Return")
    answer(user)
    assert [side.numbers for side in lab.bench.sides] == [table.choices[17], table.choices[4]]
    assert lab.bench.squares.scores == (table.score(17, 4), table.score(4, 17))
    user.press("Right", "Right", "Right")
    assert answer(user).startswith("At random.")
    assert ink_in(lab.bench.plot, colours().crayons[0]) > 1000


def test_the_window_starts_without_pyqtgraph():
    code = "import sys, inkplay_gui.shell.window; sys.exit('pyqtgraph' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
