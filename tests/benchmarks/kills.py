"""Kills the app at random moments while it saves, and checks what it opens with."""

import os
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from inkplay_engine.drawing import Drawing, Stroke
from inkplay_engine.page import Page

ROOT = Path(__file__).parents[2]
SAVES_A_PAGE = 4  # then a new one is begun, so that the bookmark is at risk too


def state(number):
    """Large enough for its write to take a while, and different all through from the others."""
    points = tuple((float(x), float(number)) for x in range(4000))
    return Page(title=str(number), drawing=Drawing((Stroke(points),)))


def victim(folder):
    """The real window. It says what it opened with, and then each state that it starts to save."""
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from inkplay_gui.shell.application import Application
    from inkplay_gui.shell.window import Window

    app = Application([])
    window = Window(folder)
    services = window.services
    services.reader.close()  # it would only compete for the processor
    opened = int(services.document.page.title or 0)
    whole = (
        services.document.page.drawing == state(opened).drawing
        if opened
        else services.document.page.blank
    )
    print(opened if whole else -1, flush=True)
    for number in count(opened + 1):
        services.document.put(
            state(number), services.document.key if number % SAVES_A_PAGE else None
        )
        print(number, flush=True)
        if trouble := window.services.autosave.flush():
            app.exit()
            sys.exit(trouble)


def survive(folder, kills, seed=0):
    rng, tally, last = Random(seed), Counter(), None
    command = [sys.executable, "-m", "tests.benchmarks.kills", "--victim", str(folder)]
    for _ in range(kills + 1):
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as app:
            opened = int(app.stdout.readline())
            if last is not None:
                tally[{last: "last", last - 1: "previous"}.get(opened, "lost")] += 1
            for _ in range(rng.randint(1, SAVES_A_PAGE)):
                app.stdout.readline()
            started = time.perf_counter()
            last = int(app.stdout.readline())
            time.sleep(rng.uniform(0, time.perf_counter() - started))
            app.kill()
            last = max([last, *map(int, app.stdout.read().split())])
    tally["writes cut short"] = len(list(folder.rglob(".inkplay-*.tmp")))
    tally["damaged"] = len(list(folder.glob("damaged/*")))
    return tally


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--victim", type=Path)
    args = parser.parse_args()
    if args.victim:
        victim(args.victim)
    with TemporaryDirectory() as folder:
        tally = survive(Path(folder), args.kills)
    print(dict(tally))
    sys.exit(tally["last"] + tally["previous"] != args.kills or tally["damaged"] > 0)


if __name__ == "__main__":
    main()
