"""The window's speed: python -m tests.benchmarks.window [PART…]

The parts are start, frames, ink, idle and memory.
It runs on the display, or without one with QT_QPA_PLATFORM=offscreen. `memory` needs Linux.
All but `start` count the CPU time of the window's process, on all its threads.
"""

import compileall
import gc
import math
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import inkplay_engine
import inkplay_gui
from inkplay_engine.boards import templates
from inkplay_engine.game import Over
from inkplay_engine.games import GAMES
from inkplay_engine.ink.recognize import recognize
from inkplay_engine.page import Page
from inkplay_engine.record import Seat
from inkplay_gui.canvas.stroke_shape import StrokeShape
from inkplay_gui.services import jobs
from inkplay_gui.shell.application import Application
from inkplay_gui.shell.selftest.moves import play_turns
from tests.gui.pages import PERSON, open_game, sheet
from tests.gui.scribbles import scribbles
from tests.gui.user import at_a_new_window

FRAME_MS = 16
LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
SHOWN = """
def shown(app):
    (window,) = (each for each in app.topLevelWidgets() if each.isVisible())
    while not window.windowHandle().isExposed(): app.processEvents()
    window.repaint(); print(flush=True); window.close()
"""
BARE = """
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([]); window = QMainWindow(); window.resize(1120, 760); window.show(); shown(app)
"""
OURS = """
import pathlib, sys, platformdirs
platformdirs.user_data_path = lambda *args, **kwargs: pathlib.Path(sys.argv[1])
from inkplay_gui.shell.application import Application
Application.exec = shown
from inkplay_gui.app import main
main([])
"""


def compile_sources():
    """An installer has the bytecode, which a checkout may lack."""
    for package in (inkplay_engine, inkplay_gui):
        compileall.compile_dir(package.__path__[0], quiet=1)


def start():
    def until_shown(code, folder):
        began = time.perf_counter()
        command = [sys.executable, "-c", SHOWN + code, folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as app:
            assert app.stdout.readline()
            return time.perf_counter() - began

    compile_sources()
    with TemporaryDirectory() as folder:
        runs = [(until_shown(BARE, folder), until_shown(OURS, folder)) for _ in range(41)]
    bare, ours = map(median, zip(*runs, strict=True))
    print(f"start: {ours:.2f} s, {ours / bare:.2f} times a bare Qt window's {bare:.2f} s")


@contextmanager
def app():
    with at_a_new_window(1280, 800) as user:
        user.pause(500)
        yield user


def large_sheet():
    drawing = templates.bunch(200, 1)
    return Page(drawing=drawing, board=recognize(drawing))


def time_frames(name, steps):
    """A frame is one step with all the events and painting that follow from it."""
    times = []
    for step in steps:
        began = time.process_time()
        step()
        QApplication.processEvents()
        QApplication.processEvents()
        times.append(1000 * (time.process_time() - began))
        time.sleep(max(0, FRAME_MS - times[-1]) / 1000)
    slow = quantiles(times, n=100)[94]
    print(
        f"{name}: median {median(times):.1f} ms, 95th percentile {slow:.1f} ms "
        f"({slow / FRAME_MS:.2f} of a frame), worst {max(times):.1f} ms, of {len(times)}"
    )


def frames():
    page = large_sheet()
    for busy in (False, True):
        with app() as user:
            frames_on(user, page, busy)


def frames_on(user, page, busy):
    services, handle, rng = user.window.services, user.window.windowHandle(), Random(0)
    suffix = " while the computer thinks" if busy else ""

    def think():
        game = GAMES["grapes"](page.board, {})
        if busy:
            services.thinker.run(partial(jobs.choose, game, game.start(), 5, 0, 60), print)
        user.pause(300)

    def rings():
        for cell in rng.sample(page.board.cells, 6):
            x, y = cell.centre
            yield [(x + 60 * math.cos(n / 6), y + 60 * math.sin(n / 6)) for n in range(38)]

    def hopping(screen):
        for _ in range(12):
            if legal := screen.session.game.legal(screen.view.seen):
                yield partial(hop, screen, rng.choice(legal))
                yield from [lambda: None] * 24

    def hop(screen, grape):
        screen.session.play(str(grape))
        screen.present(screen.session.snapshot())

    services.document.open(page)
    think()
    time_frames("drawing" + suffix, dragging(user, rings()))
    screen = open_game(user, "grapes", long_game(page.board), on=page)
    think()
    pixels = [user.pixel(cell.centre) for cell in page.board.cells]
    time_frames("hovering" + suffix, (partial(QTest.mouseMove, handle, at) for at in pixels))
    time_frames("animating" + suffix, hopping(screen))


def long_game(board):
    """Two flies have eaten 80 grapes, working inward from the ends."""
    game, moves = GAMES["grapes"](board, {}), ["0", str(board.size - 1)]
    while len(moves) < 82:
        state = game.after(moves)
        roomy = [g for g in game.legal(state) if len(set(board.neighbours[g]) - state.taken) > 1]
        moves.append(str((max if state.player else min)(roomy or game.legal(state))))
    return moves


def ink():
    """Compares showing long scribbles with painting each just once, and draws among 600 of them."""
    with app() as user:
        each = {count: show_scribbles(user, count) / count for count in (150, 600, 1200)}
        print(f"ink: a scribble among 1,200 costs {each[1200] / each[150]:.2f} times one among 150")
        user.services.document.open(scribbled_page(600))
        await_ink(user)
        centre = user.window.current.ink.bounds().center()
        for tool, top in (("pen", -200), ("eraser", 0)):
            user.services.commands[tool].trigger()
            waves = (
                [
                    (centre.x() + x, centre.y() + top + y + 20 * math.sin(x / 30))
                    for x in range(-300, 300, 8)
                ]
                for y in (0, 70, 140)
            )
            time_frames(f"the {tool} among 600 scribbles", dragging(user, waves))
            await_ink(user)


def scribbled_page(count):
    """The board is given, so that the recogniser is no part of what is measured."""
    return Page(drawing=scribbles(count), board=sheet("grapes").board)


def await_ink(user):
    screen = user.window.current
    ink = getattr(screen, "view", screen).ink
    user.wait(lambda: not ink.busy, seconds=600)
    user.pause(20)


def cpu_seconds(act):
    began = time.thread_time()
    act()
    return time.thread_time() - began


def show_scribbles(user, count):
    page, document = scribbled_page(count), user.services.document
    image = QImage(900, 650, QImage.Format.Format_RGB32)

    def paint_once():
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(0.5, 0.5)
            painter.translate(450, 325)
            for stroke in page.drawing.strokes:
                StrokeShape(stroke).paint(painter, 1)

    once = cpu_seconds(paint_once)
    shown = cpu_seconds(lambda: (document.open(page), await_ink(user)))
    played = cpu_seconds(lambda: (open_game(user, "grapes", on=page), await_ink(user)))
    print(
        f"{count} scribbles: showing {shown:.2f} CPU s, {shown / once:.1f} times painting them "
        f"once; Play {played:.2f} s, {played / once:.1f} times"
    )
    return shown


def dragging(user, lines):
    handle = user.window.windowHandle()
    for line in lines:
        pixels = [user.pixel(point) for point in line]
        yield partial(QTest.mousePress, handle, LEFT, PLAIN, pixels[0])
        yield from (partial(QTest.mouseMove, handle, pixel) for pixel in pixels)
        yield partial(QTest.mouseRelease, handle, LEFT, PLAIN, pixels[-1])


def idle():
    with app() as user:
        for name, show in (("editor", lambda: None), ("game", lambda: open_game(user, "grapes"))):
            show()
            user.pause(2500)
            began = time.process_time()
            user.pause(5000)
            print(f"idle, {name}: {(time.process_time() - began) / 5:.2%} of a core")


def memory():
    def megabytes(process="self"):
        return int(Path(f"/proc/{process}/statm").read_text().split()[1]) * 4096 / 2**20

    for game in GAMES:
        sheet(game)
    with app() as user:
        sizes = {}
        for number, game in zip(range(1, 241), cycle(GAMES), strict=False):
            options = {"path": "jumping"} if game == "detour" else {}
            screen = open_game(
                user, game, seats=(PERSON, Seat(level=2)), seed=number, options=options
            )
            play_turns(user, 3)
            assert isinstance(screen.session.status, Over)
            if number in (40, 140, 240):
                QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
                gc.collect()
                sizes[number] = megabytes(), megabytes(user.window.services.thinker.process.pid)
                print(f"memory after {number} games: %.1f MB, and thinking %.1f MB" % sizes[number])
        print(f"memory over the last 200 games: {sum(sizes[240]) / sum(sizes[40]):.3f} times")


if __name__ == "__main__":
    application = Application([])
    parts = {part.__name__: part for part in (start, frames, ink, idle, memory)}
    for name in sys.argv[1:] or parts:
        parts[name]()
