import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inkplay_engine.analysis.findings import Finding
from inkplay_engine.analysis.review import GLANCE
from inkplay_engine.analysis.verdicts import Grade
from inkplay_engine.game import Turn
from inkplay_engine.games.detour.rules import HIDDEN
from inkplay_engine.match import Match
from inkplay_engine.record import Seat
from inkplay_engine.search.searcher import Judgement
from inkplay_engine.text import InkplayError, Text
from tests.engine.boards import boards, row
from tests.engine.search.proofs import final_leads
from tests.engine.study.reviews import brute_force, judged, match_of, play_at_random, review_of

ROW = row(5)
BLUNDERED = ["0", "1", "2"]  # on the row, only the middle wins
SMALL_DETOUR = {"size": 5}


@settings(max_examples=25)
@given(
    st.sampled_from(["grapes", "black-hole"]),
    boards([7]),
    st.integers(0, 99),
)
def test_verdicts_agree_with_brute_force(game, board, seed):
    review, verdicts = judged(play_at_random(match_of(game, board=board), seed))
    rules = review.game
    value, lead = brute_force(rules), final_leads(rules)
    spoilt, wasted = [], {}
    for step in review.line[:-1]:
        verdict, before, after = verdicts.moves[step], step.position.state, step.made.state
        loss = abs(value(before) - value(after))
        assert verdict.proved
        points = abs(lead(before) - lead(after)) * (game == "black-hole")
        lost = value(before) == step.player
        for_points = Grade.MISTAKE if lost and points >= 4 else Grade(points > 0)
        assert verdict.grade == {0: for_points, 0.5: Grade.MISTAKE, 1: Grade.BLUNDER}[loss]
        assert verdicts.after(step) == (value(after), True)
        assert verdict.points_lost == points
        if game == "black-hole":
            assert verdicts.lead(step.position) == lead(before)
            assert verdicts.lead_after(step, 1) == -lead(after)
        assert (verdict.better_line[0], verdict.played_line[0]) == (verdict.better, step.move)
        for line, kept in (verdict.better_line, before), (verdict.played_line, after):
            end = rules.after([*step.position.moves(), *line])
            assert (rules.legal(end), lead(end)) == ([], lead(kept))
        if step.player != review.status.winner:
            spoilt += [step] * bool(loss)
            wasted[step] = points
    turning_point = verdicts.turning_point(review.line)
    if spoilt:
        assert turning_point is spoilt[-1]
    else:
        assert wasted.get(turning_point, 0) == max(wasted.values())


def test_the_best_find_is_the_right_move_with_the_worst_alternatives():
    review, verdicts = judged(match_of("grapes", ["2", "1", "0", "3"], ROW))
    assert verdicts.best_find(review.line, 0) == (review.line[0], 1, 5)
    assert verdicts.best_find(review.line, 1) is None


def test_a_player_who_was_lost_all_along_still_has_a_best_find_and_a_turning_point():
    match = match_of("black-hole", board=row(7), options={"head_start": 20})
    review, verdicts = judged(play_at_random(match, 1))
    assert {verdicts.after(step) for step in review.line[:-1]} == {(1, True)}
    assert len({verdicts.lead_after(step) for step in review.line[:-1]}) > 1
    worst, find = verdicts.turning_point(review.line), verdicts.best_find(review.line, 1)
    assert worst.player == 1 and verdicts.moves[worst].points_lost > 0
    assert find.as_good < find.choices and verdicts.moves[find.step].points_lost == 0


def test_a_punishment_comes_from_the_next_position_where_that_is_better_known():
    review = review_of(match_of("grapes", BLUNDERED, ROW))
    first, second = review.line[:2]
    review.findings[first.position] = estimate(m2=0.9, m0=0.8)
    review.findings[second.position] = Finding({"1": Judgement(1, 1.0, "win", (1,))}, None)
    verdict = review.verdicts().moves[first]
    assert (verdict.played_line, verdict.better_line) == (("0", "1"), ("2",))
    assert str(verdict.played_outcome) == "With best play, the winner wins."


def estimate(**expected):
    judgements = {move[1:]: Judgement(int(move[1:]), worth) for move, worth in expected.items()}
    return Finding(judgements, Text(""), hurried=True)


def test_a_proof_about_the_next_position_overrules_an_estimate():
    review = review_of(match_of("grapes", BLUNDERED, ROW))
    first, second = review.line[:2]
    review.findings[first.position] = estimate(m0=0.8, m2=0.7)
    assert review.verdicts().moves[first].grade == Grade.FINE
    review.findings[second.position] = Finding({"1": Judgement(1, 1.0, "win")}, Text(""))
    verdict = review.verdicts().moves[first]
    assert (verdict.played, verdict.better, verdict.proved) == ((0, True), "2", False)


@pytest.mark.parametrize(("reply", "played"), [(0.3, 0.7), (0.9, 0.4)])
def test_of_two_estimates_of_a_move_the_kinder_counts(reply, played):
    review = review_of(match_of("grapes", BLUNDERED, ROW))
    first, second = review.line[:2]
    review.findings[first.position] = estimate(m2=0.75, m0=0.4)
    review.findings[second.position] = estimate(m1=reply)
    verdict = review.verdicts().moves[first]
    assert verdict.played == (played, False)
    assert verdict.grade == (Grade.FINE if played > 0.5 else Grade.MISTAKE)


def test_a_proved_draw_among_estimates_does_not_prove_the_position():
    review = review_of(match_of("black-hole", ["0"], ROW))
    start = review.line[0].position
    moves = {"0": Judgement(0, 0.5, "draw"), "1": Judgement(1, 0.4)}
    review.findings[start] = Finding(moves, Text(""))
    assert review.verdicts().outlook(start) == (0.5, False)


def test_every_position_gets_a_glance_and_then_one_longer_look_if_it_was_hurried():
    review = review_of(match_of("grapes", BLUNDERED, ROW))
    review.go(review.line[1])
    glances = review.questions()
    assert list(glances) == [review.line[n].position for n in (1, 2, 0)]
    for position, question in glances.items():
        assert question.seconds == GLANCE
        review.note(position, question, estimate(m0=0.5))
    for position, question in review.questions().items():
        assert question.seconds > 10 * GLANCE
        review.note(position, question, estimate(m0=0.5))
    assert not review.questions()


def test_variations_leave_the_game_and_where_it_stands_alone():
    match = match_of("grapes", BLUNDERED, ROW)
    match.go(match.start.children[0])
    review = review_of(match)
    review.go(review.line[0])
    for move in ("2", "1"):
        review.play(move)
    review.go(review.step.previous)
    review.play("3")
    listed = [(step.depth, step.number, step.move) for step in review.steps if step.made]
    assert listed == [(0, 1, "0"), (1, 1, "2"), (1, 2, "1"), (2, 2, "3"), (0, 2, "1"), (0, 3, "2")]
    assert review.step.fork().move == "2"
    reopened = Match(review.record(), ROW)
    assert reopened.start.end().moves() == BLUNDERED
    assert (reopened.position.moves(), reopened.size, reopened.rated) == (["0"], 7, True)
    review.remove_variation()
    assert len(review.record().moves) == 5
    review.remove_variation()
    assert review.record().moves == tuple(enumerate(BLUNDERED))
    assert (review.variation(), match.size) == (None, 4)


def test_an_unfinished_game_is_not_played_on_and_a_variation_unrates_it():
    review = review_of(match_of("grapes", ["2"], ROW))
    with pytest.raises(InkplayError, match="Go back"):
        review.play("1")
    assert review.record().rated
    review.go(review.line[0])
    review.play("1")
    assert not review.record().rated


def test_an_unfinished_game_keeps_its_secrets():
    match = match_of("detour", seats=(Seat(), Seat(level=1)), options=SMALL_DETOUR)
    review = review_of(play_at_random(match, 1, turns=4))
    review.go(review.line[1])
    assert (review.viewer, review.questions(), review.can_move) == (0, {}, False)


def test_a_move_is_judged_without_the_other_hand():
    match = play_at_random(match_of("detour", options=SMALL_DETOUR), 1, turns=6)
    match.play("0 resigns")
    review = review_of(match)
    questions = review.questions()
    assert len(questions) == 7
    for position, question in questions.items():
        assert set(question.view.hands[1 - position.status.player]) <= {HIDDEN}
    assert any(position.state.hands[1 - position.status.player] for position in questions)


def test_blind_corners_are_judged_the_same_whatever_they_answer():
    def greens(purples):
        review, verdicts = judged(match_of("magical-squares", [purples, "1 2 3 4", "0 resigns"]))
        return verdicts.moves[review.line[1]]

    assert greens("7 7 7 7") == greens("1 10 100 1000")


@pytest.mark.parametrize("purples", ["1 2 4 3 1", "1 2 3 4 999"])
@pytest.mark.parametrize("greens", ["7 7 7 7 6", "7 7 7 7 999"])
def test_the_last_square_is_judged_by_how_the_game_really_ended(purples, greens):
    review, verdicts = judged(match_of("magical-squares", ["7 7 7 7", "1 2 3 4", purples, greens]))
    purple, green = review.status.scores
    verdict = verdicts.moves[review.line[3]]
    assert (verdict.played_margin, verdict.best_margin) == (green - purple, 4 - purple)
    assert (verdict.grade == Grade.FINE) == (green == 4)


def test_a_perfect_square_is_its_players_best_move():
    moves = ["1 2 4 3", "5 5 4 5", "5 5 5 4 2", "1 2 4 3 999"]
    review, verdicts = judged(match_of("magical-squares", moves, options={"highest": 5}))
    assert verdicts.best_find(review.line, 0).step is review.line[2]
    assert verdicts.best_find(review.line, 1).step is review.line[1]


def test_points_left_in_a_square_are_a_slip_even_if_they_change_nothing():
    moves = ["7 7 7 7", "1 2 3 4", "1 2 3 4 999", "7 7 7 7 999"]
    review, verdicts = judged(match_of("magical-squares", moves))
    for step in review.line[2:4]:  # Purple would have lost anyway, and Green won anyway
        verdict = verdicts.moves[step]
        assert (verdict.grade, verdict.loss) == (Grade.SLIP, 0)
        assert verdict.better != step.move


def test_small_corners_are_judged_alike_when_turned():
    def worth(corners):
        review, verdicts = judged(
            match_of("magical-squares", [corners, "0 resigns"], options={"highest": 3})
        )
        return verdicts.moves[review.line[0]].played.expected

    assert worth("3 1 3 1") == worth("1 3 1 3") < worth("2 3 2 1") == 0.5


def test_a_variation_of_unlisted_moves_is_asked_about():
    review, _ = judged(match_of("magical-squares", ["1 2 3 4", "0 resigns"]))
    review.go(review.line[0])
    review.play("0 1 0 1")
    review, verdicts = judged(review)
    assert verdicts.moves[review.step.previous].grade == Grade.MISTAKE


@pytest.mark.parametrize(
    ("moves", "turns"),
    [(["0 resigns"], True), (["2", "1 resigns"], False), (["1 resigns"], False), ([], False)],
)
def test_only_giving_up_a_live_game_is_a_turning_point(moves, turns):
    review, verdicts = judged(match_of("grapes", moves, ROW))
    assert verdicts.turning_point(review.line) is (review.line[0] if turns else None)


def test_practice_is_unrated_against_the_computer_who_alone_has_new_cards():
    seats = (Seat("Ann", wins=2), Seat("Ben", free_hints=1))
    match = play_at_random(match_of("detour", seats=seats, options=SMALL_DETOUR, target=10), 1, 4)
    sealed = review_of(match)
    sealed.go(sealed.line[3])
    assert (
        len({Match(sealed.practice(seed), None).position.state.hands[1] for seed in range(8)}) > 1
    )
    match.play("0 resigns")
    review = review_of(match)
    review.go(review.line[3])
    games = [Match(review.practice(seed), None) for seed in range(8)]
    for game in games:
        assert game.setup.seats == (Seat(level=3), Seat("Ben"))
        assert (game.rated, game.setup.target, game.status) == (False, 0, Turn(1))
        assert game.view(1) == match.game.view(review.step.position.state, 1)
    assert len({game.position.state.hands[0] for game in games}) > 1


def test_practice_takes_back_a_hidden_move_and_keeps_the_seats():
    seats = (Seat(level=2), Seat())
    review = review_of(match_of("magical-squares", ["1 2 3 4", "1 resigns"], seats=seats))
    review.go(review.line[1])
    record = review.practice(5)
    assert (record.moves, record.setup.seats) == ((), seats)
