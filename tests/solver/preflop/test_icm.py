import random
from decimal import Decimal
from fractions import Fraction
from functools import cache

import numpy as np
import pytest

from holecard.errors import InvalidInput
from holecard.solver import icm


def in_fractions(stacks, payouts):
    """The model as it is defined. Players with the same stack are counted, not told apart."""
    sizes = sorted(set(stacks))

    @cache
    def value(own, others):
        place = len(stacks) - 1 - sum(others)
        if place >= len(payouts):
            return 0
        chips = own + sum(size * count for size, count in zip(sizes, others, strict=True))
        return Fraction(own * payouts[place], chips) + sum(
            Fraction(sizes[at] * count, chips)
            * value(own, (*others[:at], count - 1, *others[at + 1 :]))
            for at, count in enumerate(others)
            if count
        )

    return [
        float(value(own, tuple(stacks.count(size) - (size == own) for size in sizes)))
        for own in stacks
    ]


@pytest.mark.parametrize(
    ("stacks", "payouts", "values"),
    [
        ([5000, 3000, 2000], [50, 30, 20], [38.3929, 32.75, 28.8571]),
        ([7000, 1500, 1000, 500], [50, 30, 20], [43.2558, 25.2838, 20.2709, 11.1895]),
        ([3, 1], [70, 30, 20, 10], [60, 40]),
        ([3, 0, 1, 0], [50, 30, 20], [45, 10, 35, 10]),
        ([0, 9], [1], [0, 1]),
        ([0, 9], [0, 1], [1, 0]),
        ([1e18, 1e-300, 1], [5, 3, 1], [5, 1, 3]),
        (np.array([3, 1]), (Decimal("2.5"), Fraction(1, 2)), [2, 1]),
    ],
)
def test_stacks_are_worth_their_known_values(stacks, payouts, values):
    assert icm(stacks, payouts) == pytest.approx(values, abs=5e-5)


@pytest.mark.parametrize("seed", range(25))
def test_any_stacks_agree_with_exact_fractions_to_rounding(seed):
    rng = random.Random(seed)
    stacks = [rng.randint(1, 10 ** rng.choice([1, 4, 4, 14])) for _ in range(rng.randint(2, 7))]
    payouts = [rng.randint(1, 1000) for _ in range(rng.randint(1, 8))]
    assert icm(stacks, payouts) == pytest.approx(in_fractions(stacks, payouts), rel=1e-12, abs=0)


@pytest.mark.parametrize("payouts", [list(range(100, 0, -1)), [1] * 80, [0] * 79 + [1]])
def test_a_hundred_players_agree_with_exact_fractions(payouts):
    stacks = [3] * 96 + [70] * 3 + [1]
    values = icm(stacks, payouts)
    assert values == pytest.approx(in_fractions(stacks, payouts), rel=1e-12, abs=1e-17)
    assert len(set(values[:96])) == 1


@pytest.mark.parametrize(
    ("stacks", "payouts", "cause"),
    [
        ([1], [1], "2 to 100 stacks"),
        (range(1, 10**12), [1], "2 to 100 stacks"),
        ([0, 0], [1], "must have chips"),
        ([1, -1], [1], "not -1"),
        ([1, float("nan")], [1], "not nan"),
        ([1, Decimal("nan")], [1], "NaN"),
        ([1, 10**400], [1], "huge"),
        ([1, True], [1], "not True"),
        ([1, "2"], [1], "not '2'"),
        ("12", [1], "list of numbers"),
        ({1: 5, 2: 3}, [1], "list of numbers"),
        ([1, 2], None, "payouts must be a list"),
        ([1, 2], [], "payouts"),
        ([1, 2], [0, 0, 5], "give a prize"),
        ([1, 2], [float("inf")], "not inf"),
    ],
)
def test_bad_input_is_refused_by_name(stacks, payouts, cause):
    with pytest.raises(InvalidInput, match=cause):
        icm(stacks, payouts)
