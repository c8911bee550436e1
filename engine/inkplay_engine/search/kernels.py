"""Tells whether the search kernels run compiled, or as plain Python."""

from importlib.machinery import ExtensionFileLoader
from importlib.util import find_spec
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]


def kernel_names() -> list[str]:
    """Lists the engine's modules whose names end in `_kernel`."""
    # The installed app has only the compiled files, and an install without a compiler only sources.
    files = (file for file in _PACKAGE.rglob("*_kernel.*") if file.suffix in (".py", ".so", ".pyd"))
    paths = (file.relative_to(_PACKAGE.parent).as_posix().partition(".")[0] for file in files)
    return sorted({path.replace("/", ".") for path in paths})


def kernels_compiled() -> bool:
    """Tells whether there are kernels, and all of them are compiled."""
    specs = [find_spec(name) for name in kernel_names()]
    return bool(specs) and all(
        spec and isinstance(spec.loader, ExtensionFileLoader) for spec in specs
    )
