"""Says why a move is good, in words that can be checked on the board."""

from array import array

from inkplay_engine.games.detour.arrows import Arrow
from inkplay_engine.games.detour.layout import move_of, packed
from inkplay_engine.games.detour.path_seeker import distances
from inkplay_engine.games.detour.paths_kernel import Paths
from inkplay_engine.games.detour.rules import Detour, Table
from inkplay_engine.search.searcher import Value
from inkplay_engine.text import Text


def reason(game: Detour, view: Table, move: Arrow, proven: Value | None) -> Text:
    """Explains a move by what it does to both players' paths."""
    ours_before, theirs_before = distances(game.field, view.arrows, view.player)
    ours, theirs = distances(game.field, view.arrows, view.player, move)
    if ours == 0:
        return Text("This completes your path and wins.")
    if theirs == 0:
        return Text("This completes the other path, and {opponent} wins.")
    if proven == "win":
        return Text("After this, {opponent} cannot stop you from finishing your path.")
    if proven == "loss":
        return Text("After this, {opponent} can finish a path whatever you do.")
    if proven == "draw":
        return Text("This is the last move, and the game ends in a draw.")
    if ours < ours_before and theirs > theirs_before:
        return Text(
            "This builds and blocks at once. Arrows to go: you {ours}, {opponent} {theirs}.",
            ours=ours,
            theirs=theirs,
        )
    if ours < ours_before:
        return Text(
            "This builds your path. Arrows to go: you {ours}, {opponent} {theirs}.",
            ours=ours,
            theirs=theirs,
        )
    if theirs > theirs_before:
        return Text(
            "This blocks the other path. Arrows to go: you {ours}, {opponent} {theirs}.",
            ours=ours,
            theirs=theirs,
        )
    if _growth(game, view, move, view.player) > 1:
        return Text(
            "This helps a spare route of yours. Arrows to go: you {ours}, {opponent} {theirs}.",
            ours=ours,
            theirs=theirs,
        )
    if _growth(game, view, move, 1 - view.player) < 1:
        return Text(
            "This gets in the way of a route that {opponent} could take. "
            "Arrows to go: you {ours}, {opponent} {theirs}.",
            ours=ours,
            theirs=theirs,
        )
    return Text(
        "This neither builds nor blocks. Arrows to go: you {ours}, {opponent} {theirs}.",
        ours=ours,
        theirs=theirs,
    )


def _growth(game: Detour, view: Table, move: Arrow, player: int) -> float:
    """Gives a ratio that is above 1 only if the move helps a path, and below if it harms one."""
    lacking, promises = array("d", [0.1]) * game.size**2, array("d", [0]) * (4 * game.size**2)
    before = Paths(game.field, player, packed(view.arrows), lacking).weigh(promises)
    return round(promises[move_of(game.field, move)] / before, 9)
