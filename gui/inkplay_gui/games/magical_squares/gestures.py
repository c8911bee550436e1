"""Says how a person would write a move with the pointer alone, for the self-test and the tests."""

from collections.abc import Iterator

from inkplay_engine.games.magical_squares.rules import CENTRE, CORNERS, EDGES, Numbers
from inkplay_gui.game_base.move_input import Drag
from inkplay_gui.games.magical_squares.draft import Draft
from inkplay_gui.games.magical_squares.number_pad import Action, Key, NumberPad, key_rows
from inkplay_gui.games.magical_squares.numerals import as_typed
from inkplay_gui.games.magical_squares.tray import Tray
from inkplay_gui.games.magical_squares.view import MagicalSquaresView


def drag_chips(
    view: MagicalSquaresView, draft: Draft, tray: Tray, edges: Numbers
) -> Iterator[Drag]:
    """Drags each chip to its edge, from the tray or from wherever the draft has it."""
    centres, unused = view.squares[view.player].centres, dict(enumerate(draft.chips))
    trial = Draft(view.game, draft.chips)
    trial.placed = dict(draft.placed)
    for edge, number in zip(EDGES, edges, strict=True):
        chip = next(chip for chip, value in unused.items() if value == number)
        del unused[chip]
        if (source := trial.edge_of(chip)) != edge:
            yield Drag([tray.slot(chip) if source is None else centres[source], centres[edge]])
        trial.put(chip, edge)


def tap_keys(view: MagicalSquaresView, pad: NumberPad, numbers: Numbers) -> Iterator[Drag]:
    """Writes four corners, or one centre, on the number pad, and presses Done."""
    corners = len(numbers) == len(CORNERS)
    boxes = pad.lay_out(key_rows(corners=corners, highest=view.game.highest, whole=True))

    def tap(key: Key) -> Drag:
        return Drag([(boxes[key].center().x(), boxes[key].center().y())])

    for place, number in zip(CORNERS if corners else (CENTRE,), numbers, strict=True):
        yield Drag([view.squares[view.player].centres[place]])
        yield from map(tap, as_typed(number).replace("/", "÷"))
    yield tap(Action.DONE)
