"""Whether the search kernels run compiled, or as plain Python."""

from importlib.machinery import ExtensionFileLoader
from importlib.util import find_spec

KERNELS = (
    "inkplay_engine.games.black_hole.playout_kernel",
    "inkplay_engine.games.black_hole.proof_kernel",
    "inkplay_engine.games.detour.distance_kernel",
    "inkplay_engine.games.detour.paths_kernel",
    "inkplay_engine.games.detour.search_kernel",
    "inkplay_engine.games.grapes.field_kernel",
    "inkplay_engine.games.grapes.narrow_kernel",
    "inkplay_engine.games.grapes.proof_kernel",
    "inkplay_engine.games.grapes.search_kernel",
    "inkplay_engine.games.grapes.wide_kernel",
)


def kernels_compiled() -> bool:
    specs = map(find_spec, KERNELS)
    return all(spec and isinstance(spec.loader, ExtensionFileLoader) for spec in specs)
