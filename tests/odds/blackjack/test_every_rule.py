"""No field of `Rules` is ignored: a new one fails here until it has an entry."""

import pytest
from msgspec.structs import replace

from holecard import InvalidInput, odds
from holecard.blackjack import Rules
from holecard.odds.blackjack.strategy import basic_chart
from tests.odds.blackjack.brute import Brute, counts

BASE = Rules(decks=2)
# For each field: other values for it, what else they need to matter, and a hand that shows it.
MODELLED = {
    "decks": ([1, 8], {}, "T 6 T"),
    "dealer_hits_soft_17": ([True], {}, "T 6 6"),
    "dealer_peeks": ([False], {}, "6 5 T"),
    "natural_pays": (["6:5"], {}, "A T 6"),
    "ties": (["dealer"], {}, "T 8 8"),
    "hit_on_21": ([True], {"charlie": 5}, "A 2 3 5 T"),
    "double_on": (["8-11", "9-11", "9-12", "10-11", "11", "none"], {}, "A 6 5"),
    "double_after_split": ([False], {}, "4 4 6"),
    "max_hands": ([1, 2, 3], {}, "8 8 6"),
    "resplit_aces": ([True], {}, "A A 6"),
    "hit_split_aces": ([True], {}, "A A 6"),
    "surrender": (["none", "early", "early_ten"], {}, "T 6 T"),
    "original_bets_only": ([True], {"dealer_peeks": False}, "6 5 T"),
    "charlie": ([5, 6, 7], {}, "2 3 T"),
}
# The exact values are for the first round from a shoe, and of the first bet alone.
BESIDE_THE_ROUND = {"penetration": 0.1, "insurance": False, "side_bets": ("perfect_pairs", "21+3")}


def test_every_field_has_an_entry():
    assert sorted([*MODELLED, *BESIDE_THE_ROUND]) == sorted(Rules.__struct_fields__)


@pytest.mark.parametrize("field", MODELLED)
def test_the_exact_values_change_with_the_field(field):
    values, needs, cards = MODELLED[field]
    usual = replace(BASE, **needs)
    *hand, upcard = cards.split()
    others = [replace(usual, **{field: value}) for value in values]
    for rules in others:
        assert abs(odds.round_ev(rules) - odds.round_ev(usual)) > 1e-9
        assert odds.action_evs(rules, hand, upcard) != odds.action_evs(usual, hand, upcard)


@pytest.mark.parametrize("field", BESIDE_THE_ROUND)
def test_the_field_changes_nothing_in_the_engines_play_of_a_first_bet(field):
    usual, shoe = Rules(max_hands=1), "A56TTT"
    rules = replace(usual, **{field: BESIDE_THE_ROUND[field]})
    played = Brute(rules, shoe).round_ev()
    assert played == pytest.approx(Brute(usual, shoe).round_ev())
    assert odds.round_ev(rules, counts(shoe)) == pytest.approx(played)
    assert basic_chart(rules).rows() == basic_chart(usual).rows()


def test_insurance_has_a_value_only_where_it_is_offered():
    assert odds.insurance_ev(BASE) < 0
    with pytest.raises(InvalidInput, match="no insurance"):
        odds.insurance_ev(replace(BASE, insurance=False))


@pytest.mark.parametrize("field", [*MODELLED, *BESIDE_THE_ROUND])
def test_the_simulator_changes_with_the_field(field):
    values, needs, _ = MODELLED.get(field) or ([BESIDE_THE_ROUND[field]], {}, "")
    usual = replace(BASE, **needs)
    runs = [
        odds.simulate(rules, 300_000, seed=1, spread=8)
        for rules in (usual, *(replace(usual, **{field: value}) for value in values))
    ]
    assert runs[0] not in runs[1:]
