from pytest import approx

from holecard import odds, solver
from holecard.review import review_hand, summarize
from tests.review.hands import hand, mix, values

DEEP = {"starting_stacks": [1000] * 3}
SHORT = {"starting_stacks": [80, 300, 500]}
SHOVED = "p3 f, p1 cbr 1000, p2 {}"
BOARD = "d db 2c7d9h, d db Js, d db 3s"


def first(actions, holes, player, ranges=None, **changes):
    return review_hand(hand(actions, holes, **changes), player, ranges=ranges).decisions[0]


def test_the_tables_raise_aces_and_fold_rubbish():
    folded = first("p3 f", "???? ???? AsAh", "Cy", **DEEP)
    assert (folded.basis, folded.best.action, folded.grade) == ("tables", "raise", "blunder")
    assert folded.loss == folded.best.value
    assert first("p3 f", "???? ???? 7s2h", "Cy", **DEEP).grade == "best"
    raised = first("p3 cbr 25", "???? ???? 7s2h", "Cy", **DEEP)
    assert (raised.leak, raised.chosen.amount) == ("too_aggressive", 2.5)


def test_later_moves_and_hidden_cards_change_nothing():
    called = first("p3 cbr 25, p1 f, p2 cbr 333, p3 f", "5c5d AsAh KsTs", "Cy", **DEEP)
    assert called == first("p3 cbr 25, p1 f, p2 f", "???? ???? KsTs", "Cy", **DEEP)


def test_short_stacks_are_graded_by_all_in_or_fold():
    solution = solver.push_fold([8, 8])
    push, call = solution.decision(0), solution.decision(1, [0])
    folded = first("p3 f, p1 f", "Ks9h ???? ????", "Ann", **SHORT)
    assert (folded.basis, mix(folded)) == ("push_fold", {("fold", 0): 0, ("raise", 8): 1})
    assert folded.loss == approx(push.all_in["K9o"] - push.fold["K9o"], abs=1e-4)
    review = review_hand(hand("p3 f, p1 cbr 80, p2 cc", "???? 7s2h ????", **SHORT), "Bo")
    assert review.loss == approx(call.fold["72o"] - call.all_in["72o"], abs=1e-4)
    assert [(one.player, one.text) for one in review.ranges] == [("Ann", push.range)]


def test_antes_count_even_those_of_players_who_have_folded():
    stacks = {"starting_stacks": [82, 302, 502], "antes": [2, 2, 2]}
    folded = first("p3 f, p1 f", "Ks9h ???? ????", "Ann", **stacks)
    push = solver.push_fold([8.3, 8.3], ante=0.3).decision(0)
    assert folded.loss == approx(push.all_in["K9o"] - push.fold["K9o"], abs=1e-4)


def test_a_call_of_an_all_in_is_graded_against_the_range_that_is_given():
    def against(text):
        ranges = {"preflop": {"Ann": text}}
        return first(SHOVED.format("f"), "???? QsQh ????", "Bo", ranges, **DEEP)

    tight, loose = against("KK+"), against("JJ-22")
    assert (tight.basis, tight.loss, loose.grade) == ("equity", 0, "blunder")
    share = odds.equity(["QsQh", "JJ-22"]).shares[0]
    assert values(loose)["call", 99] == approx(200 * share - 99, abs=1e-3)


def test_a_straddle_among_three_is_not_in_the_tables():
    decision = first("p1 f", "7s2h ???? ????", "Ann", blinds_or_straddles=[5, 10, 20], **DEEP)
    assert (decision.loss, decision.reason) == (None, "off_tables")
    assert decision.needed == approx(15 / 50)


def test_an_evening_tells_luck_from_mistakes():
    lucky = hand(f"p3 f, p1 cbr 80, p2 cc, {BOARD}", "AsKh 7s2h ????", hand=11, **SHORT)
    timid = [
        hand("p3 f, p1 cbr 80, p2 f", f"???? {hole} ????", hand=number, **SHORT)
        for number, hole in ((12, "AsKh"), (13, "AsAh"), (14, "3s2h"))
    ]
    reviews = [review_hand(one, "Bo") for one in (lucky, *timid)]
    summary = summarize(iter(reviews))
    assert (summary.hands, summary.graded, summary.net) == (4, 4, 8 - 3)
    assert summary.luck == approx(16 * odds.equity(["AsKh", "7s2h"]).shares[0], abs=1e-3)
    assert summary.loss == approx(sum(review.loss for review in reviews))
    assert summary.net == approx(summary.luck - summary.loss + summary.rest)
    assert [(one.number, one.id) for one in summary.costliest] == [(3, "13"), (2, "12"), (1, "11")]
    assert [(leak.kind, leak.count) for leak in summary.leaks] == [
        ("tight_fold", 2),
        ("loose_call", 1),
    ]


def test_a_second_decision_is_graded_by_the_tables_too():
    played = hand("p3 cbr 23, p1 f, p2 cbr 100, p3 f", "???? ???? KsKh", **DEEP)
    _, second = review_hand(played, "Cy").decisions
    assert (second.basis, second.grade, second.leak) == ("tables", "blunder", "tight_fold")


def test_a_short_stack_takes_a_deeper_all_in_for_what_it_is():
    stacks = {"starting_stacks": [200, 60, 200]}
    review = review_hand(hand("p3 cbr 200, p1 f, p2 f", "???? Ks9h ????", **stacks), "Bo")
    assert review.ranges[0].text == solver.push_fold([20, 20, 6]).decision(0).range
