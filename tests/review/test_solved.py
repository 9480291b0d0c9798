"""Decisions after the flop, in spots whose answers are known."""

import pytest
from msgspec.structs import replace
from pytest import approx

from holecard.errors import InvalidInput
from holecard.review import review_hand
from tests.review.hands import (
    POLAR,
    TO_THE_FLOP,
    TO_THE_RIVER,
    TO_THE_TURN,
    hand,
    mix,
    throughout,
    values,
)

ONE_POT = {"starting_stacks": [150, 150, 150]}  # left behind, after the flop


def last(actions, player="Ann", holes="QsQh ???? ????", ranges=POLAR, **changes):
    review = review_hand(hand(actions, holes, **changes), player, ranges=throughout(ranges))
    return review.decisions[-1]


@pytest.mark.parametrize("move", ["cc", "f"])
def test_neither_side_of_a_mix_is_a_mistake(move):
    # A bet of the pot is a third bluffs, and is called half of the time.
    decision = last(f"{TO_THE_RIVER}, p1 cc, p2 cbr 100, p1 {move}", **ONE_POT)
    assert (decision.loss, decision.basis, decision.leak) == (0, "solver", None)
    assert mix(decision) == approx({("fold", 0): 0.5, ("call", 10): 0.5}, abs=0.03)
    assert (decision.equity, decision.needed) == approx((1 / 3, 1 / 3), abs=0.01)


@pytest.mark.parametrize(
    ("move", "bettor", "loss", "leak"),
    [("cc", "AA", 10, "loose_call"), ("f", "54s", 20, "tight_fold")],
)
def test_a_blunder_costs_what_the_other_move_is_worth(move, bettor, loss, leak):
    ranges = POLAR | {"Bo": bettor}
    decision = last(f"{TO_THE_RIVER}, p1 cc, p2 cbr 100, p1 {move}", ranges=ranges, **ONE_POT)
    assert (decision.loss, decision.grade, decision.leak) == (approx(loss), "blunder", leak)


def test_checking_the_best_hand_costs_the_calls_that_it_would_get():
    decision = last(f"{TO_THE_RIVER}, p1 cc, p2 cc", "Bo", "???? AsAh ????", **ONE_POT)
    assert (decision.best.action, decision.best.all_in) == ("bet", True)
    assert (decision.loss, decision.leak) == (approx(5, abs=0.2), "too_passive")
    assert values(decision)["check", 0] == approx(10)


def test_a_hand_outside_the_range_is_graded_all_the_same():
    decision = last(f"{TO_THE_RIVER}, p1 cc, p2 cbr 100, p1 f", holes="KdKh ???? ????", **ONE_POT)
    assert (decision.loss, "outside_range" in decision.caveats) == (approx(20), True)


def test_the_real_size_is_in_the_tree_with_the_shorter_stack_as_its_limit():
    odd = last(f"{TO_THE_RIVER}, p1 cc, p2 cbr 57", "Bo", "???? AsAh ????")
    assert (odd.chosen.action, odd.chosen.amount, odd.chosen.all_in) == ("bet", 5.7, False)
    uneven = {"starting_stacks": [150, 900, 500]}
    shove = last(f"{TO_THE_RIVER}, p1 cc, p2 cbr 850", "Bo", "???? AsAh ????", **uneven)
    assert (shove.amount, shove.chosen.amount, shove.grade) == (85, 10, "best")


def test_a_bet_that_the_solution_never_makes_leaves_the_bettor_a_range():
    ranges = {"Ann": "QQ,JJ", "Bo": "AA,54s"}
    decision = last(f"{TO_THE_RIVER}, p1 cbr 100, p2 cc", "Bo", "???? 5s4s ????", ranges, **ONE_POT)
    assert "rare_line" in decision.caveats
    assert (decision.equity, decision.loss) == (0, approx(10))


def test_folding_where_a_check_is_free_costs_the_hands_worth():
    decision = last(f"{TO_THE_RIVER}, p1 f", ranges={"Ann": "QQ", "Bo": "JJ"})
    assert (decision.played, decision.chosen.value, decision.loss) == ("fold", 0, approx(10, 0.01))


@pytest.mark.parametrize(
    ("street", "wins", "caveats"),
    [(TO_THE_TURN, 2 / 44, ()), (TO_THE_FLOP, 0.0859, ("coarse",))],
)
def test_calling_all_in_with_cards_to_come_is_worth_its_equity(street, wins, caveats):
    called = hand(f"{street}, p1 cc, p2 cbr 100, p1 cc", **ONE_POT)
    ranges = {"Ann": "QQ", "Bo": "AA"}
    given = {"flop": ranges} | ({} if caveats else {"turn": ranges})
    decision = review_hand(called, "Ann", ranges=given).decisions[-1]
    assert decision.loss == approx(10 - 30 * wins, abs=0.3 if caveats else 0.001)
    assert set(decision.caveats) - {"rare_line"} == set(caveats)


def test_nothing_that_the_player_could_not_know_changes_a_grade():
    def decisions(rest, rival):
        played = hand(f"{TO_THE_FLOP}, p1 cc, {rest}", f"QsQh {rival} ????")
        ranges = {"flop": {"Ann": "QQ,99,AJs,T8s", "Bo": "JJ,77,KQs,86s"}}
        return review_hand(played, "Ann", ranges=ranges).decisions

    turn = "p2 cc, d db Ks, p1 cc"
    quiet = decisions(f"{turn}, p2 cc, d db 3s, p1 cc, p2 cc", "7s7h")
    assert decisions(f"{turn}, p2 cbr 53, p1 cbr 177, p2 cc, d db Qd", "5c4d")[:3] == quiet[:3]
    assert decisions("p2 cbr 47, p1 cbr 450, p2 f", "????")[:2] == quiet[:2]


def test_a_street_narrows_the_ranges_and_their_text_gives_the_same_review():
    played = hand(f"{TO_THE_TURN}, p1 cc, p2 cbr 75, p1 cc, d db 3s, p1 cc, p2 cbr 90, p1 cc")
    ranges = {"Ann": "QQ,JJ,K9s,99", "Bo": "77,88,AKs,T8s,54s"}
    review = review_hand(played, "Ann", ranges={"flop": ranges, "turn": ranges})
    river = {one.player: one for one in review.ranges if one.street == "river"}
    assert river["Bo"]._grid["77"] > 0.5 > river["Bo"]._grid["88"] > 0
    given = {"flop": ranges, "turn": ranges, "river": {n: one.text for n, one in river.items()}}
    again = review_hand(played, "Ann", ranges=given)
    assert [replace(one, caveats=()) for one in again.decisions] == [
        replace(one, caveats=()) for one in review.decisions
    ]
    assert (river["Bo"].given, again.ranges[-1].given) == (False, True)


def test_a_pot_of_three_is_graded_only_once_two_begin_a_street():
    played = hand(
        "p3 cbr 30, p1 cc, p2 cc, d db 2c7d9h, p1 cc, p2 cc, p3 cbr 45, p1 cc, p2 f, "
        "d db Ks, p1 cc, p3 cc"
    )
    ranges = {"flop": {"Ann": "QQ,JJ", "Bo": "88", "Cy": "AA,AKs,54s"}}
    _, check, call, turn = review_hand(played, "Ann", ranges=ranges).decisions
    assert [(one.loss, one.reason) for one in (check, call)] == [(None, "multiway")] * 2
    assert (call.needed, call.equity_against) == (0.25, "ranges")
    assert (turn.basis, "rough_ranges" in turn.caveats) == ("solver", True)


def test_amounts_are_big_blinds_whatever_the_chips():
    cents = {"blinds_or_straddles": [0.05, 0.1, 0], "min_bet": 0.1, "starting_stacks": [1.5] * 3}
    actions = f"{TO_THE_RIVER.replace('50', '0.5')}, p1 cc, p2 cbr 1, p1 cc"
    decision = last(actions, ranges=POLAR | {"Bo": "AA"}, **cents)
    assert (decision.pot, decision.to_call, decision.loss) == approx((20, 10, 10))


def test_a_stack_that_is_not_known_is_taken_to_be_deep():
    actions = f"{TO_THE_RIVER}, p1 cc, p2 cbr 100, p1 cc"
    decision = last(actions, ranges=POLAR | {"Bo": "KK"}, starting_stacks="[inf, inf, inf]")
    assert decision.loss == approx(10, abs=0.1)


def test_progress_rises_to_the_end_and_a_stop_leaves_the_rest_ungraded():
    played, told = hand(f"{TO_THE_RIVER}, p1 cc, p2 cc"), []
    whole = review_hand(played, "Ann", ranges=throughout(POLAR), progress=told.append)
    assert (told == sorted(told), told[-1]) == (True, 1)
    told = [0]
    part = review_hand(
        played, "Ann", ranges=throughout(POLAR), progress=told.append, stop=lambda: told[-1] > 0.5
    )
    assert part.decisions[:2] == whole.decisions[:2]
    assert [(one.loss, one.reason) for one in part.decisions[2:]] == [(None, "stopped")] * 2


@pytest.mark.parametrize(
    ("ranges", "words"),
    [
        ({"flop": {"Di": "AA"}}, "Nobody in this hand is called 'Di'"),
        ({"flop": {"Bo": "AX9"}}, "The flop range of 'Bo': "),
        ({"flop": {"Bo": "QsQd,2c2d"}}, "Each of its hands has a card that is on the board"),
        ({"flop": {"Cy": "AA"}}, "No decision that was reviewed rests on it"),
        ({"river": {"Bo": "AA"}}, "No decision that was reviewed rests on it"),
        ({"preflop": {"Bo": "AA"}}, "a lone opponent who is all-in"),
        ({"Bo": "AA"}, "must be one of preflop, flop, turn, river"),
        ("AA", "ranges by street and player"),
    ],
)
def test_a_range_that_cannot_be_used_is_refused(ranges, words):
    with pytest.raises(InvalidInput, match=words):
        review_hand(hand(f"{TO_THE_FLOP}, p1 cc, p2 cc"), "Ann", ranges=ranges)


def test_with_no_blinds_a_vast_bet_counts_in_full_and_the_least_bet_is_the_unit():
    checks = "p1 cc, p2 cc"
    streets = f"d db 2c7d9h, {checks}, d db Ks, {checks}, d db 3s"
    terms = {"blinds_or_straddles": [0, 0], "antes": [0, 0], "starting_stacks": [9000, 9000]}
    actions = f"{checks}, {streets}, p1 cc, p2 cbr 9000, p1 cc"
    played = hand(actions, "QsQh ????", players=["Ann", "Bo"], **terms)
    review = review_hand(played, "Ann", ranges=throughout(POLAR | {"Bo": "AA"}))
    assert (review.decisions[0].reason, review.decisions[-1].loss) == (
        "off_tables",
        approx(900, 1e-3),
    )
