"""Side bets, and one seat on several boxes."""

from itertools import product

import pytest

from holecard import Deck, InvalidInput
from holecard.blackjack import Deal, Rules
from holecard.blackjack.actions import ACTIONS
from holecard.blackjack.record import RoundRecord
from holecard.blackjack.side_bets import SIDE_BETS
from holecard.blackjack.view import SideBet
from tests.blackjack.play import offered

BOTH = tuple(SIDE_BETS)


def deal_out(cards, bets, moves="", stack=1000, side_bets=(), **rules):
    deal = Deal(
        Rules(side_bets=BOTH, **rules),
        bets=bets,
        side_bets=side_bets,
        stacks=[stack] * len(bets),
        deck=Deck.stacked(cards, 6),
    )
    for move in moves.split():
        deal.apply(deal.to_act, ACTIONS[move])
    return deal


@pytest.mark.parametrize(
    ("first", "second", "upcard", "pairs", "poker"),
    [
        ("8h", "8h", "2c", 25, -1),
        ("8h", "8d", "8c", 12, 9),
        ("8h", "8s", "9h", 6, -1),
        ("Kh", "Qh", "2h", -1, 9),
        ("Ah", "3d", "2c", -1, 9),
        ("Ah", "Qd", "Kc", -1, 9),
        ("Ah", "2d", "Kc", -1, -1),
    ],
)
def test_side_bets_are_decided_by_the_first_cards(first, second, upcard, pairs, poker):
    sides = [{"21+3": 3, "perfect_pairs": 2}]
    deal = deal_out(f"{first} {upcard} {second} 5s", [10], side_bets=sides)
    decided = (SideBet("perfect_pairs", 2, 2 * pairs), SideBet("21+3", 3, 3 * poker))
    view = deal.view()
    assert view.players[0].boxes[0].side_bets == view.events[2].side_bets == decided


@pytest.mark.parametrize(
    ("name", "value"), [("perfect_pairs", -0.061093248), ("21+3", -0.032385724)]
)
def test_the_pay_tables_give_the_published_values_on_six_decks(name, value):
    total = 0
    for first, second, upcard in product(Deck(), repeat=3):
        ways = 6 * (6 - (second == first)) * (6 - (first, second).count(upcard))
        total += ways * SIDE_BETS[name](first, second, upcard)
    assert total / (312 * 311 * 310) == pytest.approx(value, abs=1e-9)


def test_a_side_bet_is_paid_even_if_the_dealer_has_a_natural():
    deal = deal_out("8h Ts 8h Ad", [10], side_bets=[{"perfect_pairs": 2}])
    assert (deal.result.profits, deal.result.stacks) == ((40,), (1040,))


def test_a_side_bet_is_staked_until_the_end_and_a_split_does_not_decide_it_again():
    placed = {"bets": [10], "side_bets": [{"perfect_pairs": 2}]}
    assert offered(deal_out("8h 9s 8s 9d", stack=21, **placed)) == "hit stand surrender"
    deal = deal_out("8h 9s 8s 9d 8h 8s", moves="split stand stand", **placed)
    assert deal.result.profits == (12 - 20,)


def test_a_void_round_pays_no_side_bet():
    deal = deal_out("8h 9s 8h 9d", [10], side_bets=[{"perfect_pairs": 2}])
    deal.void()
    player = deal.view().players[0]
    assert (player.stack, player.boxes[0].side_bets) == (1000, (SideBet("perfect_pairs", 2, None),))


def test_cards_go_round_the_boxes_and_each_is_played_and_paid_by_itself():
    cards = "Th 6h Ah 9s Td 5d Kd 9d Ks"
    deal = deal_out(cards, [[10, 20], 30], "stand double")
    ann, bo = deal.view().players
    assert [(h.box, h.cards, h.profit) for h in ann.hands] == [
        *((0, ("Th", "Td"), 10), (1, ("6h", "5d", "Ks"), 40))
    ]
    assert (ann.bet, bo.bet, deal.result.profits) == (30, 30, (50, 45))
    drawn = RoundRecord(deal.view()).draws([])
    assert [card for card, _ in drawn] == cards.split()


def test_each_box_splits_up_to_the_limit():
    deal = deal_out("8h 9h 6s 8d 9d Td 8c 8s 9c", [[10, 20]], "split", max_hands=2)
    assert "split" not in offered(deal)
    for move in ("stand", "stand", "split"):
        deal.apply(0, ACTIONS[move])
    view = deal.view()
    assert [(hand.box, hand.bet) for hand in view.players[0].hands] == [(0, 10)] * 2 + [(1, 20)] * 2
    assert view.active_hand == 2


def test_each_box_is_insured_by_itself_from_the_one_stack():
    cards = "Th Ts Tc As 9d 9h 9c Kd"
    deal = deal_out(cards, [[10, 20, 40]], "decline insure", stack=99)
    assert [box.insurance for box in deal.view().players[0].boxes] == [0, 10, 0]
    assert [(e.box, e.profit) for e in deal.view().events if e.type == "insurance_settled"] == [
        (1, 20)
    ]
    assert deal.result.profits == (20 - 70,)


def test_a_natural_takes_each_boxs_original_bet():
    rules = {"dealer_peeks": False, "original_bets_only": True}
    deal = deal_out("8h 6h Ts 8d 5d Ad 9c 9d 2c", [[10, 20]], "split stand stand double", **rules)
    assert [hand.profit for hand in deal.view().players[0].hands] == [-10, 0, -20]


@pytest.mark.parametrize(
    ("bets", "side_bets", "says"),
    [
        ([[]], (), "boxes must be a whole number from 1 to 3"),
        ([[1] * 4], (), "boxes must be a whole number from 1 to 3"),
        ([[60, 50]], (), "bet must be a whole number from 1 to 40"),
        ([90], [{"21+3": 11}], r"21\+3 must be a whole number from 1 to 10"),
        ([10], [{"perfect_pairs": 1}], "no side bet 'perfect_pairs'"),
        ([[10, 10]], [{"21+3": 1}], "an entry for each bet"),
        ([10], [{}, {}], "an entry for each bet"),
        ([10], [5], "side_bets must be"),
        ([10], {"21+3": 1}, "side_bets must be"),
    ],
)
def test_bets_that_make_no_sense_are_refused(bets, side_bets, says):
    with pytest.raises(InvalidInput, match=says):
        Deal(Rules(side_bets=["21+3"]), bets=bets, side_bets=side_bets, stacks=[100], deck=Deck())
