"""Early surrender, original bets only, Charlie, doubling totals and the side bets."""

import pytest

from holecard import InvalidInput, odds
from holecard.blackjack import Rules
from holecard.odds.blackjack.exact import move_evs
from holecard.odds.blackjack.shoe import full_shoe
from holecard.odds.blackjack.side_bets import side_bet_ev
from holecard.odds.blackjack.totals import hands_making
from tests.odds.blackjack.brute import Brute, counts

NO_PEEK = {"dealer_peeks": False}
ORIGINAL_BETS = NO_PEEK | {"original_bets_only": True}
CHARLIE = {"charlie": 5}


def gain(**changes):
    """In percent, from the game that the published figures start from."""
    plain = {"decks": 8, "surrender": "none"}
    return 100 * (odds.round_ev(Rules(**plain | changes)) - odds.round_ev(Rules(**plain)))


@pytest.mark.parametrize(
    ("changes", "published"),
    [
        ({"surrender": "early_ten"}, 0.24),
        ({"surrender": "early"}, 0.63),
        (NO_PEEK, -0.11),
        ({"charlie": 6}, 0.16),
        ({"charlie": 7}, 0.01),
    ],
)
def test_a_rule_is_worth_what_is_published(changes, published):
    assert gain(**changes) == pytest.approx(published, abs=0.012)


def test_a_charlie_that_counts_after_a_split_is_worth_a_little_more_than_is_published():
    assert 1.46 < gain(charlie=5) < 1.55


@pytest.mark.parametrize("surrender", ["late", "early"])
def test_original_bets_only_equals_peeking(surrender):
    rules = {"surrender": surrender, "resplit_aces": True}
    assert gain(**rules, **ORIGINAL_BETS) == pytest.approx(gain(**rules), abs=1e-10)


def test_with_a_charlie_original_bets_only_is_better_than_peeking():
    assert gain(**CHARLIE, **ORIGINAL_BETS) > gain(**CHARLIE) + 0.1


@pytest.mark.parametrize(
    ("changes", "shoe"),
    [
        ({"surrender": "early"}, "AA566TTT"),
        ({"surrender": "early_ten"}, "AA566TTT"),
        ({"surrender": "early", **NO_PEEK}, "AA566TTT"),
        (ORIGINAL_BETS, "A556TTT"),
        (CHARLIE, "AA2223TT"),
        (CHARLIE | ORIGINAL_BETS | {"hit_on_21": True}, "AAA224TT"),
        ({"charlie": 6, **NO_PEEK}, "AAA2222TT"),
        ({"double_on": "8-11"}, "446666TT"),
        ({"double_on": "9-12"}, "666669T"),
        ({"double_on": "11"}, "55566TT"),
    ],
    ids=str,
)
def test_a_round_agrees_with_the_engines_play(changes, shoe):
    rules = Rules(**changes, max_hands=1, insurance=False)
    ev = odds.round_ev(rules, counts(shoe))
    assert ev == pytest.approx(Brute(rules, shoe).round_ev())
    usual = Rules(max_hands=1, dealer_peeks=rules.dealer_peeks)
    assert ev != pytest.approx(odds.round_ev(usual, counts(shoe)))


@pytest.mark.parametrize(
    ("changes", "hand", "upcard", "shoe"),
    [
        (ORIGINAL_BETS, "88", "T", "A388888" + "T" * 10),
        (CHARLIE | {"max_hands": 2}, "22", "T", "A222222" + "T" * 9),
        (CHARLIE | ORIGINAL_BETS | {"max_hands": 3}, "22", "T", "AA22222" + "T" * 10),
        # These could use up the shoe.
        (ORIGINAL_BETS, "88", "T", "A3888TTT"),
        (CHARLIE | {"hit_split_aces": True, "hit_on_21": True}, "AA", "9", "AAAAA779T"),
        (CHARLIE | ORIGINAL_BETS | {"max_hands": 3}, "22", "T", "AA22222TTT"),
    ],
    ids=str,
)
def test_a_split_agrees_with_the_engines_play(changes, hand, upcard, shoe):
    rules = Rules(**changes, insurance=False)
    expected = Brute(rules, shoe).action_evs(hand, upcard)
    assert expected["split"]
    assert odds.action_evs(rules, hand, upcard, counts(shoe)) == pytest.approx(expected)


def test_a_hand_added_by_a_split_loses_nothing_to_a_natural_that_takes_original_bets_only():
    def stand(waiting):
        rules, unseen = Rules(**ORIGINAL_BETS), counts("A999")
        return move_evs(rules, ["Ts", "Ks"], "Tc", unseen, ["stand"], hands=2, waiting=waiting)

    assert stand(waiting=1) == {"stand": 0.5}
    assert stand(waiting=0) == {"stand": 0.75}


def test_while_an_early_surrender_is_on_offer_values_are_from_before_the_peek():
    rules, shoe = Rules(surrender="early", insurance=False), "AA45669TTTT"
    asked = Brute(rules, shoe).action_evs("T6", "T")
    evs = odds.action_evs(rules, "T 6", "T", counts(shoe))
    assert evs.pop("surrender") == pytest.approx(asked["surrender"]) == -0.5
    assert max(evs.values()) == pytest.approx(asked["decline"])
    assert move_evs(rules, ["Ts", "6s"], "Tc", counts("AA4569TT"), asked) == pytest.approx(asked)


def test_an_early_surrender_saves_half_the_bet_from_a_certain_natural():
    evs = odds.action_evs(Rules(surrender="early"), "9 6", "A", counts("96ATT"))
    assert evs == {"stand": -1, "hit": -1, "double": -1, "surrender": -0.5}


def test_declining_an_early_surrender_keeps_the_chance_to_insure():
    evs = move_evs(Rules(surrender="early"), ["9s", "6s"], "Ac", counts("TT"), ["decline"])
    assert evs["decline"] == 0


def test_a_total_asked_before_the_peek_is_weighed_before_it():
    early = hands_making(Rules(surrender="early"), ("hard", 16), 0, full_shoe(1))
    assert early == {"6 T": 0.8, "7 9": 0.2}
    assert hands_making(Rules(), ("hard", 16), 0, full_shoe(1))["6 T"] > 0.8


def test_a_charlie_has_won():
    assert odds.action_evs(Rules(charlie=5, **NO_PEEK), "2 2 3 4 5", "A") == {"stand": 1}


@pytest.mark.parametrize(
    ("decks", "name", "published"),
    [
        (6, "perfect_pairs", -0.061093248),
        (8, "perfect_pairs", -0.040963855),
        (6, "21+3", -0.032385724),
        (8, "21+3", -0.027360277),
    ],
)
def test_a_side_bet_is_worth_what_is_published(decks, name, published):
    assert side_bet_ev(Rules(decks=decks), name) == pytest.approx(published, abs=1e-9)


@pytest.mark.parametrize(("rules", "name"), [(Rules(), "lucky"), (Rules(), []), (6, "21+3")])
def test_a_side_bet_needs_rules_and_a_known_name(rules, name):
    with pytest.raises(InvalidInput):
        side_bet_ev(rules, name)
