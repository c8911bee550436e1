"""The list of games."""

from inkplay_gui.games import black_hole, grapes
from inkplay_gui.games.card import GameCard
from inkplay_gui.games.detour import card as detour
from inkplay_gui.games.magical_squares import card as magical_squares

CARDS: dict[str, GameCard] = {
    card.name: card for card in (grapes.CARD, black_hole.CARD, magical_squares.CARD, detour.CARD)
}
