"""Builds the Windows setup and runs the tests on Linux, with a Windows Python in Wine."""

import hashlib
import re
import shlex
import shutil
from pathlib import Path

from shipping import licences, windows
from shipping.debian import DISPLAY, Debian
from shipping.freezing import BUILDER, check_size
from shipping.project import (
    CONSTRAINTS,
    DIST,
    PACKAGING,
    ROOT,
    WORK,
    copy_source,
    emptied,
    kernels,
    output,
    package_folders,
    requirements,
    run,
    say,
)

FOLDER = WORK / "wine"  # which the Debian system sees as /shared, and Wine as Z:\shared
_PYTHON = FOLDER / "python"
_PACKAGES = _PYTHON / "Lib" / "site-packages"
_TEST_PACKAGES = FOLDER / "test-packages"  # kept apart, so that none can end up in the setup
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
_FIND_PYTHON = r"""
export WINEPATH='Z:\shared\python;Z:\shared\python\Library\bin'
"""
# A test that hangs fails, and shows where each of its threads is.
_NO_HANGING = ("-o", "faulthandler_timeout=600", "-o", "faulthandler_exit_on_timeout=true")
# A worker that is killed while it starts a program leaves that waiting, with our output open.
_END_WINE = "trap 'wineserver --kill || true' EXIT; "
_FREEZE = """
cd /shared
wine python/python.exe -m PyInstaller --noconfirm --clean source/packaging/inkplay.spec
"""


def _system() -> Debian:
    """Gives a Debian 13, for its Wine 10: earlier ones cannot start Qt."""
    tools = ("gcc-mingw-w64-x86-64-win32", "nsis", "fonts-dejavu-core", "locales", "xdotool")
    return Debian.kept("trixie", "wine", "wine64", "xvfb", "xauth", *tools)


def in_new_prefix(script: str) -> None:
    """Runs a shell script that has a display, and a Windows with nothing installed."""
    # Python for Windows cannot start unless its three streams are pipes.
    piped = f"true | bash -ec {shlex.quote(_NEW_PREFIX + script)} 2>&1 | cat"
    _system().run(f"{DISPLAY} bash -o pipefail -c {shlex.quote(piped)}", shared=FOLDER)


def _install_wheels(folder: Path, wanted: list[str]) -> None:
    target = ("--target", emptied(folder), "--platform=win_amd64", "--python-version=3.11")
    pinned = ("--only-binary=:all:", "--constraint", FOLDER / "constraints.txt")
    BUILDER.pip_install("--no-compile", *target, *pinned, *wanted)


def _install_python() -> None:
    pins = re.sub(r"(?m)^((pyside6|shiboken6).*?==).*", rf"\g<1>{_PYSIDE}", CONSTRAINTS.read_text())
    # pip goes by this system's markers, so it must be told what is needed only on Windows.
    wanted = [*requirements(), "pyinstaller", "pefile", "pywin32-ctypes"]
    for_tests = [*(name for name in requirements("test") if name not in wanted), "colorama"]
    stamp, state = _PYTHON / "packages.stamp", repr((pins, wanted, for_tests))
    if stamp.exists() and stamp.read_text() == state:
        return
    say("Installing Python for Windows")
    emptied(FOLDER)
    conda = ("-c", "conda-forge", "--platform", "win-64", "python=3.11")
    run("micromamba", "create", "--yes", "--quiet", "--prefix", _PYTHON, *conda)
    licences.keep_conda_licences(_PYTHON)
    (FOLDER / "constraints.txt").write_text(pins)
    _install_wheels(_PACKAGES, wanted)
    _install_wheels(_TEST_PACKAGES, for_tests)
    stamp.write_text(state)


def _compiled(code: Path) -> Path:
    """Compiles a kernel's C for Windows, unless that very code has been compiled before."""
    compiler = "x86_64-w64-mingw32-gcc -O3 -s -shared -static-libgcc -DMS_WIN64 -DNDEBUG -fwrapv"
    command = f"{compiler} -Ipython/include {code.relative_to(FOLDER)} -Lpython -lpython311"
    kept = Path("kernels", hashlib.sha256(command.encode() + code.read_bytes()).hexdigest())
    if not (FOLDER / kept).exists():
        say(f"Compiling {code.name} for Windows")
        script = f"cd /shared; mkdir -p kernels; {command} -o new.pyd; mv new.pyd {kept}"
        _system().run(script, shared=FOLDER)
    return FOLDER / kept


def _install_project() -> dict[Path, Path]:
    """Installs inkplay for the Windows Python, and gives each kernel's source and compiled file."""
    _system()
    BUILDER.prepare(pinned=True, tools=("pyinstaller",))
    _install_python()
    source = copy_source(FOLDER / "source")
    shutil.copytree(PACKAGING, source / "packaging")
    # With no compiler for this system, the install stops at Cython's C, which MinGW takes over.
    BUILDER.pip_install(
        "--no-deps", "--no-build-isolation", "--upgrade", "--target", _PACKAGES, source, CC="false"
    )
    modules = {}
    for name, kernel in kernels().items():
        modules[kernel] = _PACKAGES.joinpath(*name.split(".")).with_suffix(".pyd")
        shutil.copy(_compiled(source / kernel.relative_to(ROOT).with_suffix(".c")), modules[kernel])
    return modules


def run_tests(arguments: list[str]) -> Path:
    """Runs pytest in a copy of the checkout, and gives that copy."""
    modules, checkout = _install_project(), emptied(FOLDER / "checkout")
    listed = output("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (checkout / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, checkout / name)
    for kernel, module in modules.items():
        shutil.copy(module, checkout / kernel.relative_to(ROOT).parent)
    sources = [checkout / folder.parent.relative_to(ROOT) for folder in package_folders().values()]
    path = ";".join(f"Z:/shared/{each.relative_to(FOLDER)}" for each in (*sources, _TEST_PACKAGES))
    pytest = ["/shared/python/python.exe", "-P", "-m", "pytest", "--numprocesses=auto"]
    command = shlex.join(["env", f"PYTHONPATH={path}", "wine", *pytest, *_NO_HANGING, *arguments])
    in_new_prefix(f"{_FIND_PYTHON}{_END_WINE}cd /shared/checkout; {command}")
    return checkout


def build() -> None:
    """Builds the setup, in Wine."""
    _install_project()
    languages = windows.write_languages(FOLDER / "languages.nsh")
    in_new_prefix(_FIND_PYTHON + _FREEZE)
    say("Packing the setup")
    shared, setup = Path("/shared"), windows.setup()
    flags = windows.nsis_flags(
        bundle=shared / "dist/inkplay",
        icon=shared / "build/inkplay/inkplay.ico",
        languages=shared / languages.name,
        result=shared / setup.name,
    )
    script = "/shared/source/packaging/windows/setup.nsi"
    _system().run(shlex.join(["makensis", *flags, script]), shared=FOLDER)
    DIST.mkdir(exist_ok=True)
    shutil.move(FOLDER / setup.name, setup)
    check_size(setup, windows.MOST_MEGABYTES)
