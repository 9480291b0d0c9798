"""The streets to come, as a small game that is learned beside the one being solved.

On each street a hand is only one of `BUCKETS`, and moves to the next street's by chance. The
betting is a round: a check or a bet, and at most one raise. It goes on by one of `LINES`, so round
r leads to the rounds or showdowns from LINES * r + 1. `WIDTH` such games lie side by side.
"""

from typing import Any, NamedTuple

import numpy as np

from holecard.odds.kernel import NO_HEAP, inner
from holecard.solver.floats import WIDTH, Array, Floats, every, greater, load, store
from holecard.solver.leaves import step
from holecard.solver.quick.products import multiply, packed, times

BUCKETS = 32
LINES = 5  # no bet; the first player's bet, called or raised; the second's likewise
FAINT = 1e-18  # no regret or reach is less, since arithmetic on the smallest floats is slow

BETS = (0.5, 0.75, 0.9)  # shares of the pot, on the flop, turn and river
_RAISE = 0.7
_BLOCK = BUCKETS * WIDTH
# A player's regrets in a round: to check or bet; to fold, call or raise; to fold or call a raise.
_OPENING, _ANSWER, _LAST, _REGRETS = (move * WIDTH for move in (0, 2, 5, 7))
# How much of the rival's range does each thing in a round.
_BETS_OUT, _STAYS, _FOLDS, _CALLS, _RAISES, _TALLIES = (kind * WIDTH for kind in range(6))


class Future(NamedTuple):
    onward: Array  # by street: the chance of each next bucket, a row for each bucket
    back: Array  # the same, transposed
    checked: Array  # the share that each bucket wins from each other if nobody bets
    streets: Array  # for each round
    pots: Array  # by group of games, and by round or showdown
    bets: Array  # by group and round
    raises: Array
    regrets: Array  # by group, player and round
    # The rival's reach on the way down and the hero's values on the way up, by round or showdown.
    leaving: Array  # in the last street's buckets
    arriving: Array  # in its own
    tallies: Array


def future_of(onward: Array, streets: int, pots: Array, stacks: Array) -> Future:
    """`pots` and `stacks` have a row of `WIDTH` games for each group."""
    levels = np.repeat(np.arange(streets), LINES ** np.arange(streets))
    rounds, ends = len(levels), LINES * len(levels) + 1
    paid = np.zeros((len(pots), ends, WIDTH))
    bets, raises = np.zeros((2, len(pots), rounds, WIDTH))
    for number, level in enumerate(levels):
        before = paid[:, number]
        pot, left = pots + 2 * before, stacks - before
        bet = bets[:, number] = np.minimum(BETS[level - streets] * pot, left)
        total = raises[:, number] = np.minimum(bet + _RAISE * (pot + 2 * bet), left)
        lines = np.stack([before, *[before + bet, before + total] * 2], axis=1)
        paid[:, LINES * number + 1 :][:, :LINES] = lines
    return Future(
        packed(onward),
        packed(onward.transpose(0, 2, 1)),
        _checked_down(onward),
        levels,
        packed(pots[:, None] + 2 * paid),
        packed(bets),
        packed(raises),
        np.full((len(pots), 2, rounds, BUCKETS * _REGRETS), FAINT, np.float32),
        np.zeros((ends, BUCKETS, WIDTH), np.float32),
        np.zeros((rounds, BUCKETS, WIDTH), np.float32),
        np.zeros((rounds, _TALLIES), np.float32),
    )


def _checked_down(onward: Array) -> Array:
    shares = packed(np.tri(BUCKETS) - np.eye(BUCKETS) / 2)
    for chances in onward[::-1]:
        shares = times(times(chances, shares), chances.T)
    return shares


@inner(**NO_HEAP)
def play_out(future: Any, group: int, hero: int, discount: float) -> None:
    """Turn the rival's reach in `arriving[0]` into what the hero gains by there being betting."""
    rounds = len(future.streets)
    multiply(future.checked, future.arriving[0], future.leaving[0])
    for number in range(rounds):
        if number:
            back = future.back[future.streets[number] - 1]
            multiply(back, future.leaving[number], future.arriving[number])
        _descend(future, future.regrets[group, 1 - hero, number], number, 1 - hero)
    for number in range(rounds, len(future.leaving)):
        _show_down(future.leaving[number], load(future.pots[group, number], 0))
    for number in range(rounds - 1, -1, -1):
        _ascend(future, group, number, hero, every(discount))
        if number:
            onward = future.onward[future.streets[number] - 1]
            multiply(onward, future.arriving[number], future.leaving[number])
    pot = load(future.pots[group, 0], 0)
    for at in range(0, _BLOCK, WIDTH):
        store(future.arriving, at, load(future.arriving, at) - pot * load(future.leaving, at))


@step
def _descend(future: Any, regrets: Array, number: int, rival: int) -> None:
    lines, arriving = future.leaving[LINES * number + 1], future.arriving[number]
    own, other = (1 + 2 * rival) * _BLOCK, (3 - 2 * rival) * _BLOCK
    bets = stays = folds = calls = raises = every(0.0)
    for bucket in range(BUCKETS):
        at, place = bucket * WIDTH, bucket * _REGRETS
        reach = load(arriving, at)
        check, bet = _split(regrets, place + _OPENING, reach)
        _, stay = _split(regrets, place + _LAST, bet)
        fold, call, more = _split_three(regrets, place + _ANSWER, reach if rival else check)
        store(lines, at, check)
        store(lines, own + at, bet)
        store(lines, own + _BLOCK + at, stay)
        store(lines, other + at, call)
        store(lines, other + _BLOCK + at, more)
        bets, stays = bets + bet, stays + stay
        folds, calls, raises = folds + fold, calls + call, raises + more
    tallies = future.tallies[number]
    store(tallies, _BETS_OUT, bets)
    store(tallies, _STAYS, stays)
    store(tallies, _FOLDS, folds)
    store(tallies, _CALLS, calls)
    store(tallies, _RAISES, raises)


@step
def _show_down(block: Array, pot: Floats) -> None:
    below = every(0.0)
    for at in range(0, _BLOCK, WIDTH):
        reach = load(block, at)
        store(block, at, pot * (below + every(0.5) * reach))
        below += reach


@step
def _ascend(future: Any, group: int, number: int, hero: int, discount: Floats) -> None:
    lines, regrets = future.leaving[LINES * number + 1], future.regrets[group, hero, number]
    own, other = (1 + 2 * hero) * _BLOCK, (3 - 2 * hero) * _BLOCK
    pot, tallies = load(future.pots[group, number], 0), future.tallies[number]
    bet, total = load(future.bets[group, number], 0), load(future.raises[group, number], 0)
    bets, stays, raises = load(tallies, _BETS_OUT), load(tallies, _STAYS), load(tallies, _RAISES)
    # What each move wins and costs on this street.
    betting = pot * load(tallies, _FOLDS) - bet * load(tallies, _CALLS)
    raising, nothing = (pot + bet) * (bets - stays) - total * stays, every(0.0)
    for bucket in range(BUCKETS):
        at, place = bucket * WIDTH, bucket * _REGRETS
        call, more = load(lines, other + at) - bet * bets, load(lines, other + _BLOCK + at)
        answer = _learn_three(regrets, place + _ANSWER, call, more + raising, discount)
        stay = load(lines, own + _BLOCK + at) - total * raises
        last = _learn(regrets, place + _LAST, nothing - bet * raises, stay, discount)
        check = load(lines, at) + (nothing if hero else answer)
        lead = load(lines, own + at) + betting + last
        value = _learn(regrets, place + _OPENING, check, lead, discount)
        store(future.arriving[number], at, value + (answer if hero else nothing))


@step
def _split(regrets: Array, at: int, reach: Floats) -> tuple[Floats, Floats]:
    a, b = load(regrets, at), load(regrets, at + WIDTH)
    share = reach / (a * a + b * b)
    return floored(a * a * share), floored(b * b * share)


@step
def _split_three(regrets: Array, at: int, reach: Floats) -> tuple[Floats, Floats, Floats]:
    a, b, c = load(regrets, at), load(regrets, at + WIDTH), load(regrets, at + 2 * WIDTH)
    share = reach / (a * a + b * b + c * c)
    return floored(a * a * share), floored(b * b * share), floored(c * c * share)


@step
def _learn(regrets: Array, at: int, first: Floats, second: Floats, discount: Floats) -> Floats:
    """The rule of `solver.decisions`, for two moves."""
    a, b = load(regrets, at), load(regrets, at + WIDTH)
    before = first + b * b / (a * a + b * b) * (second - first)
    a, b = floored(discount * a + (first - before)), floored(discount * b + (second - before))
    store(regrets, at, a)
    store(regrets, at + WIDTH, b)
    return every(0.5) * (before + first + b * b / (a * a + b * b) * (second - first))


@step
def _learn_three(regrets: Array, at: int, call: Floats, more: Floats, discount: Floats) -> Floats:
    """Likewise where the first of three moves is worth nothing."""
    a, b, c = load(regrets, at), load(regrets, at + WIDTH), load(regrets, at + 2 * WIDTH)
    before = _mixed(a, b, c, call, more)
    a = floored(discount * a - before)
    b, c = floored(discount * b + (call - before)), floored(discount * c + (more - before))
    store(regrets, at, a)
    store(regrets, at + WIDTH, b)
    store(regrets, at + 2 * WIDTH, c)
    return every(0.5) * (before + _mixed(a, b, c, call, more))


@step
def _mixed(a: Floats, b: Floats, c: Floats, call: Floats, more: Floats) -> Floats:
    share = every(1.0) / (a * a + b * b + c * c)
    return b * b * share * call + c * c * share * more


@step
def floored(floats: Floats) -> Floats:
    return greater(floats, every(FAINT))
