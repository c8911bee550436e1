"""Finds final leads, and the lines of play that reach them, by asking the proof kernel."""

from collections.abc import Callable

from inkplay_engine.games.black_hole.estimates import worths
from inkplay_engine.games.black_hole.position import LeadPosition
from inkplay_engine.games.black_hole.proof_kernel import USUAL_ROOM, Prover


class ExactSearch:
    """Searches positions that follow from one root. Its methods may raise `OutOfTime`."""

    def __init__(
        self, root: LeadPosition, expired: Callable[[], bool], room: int = USUAL_ROOM
    ) -> None:
        self._places, self._circles = root.places(), list(root.leads)
        self._prover = Prover(root.blank_neighbours(), root.numbers(), expired, room)

    def reaches(self, position: LeadPosition, lead: int) -> bool:
        """Tells whether the mover can force a final lead of at least so much."""
        return self._prover.reaches(self._leads(position), lead)

    def margin(self, position: LeadPosition, guess: int) -> int:
        """Gives the mover's final lead with best play. A near guess saves time."""
        lead = guess
        while self.reaches(position, lead + 1):
            lead += 1
        while not self.reaches(position, lead):
            lead -= 1
        return lead

    def line(self, position: LeadPosition, least: int | None, most: int | None) -> tuple[int, ...]:
        """Plays to the end, with every move keeping the mover's lead within proved bounds.

        A player who has no bound to keep makes the moves that look best.
        """
        if len(position.leads) == 1:
            return ()
        if least is None:
            worth = worths(position)
            move = max(worth, key=worth.__getitem__)
        else:
            place = self._prover.move_reaching(self._leads(position), least)
            assert place is not None
            move = self._circles[place]
        return move, *self.line(position.after(move), _negated(most), _negated(least))

    def _leads(self, position: LeadPosition) -> dict[int, int]:
        return {self._places[circle]: lead for circle, lead in position.leads.items()}


def _negated(lead: int | None) -> int | None:
    return None if lead is None else -lead
