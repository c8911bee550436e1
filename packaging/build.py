"""Builds this system's installers in `dist`."""

import argparse
import sys

from shipping import linux, macos, windows, wine
from shipping.project import report_failure_of


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wine", action="store_true", help="on Linux, build the Windows setup")
    parser.add_argument(
        "--for-this-system",
        action="store_true",
        help="on Linux and macOS, allow a result that needs a newer system than the README names",
    )
    args = parser.parse_args()
    if args.wine:
        wine.build()
    elif sys.platform == "win32":
        windows.build()
    else:
        (macos if sys.platform == "darwin" else linux).build(args.for_this_system)


if __name__ == "__main__":
    report_failure_of(main)
