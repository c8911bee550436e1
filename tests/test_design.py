"""What import-linter cannot see: games named in texts, and true states in the window."""

import ast
import re
from pathlib import Path

import pytest

from inkplay_engine.games import GAMES
from inkplay_gui.games import DESCRIPTIONS

ROOT = Path(__file__).parents[1]
PACKAGES = (ROOT / "engine" / "inkplay_engine", ROOT / "gui" / "inkplay_gui")


def shared_files(package):
    return [path for path in package.rglob("*.py") if package / "games" not in path.parents]


def code_words(path):
    """Every class, module and string that is named in a file, but not its docstrings."""
    tree = ast.parse(path.read_text("utf-8"))
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield "" if node in docstrings else node.value
        elif isinstance(node, ast.Name) and not node.id.islower():
            yield node.id
        elif isinstance(node, ast.ImportFrom):
            yield node.module or ""


@pytest.mark.parametrize("package", PACKAGES, ids=lambda package: package.name)
def test_no_code_outside_the_games_folders_names_a_game(package):
    classes = [rules.__name__ for rules in GAMES.values()]
    titles = [str(game.title) for game in DESCRIPTIONS.values()]
    names = "|".join([*GAMES, *classes, *(name.replace("-", "_") for name in GAMES)])
    a_game = re.compile(rf"^({names})$|games\.({names})|{'|'.join(titles)}")
    named = [
        (path.name, word)
        for path in shared_files(package)
        for word in code_words(path)
        if a_game.search(word)
    ]
    assert named == []


def test_the_window_and_the_engine_list_the_same_games():
    assert list(DESCRIPTIONS) == list(GAMES)


def test_the_window_never_reads_a_true_state():
    private = re.compile(r"\b(position|made|start|parent)\.state\b|\._match\b")
    reading = [
        path.name for path in PACKAGES[1].rglob("*.py") if private.search(path.read_text("utf-8"))
    ]
    assert reading == []


def test_a_group_that_is_repeated_possessively_is_atomic():
    """Before 3.11.5, as on Debian 12, Python keeps the last half-match of any other such group."""
    files = [file for package in PACKAGES for file in package.rglob("*.py")]
    plain_group = re.compile(r"\((?!\?>)[^()\n]*\)[*+?]\+")
    assert plain_group.search("(?:ab)*+") and not plain_group.search("(?>ab)*+")
    assert [file.name for file in files if plain_group.search(file.read_text("utf-8"))] == []
