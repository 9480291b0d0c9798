import random
from collections import Counter

import pytest

from holecard.table.squaring import MOST_EXACT, square


def fewest_by_brute_force(nets):
    """The first who is not square settles in full with each of the others in turn."""
    first, *rest = [net for net in nets if net] or [0]
    if not rest:
        return 0
    settled = ([*rest[:at], net + first, *rest[at + 1 :]] for at, net in enumerate(rest))
    return 1 + min(map(fewest_by_brute_force, {tuple(sorted(one)) for one in settled}))


def squared(nets):
    """Having checked that the transfers do square them, from losers to winners."""
    found, left = square(dict(enumerate(nets))), Counter(dict(enumerate(nets)))
    for transfer in found.transfers:
        assert transfer.amount > 0 and nets[transfer.payer] < 0 < nets[transfer.to]
        left[transfer.payer] += transfer.amount
        left[transfer.to] -= transfer.amount
    assert not any(left.values())
    return found


def test_the_transfers_are_as_few_as_brute_force_finds():
    dice = random.Random(1)
    for _ in range(400):
        spread = dice.choice([3, 9, 30])
        nets = [dice.randint(-spread, spread) for _ in range(dice.randint(0, 6))]
        nets.append(-sum(nets))
        found = squared(nets)
        assert (len(found.transfers), found.fewest) == (fewest_by_brute_force(nets), True), nets


def test_the_greatest_loser_need_not_pay_the_greatest_winner():
    assert len(squared([-9, -8, 7, 5, 4, 1]).transfers) == 4


@pytest.mark.parametrize("sizes", [(3, 4, 4), (3, 3, 3, 3, 4, 4), (7, 13), (MOST_EXACT,)])
def test_groups_that_are_hidden_among_many_rows_are_found(sizes):
    dice, nets = random.Random(2), []
    for size in sizes:
        group = [dice.randint(-(10**14), 10**14) for _ in range(size - 1)]
        nets += [*group, -sum(group)]
    dice.shuffle(nets)
    found = squared(nets)
    assert (len(found.transfers), found.fewest) == (sum(sizes) - len(sizes), True)


def test_past_the_limit_the_answer_squares_all_and_says_that_it_may_not_be_the_fewest():
    winners = list(range(1, MOST_EXACT + 1))
    found = squared([*winners, -sum(winners)])
    assert (len(found.transfers), found.fewest) == (MOST_EXACT, False)


def test_those_who_are_square_or_match_another_do_not_count_towards_the_limit():
    found = squared([0] * 30 + [sign * net for net in range(1, 31) for sign in (1, -1)])
    assert (len(found.transfers), found.fewest) == (30, True)
