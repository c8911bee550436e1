"""Lists the sizes of paper that can be chosen, and finds the one that the system is set to."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLocale, QMarginsF, QStandardPaths
from PySide6.QtGui import QPageLayout, QPageSize
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo

from inkplay_engine.text import Text

# Each key is Qt's name for the size, and is kept in the settings.
PAPER_SIZES = {
    # Translators: These are sizes of paper.
    "A5": Text("A5"),
    "A4": Text("A4"),
    "A3": Text("A3"),
    "Letter": Text("US Letter"),
    "Legal": Text("US Legal"),
    "Tabloid": Text("Tabloid"),
}

_MARGIN_MM = 14
_LETTER_COUNTRIES = "BO BZ CA CL CO CR GT MX NI PA PH PR SV US VE"
_COMMON_PAPER_FILE = Path("/etc/papersize")


def page_layout(paper: str) -> QPageLayout:
    """Gives one of the `PAPER_SIZES`, upright and with our margins."""
    size, margins = QPageSize(QPageSize.PageSizeId[paper]), QMarginsF(*[_MARGIN_MM] * 4)
    return QPageLayout(size, QPageLayout.Orientation.Portrait, margins, QPageLayout.Unit.Millimeter)


def set_paper(printer: QPrinter, paper: str) -> None:
    """Gives a printer one of the `PAPER_SIZES` and our margins."""
    layout = page_layout(paper)
    printer.setPageSize(layout.pageSize())
    printer.setPageMargins(layout.margins(), layout.units())


def restore_paper(printer: QPrinter, paper: str) -> None:
    """Sets the paper again if the printer is back at its default, and can take that paper.

    Qt's print dialog for Linux starts from the default, whatever size it was given.
    """
    info, wanted = QPrinterInfo(printer), page_layout(paper).pageSize()
    is_default = printer.pageLayout().pageSize().isEquivalentTo(info.defaultPageSize())
    if is_default and any(map(wanted.isEquivalentTo, info.supportedPageSizes())):
        set_paper(printer, paper)


def system_paper(platform: str = sys.platform) -> str:
    """Names the first of the system's settings for paper that is one of the `PAPER_SIZES`."""
    if platform in ("win32", "darwin"):
        country = QLocale.territoryToCode(QLocale.system().territory())
        settings = [QPrinterInfo.defaultPrinter().defaultPageSize().key(), _paper_of(country)]
    else:
        settings = _unix_settings()
    known = {name.lower(): name for name in PAPER_SIZES}
    return next((known[each.lower()] for each in settings if each.lower() in known), "A4")


def _unix_settings() -> list[str]:
    """Lists what was set for this program, for this user, by the locale and for everyone."""
    own = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericConfigLocation)
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "")
    country = re.match(r"[a-z]+_([A-Z]{2})", locale)
    return [
        os.environ.get("PAPERSIZE", ""),
        _paper_in(Path(own, "papersize")),
        _paper_of(country[1]) if country else "",
        _paper_in(_COMMON_PAPER_FILE),
    ]


def _paper_of(country: str) -> str:
    return "Letter" if country in _LETTER_COUNTRIES.split() else "A4"


def _paper_in(file: Path) -> str:
    """Gives the first word of a file that is not in a comment."""
    with suppress(OSError):
        if found := re.search(rb"(?m)^\s*(\w+)", file.read_bytes()):
            return found[1].decode()
    return ""
