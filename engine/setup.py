"""Compiles the search kernels, for the engine alone and for the whole app.

A kernel is any module whose name ends in `_kernel`. Without a C compiler the install still
succeeds, and the kernels run as plain Python.
"""

import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext


class BuildKernels(build_ext):
    """Builds as many kernels at a time as there are cores."""

    def finalize_options(self) -> None:
        super().finalize_options()
        self.parallel = self.parallel or os.cpu_count()

    def build_extension(self, kernel: Extension) -> None:
        # This runs in a thread. Cython is not made for threads, so each gets a process.
        source = Path(kernel.sources[0]).with_suffix(".py")
        subprocess.run([sys.executable, "-m", "cython", source], check=True)
        kernel.sources = [source.with_suffix(".c").as_posix()]
        super().build_extension(kernel)


def kernel_settings(engine: Path) -> dict[str, Any]:
    """Gives the arguments for `setup`. `engine` is this folder, relative to the one being built."""
    sources = (engine / "inkplay_engine").rglob("*_kernel.py")
    kernels = [
        Extension(
            ".".join(source.relative_to(engine).with_suffix("").parts),
            [source.as_posix()],
            # Debugging symbols would only slow the compiler down.
            extra_compile_args=[] if sys.platform == "win32" else ["-g0"],
            optional=True,
        )
        # The largest start first, so that no core is left to finish one alone.
        for source in sorted(sources, key=lambda source: (-source.stat().st_size, source))
    ]
    return {"ext_modules": kernels, "cmdclass": {"build_ext": BuildKernels}}


if __name__ == "__main__":
    setup(**kernel_settings(Path()))
