"""The longest times for which the event loop does not turn: python -m tests.benchmarks.stalls

It visits every route with a full sketchbook and a school of players, and each for the first time,
so that its imports count. The times are CPU time of the window's process, on all its threads.
Each is the median of three tours, in a new process each, since one tour's times vary by a third.
"""

import gc
import time
from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import median

from msgspec.structs import replace
from PySide6.QtCore import QTimer

from inkplay_engine.boards import pages
from inkplay_engine.games import GAMES
from inkplay_engine.record import Seat
from inkplay_gui.shell.application import Application
from inkplay_gui.shell.routes import class_for, routes
from inkplay_gui.shell.selftest.moves import make_move
from tests.benchmarks.players import fill
from tests.benchmarks.window import app, compile_sources, large_sheet, long_game
from tests.gui.every_screen import MOVES, every_screen, go
from tests.gui.pages import PERSON, game_page, open_game, sheet

ALLOWED_MS, TOURS = 100, 3
PLAYERS, PAGES = 300, 500


def large_board(user, page, moves):
    user.services.document.open(page)
    yield "a 200-cell sheet"
    yield go(user, "play")
    make_move(user, "100")
    yield "the computer's turn"
    open_game(user, "grapes", moves, on=page)
    yield "a game of 82 moves"
    yield go(user, "hint")
    go(user, "resign")
    user.confirm("resign")
    yield "its end"
    user.services.commands["review"].trigger()
    user.pause(1500)
    yield "its review"
    for command in ("drawing", "copy-text", "paste", "copy-picture"):
        go(user, command)
        user.wait(lambda: not user.services.autosave.busy)
        yield command
    for command in ("theme-dark", "theme-light", "full-screen", "full-screen"):
        yield go(user, command)
    for row in (-1, 0):  # another language, and back
        menu = user.services.commands.submenus["language"]
        menu.aboutToShow.emit()
        yield "the menu of languages"
        menu.actions()[row].trigger()
        yield "a change of language"


def finished_dots():
    """Makes a game in which all of 20 by 20 boxes are coloured in."""
    blank = pages.dots(20, 20)
    game = GAMES["dots-and-boxes"](blank.board, {})
    moves = [game.write(wall) for wall in game.legal(game.start())]
    Random(0).shuffle(moves)
    return game_page("dots-and-boxes", moves, on=blank)


def tour(user, page, moves, finished):
    """Yields the name of each step once it is done."""
    yield from large_board(user, page, moves)
    yield from every_screen(user)
    user.services.document.open(game_page("grapes", seats=(PERSON, Seat(elsewhere=True))))
    yield "a game by message"
    shared = user.window.current.session.shared
    user.services.navigator.go("guest", game=shared, sides=[0], chosen=print)
    yield "its question who you are"
    user.front().close()
    user.services.navigator.go("drawing-lesson")
    yield "the drawing lesson"
    user.services.document.open(finished)
    user.pause(3000)
    yield "a finished game of 20 by 20 boxes"
    yield go(user, "zoom-out")
    yield go(user, "new")
    gc.collect()
    yield "a full garbage collection after it"


def longest_gaps(user, steps):
    """Yields each step's name, its longest gap, and its longest two gaps in a row, in ms."""
    beats, heart = [time.process_time()], QTimer(interval=2)
    heart.timeout.connect(lambda: beats.append(time.process_time()))
    heart.start()
    for name in steps:
        user.pause(250)
        spans = (zip(beats, beats[turns:], strict=False) for turns in (1, 2))
        yield name, *(1000 * max(b - a for a, b in each) for each in spans)
        beats[:] = [time.process_time()]


def measure_tour(_number):
    """Gives the `longest_gaps` of every step, and the routes that were not reached."""
    _application = Application([])
    page, saved = large_sheet(), [game_page(game, MOVES.get(game, [])) for game in GAMES]
    made = page, long_game(page.board), finished_dots()
    with app() as user:
        services, seen, steps = user.services, set(), []
        fill(services, PLAYERS)
        for number in range(PAGES):
            like = saved[number % len(saved)] if number % 2 else sheet("grapes")
            services.autosave.keep(replace(like, title=f"Page {number}"), f"page-{number}")
        user.wait(lambda: not services.autosave.busy, seconds=300)
        services.navigator.requested.connect(lambda *_: seen.add(type(user.window.current)))
        for step in longest_gaps(user, tour(user, *made)):
            seen.add(type(user.front()))
            steps.append(step)
    return steps, [route for route in routes() if class_for(route) not in seen]


def main():
    compile_sources()
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        tours, missed = zip(*pool.map(measure_tour, range(TOURS)), strict=True)
    stalls = []
    for times in zip(*tours, strict=True):
        (name, *_), gaps, pairs = zip(*times, strict=True)
        stalls.append(gap := median(gaps))
        print(
            f"{gap:4.0f} ms, {gap / ALLOWED_MS:.2f} of what is allowed; at worst {max(gaps):3.0f}; "
            f"in two turns {median(pairs):3.0f}: {name}"
        )
    over = sum(gap > ALLOWED_MS for gap in stalls)
    print(f"Median {median(stalls):.0f} ms. {over} of {len(stalls)} are over {ALLOWED_MS} ms.")
    print(f"Routes not reached: {missed[0] or 'none'}")


if __name__ == "__main__":
    main()
