"""Installs what `build.py` made, tries it out as a player would, and removes it again."""

import argparse
import sys

from shipping import proofs
from shipping.project import report_failure_of, say

_PROOFS = {
    "linux": proofs.linux_installers,
    "wine": proofs.setup_in_wine,
    "windows": proofs.setup_in_windows,
    "macos": proofs.disk_image,
    "installs": proofs.pip_and_uv,
    "engine": proofs.engine_alone,
}
_PROOFS_THAT_RUN_PYTEST = {"start": proofs.start_script, "wine-tests": proofs.tests_in_wine}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="proof", required=True)
    for name, proof in (_PROOFS | _PROOFS_THAT_RUN_PYTEST).items():
        commands.add_parser(name, help=proof.__doc__)
    if sys.argv[1:] and sys.argv[1] in _PROOFS_THAT_RUN_PYTEST:
        folder = _PROOFS_THAT_RUN_PYTEST[sys.argv[1]](sys.argv[2:])
    else:
        folder = _PROOFS[parser.parse_args().proof]()
    say(f"The proof passed. What it made is in {folder}")


if __name__ == "__main__":
    report_failure_of(main)
