"""Reads from binaries which system they need, and refuses a newer one than the README names."""

import re
import struct
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from shipping.project import StepError, output

Version = tuple[int, ...]
# For each part of the system, such as "GLIBC" or "macOS", a version of it.
Versions = Mapping[str, Version]

# The newest symbol versions in the libraries of Ubuntu 22.04, whose C++ library is GCC 12's.
OLDEST_LINUX: Versions = {
    "GLIBC": (2, 35),
    "GLIBCXX": (3, 4, 30),
    "CXXABI": (1, 3, 13),
    "GCC": (12, 0, 0),
    "ZLIB": (1, 2, 9),
}
OLDEST_MACOS: Versions = {"macOS": (15, 0)}
OLDEST_WINDOWS_BUILD = 17763  # Windows 10 version 1809, which is the oldest that Qt 6 runs on

_SYMBOL_VERSION = re.compile(rf"(?m)^ +0x\w+ 0x\w+ \d+ ({'|'.join(OLDEST_LINUX)})_(\S+)$")
# A few of glibc's versions have a name in place of a number.
_NAMED_VERSIONS = {"ABI_DT_RELR": "2.36"}
_UNIVERSAL, _MACH_O = b"\xca\xfe\xba\xbe", b"\xcf\xfa\xed\xfe"
# The two load commands that can hold the minimum, and where in each it is.
_MINIMUM_AT = {0x24: 8, 0x32: 12}


def spelt(version: Version) -> str:
    return ".".join(map(str, version))


def of_elf(file: Path) -> Versions:
    """Finds the newest symbol versions that a Linux binary asks of the system's libraries."""
    needs: dict[str, Version] = {}
    for part, text in _SYMBOL_VERSION.findall(output("objdump", "-p", file, LC_ALL="C")):
        number = _NAMED_VERSIONS.get(text, text)
        if not re.fullmatch(r"[\d.]+", number):
            raise StepError(f"{file.name} needs {part}_{text}, whose age is not known.")
        needs[part] = max(needs.get(part, ()), tuple(map(int, number.split("."))))
    return needs


def _mach_o_minimums(data: bytes, start: int = 0) -> Iterator[Version]:
    if data.startswith(_UNIVERSAL, start):
        for index in range(struct.unpack_from(">I", data, 4)[0]):
            yield from _mach_o_minimums(data, struct.unpack_from(">I", data, 16 + 20 * index)[0])
    elif data.startswith(_MACH_O, start):
        at = start + 32
        for _ in range(struct.unpack_from("<I", data, start + 16)[0]):
            command, size = struct.unpack_from("<II", data, at)
            if command in _MINIMUM_AT:
                patch, minor, major = struct.unpack_from("<BBH", data, at + _MINIMUM_AT[command])
                yield (major, minor, patch) if patch else (major, minor)
            at += size


def of_mach_o(file: Path) -> Versions:
    """Finds the macOS that a binary was built for. Any other kind of file needs none."""
    minimum = max(_mach_o_minimums(file.read_bytes()), default=None)
    return {"macOS": minimum} if minimum else {}


def newest(needs: Iterable[Versions], part: str) -> Version:
    """Gives the version of this part of the system that meets all the needs."""
    return max(each.get(part, ()) for each in needs)


def too_new(needs: Mapping[Path, Versions], oldest: Versions) -> list[str]:
    """Says, for each file that does not run on the oldest system, what it needs."""
    return [
        f"{file.name} needs {part} {spelt(version)}, and that system has {spelt(oldest[part])}"
        for file, versions in sorted(needs.items())
        for part, version in versions.items()
        if version > oldest[part]
    ]


def require(needs: Mapping[Path, Versions], oldest: Versions) -> None:
    """Stops the build unless every file runs on the oldest system."""
    if faults := too_new(needs, oldest):
        raise StepError(
            "The app would not run on the oldest system that the README names:\n    "
            + "\n    ".join(faults)
            + "\ndocs/packaging.md says which Python to build with. "
            "To build for this computer's system alone, add --for-this-system."
        )
