"""Magical Squares in the list of games."""

from inkplay_engine.boards import templates
from inkplay_engine.games.magical_squares.rules import MagicalSquares
from inkplay_gui.games.card import Choice, GameCard, ReadyMade
from inkplay_gui.games.magical_squares.presenter import MagicalSquaresPresenter
from inkplay_gui.words import tr


def _summary(game: MagicalSquares) -> str:
    if game.highest:
        return tr("Ready, with corners up to {highest}", highest=game.highest)
    return tr("Ready, with any numbers")


CARD = GameCard(
    name=MagicalSquares.name,
    title="Magical Squares",
    inventor="Walter Joris",
    blurb="Make your sums equal.",
    invitation="Draw a grid of 3×3 squares, then press Play.",
    presenter=MagicalSquaresPresenter,
    ready_made=(ReadyMade("Use a ready-made square", lambda _, seed: templates.grid(3, 3, seed)),),
    summary=_summary,
    cells=("{count} cell", "{count} cells"),
    choices=(
        Choice(
            "highest", "Corners", ((None, "Any numbers"), *((n, f"1–{n}") for n in range(2, 10)))
        ),
    ),
    head_start=3,
)
