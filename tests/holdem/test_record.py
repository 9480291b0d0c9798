import random

import msgspec
import pytest

from holecard import Deck, holdem
from holecard.holdem.actions import action_for
from holecard.holdem.deal import deal_on, record_of
from holecard.holdem.record import HandRecord
from holecard.holdem.steps import steps_in
from holecard.holdem.terms import terms_under
from holecard.holdem.view import Acted, Pot, Shown, Won
from tests.holdem.play import play, random_move, random_terms, start


def recorded(deal):
    stored = msgspec.json.encode(record_of(deal, "abcdefghi"[: len(deal.view().players)]))
    return msgspec.json.decode(stored, type=HandRecord)


@pytest.mark.parametrize("seed", range(8))
def test_a_record_and_its_steps_agree_with_the_engine_at_every_decision(seed):
    rng = random.Random(seed)
    for _ in range(60):
        terms, deck = random_terms(rng), Deck()
        deck.shuffle(rng)
        deal, seen, seats = deal_on(terms, deck), {}, range(len(terms.stacks))
        while (seat := deal.to_act) is not None:
            view = seen[len(deal.view().events)] = deal.view(0)
            assert recorded(deal).view(0) == view
            for step in steps_in(view)[-1:]:
                assert step.after.stacks == tuple(player.stack for player in view.players)
                assert (step.after.pot, step.after.pots) == (view.pot, view.pots)
            if rng.random() < 0.01:
                deal.void()
            else:
                deal.apply(seat, action_for(*random_move(rng, deal.legal(seat))))
        record = recorded(deal)
        assert [record.view(s) for s in (None, *seats)] == [deal.view(s) for s in (None, *seats)]
        replayed = record.views_before(0)
        assert all(replayed[n] == seen[n] for n in seen if type(record.events[n]) is Acted)


def test_the_steps_tell_a_bet_from_a_raise_and_show_each_pot_until_it_is_paid():
    record = recorded(play(start([50, 500, 500]), "30 50 c c 20 60 c c c c c"))
    raises = [s for s in record.steps() if type(s.event) is Acted and s.event.action == "raise_to"]
    assert [(s.opens, s.before.price, s.after.raises) for s in raises] == [
        *((False, 10, 1), (False, 30, 2), (True, 0, 1), (False, 20, 2))
    ]
    *_, both, main = record.views_before(None)
    assert both.pots == (Pot(150, (0, 1, 2)), Pot(120, (1, 2)))
    assert (main.pots, main.players[1].stack) == (both.pots[:1], 510)


def test_a_player_may_show_afterwards():
    record = recorded(play(start([500] * 3), "c c c 10 f f"))
    assert record.view().players[1].cards is None
    shown = record.with_shown(1).view()
    assert shown.events == (*record.events, Shown(1, ("Ks", "Kh")))
    assert shown.players[1].hand.name == "a pair of kings"


def test_a_kicker_is_named_once_the_hand_that_it_beat_is_shown():
    record = recorded(play(start([500] * 2, ["AsKh", "AhQc"], "Ad7c5h3s2d"), "c " * 8))
    assert Won(0, 0, 20, None) in record.events
    assert Won(0, 0, 20, "K") in record.with_shown(1).events


def test_a_reader_knows_only_their_own_cards_and_those_shown():
    record = recorded(play(start([500] * 3), "f " + "c " * 8))
    assert record.known_to([2]).holes == (("As", "Ah"), ("??", "??"), ("5s", "5h"))
    assert record.draws([])[:4] == [("As", 0), ("??", 1), ("??", 2), ("Ah", 0)]


def test_a_missed_small_blind_is_dead_and_buys_no_share_of_a_side_pot():
    terms = terms_under(holdem.Rules(), [500, 500, 15], 2, missed=[2])
    deal = play(deal_on(terms, Deck()), "c c c")
    assert deal.view().pots == (Pot(35, (0, 1, 2)),)
    assert [player.stack for player in deal.view().players] == [490, 490, 0]
