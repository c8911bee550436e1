"""Compiles the search kernels, for the engine alone and for the whole app.

A kernel is any module whose name ends in `_kernel`. Without a C compiler the install still
succeeds, and the kernels run as plain Python.
"""

import os
import subprocess
import sys
from pathlib import Path

from setuptools import Extension
from setuptools.command.build_ext import build_ext

_THIS_FILE = Path(os.path.relpath(__file__))  # setuptools wants paths from the folder being built


class BuildKernels(build_ext):
    """Finds the kernels, and builds as many at a time as there are cores."""

    def finalize_options(self) -> None:
        self.distribution.ext_modules = [*_kernels(_THIS_FILE.parent)]
        super().finalize_options()
        self.parallel = self.parallel or os.cpu_count()

    def get_source_files(self) -> list[str]:
        """Lists what a source archive needs to compile the kernels, which includes this file."""
        return [*super().get_source_files(), _THIS_FILE.as_posix()]

    def build_extension(self, kernel: Extension) -> None:
        # This runs in a thread. Cython is not made for threads, so each gets a process.
        (source,) = (Path(each).with_suffix(".py") for each in kernel.sources)
        subprocess.run([sys.executable, "-m", "cython", source], check=True)
        kernel.sources = [source.with_suffix(".c").as_posix()]
        super().build_extension(kernel)


def _kernels(engine: Path) -> list[Extension]:
    sources = (engine / "inkplay_engine").rglob("*_kernel.py")
    return [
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
