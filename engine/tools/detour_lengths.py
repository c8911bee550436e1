"""Measures how long each variant of Detour usually lasts, and writes the game's lengths.json.

python -m engine.tools.detour_lengths
"""

import argparse
import json
import os
from itertools import product
from pathlib import Path

from inkplay_engine.arena.contest import Contest
from inkplay_engine.game import Options
from inkplay_engine.games.detour import lengths
from inkplay_engine.games.detour.rules import HAND_SIZES, SIZES, Detour

GAMES = 60  # for each variant and size


def measure_length(options: Options, jobs: int = 1) -> int:
    """Gives the median number of moves in games between two players of level 3."""
    return round(Contest(Detour.name, ("3", "3"), GAMES, options=options).play(jobs).length)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="games at a time")
    jobs = parser.parse_args().jobs
    variants = [
        *product(HAND_SIZES, ["bordering", "jumping"], [2]),
        *product(["hand", "draw-two"], ["jumping"], [1]),
    ]
    table: dict[str, dict[int, int]] = {}
    for (deal, path, suits), size in product(variants, SIZES):
        options = {"deal": deal, "path": path, "suits": suits, "size": size}
        length = measure_length(options, jobs)
        table.setdefault(lengths.variant(Detour(None, options)), {})[size] = length
        print(options, length, flush=True)
    rows = ",\n".join(f"  {json.dumps(name)}: {json.dumps(row)}" for name, row in table.items())
    file = Path(lengths.__file__).with_name(lengths.NAME)
    file.write_text(f"{{\n{rows}\n}}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
