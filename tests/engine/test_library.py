import re
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

import inkplay_engine as ink
from tests.engine.files.samples import VERSION_1
from tests.engine.outside_games import Fences, registered

MANUAL = (Path(__file__).parents[2] / "docs" / "library.md").read_text("utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
SQUARES = [[(0, n), (200, n)] for n in (0, 100, 200)] + [[(n, 0), (n, 200)] for n in (0, 100, 200)]


def python(source, folder):
    (folder / "script.py").write_text(source, "utf-8")
    done = subprocess.run([sys.executable, "script.py"], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def first_legal(game, view, rng):
    return game.legal(view)[0]


def test_the_manuals_examples_run(tmp_path):
    assert len(EXAMPLES) == 4
    assert "3 against random" in python("\n".join(EXAMPLES), tmp_path)


def test_the_manual_names_all_that_is_offered():
    for name in ink.__all__:
        assert re.search(rf"[`.]{name}\b", MANUAL), name
        assert getattr(ink, name) is not None
    assert not hasattr(ink, "searcher_for")


def test_playing_loads_neither_qt_nor_numpy_and_importing_loads_nothing(tmp_path):
    source = (
        "import sys, inkplay_engine as ink\n"
        "print(sorted(name for name in sys.modules if name.startswith('inkplay_')))\n"
        "game = ink.new_game('black-hole')\n"
        "ink.choose_move(game, game.start(), level=2)\n"
        "print([name for name in ('PySide6', 'numpy', 'inkplay_resources') if name in sys.modules])"
    )
    assert python(source, tmp_path).split() == ["['inkplay_engine']", "[]"]


def test_functions_play_in_spawned_jobs_as_they_do_here():
    here, spawned = (ink.play_match("grapes", first_legal, "1", games=8, jobs=n) for n in (1, 2))
    assert str(here) == str(spawned)
    with pytest.raises(ink.InkplayError, match="top of a module"):
        ink.play_match("grapes", lambda *_: 0, "1", jobs=2)


def test_a_bot_is_given_only_its_view_and_its_illegal_move_is_named():
    seen = []

    def spy(game, view, rng):
        seen.append(view)
        return game.candidates(view, rng)[0]

    ink.play_match("magical-squares", spy, "1", games=2)
    assert [view[-1] for view in seen if len(view) % 2] == [(), ()]

    def stubborn(game, view, rng):
        return 0

    with pytest.raises(ink.InkplayError, match="'stubborn' made the illegal move '0'"):
        ink.play_match("black-hole", stubborn, "random")


@pytest.mark.parametrize("name", VERSION_1)
def test_a_page_is_saved_as_it_was_opened(name, tmp_path):
    page = ink.open_page(VERSION_1[name])
    ink.save_page(page, tmp_path / "copy")
    assert ink.open_page(tmp_path / "copy") == page
    assert ink.game_on(page)[0].name == name
    assert [file.name for file in tmp_path.iterdir()] == ["copy"]


def test_a_page_that_could_not_be_opened_again_is_not_saved(tmp_path):
    page = ink.new_page(SQUARES)
    ink.save_page(page, tmp_path / "page")
    with pytest.raises(ink.InkplayError, match="title"):
        ink.save_page(replace(page, title="long" * 99), tmp_path / "page")
    assert ink.open_page(tmp_path / "page") == page


def test_a_game_of_three_is_put_on_a_page(tmp_path):
    with registered(Fences):
        page = ink.with_game(ink.new_page(SQUARES), "fences", ["0 1", "2 3"], {"players": 3})
        ink.save_page(page, tmp_path / "page")
        game, state = ink.game_on(ink.open_page(tmp_path / "page"))
    assert game.status(state) == ink.Turn(2)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: ink.choose_move(ink.new_game("black-hole"), (), level=6), "level"),
        (lambda: ink.solve(ink.new_game("black-hole"), tuple(range(20))), "over"),
        (lambda: ink.analyse(game := ink.new_game("detour"), game.start()), "Chance"),
        (lambda: ink.play_match("grapes", "1", "2", games=0), "at least one"),
        (lambda: ink.make_board("grid:3"), "3x4"),
        (lambda: ink.make_board("grid:30x30"), "500 cells"),
        (lambda: ink.game_on(ink.Page()), "no game"),
        (lambda: ink.with_game(ink.new_page(SQUARES), "grapes", ["0", "0"]), "Move 2"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ink.InkplayError, match=cause):
        call()
