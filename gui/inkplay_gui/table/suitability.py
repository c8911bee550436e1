"""Tells how well a drawing suits each game, and which game it is meant for."""

from collections.abc import Mapping

from inkplay_engine.board import Board
from inkplay_engine.record import Setup
from inkplay_gui.game_base.description import Fit, Need
from inkplay_gui.game_base.setups import objection
from inkplay_gui.games import DESCRIPTIONS
from inkplay_gui.i18n import translate


def need_of(setup: Setup, board: Board) -> Need:
    """Says what a board lacks for a game. The words are empty if it lacks nothing."""
    if not (reason := objection(setup, board)):
        return Need("")
    note, sentence, too_many = DESCRIPTIONS[setup.game].needs(board, len(setup.seats))
    return Need(note or translate(reason), sentence or translate(reason), too_many)


def fits(setups: Mapping[str, Setup], board: Board) -> dict[str, Fit]:
    """Gives the games that can be played on a board, each with how well the board suits it."""
    return {
        name: DESCRIPTIONS[name].fit(board)
        for name, setup in setups.items()
        if not objection(setup, board)
    }


def game_meant(setups: Mapping[str, Setup], board: Board, chosen: str) -> str:
    """Gives the game whose own board this is, or else the chosen one.

    Plain grids are usual in several games, so any of those stays chosen for one.
    """
    suited = fits(setups, board)
    if board.grid and not board.dotted and suited.get(chosen, Fit.PLAYABLE) >= Fit.USUAL:
        return chosen
    return next((name for name, fit in suited.items() if fit is Fit.OWN), chosen)
