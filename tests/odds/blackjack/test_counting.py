"""Counts and their indices. The published figures are Don Schlesinger's and QFIT's."""

from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from holecard import InvalidInput, odds
from holecard.blackjack import Rules
from holecard.odds.blackjack import ratings
from holecard.odds.blackjack.deviations import find_indices
from holecard.odds.blackjack.exact import move_evs
from holecard.odds.blackjack.indexfile import parse_indices, read_indices, write_indices
from holecard.odds.blackjack.ratings import rate
from holecard.odds.blackjack.shoe import full_shoe, rank_of, without
from holecard.odds.blackjack.spreads import read_spread
from holecard.odds.blackjack.strategy import basic_chart
from holecard.odds.blackjack.systems import HI_LO, SYSTEMS, read_system

NO_SURRENDER = Rules(surrender="none")
ILLUSTRIOUS = {
    "insurance A insure decline": 3,
    "16 T stand hit": 0,
    "15 T stand hit": 4,
    "TT 5 split stand": 5,
    "TT 6 split stand": 4,
    "10 T double hit": 4,
    "12 3 stand hit": 2,
    "12 2 stand hit": 3,
    "11 A double hit": 1,
    "9 2 double hit": 1,
    "10 A double hit": 4,
    "9 7 double hit": 3,
    "16 9 stand hit": 5,
    "13 2 stand hit": -1,
    "12 4 stand hit": 0,
    "12 5 stand hit": -2,
    "12 6 stand hit": -1,
    "13 3 stand hit": -2,
}
FAB_FOUR = {
    "14 T surrender hit": 3,
    "15 T surrender hit": 0,
    "15 9 surrender hit": 2,
    "15 A surrender hit": 1,
}
# Betting correlation, playing efficiency and insurance correlation.
PUBLISHED = {
    "hi-lo": (0.97, 0.51, 0.76),
    "ko": (0.98, 0.55, 0.78),
    "hi-opt-1": (0.88, 0.61, 0.85),
    "hi-opt-2": (0.91, 0.67, 0.91),
    "omega-2": (0.92, 0.67, 0.85),
    "zen": (0.96, 0.63, 0.85),
    "halves": (0.99, 0.56, 0.72),
}
HEADER = "hand,up,index,above,below\n"


@pytest.fixture(scope="module", autouse=True)
def one_study_of_the_rules():
    """It is nearly all of a rating's work, and the same for every count."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ratings, "_study", cache(ratings._study))
        yield


def indices_of(rules, count="hi-lo"):
    system = read_system(count)
    return find_indices(rules, system, read_spread(8, system, rules))


def by_name(indices):
    return {f"{one.hand} {one.up} {one.above} {one.below}": one for one in indices.ranked()}


@pytest.mark.parametrize("name", PUBLISHED)
def test_a_named_count_rates_about_as_published(name):
    rating, (betting, playing, insurance) = rate(NO_SURRENDER, SYSTEMS[name]), PUBLISHED[name]
    assert rating.betting_correlation == pytest.approx(betting, abs=0.015)
    assert rating.insurance_correlation == pytest.approx(insurance, abs=0.006)
    # Ours takes in every decision, with soft hands and pairs.
    assert 0 < playing - rating.playing_efficiency < 0.04


def test_a_count_of_tens_insures_perfectly_and_an_upturned_count_bets_backwards():
    tens = rate(NO_SURRENDER, read_system("4,4,4,4,4,4,4,4,4,-9"))
    assert tens.insurance_correlation == pytest.approx(1)
    usual, upturned = (
        rate(NO_SURRENDER, read_system([k * t for t in HI_LO.tags])) for k in (1, -2)
    )
    assert upturned.betting_correlation == pytest.approx(-usual.betting_correlation)
    assert upturned.playing_efficiency == pytest.approx(usual.playing_efficiency)


@pytest.mark.parametrize(
    ("rules", "published"), [(NO_SURRENDER, ILLUSTRIOUS), (Rules(), ILLUSTRIOUS | FAB_FOUR)]
)
def test_hi_lo_on_six_decks_is_within_a_point_of_the_published_indices(rules, published):
    found = by_name(indices_of(rules))
    assert {name: found[name].index for name in published} == pytest.approx(published, abs=1)
    assert list(found)[:2] == ["insurance A insure decline", "16 T stand hit"]


def test_an_index_is_where_random_remainders_make_the_two_moves_equal():
    rules, rng = Rules(decks=1, surrender="none"), np.random.default_rng(1)
    shoe = without(full_shoe(1), map(rank_of, ["Ts", "5s", "Th"]))
    counts, leads = [], []
    while len(counts) < 3000:
        unseen = rng.multivariate_hypergeometric(shoe, 49 - rng.integers(36))
        if 0 <= (count := -52 * (unseen @ HI_LO.tags) / unseen.sum()) <= 6:
            evs = move_evs(rules, ["Ts", "5s"], "Th", unseen.tolist(), ["stand", "hit"])
            counts.append(count)
            leads.append(evs["stand"] - evs["hit"])
    (even,) = np.roots(np.polyfit(counts, leads, 1))
    assert by_name(indices_of(rules))["15 T stand hit"].index == pytest.approx(even, abs=0.5)


@pytest.mark.parametrize("count", ["hi-lo", "ko"])
def test_the_gains_add_up_to_what_the_indices_win_in_play(count):
    rules = Rules(decks=1, penetration=0.6, surrender="none")
    none, every = (
        odds.simulate(rules, 30_000_000, seed=1, spread=8, count=count, indices=number)
        for number in (0, 1000)
    )
    won = 100 * (every.ev * every.average_bet - none.ev * none.average_bet)
    assert sum(one.gain for one in indices_of(rules, count).ranked()) == pytest.approx(won, rel=0.2)


def test_an_unbalanced_count_gets_running_counts():
    ko, found = SYSTEMS["ko"], by_name(indices_of(NO_SURRENDER, "ko"))
    assert (ko.start(6), ko.reading([0, 5, *[0] * 8], 6)) == (-20, -15)
    assert found["insurance A insure decline"].whole in (2, 3)  # its authors say +3
    assert -8 <= found["16 T stand hit"].whole <= -4  # and its key count, -4


def test_doubled_tags_double_the_indices():
    single = by_name(indices_of(NO_SURRENDER))
    doubled = by_name(indices_of(NO_SURRENDER, [2 * tag for tag in HI_LO.tags]))
    assert all(doubled[name].index == pytest.approx(2 * single[name].index) for name in ILLUSTRIOUS)


@pytest.mark.parametrize(
    ("changes", "count"),
    [
        ({}, "hi-lo"),
        (
            {"decks": 1, "max_hands": 1, "double_on": "none", "penetration": 0},
            "0,0,0,0,1,0,0,0,0,0",
        ),
        ({"decks": 1, "dealer_peeks": False, "penetration": 1}, "1,-1,-1,-1,-1,-1,-.5,0,0,1"),
        ({"decks": 2, "charlie": 5, "surrender": "early_ten", "hit_on_21": True}, "zen"),
    ],
)
def test_indices_read_back_from_their_file(changes, count):
    indices = indices_of(Rules(**changes), count)
    wholes = [
        {name: one.whole for name, one in by_name(some).items()}
        for some in (indices, parse_indices(write_indices(indices)))
    ]
    assert wholes[0] == wholes[1]
    assert len(wholes[0]) == len(indices.ranked()) > 0


@pytest.mark.parametrize(
    ("cards", "up", "legal", "count", "move"),
    [
        ("Ts 6s", "Ts", "hit stand double surrender", 0, "surrender"),
        ("Ts 6s", "Ts", "hit stand double surrender", -4, "hit"),
        ("Ts 2s 4s", "Ts", "hit stand", 0, "stand"),
        ("Ts 2s 4s", "Ts", "hit stand", -1, "hit"),
        ("8s 8h", "Ts", "hit stand double split surrender", 1, "split"),
        ("8s 8h", "Ts", "hit stand double", 1, "stand"),
        ("5s 5h", "Ts", "hit stand double split", 4, "double"),
        ("Ks Th", "6s", "hit stand double split", 5, "split"),
        ("Ks Th", "6s", "hit stand double", 5, "stand"),
        ("As 7h", "3s", "hit stand double", -9, "stand"),
        ("Ts 6s", "Ts", "decline surrender", -4, "decline"),
        ("Ts 6s", "As", "decline insure", 2, "decline"),
        ("Ts 6s", "As", "decline insure", 3, "insure"),
    ],
)
def test_indices_change_the_chart(cards, up, legal, count, move):
    indices = parse_indices(
        HEADER + "insurance,A,3,insure,decline\n16,T,0,stand,hit\n16,T,-3,surrender,hit\n"
        "10,T,4,double,hit\nTT,6,5,split,stand\nA7,3,-2,double,stand"
    )
    assert indices.move(basic_chart(Rules()), cards.split(), up, legal.split(), count) == move


def test_no_index_stops_a_hand_that_is_one_card_from_a_charlie():
    indices, chart = parse_indices(HEADER + "16,T,0,stand,hit"), basic_chart(Rules(charlie=5))
    assert indices.move(chart, ["2s", "3s", "5s", "6s"], "Ts", ["hit", "stand"], 2) == "hit"


def test_a_file_reads_as_a_spreadsheet_saves_it(tmp_path):
    text = "Mine\r\nBelow;Above;Hand;Up;Index\r\nH;S;hard 16;10;−0,4\r\n;;;;\r\nS;P;10-10;6;+4\r\n"
    (tmp_path / "mine.csv").write_text(text, "utf-16")
    found = by_name(read_indices(tmp_path / "mine.csv"))
    assert {name: one.whole for name, one in found.items()} == {
        "16 T stand hit": 0,
        "TT 6 split stand": 4,
    }


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("16,T,0,stand,hit", "No line names the columns"),
        (HEADER + "16,T,soon,stand,hit", "Line 2 has the index 'soon'"),
        (HEADER + "16,T,5000,stand,hit", "Line 2 has the index '5000'"),
        (HEADER + "16,X,0,stand,hit", "Line 2 has the upcard 'x'"),
        (HEADER + "16,,0,stand,hit", "Line 2 has the upcard ''"),
        (HEADER + "30,T,0,stand,hit", "Line 2 has the hand '30'"),
        (HEADER + "16,T,0,split,hit", "Line 2 has the moves"),
        (HEADER + "16,T,0,hit,hit", "Line 2 has the moves"),
        (HEADER + "insurance,T,3,insure,decline", "Line 2 has the moves"),
        (HEADER + "16,T,0,stand,hit\n16,T,1,stand,hit", "Line 3 has another index"),
    ],
)
def test_a_bad_file_is_refused_by_its_line(text, cause):
    with pytest.raises(InvalidInput, match=cause):
        parse_indices(text)


@pytest.mark.parametrize("text", ["HiLo", "Hi–Lo", "[-1, +1, 1, 1, 1, 1.0, 0, 0, 0, −1]"])
def test_a_count_is_read_as_people_write_it(text):
    assert read_system(text) == HI_LO


@pytest.mark.parametrize("bad", ["", "1,2", "1," * 10, "0.3" + ",0" * 9, "21" + ",0" * 9, None])
def test_a_count_that_makes_no_sense_is_refused(bad):
    with pytest.raises(InvalidInput):
        read_system(bad)


@pytest.mark.parametrize(
    ("spread", "count", "steps"),
    [
        ("$25–$300", "hi-lo", "1=25,2=75,3=150,4=225,5=300"),
        ("10 to 75", "hi-lo", "1=10,2=20,3=40,4=60,5=75"),
        ("1-8", "zen", "3=1,4=2,5=4,7=6,9=8"),
        ("1,2,4", "ko", "-4=1,-3=2,1=4"),
        ("4=100, -2=25", "ko", "3=25,4=100"),
    ],
)
def test_a_spread_is_in_the_counts_own_terms(spread, count, steps):
    assert str(read_spread(spread, SYSTEMS[count], Rules())) == steps


@given(text=st.text("0129,-=. ²٣") | st.text())
def test_any_text_is_a_spread_or_gets_our_own_error(text):
    try:
        spread = read_spread(text, HI_LO, Rules())
    except InvalidInput:
        return
    assert read_spread(str(spread), HI_LO, Rules()) == spread
