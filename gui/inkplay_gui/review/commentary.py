"""A review in words. What is only estimated is always said to be so."""

from typing import Any

from inkplay_engine.analysis.findings import Finding
from inkplay_engine.analysis.steps import Step
from inkplay_engine.analysis.verdicts import Chances, Grade, Verdict, Verdicts
from inkplay_engine.game import Over
from inkplay_gui.games.presenter import Presenter
from inkplay_gui.review.games import FULL_NAMES
from inkplay_gui.words import say, tr


def grade_name(verdict: Verdict) -> str:
    if verdict.grade == Grade.FINE:
        return ""
    if verdict.grade == Grade.SLIP:
        return tr("slip")
    if not verdict.proved:
        return tr("likely mistake")
    return tr("mistake") if verdict.grade == Grade.MISTAKE else tr("big mistake")


def worth(chances: Chances) -> str:
    if chances.proved:
        return (tr("a loss"), tr("a draw"), tr("a win"))[round(2 * chances.expected)]
    percent = round(100 * chances.expected)
    words = {0: tr("probably a loss"), 50: tr("about even"), 100: tr("probably a win")}
    return words.get(percent) or tr("about {chance}%", chance=percent)


class Commentary:
    def __init__(self, presenter: Presenter[Any, Any], *, sealed: bool) -> None:
        self._presenter, self._names, self._sealed = presenter, presenter.stage.names, sealed

    def move(self, step: Step) -> str:
        if self._sealed and step.secret:
            return tr("something secret")
        if step.made:
            return tr("resigns") if step.resigns else self._move_name(step, step.move)
        return tr("The end") if isinstance(step.position.status, Over) else tr("Not played yet")

    def played(self, step: Step, verdict: Verdict | None) -> str:
        """The sentence above the board."""
        facts = {"number": step.number, "name": self._name(step), "move": self.move(step)}
        what = tr(
            "Move {number}: {name} resigned."
            if step.resigns
            else "Move {number}: {name} played {move}.",
            **facts,
        )
        if not verdict:
            return what
        if verdict.grade:
            better = self._move_name(step, verdict.better)
            then = tr("A {grade}: better was {move}.", grade=grade_name(verdict), move=better)
        elif verdict.best == (0, True):
            then = tr("Against best play, it was lost already.")
        elif step.resigns:
            then = ""
        elif verdict.loss > 0:
            then = tr("A good move.") if verdict.played.expected > 0.4 else tr("A fair try.")
        else:
            then = tr("Nothing was better.") if verdict.proved else tr("Nothing better was found.")
        return f"{what} {then}".strip()

    def detail(self, step: Step, verdicts: Verdicts, finding: Finding | None) -> str:
        """The figures behind the sentence, and the reason for the best move."""
        if not finding or step.turn is None:
            return ""
        verdict = verdicts.moves.get(step)
        best = verdict.better if verdict else finding.best
        if verdict and best != step.move:
            text = "For {name}: {played} as played, {best} with {move}."
            chances, proved = verdict.best, verdict.proved
        else:
            text = "For {name}: {best} with {move}."
            chances = verdict.best if verdict else Chances.of(finding.judgements[best])
            proved = chances.proved
        name, move = self._names[step.turn], self._move_name(step, best)
        played = worth(verdict.played) if verdict else ""
        parts = [
            tr("Proved.") if proved else tr("An estimate."),
            tr(text, name=name, played=played, best=worth(chances), move=move),
        ]
        reason = say(finding.reason, opponent=self._names[1 - step.turn])
        if reason and best == finding.best:  # it says "you" to the mover, whoever is reading
            parts.append(tr("A hint would tell {name}: “{reason}”", name=name, reason=reason))
        return " ".join(parts)

    def turning_point(self, step: Step, verdict: Verdict) -> str:
        what = tr(
            "{name} resigned too soon." if step.resigns else "{name} missed {move}.",
            name=self._name(step),
            move=self._move_name(step, verdict.better),
        )
        return tr(
            "The turning point was move {number}: {what}"
            if verdict.proved
            else "The likely turning point was move {number}: {what}",
            number=step.number,
            what=what,
        )

    def no_turning_point(self, line: list[Step], verdicts: Verdicts) -> str:
        ending = line[-1].position.status
        if len(line) == 1:
            return tr("No moves have been made yet.")
        if not isinstance(ending, Over) or ending.winner is None:
            return tr("No turning point: no mistakes were found.")
        name = self._names[1 - ending.winner]
        if verdicts.outlooks.get(line[0].position) == (1 - ending.winner, True):
            return tr("No turning point: against best play, {name} never had a chance.", name=name)
        return tr("No turning point: {name} made no clear mistake.", name=name)

    def _move_name(self, step: Step, move: str) -> str:
        name, in_full = self._presenter.move_name(move), FULL_NAMES.get(self._presenter.game.name)
        return in_full(step.position.state, name) if in_full else name

    def _name(self, step: Step) -> str:
        return self._names[step.player or 0]
