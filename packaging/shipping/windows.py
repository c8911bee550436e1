"""Builds the Windows setup, on Windows."""

import os
import shutil
from pathlib import Path

from shipping.freezing import MADE, announce, freeze
from shipping.minimums import OLDEST_WINDOWS_BUILD
from shipping.project import DIST, PACKAGING, StepError, filled, run, version

MOST_MEGABYTES = 45


def setup() -> Path:
    """Gives the path of the setup program."""
    return DIST / f"inkplay-{version()}-windows-setup.exe"


def version_file(folder: Path) -> Path:
    """Writes the version resource for `inkplay.exe`, and gives its path."""
    numbers = (*map(int, version().split(".")), 0)
    file = folder / "version.txt"
    file.write_text(filled("windows/version.txt", numbers=numbers), "utf-8")
    return file


def nsis_flags(bundle: Path, icon: Path, result: Path) -> list[str]:
    values = {"VERSION": version(), "BUNDLE": bundle, "ICON": icon, "SETUP": result}
    values["OLDEST_BUILD"] = OLDEST_WINDOWS_BUILD
    return ["-V2", "-WX", *(f"-D{name}={value}" for name, value in values.items())]


def build() -> None:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    makensis = shutil.which("makensis") or shutil.which("makensis", path=usual)
    if not makensis:
        raise StepError("Install NSIS first: winget install NSIS.NSIS")
    freeze()
    flags = nsis_flags(DIST / "inkplay", MADE / "inkplay.ico", setup())
    run(makensis, *flags, PACKAGING / "windows" / "setup.nsi")
    announce(setup(), MOST_MEGABYTES)
