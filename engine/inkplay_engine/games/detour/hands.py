"""Lists the hands that may be dealt next, from what the player to move can see."""

from array import array
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, permutations, product

from inkplay_engine.games.detour.arrows import Square
from inkplay_engine.games.detour.layout import Ints
from inkplay_engine.games.detour.rules import HIDDEN, Cards, Detour, Table


def coming_hands(game: Detour, view: Table, square: Square, plies: int) -> list[Ints]:
    """Gives a table of hands for each ply after a move to this square. Cards allow two plies."""
    if not game.pack:
        return [_open_table(game.size, game.hand_size)] * plies
    kept = tuple((Counter(view.hands[view.player]) - Counter(square)).elements())
    # The opponent's hidden card is as likely as any other in their deck.
    shown = tuple(card for card in view.hands[1 - view.player] if card != HIDDEN)
    draws = [(shown, view.decks[1 - view.player]), (kept, view.decks[view.player])]
    return [_card_table(game.pack, game.hand_size, *draws[ply]) for ply in range(plies)]


def hands_in(table: Ints) -> Iterator[tuple[int, Ints]]:
    """Yields the weight of each hand in a table, and the squares that it names."""
    start = 0
    while start < len(table):
        end = start + 2 + table[start + 1]
        yield table[start], table[start + 2 : end]
        start = end


@lru_cache
def _open_table(size: int, dice: int) -> Ints:
    if not dice:
        return array("i", [1, size**2, *range(size**2)])
    rolls = product(range(1, size + 1), repeat=dice)
    return _table(size, Counter(tuple(sorted(roll)) for roll in rolls))


@lru_cache
def _card_table(pack: Cards, hand_size: int, held: Cards, deck: Cards) -> Ints:
    if len(held) + len(deck) < hand_size:
        held += deck
        deck = tuple((Counter(pack) - Counter(held)).elements())
    draws = Counter(combinations(deck, hand_size - len(held)))
    return _table(max(pack), Counter({held + drawn: ways for drawn, ways in draws.items()}))


def _table(size: int, hands: Counter[Cards]) -> Ints:
    table = array("i")
    for hand, ways in hands.items():
        squares = {(row - 1) * size + column - 1 for column, row in permutations(hand, 2)}
        table.extend((ways, len(squares), *squares))
    return table
