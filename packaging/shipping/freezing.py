"""Turns the checkout into a one-folder bundle in `dist`, with this system's own Python."""

from pathlib import Path

from shipping.environment import Environment
from shipping.project import DIST, PACKAGING, WORK, StepError, copy_source, run, say

BUILDER = Environment(WORK / "builder")
MADE = WORK / "pyinstaller" / "inkplay"  # where the spec leaves the icons


def freeze(*tools: str) -> None:
    """Builds the bundle, in an environment that also gets these tools."""
    BUILDER.prepare(pinned=True, tools=("pyinstaller", *tools))
    BUILDER.install_project(copy_source(WORK / "source"))
    places = ("--distpath", DIST, "--workpath", MADE.parent)
    spec = PACKAGING / "inkplay.spec"
    run(BUILDER.program("pyinstaller"), "--noconfirm", "--clean", *places, spec, cwd=WORK)


def announce(installer: Path, most_megabytes: float | None = None) -> None:
    """Prints an installer's size, and fails if it is over the limit."""
    megabytes = installer.stat().st_size / 1e6
    say(f"Built {installer} ({megabytes:.1f} MB)")
    if most_megabytes and megabytes > most_megabytes:
        raise StepError(f"{installer.name} is over its limit of {most_megabytes} MB.")
