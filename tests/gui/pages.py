from functools import cache

from inkplay_engine.boards import templates
from inkplay_engine.ink.recognize import recognize
from inkplay_engine.page import Page
from inkplay_engine.record import Record, Seat, Setup
from inkplay_gui.game_base.setups import seats_for
from inkplay_gui.games import DESCRIPTIONS
from inkplay_gui.screens.play.screen import PlayScreen

PERSON = Seat()
DRAWINGS = {
    "grapes": lambda: templates.bunch(14, 1),
    "black-hole": lambda: templates.pyramid(5, 1),
    "magical-squares": lambda: templates.grid(3, 3, 1),
    "detour": lambda: templates.grid(5, 5, 1),
}


@cache
def sheet(game, players=2):
    """A small board that suits the game, or else its ready-made one."""
    made = DESCRIPTIONS[game].ready_made_for(players)[-1]
    small = game in DRAWINGS and players == 2
    drawing = DRAWINGS[game]() if small else made.draw(made.options or {}, 1)
    return Page(drawing=drawing, board=recognize(drawing))


def game_page(game, moves=(), seats=(PERSON, PERSON), on=None, **setup):
    on = on or sheet(game)
    seats = seats_for(game, seats)
    record = Record(Setup(game, seats=seats, **setup), tuple(enumerate(moves)), len(moves))
    return Page(drawing=on.drawing, board=on.board, game=record)


def open_game(user, *args, **kwargs):
    user.window.services.document.open(game_page(*args, **kwargs))
    user.pause()
    return user.on(PlayScreen)
