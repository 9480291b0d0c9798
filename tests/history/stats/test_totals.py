from datetime import UTC, date, datetime, timedelta, timezone
from decimal import Decimal
from statistics import stdev

import pytest

from holecard.history.stats.cuts import CUTS, Filter, place_of, totals_of
from holecard.history.stats.facts import facts_of
from holecard.history.stats.totals import Totals
from tests.history.stats.past import facts, past
from tests.holdem.play import play, start

TWO = (100, 100)


def figures(hands, name="A", **only):
    return totals_of(hands, Filter(**only)).get(name, Totals()).figures()


def test_a_rate_comes_with_its_interval_and_a_share_with_its_sample():
    hands = [facts(moves, TWO) for moves in ("f", "30 f", "30 90 f", "c c c c 90 c")]
    a = figures(hands)
    assert (a.hands, a.net, a.bb_per_100, a.all_ins) == (4, 125, 312.5, 1)
    assert a.margin == pytest.approx(196 * stdev([0.5, -1, 3, 10]) / 2, rel=1e-4)
    adjusted = [0.5, -1, 3, 20 * 42 / 44 - 10]
    assert a.expected_net == pytest.approx(10 * sum(adjusted))
    assert a.expected_bb_per_100 == pytest.approx(25 * sum(adjusted))
    assert a.expected_margin == pytest.approx(196 * stdev(adjusted) / 2, rel=1e-4)
    assert (a.vpip, a.samples["vpip"], a.three_bet, a.samples["three_bet"]) == (1 / 3, 3, 0.5, 2)
    assert (a.steal, a.samples["steal"], a.aggression) == (None, 0, None)


def test_one_hand_has_no_interval_and_none_has_no_rate():
    one, none = figures([facts("f", TWO)]), figures([])
    assert (one.bb_per_100, one.margin, none.hands, none.bb_per_100) == (50, None, 0, None)


def test_amounts_add_exactly_across_decimals():
    hands = [facts("30 f", TWO, decimals=places) for places in [2] * 1000 + [0, 8]]
    assert figures(hands, "B").net == Decimal("110.0000001")


def test_kinds_of_money_are_never_added_and_tournaments_are_rated_apart():
    cash = [facts("f", TWO, currency="USD", decimals=2), facts("30 f", TWO, currency="EUR")]
    a = figures(cash)
    assert (a.net, a.expected_net, a.bb_per_100) == (None, None, -25)
    a = figures([*cash, facts("f", TWO, tournament="7"), facts("f", TWO)])
    assert (a.hands, a.net, a.bb_per_100, a.expected_bb_per_100) == (4, None, None, None)
    assert {kind: (one.net, one.bb_per_100) for kind, one in a.money.items()} == {
        "EUR": (-10, -100),
        "USD": (Decimal("0.05"), 50),
        "chips": (5, 50),
        "tournament": (5, 50),
    }


def test_without_luck_nothing_is_called_expected():
    a = figures([facts_of(past(play(start(TWO), "100 c")), luck=False)])
    assert (a.net, a.expected_net, a.expected_bb_per_100, a.all_ins) == (100, None, None, None)


def test_merged_totals_are_those_of_all_the_hands():
    hands = [facts("30 c 40 f", TWO), facts("f", TWO, currency="USD"), facts("30 90 f", TWO)]
    merged = totals_of(hands[:2])["A"]
    merged.merge(totals_of(hands[2:])["A"])
    assert merged.figures() == figures(hands)


NEW_YEAR = datetime(2025, 12, 31, 20, tzinfo=timezone(timedelta(hours=-5)))
MIXED = [
    facts("f", TWO, currency="USD", decimals=2, when=NEW_YEAR),
    facts("f f", (100,) * 3, when=datetime(2025, 12, 31, tzinfo=UTC)),
    facts("f", TWO, tournament="7"),
]


@pytest.mark.parametrize(
    ("only", "hands"),
    [
        ({"positions": ["SB"]}, 1),
        ({"games": ["texas"]}, 3),
        ({"games": ["texas/pot", "omaha"]}, 0),
        ({"stakes": ["0.05/0.10"]}, 1),
        ({"stakes": ["5/10"]}, 1),
        ({"stakes": ["USD", "tournament"]}, 2),
        ({"since": date(2026, 1, 1)}, 1),
        ({"until": date(2026, 1, 1)}, 2),
    ],
)
def test_filters_cut_the_hands(only, hands):
    assert figures(MIXED, **only).hands == hands


def test_each_cut_names_a_hands_group():
    assert {by: [cut(hand, hand.players[0]) for hand in MIXED] for by, cut in CUTS.items()} == {
        "position": ["BB", "SB", "BB"],
        "game": ["texas/no"] * 3,
        "stakes": ["0.05/0.10 USD", "5/10 chips", "tournament"],
        "month": ["2026-01", "2025-12", "undated"],
    }


@pytest.mark.parametrize(
    "groups", [["LJ", "BTN", "BB"], ["0.50/1.00 USD", "5/10 USD", "25/50 USD", "tournament"]]
)
def test_groups_come_in_a_players_order(groups):
    assert sorted(sorted(groups), key=place_of) == groups
