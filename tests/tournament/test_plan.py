"""Levels, suggestions and prizes."""

import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from holecard import InvalidInput
from holecard.tournament.plan import first_plan, first_setup
from holecard.tournament.prizes import finishes, prizes
from holecard.tournament.records import Entrant
from holecard.tournament.structure import levels_of, planned_levels

SETUP = first_setup({})
LEVEL = {"small_blind": 10, "big_blind": 20, "seconds": 60}


def plan(**changes):
    return first_plan(SETUP, changes)


def test_with_no_plan_the_levels_are_those_of_a_single_table():
    levels = levels_of(SETUP, plan(), 20)
    assert [level.big_blind for level in levels[:7]] == [20, 30, 50, 80, 100, 150, 200]
    assert [level.big_blind_ante for level in levels[2:5]] == [0, 80, 100]
    assert len(levels_of(first_setup({"level_time": 0}), plan(), 20)) == 1


def test_three_hours_for_twenty_have_round_blinds_and_a_break_after_each_hour():
    levels = planned_levels(SETUP, plan(length=3 * 3600), 20)
    assert [level.big_blind for level in levels] == (
        [20, 30, 40, 50, 80, 100, 150, 200, 300, 400, 600, 800, 1000, 1500]
    )
    assert {level.seconds for level in levels} == {720}
    assert [n for n, level in enumerate(levels, 1) if level.break_seconds] == [5, 9]
    assert all(level.small_blind * 2 == level.big_blind for level in levels)


@given(st.integers(2, 1000), st.integers(600, 12 * 3600), st.integers(1, 500), st.integers(5, 500))
def test_a_suggestion_fills_the_evening_and_its_blinds_rise_for_ever(players, length, big, depth):
    setup = first_setup({"small_blind": big // 2, "big_blind": big, "stack": big * depth})
    levels = planned_levels(setup, plan(length=length), players)
    assert sum(x.seconds + x.break_seconds for x in levels) == pytest.approx(length, rel=0.07)
    every = levels_of(setup, plan(length=length), players)
    assert all(one.big_blind < later.big_blind for one, later in itertools.pairwise(every))
    assert len(every) == 60
    for level in every:
        level.check()


@pytest.mark.parametrize(
    ("players", "changes", "expected"),
    [
        (4, {}, [400]),
        (6, {}, [400, 200]),
        (11, {}, [600, 300, 200]),
        (10, {"shares": [50, 30, 20]}, [500, 300, 200]),
        (2, {"shares": [50, 30, 20]}, [125, 75]),
        (10, {"shares": [33.3, 33.3, 33.3]}, [334, 333, 333]),
        (10, {"buy_in": 0}, [0, 0, 0]),
    ],
)
def test_prizes_are_shares_of_the_pool(players, changes, expected):
    assert prizes(plan(**changes), players, players) == expected


def test_a_thousand_players_pay_150_places_and_every_chip():
    paid = prizes(plan(), 1000, 1234)
    assert (len(paid), sum(paid), paid) == (150, 123_400, sorted(paid, reverse=True))


def test_those_who_tie_share_the_prizes_of_their_places():
    outs = [None, (3, 0), (3, 0), (3, -1), (1, 0)]
    entrants = [
        Entrant(player=str(n), guest=str(n), name=str(n), number=n, stack=0, out=out)
        for n, out in enumerate(outs)
    ]
    found = [(one.place, one.prize) for one in finishes(entrants[::-1], [50, 30, 15, 5])]
    assert found == [(None, 0), (2, 23), (2, 22), (4, 5), (5, 0)]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"reentry": 1}, "Did you mean reentries"),
        ({"name": 5}, "name must be str"),
        ({"name": "x" * 61}, "at most 60"),
        ({"length": "3h"}, "length must be a number"),
        ({"late_levels": -1}, "late_levels must be"),
        ({"shares": [50, 30]}, "add up to 80"),
        ({"shares": [30, 70]}, "the one above it"),
        ({"shares": "50,50"}, "shares must be"),
        ({"shares": [100, 0]}, "shares must be a number"),
        ({"levels": [{"big_blind": 20}]}, "Each level needs"),
        ({"levels": [LEVEL | {"minutes": 5}]}, "Each level needs"),
        ({"levels": [LEVEL | {"small_blind": 30}]}, "small_blind must be"),
        ({"levels": [LEVEL | {"seconds": -1}]}, "seconds must be"),
        ({"levels": [LEVEL] * 61}, "to 60"),
    ],
)
def test_a_bad_plan_is_refused_with_its_cause(changes, cause):
    with pytest.raises(InvalidInput, match=cause):
        plan(**changes)


@pytest.mark.parametrize(
    "changes",
    [{"rebuys": True}, {"approval": True}, {"stack": 10**12}, {"small_blind": 0, "big_blind": 0}],
)
def test_what_only_a_single_table_can_have_is_refused(changes):
    with pytest.raises(InvalidInput, match=list(changes)[-1]):
        first_setup(changes)
