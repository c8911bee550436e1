"""Compiles the engine's kernels into the whole app. All other settings are in pyproject.toml."""

from pathlib import Path
from runpy import run_path

from setuptools import setup

setup(**run_path("engine/setup.py")["kernel_settings"](Path("engine")))
