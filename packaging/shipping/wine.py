"""Builds the Windows setup on Linux, by running the same spec with a Windows Python in Wine."""

import re
import shlex
import shutil
from pathlib import Path

from shipping import licences, windows
from shipping.debian import DISPLAY, Debian
from shipping.freezing import BUILDER, announce
from shipping.project import (
    CONSTRAINTS,
    DIST,
    PACKAGING,
    WORK,
    copy_source,
    emptied,
    kernels,
    requirements,
    run,
    say,
)

FOLDER = WORK / "wine"  # which the Debian system sees as /shared, and Wine as Z:\shared
_PYTHON = FOLDER / "python"
_PACKAGES = _PYTHON / "Lib" / "site-packages"
_PYSIDE = "6.9.3"  # later ones need Windows' own icuuc.dll, which Wine 10 lacks

# NumPy calls a function that Wine's C runtime lacks, so Microsoft's takes its place.
_NEW_PREFIX = """
export WINEPREFIX=$HOME/prefix WINEDEBUG=-all
export WINEDLLOVERRIDES='winedbg.exe,winemenubuilder.exe=d;mscoree,mshtml=d'
rm -rf "$WINEPREFIX"
wineboot --init
wineserver --wait
cp /shared/python/ucrtbase.dll "$WINEPREFIX/drive_c/windows/system32"
export WINEDLLOVERRIDES="ucrtbase=n,b;$WINEDLLOVERRIDES"
"""
_FREEZE = r"""
export WINEPATH='Z:\shared\python;Z:\shared\python\Library\bin'
cd /shared
wine python/python.exe -m PyInstaller --noconfirm --clean source/packaging/inkplay.spec
"""


def _system() -> Debian:
    """Gives a Debian 13, for its Wine 10: earlier ones cannot start Qt."""
    tools = ("gcc-mingw-w64-x86-64-win32", "nsis", "fonts-dejavu-core", "xdotool")
    return Debian.kept("trixie", "wine", "wine64", "xvfb", "xauth", *tools)


def in_new_prefix(script: str) -> None:
    """Runs a shell script that has a display, and a Windows with nothing installed."""
    # Python for Windows cannot start unless its three streams are pipes.
    piped = f"true | bash -ec {shlex.quote(_NEW_PREFIX + script)} 2>&1 | cat"
    _system().run(f"{DISPLAY} bash -o pipefail -c {shlex.quote(piped)}", shared=FOLDER)


def _install_python() -> None:
    pins = re.sub(r"(?m)^((pyside6|shiboken6).*==).*", rf"\g<1>{_PYSIDE}", CONSTRAINTS.read_text())
    # pip goes by this system's markers, so it must be told what PyInstaller needs on Windows.
    wanted = [*requirements(), "pyinstaller", "pefile", "pywin32-ctypes"]
    stamp, state = _PYTHON / "packages.stamp", repr((pins, wanted))
    if stamp.exists() and stamp.read_text() == state:
        return
    say("Installing Python for Windows")
    emptied(FOLDER)
    conda = ("-c", "conda-forge", "--platform", "win-64", "python=3.11")
    run("micromamba", "create", "--yes", "--quiet", "--prefix", _PYTHON, *conda)
    licences.keep_conda_licences(_PYTHON)
    (FOLDER / "constraints.txt").write_text(pins)
    target = ("--target", emptied(_PACKAGES), "--platform=win_amd64", "--python-version=3.11")
    pinned = ("--only-binary=:all:", "--constraint", FOLDER / "constraints.txt")
    BUILDER.pip_install("--no-compile", *target, *pinned, *wanted)
    stamp.write_text(state)


def _install_project() -> None:
    source = copy_source(FOLDER / "source")
    shutil.copytree(PACKAGING, source / "packaging")
    # With no compiler for this system, the install stops at Cython's C, which MinGW takes over.
    BUILDER.pip_install(
        "--no-deps", "--no-build-isolation", "--upgrade", "--target", _PACKAGES, source, CC="false"
    )
    compiler = "x86_64-w64-mingw32-gcc -O3 -s -shared -static-libgcc -DMS_WIN64 -DNDEBUG -fwrapv"
    script = ["cd /shared"]
    for name, kernel in kernels().items():
        code = Path("source", kernel.relative_to(PACKAGING.parent)).with_suffix(".c")
        module = _PACKAGES.relative_to(FOLDER).joinpath(*name.split(".")).with_suffix(".pyd")
        script.append(f"{compiler} -Ipython/include {code} -Lpython -lpython311 -o {module}")
    say("Compiling the kernels for Windows")
    _system().run("\n".join(script), shared=FOLDER)


def build() -> None:
    _system()
    BUILDER.prepare(pinned=True, tools=("pyinstaller",))
    _install_python()
    _install_project()
    in_new_prefix(_FREEZE)
    say("Packing the setup")
    shared, setup = Path("/shared"), windows.setup()
    flags = windows.nsis_flags(
        shared / "dist/inkplay", shared / "build/inkplay/inkplay.ico", shared / setup.name
    )
    script = "/shared/source/packaging/windows/setup.nsi"
    _system().run(shlex.join(["makensis", *flags, script]), shared=FOLDER)
    DIST.mkdir(exist_ok=True)
    shutil.move(FOLDER / setup.name, setup)
    announce(setup, windows.MOST_MEGABYTES)
