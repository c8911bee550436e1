"""Whether the search kernels run compiled, or as plain Python."""

from importlib.machinery import ExtensionFileLoader
from importlib.util import find_spec

KERNELS = (
    "inkplay_engine.ai.grapes.kernel",
    "inkplay_engine.ai.black_hole.kernel",
    "inkplay_engine.ai.detour.kernel",
)


def kernels_compiled() -> bool:
    specs = map(find_spec, KERNELS)
    return all(spec and isinstance(spec.loader, ExtensionFileLoader) for spec in specs)
