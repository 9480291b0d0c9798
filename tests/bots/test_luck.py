from functools import partial
from statistics import fmean

import pytest

from holecard import Deck, holdem, odds
from holecard.bots import match
from holecard.bots.luck import board_luck
from holecard.bots.own import OwnBot
from holecard.bots.probe.audit import audit_for
from holecard.bots.terms import new_hand, setup_for
from holecard.holdem.actions import action_for
from holecard.holdem.deal import record_of
from holecard.table.view_builder import bare_view
from tests.bots.spots import bot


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


@pytest.mark.parametrize(("rival", "share"), [("random", 1), ("raiser", 0.6)])
def test_an_adjusted_match_agrees_with_the_plain_one_within_a_narrower_interval(rival, share):
    plain, adjusted = (
        match(["steady", rival], hands=200, seed=1, adjusted=how) for how in (False, True)
    )
    assert adjusted.margin[0] < share * plain.margin[0]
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


def test_scoring_over_a_range_plays_the_same_hands(tmp_path):
    for how in (False, True):
        match(["steady", "raiser"], hands=10, seed=1, adjusted=how, save=tmp_path / f"{how}.phhs")
    assert (tmp_path / "True.phhs").read_text() == (tmp_path / "False.phhs").read_text()


def test_aces_win_their_edge_over_a_callers_whole_range():
    def shove(view):
        return "raise_to", 1000

    setup = setup_for("holdem", "cash", {})
    audit = audit_for(setup, [bot("caller"), OwnBot(shove, "shove")], 1)
    deals = [new_hand(setup, 2, 1, Deck.stacked("7c As 2d Ah 7d 7h 2s 3c 9h")) for _ in range(40)]
    won = [audit.play(deal, partial(bare_view, setup, deal))[1] for deal in deals]
    edge = 2 * odds.equity(["AsAh", "random"]).shares[0] - 1
    assert deals[0].result.profits[1] == -1000
    assert fmean(won) == pytest.approx(1000 * edge, rel=0.05)
