"""Runs inkplay from this checkout, in an environment that it sets up by itself.

python3 packaging/start.py [ARGUMENT...]        the app
python3 packaging/start.py test [ARGUMENT...]   the tests; arguments go to pytest
python3 packaging/start.py lint                 ruff, mypy and import-linter
"""

import sys

# Before anything that an older Python could not even read.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("inkplay needs Python 3.11 or later, and this is " + sys.version.split()[0] + ".")

import os

from shipping import system
from shipping.environment import Environment
from shipping.project import PACKAGING, ROOT, package_folders, report_failure_of, run

_VENV = Environment(ROOT / ".venv")


def _lint() -> None:
    _VENV.prepare("lint")
    everything = (".", PACKAGING / "inkplay.spec")
    run(_VENV.program("ruff"), "check", *everything, cwd=ROOT)
    run(_VENV.program("ruff"), "format", "--check", *everything, cwd=ROOT)
    run(_VENV.program("mypy"), cwd=ROOT)
    sources = os.pathsep.join(str(folder.parent) for folder in package_folders().values())
    run(_VENV.program("lint-imports"), cwd=ROOT, PYTHONPATH=sources)


def _test(arguments: list[str]) -> None:
    system.provide(system.QT)
    _VENV.prepare("test")
    _VENV.link_checkout()
    os.chdir(ROOT)
    _VENV.hand_over("pytest", "--numprocesses=auto", "--maxprocesses=4", *arguments)


def _play(arguments: list[str]) -> None:
    system.provide(system.QT | system.display_libraries())
    _VENV.prepare()
    _VENV.link_checkout()
    _VENV.hand_over("inkplay_gui", *arguments)


def main() -> None:
    arguments = sys.argv[1:]
    if arguments[:1] == ["test"]:
        _test(arguments[1:])
    elif arguments == ["lint"]:
        _lint()
    else:
        _play(arguments)


if __name__ == "__main__":
    report_failure_of(main)
