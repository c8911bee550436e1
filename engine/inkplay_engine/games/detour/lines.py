"""Works out how a game is likely to go on after a move, from the mover's view alone.

A line is the move, the likeliest reply, and the mover's likeliest next arrow, with cards or dice
that allow them. It says nothing about a card that the opponent is hiding.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from inkplay_engine.game import Chance, Over
from inkplay_engine.games.detour.arrows import Arrow
from inkplay_engine.games.detour.hands import coming_hands, hands_in
from inkplay_engine.games.detour.layout import Ints, arrow_of
from inkplay_engine.games.detour.race import winning_arrows
from inkplay_engine.games.detour.rules import HIDDEN, Detour, Table
from inkplay_engine.games.detour.search_kernel import CERTAIN
from inkplay_engine.games.detour.valuing import lookahead
from inkplay_engine.search.searcher import Value

Line = tuple[Arrow | int, ...]


def expected_line(
    game: Detour, view: Table, move: Arrow, proven: Value | None, best: Arrow, *, surely: bool
) -> Line:
    """Gives the line of a move. A proved one ends as proved, or else is the move alone.

    With `surely`, it has only cards that can be drawn whichever card the opponent is hiding.
    A lucky win that the opponent would also have after the `best` move is no fault of this one, so
    the line stops before it.
    """
    arrows, state = [move], game.with_arrow(view, move)
    line: Line = (move,)
    unavoidable = winning_arrows(game, game.with_arrow(view, best), 1 - view.player)
    for hands in coming_hands(game, view, move.square, 2):
        if isinstance(game.status(state), Over):
            break
        for arrow in _likeliest_first(game, state, hands, careful=not proven):
            after = game.with_arrow(state, arrow)
            if not proven and len(arrows) == 1 and arrow in unavoidable:
                return line
            if dealt := _with_cards(game, view, [*arrows, arrow], surely=surely):
                arrows, state, line = [*arrows, arrow], after, dealt
                break
            if after.won and not proven:  # any lesser arrow would hide the threat
                return line
        else:
            break
    winner = state.won and state.won[0]
    if proven in ("win", "loss") and winner != view.player ^ (proven == "loss"):
        return (move,)
    return line


def _likeliest_first(game: Detour, state: Table, hands: Ints, *, careful: bool) -> Iterator[Arrow]:
    """Yields the arrows that the next player chooses from these hands, by how often they do.

    Without luck there is one hand, and a `careful` player passes over arrows that lose at once.
    """
    search = lookahead(game, state)
    values = search.glance()
    best_on = [
        max(range(first, first + 4), key=values.__getitem__) for first in range(0, len(values), 4)
    ]
    chosen: Counter[int] = Counter()
    for weight, squares in hands_in(hands):
        moves = sorted((best_on[square] for square in squares), key=lambda move: -values[move])
        if careful and not game.has_luck and values[moves[0]] < CERTAIN:
            safe = (move for move in moves if search.value(move, [hands], bool) > -CERTAIN)
            moves = [next(safe, moves[0])]
        chosen[moves[0]] += weight
    for move in sorted(chosen, key=lambda move: (values[move] < CERTAIN, -chosen[move])):
        yield arrow_of(game.field, move)


def _with_cards(game: Detour, view: Table, arrows: Sequence[Arrow], *, surely: bool) -> Line:
    """Puts between the arrows the cards or dice that they need, or gives () if none will do."""
    line: list[Arrow | int] = []
    state = view
    for number, arrow in enumerate(arrows):
        while isinstance(status := game.status(state), Chance):
            hand = state.hands[status.player]
            turn = number + (status.player != state.player)  # the next that this hand plays
            needed = Counter(arrows[turn].square if turn < len(arrows) else ()) - Counter(hand)
            copies = Counter(game.legal(state))
            cards = [card for card in copies if not surely or copies[card] > hand.count(HIDDEN)]
            if not cards:
                return ()
            line.append(max(cards, key=lambda card: card in needed))
            state = game.apply(state, line[-1])
        if game.has_luck and arrow.square not in game.squares(state.hands[state.player]):
            return ()
        line.append(arrow)
        state = game.apply(state, arrow)
    return tuple(line)
