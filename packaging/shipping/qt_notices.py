"""Prints the notices of the work by others inside Qt, from folders of Qt's source."""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

# Qt's names for the modules that are in the bundle. Wayland's client files go under the last.
_MODULES = {"qtcore", "qtdbus", "qtgui", "qtsvg", "qttestlib", "qtwaylandcompositor"}
_INTRODUCTION = """Work by others inside Qt

Which of these a copy of Qt holds depends on the system. Where there is a choice of licence,
inkplay takes the one that is not the GPL. Portions of this software are copyright (c) The FreeType
Project. It is based in part on the work of the Independent JPEG Group. On Linux, Qt comes with
ICU, whose notices are in icu.txt.

The notices are those of {sources}."""


def _listed(value: str | list[str] | None) -> list[str]:
    return [value] if isinstance(value, str) else value or []


def _entries(source: Path) -> Iterator[tuple[Path, dict[str, Any]]]:
    for file in sorted(source.rglob("qt_attribution.json")):
        found = json.loads(file.read_text("utf-8"), strict=False)
        for entry in found if isinstance(found, list) else [found]:
            if entry["QDocModule"] in _MODULES and "libs" in entry.get("QtParts", ["libs"]):
                yield file.parent, entry


def _licence_files(source: Path, folder: Path, entry: dict[str, Any]) -> list[Path]:
    if own := _listed(entry.get("LicenseFile") or entry.get("LicenseFiles")):
        return [folder / name for name in own]
    names = re.split(" (?:AND|OR|WITH) ", entry["LicenseId"])
    return [source / "LICENSES" / f"{name}.txt" for name in names]


def _name(source: Path) -> str:
    settings = (source / ".cmake.conf").read_text("utf-8")
    version = re.findall(r'set\(QT_REPO_MODULE_VERSION "(.+?)"', settings)[0]
    return f"{source.name.partition('-')[0]} {version}"


def notices(sources: list[Path]) -> str:
    """Gives each work's name, copyright and licence. A licence that recurs is printed once."""
    parts = [_INTRODUCTION.format(sources=" and ".join(map(_name, sources)))]
    first_under: dict[str, str] = {}
    for source in sources:
        for folder, entry in _entries(source):
            lines = [
                f"{entry['Name']} ({entry['LicenseId']})",
                "",
                *_listed(entry.get("Copyright")),
            ]
            owners = (folder / name for name in _listed(entry.get("CopyrightFile")))
            for file in (*owners, *_licence_files(source, folder, entry)):
                text = file.read_text("utf-8").strip("\n")
                earlier = first_under.get(text)
                lines += ["", f"The licence is printed under {earlier}." if earlier else text]
                first_under.setdefault(text, entry["Name"])
            parts.append("\n".join(lines))
    return f"\n\n{'=' * 79}\n".join(parts)


if __name__ == "__main__":
    print(notices([Path(folder).resolve() for folder in sys.argv[1:]]))
