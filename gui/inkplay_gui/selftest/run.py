"""Runs every tour in a throwaway folder, and takes pictures on the way."""

import sys
import traceback
from pathlib import Path
from tempfile import TemporaryDirectory

from inkplay_gui.selftest import keeping, learning, playing, studying
from inkplay_gui.selftest.camera import Camera
from inkplay_gui.selftest.user import User
from inkplay_gui.window import Window

_TOURS = (
    playing.grapes,
    playing.black_hole,
    playing.magical_squares,
    playing.detour,
    studying.review,
    studying.fairness,
    studying.lab,
    keeping.sketchbook,
    learning.lesson,
    learning.puzzle,
    learning.rules,
    playing.dark,
)


def self_test(pictures: Path) -> int:
    """The report is also written beside the pictures: on Windows there is no console."""
    try:
        pictures.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        print(f"inkplay: cannot make {pictures}: {error.strerror}", file=sys.stderr)
        return 2
    faults: list[BaseException] = []
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        # Qt reports an error in a slot to this hook, and carries on.
        sys.excepthook = lambda kind, error, trace: faults.append(error)
        window = Window(Path(folder))
        window.desk.sounds.enabled = False
        window.resize(1000, 700)
        window.show()
        try:
            for tour in _TOURS:
                tour(User(window), Camera(window, pictures))
        except Exception as error:
            faults.append(error)
            window.grab().save(str(pictures / "failure.png"))
        window.close()
        sys.excepthook = sys.__excepthook__
    lines = [line for fault in faults for line in traceback.format_exception(fault)]
    report = "".join(lines) + f"self-test {'FAILED' if faults else 'passed'}\n"
    (pictures / "report.txt").write_text(report, encoding="utf-8")
    print(report, end="", file=sys.stderr if faults else sys.stdout)
    return int(bool(faults))
