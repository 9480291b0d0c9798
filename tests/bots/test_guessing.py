import random
from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from holecard import InvalidInput, blackjack, holdem
from holecard.blackjack.hand import tally
from holecard.blackjack.view import Reshuffled
from holecard.bots import deal_from
from holecard.bots.bot import take
from holecard.bots.fields import as_fields
from holecard.holdem.deal import record_of
from holecard.table import commands
from tests.table.evening import EVERYTHING, Evening

SEEDS = range(2)
SHORT = {"stack": 40, "min_buy_in": 1, "max_buy_in": 1000}
TABLES = [
    ("holdem", "cash", EVERYTHING | SHORT | {"ante": 2}),
    ("holdem", "omaha", SHORT | {"ante": 3, "straddle": 20, "big_blind_ante": 5}),
    ("holdem", "short_deck", SHORT | {"seven_deuce": 5, "min_bet": 1, "run_twice": True}),
    ("holdem", "duel", {"stack": 90, "min_bet": 3}),
    ("holdem", "tournament", {"stack": 300, "level_time": 10, "ante_level": 2}),
    ("blackjack", "six_five", {"decks": 1, "penetration": 1, "surrender": "early"}),
    ("blackjack", "european", {"stack": 400, "charlie": 5, "original_bets_only": True}),
    ("blackjack", "classic", {}),
]


def views_in_play(game, name, changes, seed, steps=150):
    """Everyone's and a spectator's, as people come, go, straddle and play at random."""
    rng, evening = random.Random(seed), Evening(game, name, players="", **changes)
    guests = ["ann", "bo", "cy", "di", "ed"][: evening.view().settings.seats]
    for _ in range(steps):
        for guest in guests:
            _meddle(evening, guest, rng)
        views = {guest: evening.view(guest) for guest in guests}
        if evening.view().status == "playing":
            yield from (evening.view(), *views.values())
        if movers := [guest for guest in guests if views[guest].legal]:
            entry = rng.choice(views[guest := rng.choice(movers)].legal)
            choice = take(entry, (entry.min or 0) + rng.choice([0, 1, 7, 30]))
            evening.move(guest, choice.type, choice.amount)
        elif evening.table.due is not None:
            evening.wait()


def _meddle(evening, guest, rng):
    view = evening.view(guest)
    if "sit" in view.can and (evening.view().deal_number or guest != "ed"):
        evening.sit(guest)
    for word, command, chance in (
        ("sit_out", commands.SitOut(), 0.02),
        ("sit_in", commands.SitIn(), 0.1),
        ("straddle", commands.Straddle(True), 0.03),
    ):
        if word in evening.view(guest).can and rng.random() < chance:
            evening.do(guest, command)


@pytest.mark.parametrize(("game", "name", "changes"), TABLES, ids=[table[1] for table in TABLES])
def test_the_deal_looks_the_same_from_the_seat_and_offers_the_same_moves(game, name, changes):
    views = [view for seed in SEEDS for view in views_in_play(game, name, changes, seed)]
    assert len(views) > 100
    for number, view in enumerate(views):
        deal, seat = deal_from(view, number), view.deal.seat
        assert deal.view(seat) == view.deal
        assert seat is None or deal.to_act != seat or deal.legal(seat) == view.legal


def a_hand(cards="As Qd Kh Ks Qc 2h 7c 8d 9h"):
    evening = Evening("holdem", players="ann bo cy", cards=cards)
    evening.move("ann", "deal")
    return evening


def holes_in(deal):
    return record_of(deal, ()).holes


def test_only_the_view_and_the_seed_decide_the_cards_in_whatever_form_the_view_comes():
    view, other = a_hand().view("ann"), a_hand("As 4d 3h Ks 6c 5h Jc Jd Jh").view("ann")
    forms = [view, other, as_fields(view), msgspec.json.decode(msgspec.json.encode(view))]
    assert len({holes_in(deal_from(form, 1)) for form in forms}) == 1
    assert holes_in(deal_from(view, random.Random(1))) == holes_in(deal_from(view, 1))
    held = Counter(card for seed in range(500) for card in holes_in(deal_from(view, seed))[1])
    assert len(held) == 50 and not held.keys() & {"As", "Ks"} and max(held.values()) < 40


def test_given_cards_are_dealt_and_the_hand_plays_to_its_end():
    deal = deal_from(a_hand().view("ann"), 1, holes={1: "AcAd", 2: "3c 3d"}, cards="KcKd4s9s Ts")
    while (seat := deal.to_act) is not None:
        deal.apply(seat, next(o for o in deal.legal(seat) if o.type in ("check", "call")))
    assert isinstance(deal, holdem.Deal) and deal.view(1).hole == ("Ac", "Ad")
    assert deal.view().board == ("Kc", "Kd", "4s", "9s", "Ts")
    assert deal.result.profits == (20, -10, -10)


def a_round(cards, **changes):
    evening = Evening("blackjack", cards=cards, decks=1, **changes)
    evening.bet("ann")
    return evening


def ending(view, seed, **given):
    deal = deal_from(view, seed, **given)
    deal.apply(0, blackjack.Stand())
    return deal.view().dealer.cards


def test_the_hole_card_is_any_that_the_peek_and_the_count_allow():
    evening = a_round("5s 5h 5d 5c Ts  9s Kh 9h 8c", penetration=1)
    evening.stand_round()
    view = evening.bet("ann")
    assert (view.deal.dealer.cards[0], view.shoe.seen[4]) == ("Kh", 4)
    endings = [ending(view, seed) for seed in range(300)]
    assert {cards[1][0] for cards in endings} == set("2346789TJQK")
    assert {card[0] for cards in endings for card in cards[2:]} == set("A2346789TJQK")
    assert ending(view, 1, cards="2c 3c 4c") == ("Kh", "2c", "3c", "4c")


def test_the_shoe_holds_just_the_cards_that_are_unseen_even_after_it_has_run_out():
    views = [view for view in views_in_play(*TABLES[5], seed=0, steps=400) if view.you == 0]
    assert any(Reshuffled() in view.deal.events for view in views)
    for view in views:
        deal = deal_from(view, 1)
        assert len(deal._deck) == view.shoe.left
        assert tally([*deal._deck, deal._dealer[1]], view.shoe.seen) == [4] * 9 + [16]


@pytest.mark.parametrize(
    ("game", "given", "code"),
    [
        ("holdem", {"holes": {1: "Ks Kd"}}, "repeated_card"),
        ("holdem", {"holes": {0: "Ah Ad"}}, "bad_hand"),
        ("holdem", {"holes": {1: "As"}}, "bad_hand"),
        ("holdem", {"holes": {3: "As Ad"}}, "bad_rule"),
        ("holdem", {"holes": ["As Ad"]}, "bad_rule"),
        ("holdem", {"rng": "seed"}, "bad_rule"),
        ("blackjack", {"cards": "Ac"}, "bad_hand"),
        ("blackjack", {"cards": "Kh"}, "repeated_card"),
        ("blackjack", {"holes": {0: "2c 3c"}}, "bad_hand"),
    ],
)
def test_cards_that_the_view_rules_out_are_refused(game, given, code):
    evening = a_hand() if game == "holdem" else a_round("9s Kh 9h 8c")
    with pytest.raises(InvalidInput) as refused:
        deal_from(evening.view("ann"), **given)
    assert refused.value.code == code


def test_what_is_no_view_of_an_open_deal_is_refused():
    view, codes = a_hand().view("ann"), []
    raised = replace(view, rules=view.rules | {"big_blind": 20})
    for wrong in (Evening("holdem").view("ann"), view.deal, {"deal": 1}, raised):
        with pytest.raises(InvalidInput) as refused:
            deal_from(wrong, 1)
        codes.append(refused.value.code)
    assert codes == ["deal_over", "bad_view", "bad_view", "bad_view"]
