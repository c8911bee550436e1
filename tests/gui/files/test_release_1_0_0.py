"""All that release 1.0.0 (commit 2c654d0) saved opens whole, and is left as it is.

That release's window, driven with mouse and key events, wrote `release_1_0_0/data` and exported
`release_1_0_0/documents`. The only edit is that the paths in `settings.json` were cut down to
`/documents`. `shown.json` has what the same window showed for each file. Never remake them.
"""

import json
import shutil
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

from inkplay_engine.page import encode_page
from inkplay_engine.puzzles.generator import Difficulty
from inkplay_engine.record import Seat
from inkplay_gui.shell.selftest.keeping import await_saving, open_sketchbook
from inkplay_gui.shell.selftest.moves import play_turns
from inkplay_gui.theme import motion, style
from tests.gui.files.page_facts import shown
from tests.gui.files.steps import choose_page, messages

RELEASE = Path(__file__).with_name("release_1_0_0")
SHOWN = json.loads((RELEASE / "shown.json").read_bytes())


@pytest.fixture
def user(start, tmp_path):
    shutil.copytree(RELEASE / "data", tmp_path / "data", copy_function=shutil.copyfile)
    return start(size=None)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_every_page_opens_whole_and_no_file_is_changed(user):
    folder, before = user.services.folder, contents(RELEASE / "data")
    bookmarked = json.loads(before["bookmark.json"])["page"]
    assert shown(user) == SHOWN[f"data/sketchbook/{bookmarked}"]
    names = [page.entry.path.name for page in open_sketchbook(user).browser.pages]
    assert len(names) == len(list(RELEASE.glob("data/sketchbook/*"))) == 13
    for name in [*names, bookmarked]:
        choose_page(user, folder / "sketchbook" / name)
        user.press("Return")
        await_saving(user)
        assert shown(user) == SHOWN[f"data/sketchbook/{name}"]
        assert encode_page(user.services.document.page) == before[f"sketchbook/{name}"]
    assert messages(user) == []
    user.window.close()
    after = contents(folder)
    # The window's place, and the game that suits the last drawing, are noted at every start.
    settings = [json.loads(each.pop("settings.json")) for each in (before, after)]
    assert after == before
    assert settings[1] == settings[0] | {key: settings[1][key] for key in ("geometry", "game")}


@pytest.mark.parametrize("name", [name for name in SHOWN if "sketchbook" not in name])
def test_what_was_exported_copied_or_deleted_opens(user, name):
    if name.endswith(".txt"):
        QApplication.clipboard().setText((RELEASE / name).read_text("utf-8"))
        user.press("Ctrl+V")
    else:
        user.window.importer.open_file(RELEASE / name)
    assert shown(user) == SHOWN[name]


def test_every_unfinished_game_goes_on(user):
    unfinished = {
        facts["game"]: name
        for name, facts in SHOWN.items()
        if "sketchbook" in name and facts.get("over") is False
    }
    assert len(unfinished) == 4
    for name in unfinished.values():
        user.window.importer.open_file(RELEASE / name)
        play_turns(user, 1, 1)
        assert shown(user)["line"].startswith(SHOWN[name]["line"] + ", ")


def test_the_settings_and_the_results_hold(user):
    commands = user.services.commands
    assert style.colours() is style.DARK and user.window.size().toTuple() == (790, 590)
    assert not (motion.enabled or commands["sound"].isChecked())
    assert [action.text() for action in commands.submenus["recent"].actions()] == [
        "squares.inkplay"
    ]
    user.press("Ctrl+P")
    assert user.front().handout.copies == 4
    user.press("Esc", "Ctrl+N")
    panel = user.window.current.setup
    assert (panel.setup.game, panel.setup.target) == ("detour", 10)
    assert panel.setup.options == {"deal": "three-dice", "suits": 2, "path": "bordering"}
    assert panel.setup.seats == (Seat("Zoë", free_hints=3), Seat(level=3))
    user.click(panel.games["black-hole"])
    assert panel.setup.seats == (Seat("Zoë", head_start=2), Seat("B & <b>"))
    user.press("Ctrl+L")
    tiles = user.window.current.tiles
    assert [name for name, tile in tiles.items() if tile.ticked] == ["black-hole"]
    user.press("Ctrl+U")
    assert user.window.current.grade == Difficulty.MEDIUM
    user.click("Easy")
    assert user.window.current.series["black-hole"].note.text() == "Puzzle 2 · Easy"
    results = [json.loads(line) for line in (RELEASE / "data/progress.jsonl").read_bytes().split()]
    assert len(results) == 4
    for result in results:
        user.services.navigator.go("progress", game=result["game"])
        assert user.window.current.counts[result["level"], result["result"]].text() == "1"
