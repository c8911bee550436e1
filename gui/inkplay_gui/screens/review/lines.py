"""Finds the lines that can be played out from the step that a review shows."""

from collections.abc import Callable
from functools import partial

from inkplay_engine.analysis.review import Review
from inkplay_engine.analysis.verdicts import Chances, Verdict
from inkplay_gui.i18n import tr
from inkplay_gui.table.outcomes import outlook
from inkplay_gui.table.what_if import Line


def lines_of(
    review: Review, verdict: Verdict | None, names: tuple[str, ...], name: Callable[..., str]
) -> tuple[Line | None, Line | None]:
    """Gives what the move played leads to, and what a better one does, where each is known.

    `name` names a move in a step's position.
    """
    step = review.step
    said = partial(outlook, names, step.turn or 0)
    played = better = None
    if verdict and verdict.played_line:
        played = Line(
            review.ghosts_as_played(step, verdict),
            said(verdict.played, verdict.played_outcome),
            tr("As played"),
            tr("Played: {move}", move=name(step)),
        )
    if verdict and verdict.grade:
        better = Line(
            review.ghosts(step, verdict.better_line),
            said(verdict.best, verdict.best_outcome),
            tr("The better move"),
            tr("Better: {move}", move=name(step, verdict.better)),
        )
    if not step.made and (finding := review.findings.get(step.position)):
        best = finding.value
        better = Line(
            review.ghosts(step, [review.game.write(move) for move in best.line or [best.move]]),
            said(Chances.of(best), finding.outcome),
            heading=tr("Best: {move}", move=name(step, finding.best)),
        )
    return played, better
