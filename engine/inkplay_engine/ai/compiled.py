"""Whether the search kernels run compiled, or as plain Python."""

from importlib.machinery import ExtensionFileLoader
from importlib.util import find_spec

KERNELS = (
    "inkplay_engine.ai.black_hole.playout_kernel",
    "inkplay_engine.ai.black_hole.proof_kernel",
    "inkplay_engine.ai.detour.distance_kernel",
    "inkplay_engine.ai.detour.paths_kernel",
    "inkplay_engine.ai.detour.search_kernel",
    "inkplay_engine.ai.grapes.field_kernel",
    "inkplay_engine.ai.grapes.narrow_kernel",
    "inkplay_engine.ai.grapes.proof_kernel",
    "inkplay_engine.ai.grapes.search_kernel",
    "inkplay_engine.ai.grapes.wide_kernel",
)


def kernels_compiled() -> bool:
    specs = map(find_spec, KERNELS)
    return all(spec and isinstance(spec.loader, ExtensionFileLoader) for spec in specs)
