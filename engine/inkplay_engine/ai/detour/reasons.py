"""Why a move is good, in words."""

from inkplay_engine.ai.detour.path_seeker import distances
from inkplay_engine.ai.searcher import Value
from inkplay_engine.games.arrows import Arrow
from inkplay_engine.games.detour import Detour, Table
from inkplay_engine.text import Text


def reason(game: Detour, view: Table, move: Arrow, proven: Value | None) -> Text:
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
        template = "This builds and blocks at once. Arrows to go: you {ours}, {opponent} {theirs}."
    elif ours < ours_before:
        template = "This builds your path. Arrows to go: you {ours}, {opponent} {theirs}."
    elif theirs > theirs_before:
        template = "This blocks the other path. Arrows to go: you {ours}, {opponent} {theirs}."
    else:
        template = "This is a move for later. Arrows to go: you {ours}, {opponent} {theirs}."
    return Text(template, ours=ours, theirs=theirs)
