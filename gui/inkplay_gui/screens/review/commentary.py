"""A review in kind words. What is only estimated is always said to be so."""

from collections.abc import Callable, Iterator
from typing import Any

from inkplay_engine.analysis.review import Review
from inkplay_engine.analysis.steps import Step
from inkplay_engine.analysis.verdicts import Find, Grade, Verdict, Verdicts
from inkplay_engine.game import Over
from inkplay_gui.game_base.wording import Wording
from inkplay_gui.i18n import paragraph, tr, tr_plural, translate
from inkplay_gui.players import opponent_name
from inkplay_gui.screens.review.highlights import Highlight


def _criticism(verdict: Verdict, better: str) -> str:
    if verdict.proved and verdict.loss > 0:
        if verdict.best.expected == 1:
            return tr("That let a win slip away: {move} would have kept it.", move=better)
        return tr("That let a draw slip away: {move} would have kept it.", move=better)
    if verdict.points_lost > 0:
        return tr_plural(
            "With {move}, it would have gone {count} point better.",
            "With {move}, it would have gone {count} points better.",
            verdict.points_lost,
            move=better,
        )
    if verdict.grade == Grade.SLIP:
        return tr("Not bad, but {move} looks a little stronger.", move=better)
    return tr("It looks as if {move} was much stronger.", move=better)


def _praise(verdict: Verdict) -> str:
    if verdict.best == (0, True):
        if verdict.best_margin is not None and verdict.played_margin is not None:
            return tr("In a hard spot, nothing was better.")
        return tr("A hard spot: against best play, no move would have won.")
    if verdict.played == (1, True):
        return tr("A winning move!")
    if verdict.loss > 0:
        return tr("A good move.") if verdict.played.expected > 0.4 else tr("A fair try.")
    return tr("Nothing was better.") if verdict.proved else tr("Nothing better was found.")


class Commentary:
    """Words the steps of one review."""

    def __init__(self, review: Review, wording: Wording[Any], name: Callable[..., str]) -> None:
        """`name` names a step's move, or another move in its position."""
        self._review, self._wording, self._move_name = review, wording, name
        self._names = wording.names

    def played(self, step: Step, verdict: Verdict | None) -> str:
        """Says what was played and how good it was, for the sentence above the board."""
        facts = {"number": step.number, "name": self._name(step)}
        better = verdict.better if verdict and verdict.grade else ""
        if step.resigns:
            what = tr("Move {number}: {name} resigned.", **facts)
        elif own := self._games_own_sentence(step, better):
            return own
        else:
            what = tr("Move {number}: {name} played {move}.", move=self._move_name(step), **facts)
        if verdict and better:
            return paragraph(what, _criticism(verdict, self._move_name(step, better)))
        return paragraph(what, _praise(verdict) if verdict and not step.resigns else "")

    def _games_own_sentence(self, step: Step, better: str) -> str:
        if self._review.sealed:
            return ""
        seen = self._review.movers_view(step)
        return self._wording.review_sentence(seen, step.move, better)

    def reason(self, step: Step, verdict: Verdict | None) -> str:
        """Says why the better move beats the one played, or why the best move is good."""
        finding = self._review.findings.get(step.position)
        if not finding or step.turn is None:
            return ""
        if verdict and verdict.grade and not step.resigns:
            reason = verdict.reason
        else:
            reason = finding.reason if not verdict or verdict.better == finding.best else None
        if not reason:
            return ""
        # The reason says "you" to the mover, whoever is reading, and so it is quoted.
        return tr(
            "A hint would tell {name}: “{reason}”",
            name=self._names[step.turn],
            reason=translate(reason, opponent=opponent_name(self._names, step.turn)),
        )

    def highlights(self, verdicts: Verdicts, *, judging: bool) -> Iterator[Highlight]:
        """Yields each person's best move, and then the turning point."""
        review, title = self._review, tr("The turning point")
        line = review.line
        if review.sealed:
            text = tr("This game is still going on, so its moves are not judged.")
            yield Highlight("turning-point", title, text)
            return
        for player in review.setup.people or range(len(self._names)):
            if find := verdicts.best_find(line, player):
                heading = tr("The best move by {name}", name=self._names[player])
                yield Highlight("best-move", heading, self._find(find), find.step)
        if step := verdicts.turning_point(line):
            verdict = verdicts.moves[step]
            title = title if verdict.proved else tr("The likely turning point")
            yield Highlight("turning-point", title, self._turning_point(step, verdict), step)
        elif all(each.position in review.findings for each in line if each.turn is not None):
            yield Highlight("turning-point", tr("No turning point"), self._why_none(verdicts))
        else:
            text = tr("Looking for it…") if judging else tr("The moves have not been judged.")
            yield Highlight("turning-point", title, text)

    def _find(self, find: Find) -> str:
        facts = {"number": find.step.number, "move": self._move_name(find.step)}
        if not self._review.lists_moves(find.step):
            return tr("Move {number}, {move}: well found!", **facts)
        if find.as_good == 1:
            return tr_plural(
                "Move {number}, {move}: the best of {count} choice!",
                "Move {number}, {move}: the best of {count} choices!",
                find.choices,
                **facts,
            )
        return tr_plural(
            "Move {number}, {move}: better than {count} other choice!",
            "Move {number}, {move}: better than {count} other choices!",
            find.choices - find.as_good,
            **facts,
        )

    def _turning_point(self, step: Step, verdict: Verdict) -> str:
        facts = {"number": step.number, "name": self._name(step)}
        if step.resigns:
            return tr("Move {number}: {name} resigned too soon.", **facts)
        move = self._move_name(step, verdict.better)
        return tr("Move {number}: {name} could have played {move}.", move=move, **facts)

    def _why_none(self, verdicts: Verdicts) -> str:
        line = self._review.line
        ending = line[-1].position.status
        if len(line) == 1:
            return tr("No moves have been made yet.")
        if not isinstance(ending, Over) or ending.winner is None:
            return tr("No mistakes were found.")
        if len(self._names) > 2:
            return tr("Those who lost made no clear mistake.")
        name = opponent_name(self._names, ending.winner)
        if verdicts.outlook(line[0].position, ending.winner) == (1, True):
            return tr("Against best play, {name} could not have won.", name=name)
        return tr("{name} made no clear mistake.", name=name)

    def _name(self, step: Step) -> str:
        return self._names[step.player or 0]
