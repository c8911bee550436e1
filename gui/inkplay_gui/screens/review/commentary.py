"""A review in words. What is only estimated is always said to be so."""

from typing import Any

from inkplay_engine.analysis.findings import Finding
from inkplay_engine.analysis.review import Review
from inkplay_engine.analysis.steps import Step
from inkplay_engine.analysis.verdicts import Chances, Grade, Verdict, Verdicts
from inkplay_engine.game import Over
from inkplay_gui.game_base.wording import Wording
from inkplay_gui.i18n import paragraph, tr, translate
from inkplay_gui.players import opponent_name


def grade_name(verdict: Verdict) -> str:
    """Labels a bad move in the list of moves. A good one has no label."""
    if verdict.grade == Grade.FINE:
        return ""
    if verdict.grade == Grade.SLIP:
        # Translators: A small mistake.
        return tr("slip")
    if not verdict.proved:
        return tr("likely mistake")
    return tr("mistake") if verdict.grade == Grade.MISTAKE else tr("big mistake")


def _criticism(verdict: Verdict, better: str) -> str:
    if verdict.grade == Grade.SLIP:
        return tr("A slip: better was {move}.", move=better)
    if not verdict.proved:
        return tr("A likely mistake: better was {move}.", move=better)
    if verdict.grade == Grade.MISTAKE:
        return tr("A mistake: better was {move}.", move=better)
    return tr("A big mistake: better was {move}.", move=better)


def _outcome(chances: Chances) -> str:
    """Names chances as a value that stands by itself, after a colon."""
    if chances.proved:
        return {0.0: tr("a loss"), 1.0: tr("a win")}.get(chances.expected, tr("a draw"))
    percent = round(100 * chances.expected)
    words = {0: tr("probably a loss"), 50: tr("about even"), 100: tr("probably a win")}
    return words.get(percent) or tr("about {chance}%", chance=percent)


class Commentary:
    """Words the steps of one review."""

    def __init__(self, review: Review, wording: Wording[Any]) -> None:
        self._review, self._wording, self._names = review, wording, wording.names

    def move(self, step: Step) -> str:
        """Names a step's move for the list of moves."""
        if self._review.sealed and step.secret:
            return tr("something secret")
        if step.made:
            return tr("resigns") if step.resigns else self._move_name(step, step.move)
        return tr("The end") if isinstance(step.position.status, Over) else tr("Not played yet")

    def played(self, step: Step, verdict: Verdict | None) -> str:
        """Says what was played and how good it was, for the sentence above the board."""
        facts = {"number": step.number, "name": self._name(step)}
        if step.resigns:
            what = tr("Move {number}: {name} resigned.", **facts)
        else:
            what = tr("Move {number}: {name} played {move}.", move=self.move(step), **facts)
        return paragraph(what, self._opinion(step, verdict) if verdict else "")

    def _opinion(self, step: Step, verdict: Verdict) -> str:
        if verdict.grade:
            return _criticism(verdict, self._move_name(step, verdict.better))
        if verdict.best == (0, True):
            return tr("Against best play, it was lost already.")
        if step.resigns:
            return ""
        if verdict.loss > 0:
            return tr("A good move.") if verdict.played.expected > 0.4 else tr("A fair try.")
        return tr("Nothing was better.") if verdict.proved else tr("Nothing better was found.")

    def detail(self, step: Step, verdicts: Verdicts, finding: Finding | None) -> str:
        """Gives the figures behind the sentence, and the reason for the best move."""
        if not finding or step.turn is None:
            return ""
        verdict = verdicts.moves.get(step)
        best = verdict.better if verdict else finding.best
        chances = verdict.best if verdict else Chances.of(finding.judgements[best])
        facts = {
            "name": self._names[step.turn],
            "move": self._move_name(step, best),
            "best": _outcome(chances),
        }
        if verdict and best != step.move:
            proved = verdict.proved
            # Translators: {played} and {best} are chances, such as "a win" or "about 60%".
            figures = tr(
                "For {name}, as played: {played}. With {move}: {best}.",
                played=_outcome(verdict.played),
                **facts,
            )
        else:
            proved, figures = chances.proved, tr("For {name}, with {move}: {best}.", **facts)
        certainty = tr("Proved.") if proved else tr("An estimate.")
        if not finding.reason:
            return paragraph(certainty, figures)
        reason = translate(finding.reason, opponent=opponent_name(self._names, step.turn))
        # The reason says "you" to the mover, whoever is reading, and so it is quoted.
        quoted = tr("A hint would tell {name}: “{reason}”", name=facts["name"], reason=reason)
        return paragraph(certainty, figures, quoted if best == finding.best else "")

    def turning_point(self, step: Step, verdict: Verdict) -> str:
        facts = {
            "number": step.number,
            "name": self._name(step),
            "move": self._move_name(step, verdict.better),
        }
        match verdict.proved, step.resigns:
            case True, True:
                return tr("The turning point was move {number}: {name} resigned too soon.", **facts)
            case True, False:
                return tr("The turning point was move {number}: {name} missed {move}.", **facts)
            case False, True:
                return tr(
                    "The likely turning point was move {number}: {name} resigned too soon.", **facts
                )
        return tr("The likely turning point was move {number}: {name} missed {move}.", **facts)

    def no_turning_point(self, line: list[Step], verdicts: Verdicts) -> str:
        ending = line[-1].position.status
        if len(line) == 1:
            return tr("No moves have been made yet.")
        if not isinstance(ending, Over) or ending.winner is None:
            return tr("No turning point: no mistakes were found.")
        if len(self._names) > 2:
            return tr("No turning point: those who lost made no clear mistake.")
        name = opponent_name(self._names, ending.winner)
        if verdicts.outlook(line[0].position, ending.winner) == (1, True):
            return tr("No turning point: against best play, {name} never had a chance.", name=name)
        return tr("No turning point: {name} made no clear mistake.", name=name)

    def _move_name(self, step: Step, move: str) -> str:
        return self._wording.move_name_in(self._review.onlookers_view(step), move)

    def _name(self, step: Step) -> str:
        return self._names[step.player or 0]
