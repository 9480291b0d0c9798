"""Omaha, hi-lo and short deck: how a hand is made, and how a pot is shared."""

import random
from itertools import combinations

import pytest

from holecard import Deck, InvalidInput, holdem
from holecard.holdem.variant import VARIANTS
from holecard.holdem.view import winning_hand
from tests.holdem.play import events, play, start

HI_LO = holdem.Rules(variant="omaha_hi_lo", limit="pot")


def hands(variant, hole, board):
    entry, cards = VARIANTS[variant], (tuple(hole.split()), tuple(board.split()))
    return [hand.name for hand in (entry.made_hand(*cards), *entry.other_hands(*cards, ()))]


def checked_down(holes, board, rules, stacks=None):
    deal = start(stacks or [500] * len(holes), holes, board, rules)
    while deal.to_act is not None:
        play(deal, "c")
    return deal


def paid(deal):
    return [(won.seat, won.half, won.amount) for won in events(deal, "won")]


@pytest.mark.parametrize(
    ("hole", "board", "name"),
    [
        ("As Kd 7c 2h", "Qs Js 9s 4s 3d", "high card, ace"),  # one spade makes no flush
        ("As Ks Qs Js", "Ts 9s 2d 2h 4c", "a pair of twos"),  # nor do four, with two on the board
        ("Ac Ad Ah As", "Kc 9d 7h 4s 2c", "a pair of aces"),
        ("Ac Kd 3h 2s", "9c 9d 9h 9s 5c", "three of a kind, nines"),
        ("Kc Qd 3h 2s", "Kd Kh Qs 7c 7d", "a full house, kings full of queens"),
        ("Kc 4d 3h 2s", "Kd Kh Qs Qc 9d", "three of a kind, kings"),
        ("Tc 2d 2h 3s", "9c 8d 7h 6s Kc", "a pair of twos"),
    ],
)
def test_an_omaha_hand_has_exactly_two_hole_cards(hole, board, name):
    assert hands("omaha", hole, board) == [name]


@pytest.mark.parametrize(
    ("hole", "board", "names"),
    [
        ("Ac 2d Kh Ks", "Kd 7h 5s 3c Qd", ["three of a kind, kings", "a low of 7-5-3-2-A"]),
        ("Ac 2c Kh Qs", "3c 4c 5c Td Jd", ["a straight flush, five high", "a low of 5-4-3-2-A"]),
        ("Ac 2d Kh Qs", "2c 7h 8s Td 9d", ["a pair of twos"]),  # the deuce is counterfeited
        ("Ac 2d 3h Qs", "2c 7h 8s Td Jd", ["a pair of twos", "a low of 8-7-3-2-A"]),
        ("Ac Kd Kh Qs", "2c 3h 4s 5d 7d", ["a pair of kings"]),  # one low card is not enough
        ("Ac 2d 3h 4s", "5c 6h 9s Td Kd", ["high card, ace"]),  # nor are two on the board
    ],
)
def test_a_low_is_chosen_afresh_and_must_be_eight_or_better(hole, board, names):
    assert hands("omaha_hi_lo", hole, board) == names


def test_a_low_is_compared_from_its_highest_card_down():
    deal = checked_down(["6c5dKhKs", "Ac7dQhQs"], "2c3h4sJdTd", HI_LO)
    assert paid(deal) == [(0, "high", 10), (0, "low", 10)]


def test_with_no_low_the_high_hand_takes_all():
    deal = checked_down(["Ac2d3h4s", "KcKdQhQs"], "5c6h9sTdKh", HI_LO)
    assert paid(deal) == [(1, None, 20)]


def test_a_shared_low_is_quartered_and_the_odd_chips_go_high_and_then_left():
    rules = holdem.Rules(variant="omaha_hi_lo", ante=1)
    deal = checked_down(["Ac2dJhJs", "Ad2hQcQd", "KcKs9h9s"], "Kd7h5s3cTd", rules)
    assert paid(deal) == [(2, "high", 17), (0, "low", 8), (1, "low", 8)]
    rules = holdem.Rules(variant="omaha_hi_lo", ante=1, big_blind_ante=2)
    deal = checked_down(["Ac2dJhJs", "Ad2hQcQd", "KcKs9h9s"], "Kd7h5s3cTd", rules)
    assert paid(deal) == [(2, "high", 18), (0, "low", 9), (1, "low", 8)]
    view = deal.view()
    assert [winning_hand(view, won).ranks for won in events(deal, "won")] == ["KT7", *["7532A"] * 2]


def test_each_side_pot_has_a_low_only_if_one_of_its_own_players_does():
    deal = start([20, 100, 100], ["Ac2dJhJs", "9c9dQcQd", "KcKs9h9s"], "Kd7h5s3cTd", HI_LO)
    play(deal, "35 c c 65 c")
    assert paid(deal) == [(2, None, 160), (2, "high", 30), (0, "low", 30)]


def test_a_hand_that_is_behind_for_high_still_shows_its_low():
    deal = checked_down(["KcKs9h9s", "Ac2dJhJs", "Ad4hQcQd"], "Kd7h5s3cTd", HI_LO)
    assert [event.type for event in events(deal, "shown", "mucked")] == ["shown", "shown", "mucked"]


@pytest.mark.parametrize(
    ("holes", "board", "name"),
    [
        (["Ah6h", "KcKd"], "Kh9h9cJh7d", "a flush, ace high"),
        (["Tc9d", "QcQd"], "Qh8s7cJdAs", "a straight, queen high"),
        (["Ac6d", "KcKd"], "7h8s9cKhQd", "a straight, nine high"),
        (["Tc6d", "Ac6h"], "7h8s9cKhQd", "a straight, ten high"),
        (["Ah6h", "9c9d"], "7h8h9h9sKd", "a straight flush, nine high"),
        (["9c9d", "AhKh"], "7h8h9h9sKd", "four of a kind, nines"),
    ],
)
def test_short_deck_has_its_own_ladder(holes, board, name):
    view = checked_down(holes, board, holdem.Rules(variant="short_deck")).view()
    assert (view.result.profits, view.players[0].hand.name) == ((10, -10), name)


def test_the_ace_of_short_decks_lowest_straight_is_among_its_five_cards():
    hand = VARIANTS["short_deck"].made_hand(("Ac", "6d"), ("7h", "8s", "9c"))
    assert hand.cards == ("9c", "8s", "7h", "6d", "Ac")


def test_a_short_deck_flush_is_decided_by_its_kicker():
    deal = checked_down(["Qh6h", "Kh7h"], "Ah9h8hTcTd", holdem.Rules(variant="short_deck"))
    assert [won.kicker for won in events(deal, "won")] == ["K"]


def test_short_decks_five_card_hands_come_in_the_known_numbers():
    """Of the 126 sets of five ranks, six are straights."""
    variant, ranks = VARIANTS["short_deck"], "6789TJQKA"
    unsuited = [tuple(map(str.__add__, five, "ccccd")) for five in combinations(ranks, 5)]
    suited = [tuple(rank + "c" for rank in five) for five in combinations(ranks, 5)]
    kinds = [variant.made_hand(five[:2], five[2:]).category for five in unsuited + suited]
    counts = [kinds.count(kind) for kind in ("high_card", "straight", "flush", "straight_flush")]
    assert counts == [120, 6, 120, 6]


def test_short_deck_passes_over_the_small_cards_of_a_full_deck():
    deck = Deck()
    deck.shuffle(random.Random(1))
    kept = [str(card) for card in deck if str(card)[0] not in "2345"]
    deal = holdem.Deal(holdem.Rules(variant="short_deck"), stacks=[10, 10], button=1, deck=deck)
    assert play(deal, "c").view(0).hole == (kept[0], kept[2])
    assert list(deal.view().board) == kept[4:9]


def test_a_script_holds_only_cards_of_its_own_pack_and_variant():
    with pytest.raises(InvalidInput, match="2c is not in this game's pack"):
        holdem.Script(["As2c", "KsKd"], variant="short_deck")
    with pytest.raises(InvalidInput, match="different variants"):
        holdem.Deal(HI_LO, stacks=[50, 50], button=0, deck=holdem.Script(["AsAd", "KsKd"]))


@pytest.mark.parametrize(
    ("variant", "run_twice", "most"),
    [
        *(("omaha", False, 11), ("omaha", True, 10), ("short_deck", True, 13)),
        *(("omaha_five", False, 9), ("omaha_five_hi_lo", True, 8), ("short_deck", False, 15)),
    ],
)
def test_the_pack_never_runs_out(variant, run_twice, most):
    rules = holdem.Rules(variant=variant, run_twice=run_twice)
    deal = holdem.Deal(rules, stacks=[10] * most, button=0, deck=Deck())
    while deal.to_act is not None:
        deal.apply(deal.to_act, deal.legal(deal.to_act)[-1])
    assert not deal.result.void
    assert len(deal.view().second_board) == 5 * run_twice
    with pytest.raises(InvalidInput, match=f"2 to {most} players"):
        holdem.Deal(rules, stacks=[10] * (most + 1), button=0, deck=Deck())


@pytest.mark.parametrize("rule", [{"variant": "stud"}, {"limit": "spread"}, {"run_twice": 1}])
def test_an_unknown_game_is_refused_with_the_choices(rule):
    with pytest.raises(InvalidInput, match="must be one of"):
        holdem.Rules(**rule)
