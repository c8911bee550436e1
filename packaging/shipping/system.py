"""Installs what Linux must supply, since no wheel does. Elsewhere it does nothing."""

import ctypes
import os
import shlex
import shutil
import sys
from contextlib import suppress
from typing import NamedTuple

from shipping.project import StepError, run, say


class Package(NamedTuple):
    """The names of the package that holds a library, on Debian and on Arch."""

    debian: str
    arch: str


QT = {
    "libEGL.so.1": Package("libegl1", "libglvnd"),
    "libGL.so.1": Package("libgl1", "libglvnd"),
    "libX11.so.6": Package("libx11-6", "libx11"),
    "libdbus-1.so.3": Package("libdbus-1-3", "dbus"),
    "libfontconfig.so.1": Package("libfontconfig1", "fontconfig"),
    "libfreetype.so.6": Package("libfreetype6", "freetype2"),
    "libglib-2.0.so.0": Package("libglib2.0-0", "glib2"),
    "libgthread-2.0.so.0": Package("libglib2.0-0", "glib2"),
    "libxkbcommon.so.0": Package("libxkbcommon0", "libxkbcommon"),
    "libzstd.so.1": Package("libzstd1", "zstd"),
}
X11 = {
    "libX11-xcb.so.1": Package("libx11-xcb1", "libx11"),
    "libxcb.so.1": Package("libxcb1", "libxcb"),
    "libxcb-cursor.so.0": Package("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": Package("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": Package("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": Package("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": Package("libxcb-randr0", "libxcb"),
    "libxcb-render.so.0": Package("libxcb-render0", "libxcb"),
    "libxcb-render-util.so.0": Package("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-shape.so.0": Package("libxcb-shape0", "libxcb"),
    "libxcb-shm.so.0": Package("libxcb-shm0", "libxcb"),
    "libxcb-sync.so.1": Package("libxcb-sync1", "libxcb"),
    "libxcb-util.so.1": Package("libxcb-util1", "xcb-util"),
    "libxcb-xfixes.so.0": Package("libxcb-xfixes0", "libxcb"),
    "libxcb-xkb.so.1": Package("libxcb-xkb1", "libxcb"),
    "libxkbcommon-x11.so.0": Package("libxkbcommon-x11-0", "libxkbcommon-x11"),
}
WAYLAND = {
    "libwayland-client.so.0": Package("libwayland-client0", "wayland"),
    "libwayland-cursor.so.0": Package("libwayland-cursor0", "wayland"),
}


def display_libraries() -> dict[str, Package]:
    """Lists the libraries for the kind of display that the window will open on."""
    guess = "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    platform = os.environ.get("QT_QPA_PLATFORM") or guess
    if platform.startswith("wayland"):
        return WAYLAND
    return X11 if platform.startswith("xcb") else {}


def _absent(libraries: dict[str, Package]) -> dict[str, Package]:
    absent = {}
    for name, package in libraries.items():
        try:
            ctypes.CDLL(name)
        except OSError:
            absent[name] = package
    return absent


def apt_commands(*packages: str) -> list[list[str]]:
    install = ["apt-get", "install", "-y", "--no-install-recommends", *sorted(set(packages))]
    return [["apt-get", "update"], install] if shutil.which("apt-get") else []


def _commands(libraries: dict[str, Package]) -> list[list[str]]:
    packages = libraries.values()
    if commands := apt_commands(*(package.debian for package in packages)):
        return commands
    if shutil.which("pacman"):
        return [["pacman", "-S", "--needed", "--noconfirm", *sorted({p.arch for p in packages})]]
    # These two find a package by the library that it provides.
    provided = [f"{name}()(64bit)" for name in libraries]
    return [[tool, "install", "-y", *provided] for tool in ("dnf", "zypper") if shutil.which(tool)]


def _as_root() -> list[str] | None:
    """Gives what to put before a command that needs root, if there is a way."""
    if sys.platform != "win32" and os.geteuid() == 0:
        return []
    if not shutil.which("sudo"):
        return None
    return ["sudo"] if sys.stdin and sys.stdin.isatty() else ["sudo", "--non-interactive"]


def install(what: str, commands: list[list[str]]) -> None:
    """Runs the commands if it may. If it may not, the error gives them to the user."""
    if not commands:
        raise StepError(f"This system lacks {what}. Install that, then try again.")
    spelt = " && ".join(shlex.join(["sudo", *command]) for command in commands)
    if (prefix := _as_root()) is not None:
        say(f"This system lacks {what}. Installing with:\n    {spelt}")
        *preparing, installing = ([*prefix, *command] for command in commands)
        for command in preparing:
            # One source of packages that is out of order need not stop the others.
            with suppress(StepError):
                run(*command)
        with suppress(StepError):
            run(*installing, DEBIAN_FRONTEND="noninteractive")
            return
    raise StepError(f"This system lacks {what}. Run this, then try again:\n    {spelt}")


def provide(libraries: dict[str, Package]) -> None:
    """Installs those of the libraries that this Linux lacks."""
    if sys.platform == "linux" and (absent := _absent(libraries)):
        install(f"libraries that Qt needs ({', '.join(absent)})", _commands(absent))
