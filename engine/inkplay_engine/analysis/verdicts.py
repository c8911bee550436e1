"""Works out the mistakes, each player's chances and the turning point from a review's findings."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from itertools import islice
from typing import Any, NamedTuple

from inkplay_engine.analysis.findings import Finding
from inkplay_engine.analysis.steps import Step
from inkplay_engine.game import AnyGame, Over, Turn
from inkplay_engine.match import Position
from inkplay_engine.search.searcher import Judgement


class Grade(IntEnum):
    """How bad a move was."""

    FINE = 0
    SLIP = 1
    MISTAKE = 2
    BLUNDER = 3


# How much of a win a move gives away. From a win to a draw is a mistake, to a loss a blunder.
_LOSSES = ((0.55, Grade.BLUNDER), (0.2, Grade.MISTAKE), (0.1, Grade.SLIP))
_ALIVE = 0.4  # a player with these chances is still in the game


class Chances(NamedTuple):
    """A player's chances, from 0 for a loss to 1 for a win, and whether that is proved."""

    expected: float
    proved: bool

    @classmethod
    def of(cls, judgement: Judgement[Any]) -> "Chances":
        return cls(judgement.expected, judgement.proven is not None)

    def for_each(self, player: int, players: int) -> "Outlook":
        """Works out what one player's chances say about everyone's."""
        others: Chances | None = None
        if players == 2 or self == (1, True):
            others = Chances(1 - self.expected, self.proved)
        return tuple(self if seat == player else others for seat in range(players))


Outlook = tuple[Chances | None, ...]  # for each player, where it is known


class Verdict(NamedTuple):
    """What a move was worth to the player who made it, beside the best move."""

    played: Chances
    best: Chances
    better: str  # the best move
    grade: Grade

    @property
    def proved(self) -> bool:
        return self.played.proved and self.best.proved

    @property
    def loss(self) -> float:
        return self.best.expected - self.played.expected


class Verdicts:
    """The verdict on every move that has been judged so far."""

    def __init__(
        self, game: AnyGame, steps: Sequence[Step], findings: Mapping[Position, Finding]
    ) -> None:
        self._game, self._findings = game, findings
        self.moves: dict[Step, Verdict] = {}
        self._outlooks: dict[Position, Outlook] = {}
        for step in reversed(steps):
            self._weigh(step)

    def _weigh(self, step: Step) -> None:
        status, finding = step.position.status, self._findings.get(step.position)
        if isinstance(status, Over):
            self._outlooks[step.position] = tuple(
                Chances(0.5 if status.winner is None else float(status.winner == player), True)
                for player in range(self._game.players)
            )
        if not (finding and isinstance(status, Turn)):
            return
        played = self._played(step, finding, status.player)
        # The played move comes first, to win a tie, and may be better known by now.
        own = played and not step.resigns and step.move not in finding.wasteful
        options = {step.move: played} if played and own else {}
        others = [move for move in islice(finding.judgements, 2) if move not in options]
        options |= {move: Chances.of(finding.judgements[move]) for move in others}
        better = max(options, key=lambda move: options[move].expected)
        best = options[better]
        sure = best == (1, True) or all(
            options[move].proved if move in options else each.proven
            for move, each in finding.judgements.items()
        )
        self._outlooks[step.position] = Chances(best.expected, sure).for_each(
            status.player, self._game.players
        )
        if played:
            loss = best.expected - played.expected
            grade = next((grade for least, grade in _LOSSES if loss >= least), Grade.FINE)
            grade = max(grade, Grade(step.move in finding.wasteful))
            if step.resigns and best.expected < _ALIVE:
                grade = Grade.FINE
            self.moves[step] = Verdict(played, best, better, grade)

    def _played(self, step: Step, finding: Finding, player: int) -> Chances | None:
        if step.resigns:
            return Chances(0.0, True) if step.player == player else None
        # With nothing hidden and no card between, a proof about the next position judges the move.
        if step.made and not self._game.has_secrets:
            after = self.outlook(step.made, player)
            if after and after.proved:
                return after
        judgement = finding.judgements.get(step.move)
        return Chances.of(judgement) if judgement else None

    def outlook(self, position: Position, player: int = 0) -> Chances | None:
        """Gives a player's chances in a position, if anything is known of them."""
        outlook = self._outlooks.get(position)
        return outlook[player] if outlook else None

    def after(self, step: Step, player: int = 0) -> Chances | None:
        """Gives a player's chances once this move is made."""
        if not step.next:
            return None
        verdict, position = self.moves.get(step), step.next.position
        outlook = self.outlook(position, player)
        # Whoever moves blind knows less of this move than the one who made it.
        blind = isinstance(position.status, Turn) and position.status.blind
        if verdict and (blind or not outlook or (verdict.played.proved and not outlook.proved)):
            return verdict.played.for_each(step.player or 0, self._game.players)[player]
        return outlook

    def turning_point(self, line: Sequence[Step]) -> Step | None:
        """Finds the last mistake that spoilt a fair chance, else the costliest, by a loser."""
        ending = line[-1].position.status
        winner = ending.winner if isinstance(ending, Over) else None
        errors = {
            step: verdict
            for step in line
            if (verdict := self.moves.get(step)) and verdict.grade and step.player != winner
        }
        fatal = [
            step
            for step, verdict in errors.items()
            if verdict.grade >= Grade.MISTAKE and verdict.best.expected >= _ALIVE
        ]
        return fatal[-1] if fatal else max(errors, key=lambda s: errors[s].loss, default=None)
