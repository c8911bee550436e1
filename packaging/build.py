"""Builds this system's installers in `dist`."""

import argparse
import sys

from shipping import linux, macos, windows, wine
from shipping.project import report_failure_of


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wine", action="store_true", help="on Linux, build the Windows setup")
    builders = {"win32": windows, "darwin": macos}
    (wine if parser.parse_args().wine else builders.get(sys.platform, linux)).build()


if __name__ == "__main__":
    report_failure_of(main)
