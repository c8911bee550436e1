"""This measures how often a simulated photo is read as exactly the board that was drawn."""

from argparse import ArgumentParser
from collections import Counter
from itertools import cycle, islice

from inkplay_engine.ink.recognize import recognize
from inkplay_engine.photo.tracer import Tracer
from tests.engine.ink.habits import HABITS, Scribbler
from tests.engine.ink.hands import KINDS, UnsteadyHand
from tests.engine.ink.untidy import PAGES, Doodler
from tests.engine.photo.camera import Room, photograph

SETS = {"hands": (UnsteadyHand, KINDS), "habits": (Scribbler, HABITS), "pages": (Doodler, PAGES)}


def measure(name, photos, first_seed):
    """Count exact readings. The baseline is the same drawing, read from its own strokes."""
    hand, kinds = SETS[name]
    from_strokes, misread = 0, Counter()
    for seed, (kind, draw) in enumerate(islice(cycle(kinds.items()), photos), first_seed):
        sketch = draw(hand(seed))
        photo = photograph(sketch.drawing, Room.at_random(seed), seed)
        from_strokes += not sketch.fault(recognize(sketch.drawing))
        misread[kind] += bool(photo.fault(Tracer(photo.picture), sketch))
    traced = photos - misread.total()
    print(
        f"{name}: {traced} of {photos} from photos, {from_strokes} from strokes,",
        f"×{traced / from_strokes:.2f}. Misread: {dict((+misread).most_common())}",
        flush=True,
    )


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("set", nargs="?", choices=SETS, help="all of them, if left out")
    parser.add_argument("--photos", type=int, default=66, help="of each set")
    parser.add_argument("--seed", type=int, default=50_000)
    args = parser.parse_args()
    for name in [args.set] if args.set else SETS:
        measure(name, args.photos, args.seed)
