"""Early surrender, original bets only, Charlie and the doubling totals."""

import pytest

from tests.blackjack.play import offered, play

NO_PEEK = {"dealer_peeks": False, "insurance": False, "surrender": "none"}


def ending(deal):
    return [
        hand.special or hand.outcome for hand in deal.view().players[0].hands
    ], deal.result.profits[0]


def test_early_surrender_comes_before_insurance_and_saves_half_from_a_natural():
    deal = play("Th 6d|9c 9d", "As Kd", surrender="early")
    assert (deal.view().early, offered(deal)) == (True, "decline surrender")
    deal = play("Th 6d|9c 9d", "As Kd", moves="surrender decline", surrender="early")
    assert (deal.to_act, deal.view().early, offered(deal)) == (1, False, "decline insure")
    deal = play("Th 6d|9c 9d", "As Kd", moves="surrender decline decline", surrender="early")
    assert deal.result.profits == (-5, -10)
    assert [e.early for e in deal.view().events if e.type == "acted"] == [True, True, False]


@pytest.mark.parametrize(
    ("surrender", "dealer", "moves", "then"),
    [
        ("early", "Ts 7d", "decline", "hit stand double"),
        ("early", "9s 7d", "", "hit stand double surrender"),
        ("early_ten", "Ts 7d", "", "decline surrender"),
        ("early_ten", "As 7d", "", "decline insure"),
        ("early_ten", "As 7d", "decline", "hit stand double"),
    ],
)
def test_surrender_is_offered_once_and_early_ten_never_against_an_ace(
    surrender, dealer, moves, then
):
    assert offered(play("Th 6d", dealer, moves=moves, surrender=surrender)) == then


def test_a_natural_is_not_asked_to_surrender():
    assert ending(play("Ah Kd", "Ts 7d", surrender="early")) == (["natural"], 15)


@pytest.mark.parametrize(("surrender", "profit"), [("early", -5), ("late", -10)])
def test_with_no_peek_only_an_early_surrender_holds_against_a_natural(surrender, profit):
    deal = play("Th 6d", "Ts Ad", moves="surrender", dealer_peeks=False, surrender=surrender)
    assert deal.result.profits == (profit,)


@pytest.mark.parametrize(
    ("hand", "draws", "moves", "outcomes", "otherwise"),
    [
        ("6h 5d", "9c", "double", ["dealer_natural"], -20),
        ("Th 2d", "Kc", "double", ["dealer_natural"], -20),
        ("8h 8d", "3c 9c Tc Kc", "split double hit", ["dealer_natural", "returned"], -30),
    ],
)
def test_a_natural_takes_the_original_bet_only(hand, draws, moves, outcomes, otherwise):
    deal = play(hand, "Ts Ad", draws, moves, original_bets_only=True, **NO_PEEK)
    assert ending(deal) == (outcomes, -10)
    assert play(hand, "Ts Ad", draws, moves, **NO_PEEK).result.profits == (otherwise,)


def test_original_bets_only_spares_nothing_without_a_natural():
    deal = play("6h 5d", "Ts Kd", "2c", "double", original_bets_only=True, **NO_PEEK)
    assert ending(deal) == (["lower"], -20)


@pytest.mark.parametrize("dealer", ["Ts Kd", "Ts Ad", "6s 5d"])
def test_a_charlie_wins_at_once_whatever_the_dealer_has(dealer):
    deal = play("2h 3d", dealer, "2c 4c 3c", "hit hit hit", charlie=5, **NO_PEEK)
    assert ending(deal) == (["charlie"], 10)
    assert len(deal.view().dealer.cards) == 2


def test_a_charlie_shows_while_others_still_play():
    deal = play("2h 3d|Tc 9d", "9s 9h", "2c 4c 3c", "hit hit hit", charlie=5)
    [hand] = deal.view().players[0].hands
    assert (deal.to_act, hand.outcome, hand.special) == (1, "higher", "charlie")


def test_a_charlie_needs_all_its_cards_and_no_bust():
    assert offered(play("2h 3d", "9s 9h", "2c 4c 3c", "hit hit hit", charlie=6)) == "hit stand"
    assert ending(play("2h 3d", "9s 9h", "4c 5c Kc", "hit hit hit", charlie=5)) == (["bust"], -10)


@pytest.mark.parametrize(
    ("double_on", "totals"), [("8-11", [8, 9, 10, 11]), ("9-12", [9, 10, 11, 12]), ("11", [11])]
)
def test_doubling_is_on_those_hard_totals_only(double_on, totals):
    def doubles(hand):
        return "double" in offered(play(hand, "6s 9h", double_on=double_on))

    assert [4 + other for other in range(3, 10) if doubles(f"4h {other}d")] == totals
    assert not any(map(doubles, ("Ah Ad", "Ah 7d", "Ah 8d")))
