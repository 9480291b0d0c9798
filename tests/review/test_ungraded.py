import pytest
from msgspec.structs import replace
from pytest import approx

from holecard.errors import InvalidInput
from holecard.review import review_hand
from holecard.review.hand import review_past
from tests.review.hands import TO_THE_RIVER, hand

CALLED_DOWN = "p3 f, p1 cc, p2 cc, d db 2s7s9s, p1 cc, p2 cbr 10, p1 cc"
FIXED = {"variant": "'FT'", "min_bet": None, "small_bet": 10, "big_bet": 20}


@pytest.mark.parametrize(
    ("holes", "changes", "reason"),
    [
        ("AsKsQhJh ???????? ????????", {"variant": "'PO'"}, "variant"),
        ("AsKs ???? ????", FIXED, "limit"),
    ],
)
def test_other_games_get_equity_and_price_but_no_grade(holes, changes, reason):
    review = review_hand(hand(CALLED_DOWN, holes, **changes), "Ann")
    assert {(one.loss, one.basis, one.reason) for one in review.decisions} == {
        (None, "none", reason)
    }
    call = review.decisions[-1]
    assert (call.needed, call.equity_against, review.ranges) == (0.25, "random", ())
    assert 0.8 < call.equity < 1


def test_cards_that_the_file_lacks_leave_only_the_price():
    call = review_hand(hand(f"{TO_THE_RIVER}, p1 cbr 50, p2 cc"), "Bo").decisions[-1]
    assert (call.reason, call.loss, call.equity, call.needed) == ("hidden_cards", None, None, 0.25)


def test_a_seven_deuce_that_plays_for_a_bounty_is_not_graded():
    past = hand("p3 cbr 30, p1 f, p2 f", "???? ???? 7s2h")._past
    record = replace(past.record, terms=replace(past.record.terms, bounty=50))
    review = review_past(replace(past, record=record), "Cy")
    assert (review.decisions[0].reason, review.leaves_out) == ("bounty", ("bounty",))


def test_a_player_with_no_decision_still_has_a_result():
    review = review_hand(hand("p3 f, p1 f"), 1)
    assert (review.player, review.decisions, review.net) == ("Bo", (), approx(0.5))


@pytest.mark.parametrize(
    ("what", "player", "words"),
    [("AsKs", 0, "must be a RecordedHand"), (None, 3, "from 0 to 2"), (None, "Di", "'Ann', 'Bo'")],
)
def test_a_question_that_makes_no_sense_is_refused(what, player, words):
    with pytest.raises(InvalidInput, match=words):
        review_hand(what or hand("p3 f, p1 f"), player)
