"""Runs the `inkplay-engine` command as `python -m inkplay_engine`."""

import sys

from inkplay_engine.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
