from itertools import combinations

import numpy as np
import pytest

from holecard import odds
from holecard.errors import InvalidInput
from holecard.solver import push_fold
from holecard.solver.preflop import push_fold as module
from holecard.solver.preflop.starts import DEALT
from tests.solver.preflop.dealt import played


@pytest.fixture(scope="module")
def bubble():
    return push_fold([6, 2, 9, 4], ante=0.2, payouts=[50, 30, 20])


@pytest.fixture
def few_samples(monkeypatch):
    monkeypatch.setattr(module, "_SAMPLES_A_SEAT", 5000)


@pytest.mark.parametrize(
    ("stack", "ante", "push", "call", "ev"),
    [
        (2, 0, 0.894, 1, 0.0095),
        (10, 0, 0.583, 0.374, -0.0454),
        (10, 0.125, 0.629, 0.423, -0.0497),
        (20, 0, 0.402, 0.217, -0.1832),
    ],
)
def test_heads_up_finds_the_known_equilibrium(stack, ante, push, call, ev):
    result = push_fold([stack, stack + 7], ante=ante)
    assert (*result.push, *result.call) == pytest.approx((push, call), abs=0.0006)
    assert result.ev == pytest.approx((ev, -ev), abs=0.00006)
    assert result.exploitability < 1e-6
    assert result.samples == 0


def test_a_call_is_worth_its_equity_against_the_range_that_is_printed():
    result = push_fold([20, 20])
    share = odds.equity(["KdTd", result.decision(0).range]).shares[0]
    call = result.decision(1, after=[0])
    assert (call.move, call.fold["KTs"]) == ("call", -1)
    assert call.all_in["KTs"] == pytest.approx(40 * share - 20, abs=1e-9)


def test_exploitability_is_what_a_best_response_gains(monkeypatch):
    monkeypatch.setattr(module, "_ROUNDS", ((1, 1),))
    monkeypatch.setattr(module, "_MOST_BURSTS", 0)
    result = push_fold([10, 10])
    first = result.decision(0)
    best = DEALT @ [max(first.all_in[start], first.fold[start]) for start in first.fold]
    assert result.gains[0] == pytest.approx(best - result.ev[0])
    assert result.exploitability == max(result.gains) > 0.01
    assert result.ev[0] - result.gains[1] < -0.0454 < best


def test_the_engine_pays_what_the_solution_expects(bubble):
    means, errors = played(bubble, 8000)
    assert (abs(means - bubble.ev) < 3.5 * errors).all()
    assert sum(bubble.ev) == pytest.approx(100)
    assert bubble.exploitability < 0.001


def test_every_decision_is_kept_with_the_value_of_each_move(bubble):
    lines = [after for size in range(4) for after in combinations(range(3), size)]
    walk, *calls = (bubble.decision(3, after) for after in lines)
    assert (walk.move, walk.fold, walk.share) == ("stay", {}, 1)
    assert sum(one.chance for one in (walk, *calls)) == pytest.approx(1)
    for call in calls:
        often, edge = np.array(
            [(call.strategy[x], call.all_in[x] - call.fold[x]) for x in call.fold]
        ).T
        assert (often[edge > 0.5] > 0.95).all()
        assert (often[edge < -0.5] < 0.05).all()
    # With two others all-in on the bubble, folding is likely to win a prize.
    assert bubble.decision(3, [0, 2]).share < bubble.decision(3, [2]).share / 3


def test_seats_that_the_blinds_put_all_in_have_no_choice(few_samples):
    result = push_fold([0.1, 5, 0.3, 0.8], ante=0.125)
    assert [result.decision(seat).move for seat in range(4)] == ["stay", "push", "stay", "stay"]
    assert result.decision(1).after == (0,)
    assert result.push[0] == result.push[2] == 1 > result.push[1]
    assert sum(result.ev) == pytest.approx(0, abs=1e-9)


def test_threads_change_no_figure_and_progress_rises_to_the_end(few_samples):
    told = []
    one, two = (push_fold([3, 8, 5, 2], threads=count, progress=told.append) for count in (1, 2))
    assert (one.ev, one.decision(3, [0, 1])) == (two.ev, two.decision(3, [0, 1]))
    first = told[: len(told) // 2]
    assert first == sorted(first)
    assert (first[0], first[-1]) == (0, 1)


@pytest.mark.parametrize(
    ("stacks", "options", "cause"),
    [
        ([10], {}, "2 to 9 stacks"),
        ([10] * 10, {}, "2 to 9 stacks"),
        ([10, 0], {}, "not 0"),
        ([10, 25_000], {}, "in big blinds"),
        ([10, 10], {"ante": float("nan")}, "ante"),
        ([10, 10], {"payouts": []}, "payouts"),
        ([10, 10], {"threads": 0}, "threads"),
        ([10, 10], {"progress": 1}, "progress"),
    ],
)
def test_a_bad_question_is_refused_by_name(stacks, options, cause):
    with pytest.raises(InvalidInput, match=cause):
        push_fold(stacks, **options)


@pytest.mark.parametrize(
    ("seat", "after"), [(4, ()), (-1, ()), (1, [1]), (2, [-1]), (2, 0), (2, "0")]
)
def test_a_decision_that_is_not_in_the_game_is_refused(bubble, seat, after):
    with pytest.raises(InvalidInput):
        bubble.decision(seat, after)
