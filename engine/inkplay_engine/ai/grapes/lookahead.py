"""Alpha-beta search on a board of any size."""

from contextlib import suppress

from inkplay_engine.ai.grapes.position import UNPLACED, Position
from inkplay_engine.clock import Clock

WON = 10_000


def look_ahead(position: Position, clock: Clock, deepest: int = 500) -> dict[int, int]:
    """Each move's score, which is proved if it is `WON` or more either way."""

    def after(position: Position, move: int, depth: int, alpha: int, beta: int) -> int:
        if position.moves_again:
            return score(position.after(move), depth, alpha, beta)
        return -score(position.after(move), depth, -beta, -alpha)

    def score(position: Position, depth: int, alpha: int, beta: int) -> int:
        if clock.expired():
            raise TimeoutError
        moves = position.moves()
        if not moves:
            return -WON
        if depth <= 0 and position.me != UNPLACED:
            return position.lead()
        best = -WON
        for move in moves:
            best = max(best, after(position, move, depth - 1, max(alpha, best), beta))
            if best >= beta:
                break
        return best

    scores = dict.fromkeys(position.moves(), 0)
    with suppress(TimeoutError):
        for depth in range(deepest):
            scores = {move: after(position, move, depth, -WON, WON) for move in scores}
            if all(abs(value) == WON for value in scores.values()):
                break
    return scores
