"""The Grapes kernels' classes: as installed, and all run from their sources."""

import sys
from importlib import import_module
from types import SimpleNamespace
from unittest.mock import patch

from tests.engine.games.kernels import uncompiled

_CLASSES = {
    "narrow": "NarrowEvaluator",
    "wide": "WideEvaluator",
    "proof": "Prover",
    "search": "AlphaBeta",
}


def _kernel(name):
    return import_module(f"inkplay_engine.games.grapes.{name}_kernel")


def _classes(load):
    found = {name: getattr(load(_kernel(kernel)), name) for kernel, name in _CLASSES.items()}
    return SimpleNamespace(**found)


INSTALLED = _classes(lambda module: module)
with patch.dict(sys.modules, {_kernel("evaluator").__name__: uncompiled(_kernel("evaluator"))}):
    UNCOMPILED = _classes(uncompiled)
