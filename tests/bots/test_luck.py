import pytest

from holecard import Deck, holdem, odds
from holecard.bots import match
from holecard.bots.luck import board_luck
from holecard.bots.terms import new_hand, setup_for
from holecard.holdem.actions import action_for
from holecard.holdem.deal import record_of


def luck_of(cards, moves, players=2):
    deal = new_hand(setup_for("holdem", "cash", {}), players, players - 1, Deck.stacked(cards))
    for move in moves.split():
        plain = {"f": "fold", "x": "check", "c": "call"}.get(move)
        deal.apply(deal.to_act, action_for(plain) if plain else action_for("raise_to", int(move)))
    return board_luck(record_of(deal, "abc"[:players]))


def aces(board="", **how):
    return odds.equity(["AsAh", "KsKh"], board=board, **how).shares[0]


def test_an_all_in_is_worth_its_equity():
    lost = 2000 * aces()
    assert luck_of("As Ks Ah Kh Kd 7c 2d 3c 9h", "1000 c") == pytest.approx([-lost, lost])


def test_each_street_is_worth_the_pot_that_saw_it():
    lost = 60 * (aces() - aces("Kd7c2d")) + 2000 * aces("Kd7c2d")
    assert luck_of("As Ks Ah Kh Kd 7c 2d 3c 9h", "30 c 970 c") == pytest.approx([-lost, lost])


def test_folded_cards_cannot_come_and_their_holder_has_no_luck():
    lost = 20 * (aces(dead="AdAc") - aces("Kd7c2d", dead="AdAc"))
    luck = luck_of("As Ks Ad Ah Kh Ac Kd 7c 2d", "f c x x 10 f", players=3)
    assert luck == pytest.approx([-lost, lost, 0])


def test_an_adjusted_match_agrees_with_the_plain_one_within_a_narrower_interval():
    plain, adjusted = (
        match(["steady", "raiser"], hands=300, seed=1, adjusted=how) for how in (False, True)
    )
    assert adjusted.margin[0] < plain.margin[0]
    assert adjusted.bb_per_100[0] == pytest.approx(plain.bb_per_100[0], abs=plain.margin[0])
    assert sum(adjusted.bb_per_100) == pytest.approx(0, abs=1e-3)


def test_other_games_and_two_runs_are_adjusted_too():
    rules = holdem.Rules(variant="short_deck", limit="pot", run_twice=True, big_blind_ante=10)
    plain, adjusted = (
        match(["easy", "raiser", "random"], hands=12, seed=1, rules=rules, adjusted=how)
        for how in (False, True)
    )
    assert adjusted.bb_per_100 != plain.bb_per_100
    assert sum(adjusted.bb_per_100) == pytest.approx(0, abs=1e-3)
