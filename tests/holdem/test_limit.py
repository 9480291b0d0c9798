import pytest

from holecard import IllegalAction, holdem
from tests.holdem.play import decision, play, posted, start

POT = holdem.Rules(small_blind=100, big_blind=200, limit="pot")
FIXED = holdem.Rules(limit="fixed")
DEEP = [10_000] * 3


@pytest.mark.parametrize(
    ("stacks", "moves", "expected"),
    [
        (DEEP, "", (2, 200, [400, 700])),
        (DEEP, "700", (0, 600, [1200, 2300])),
        (DEEP, "c", (0, 100, [400, 800])),
        (DEEP, "c c", (1, 0, [400, 800])),
        (DEEP[:2], "", (1, 100, [400, 600])),
        (DEEP, "c c c", (0, 0, [200, 600])),
        (DEEP, "c c c 600", (1, 600, [1200, 2400])),
        ([10_000, 10_000, 650], "", (2, 200, [400, 650])),
        # After a short all-in the pot is what is really in it, and the least raise is a full one.
        ([10_000, 10_000, 250], "250", (0, 150, [450, 950])),
        ([250, 10_000, 10_000], "c c c 50", (1, 50, [250, 750])),
        ([10_000, 900, 10_000], "c c c 600 700 c", (0, 100, None)),
    ],
)
def test_pot_limit_is_a_call_and_then_the_whole_pot(stacks, moves, expected):
    assert decision(play(start(stacks, rules=POT), moves)) == expected


def test_before_the_flop_a_dead_or_short_blind_counts_in_full():
    """TDA rule 54-B, with its own figures. PokerKit counts the chips that were paid."""
    assert decision(start(DEEP, rules=POT, dead_small_blind=True)) == (1, 200, [400, 700])
    deal = start([10_000, 100, 10_000], rules=POT)
    assert decision(deal) == (2, 200, [400, 700])
    assert decision(play(deal, "c c")) == (0, 0, [200, 500])


def test_antes_and_a_straddle_are_in_the_pot():
    rules = holdem.Rules(ante=1, straddle=20, limit="pot")
    assert decision(start([500] * 4, rules=rules)) == (3, 20, [40, 79])


def test_an_empty_pot_still_allows_the_least_bet():
    rules = holdem.Rules(small_blind=0, big_blind=0, limit="pot")
    assert decision(start([500] * 2, rules=rules, min_bet=5)) == (0, 0, [5, 5])


def test_a_raise_past_the_pot_is_refused():
    with pytest.raises(IllegalAction, match="from 400 to 700"):
        play(start(DEEP, rules=POT), "701")


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ("", (2, 10, [20, 20])),
        ("20 30", (1, 20, [40, 40])),
        ("20 30 40", (2, 20, None)),  # the big blind was the first of four bets
        ("c c c", (0, 0, [10, 10])),
        ("c c c 10 20 30", (0, 20, [40, 40])),
        ("c c c 10 20 30 40", (1, 20, None)),
        ("c c c 10 20 30 40 f", (2, 10, None)),  # a fold does not lift the cap
        ("c c c c c c", (0, 0, [20, 20])),
        ("c c c c c c c c c 20 40", (2, 40, [60, 60])),
    ],
)
def test_fixed_limit_doubles_on_the_turn_and_stops_at_a_bet_and_three_raises(moves, expected):
    assert decision(play(start(DEEP, rules=FIXED), moves)) == expected


TO_THE_TURN = "c c c c c c c c "


@pytest.mark.parametrize(
    ("short", "moves", "expected"),
    [
        (15, "c 15", (2, 15, [35, 35])),  # half a bet or more is a whole one
        (10, "c 10 c c", (0, 10, [30, 30])),
        (9, "c 9", (2, 9, [20, 20])),  # less can be completed
        (9, "c 9 c c", (0, 9, None)),  # but not by one who has checked
        (9, "c 9 20 c", (0, 20, [40, 40])),
        (29, "20 29", (2, 29, [40, 40])),
        (29, "20 29 c c", (0, 9, None)),
        (30, "20 30 c c", (0, 10, [50, 50])),
        (29, "20 29 40 60", (0, 40, [80, 80])),  # it takes up none of the four bets
        (30, "20 30 50 70", (0, 50, None)),
    ],
)
def test_the_half_bet_rule(short, moves, expected):
    """Robert's Rules, Betting and Raising; TDA rule 47-B. PokerKit adds a bet to any all-in."""
    deal = start([500, 10 + short, 500, 500], rules=FIXED)
    assert decision(play(deal, TO_THE_TURN + moves)) == expected


def test_with_a_button_blind_everyone_antes_and_the_button_acts_last():
    rules = holdem.Rules(variant="short_deck", ante=10, button_blind=True)
    deal = start([500] * 3, ["AsAh", "KsKh", "QsQh"], "6c7d9hJsQd", rules)
    assert posted(deal) == [(0, "ante", 10), (1, "ante", 10), (2, "ante", 10), (2, "big_blind", 10)]
    assert decision(deal) == (0, 10, [20, 490])
    assert decision(play(deal, "c c")) == (2, 0, [20, 490])
    assert decision(play(deal, "c")) == (0, 0, [10, 480])
    assert decision(start([500] * 2, ["AsAh", "KsKh"], "", rules)) == (0, 10, [20, 490])
