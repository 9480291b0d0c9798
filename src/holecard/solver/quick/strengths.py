"""How strong each holding is on a board, and how strong it may become.

A holding's standing on a whole board is the share of all holdings that it beats. Its nth power is
the chance of beating n of them, so a few powers tell draws and monsters from steady hands.
"""

from typing import NamedTuple

import numpy as np

from holecard.odds.holdem.holdings import BITS, BOARD, CARD_BITS, CARDS, COUNT, bits_of
from holecard.odds.holdem.ranking import rank_on_boards
from holecard.odds.kernel import NO_HEAP, kernel
from holecard.solver.floats import WIDTH, Array, every, load, store
from holecard.solver.quick.future import BUCKETS

ABSENT = BUCKETS  # the bucket of a holding that shares a card with the board
INDEX_BITS = 11
_INDEX = (1 << INDEX_BITS) - 1
_POWERS = 4  # the 1st, 3rd, 9th and 27th
_DRAWS = (0.065, 0.12)  # the promise, for each card to come, of a weak and of a strong draw
# By a standing's mean power, so that most buckets are near the top, where large pots are decided.
_FINE = 2048
_MEAN_POWERS = np.mean((np.arange(_FINE)[:, None] / _FINE) ** 3 ** np.arange(_POWERS), axis=1)
_RIVER_BUCKETS = np.append(_MEAN_POWERS * BUCKETS, ABSENT).astype(np.uint8)


class Runouts(NamedTuple):
    """Whole boards, with the holdings in order on each."""

    turns: Array  # on the flop, both of each one's cards, by their place among those unseen
    orders: Array
    standings: Array  # by runout and holding; negative where they share a card


def runouts_of(board: tuple[int, ...], rivers: int) -> Runouts:
    """After a flop each turn has only `rivers` rivers, an even number; 48 is all of them."""
    unseen = CARD_BITS[[card for card in range(CARDS) if card not in board]]
    turns = np.zeros((0, 2), np.int64)
    more = unseen if len(board) < BOARD else np.zeros(1, np.int64)
    if len(board) == 3:
        # Cards so far apart in the pack take in every suit and a spread of ranks.
        gaps = np.argsort(np.arange(24) * 7 % 24)[: rivers // 2, None] + 1
        firsts = np.tile(np.arange(len(unseen)), (len(gaps), 1))
        turns = np.stack([firsts.ravel(), (firsts + gaps).ravel() % len(unseen)], axis=1)
        more = unseen[turns].sum(axis=1)
    orders = ordered(bits_of(board) | more, BOARD)
    return Runouts(turns, orders, standings_in(orders))


def ordered(boards: Array, size: int) -> Array:
    """On each board, the holdings from the weakest: a value, or -1, above `INDEX_BITS` of place."""
    orders = _keyed(rank_on_boards(boards, size), boards, BITS)
    orders.sort(axis=1)
    return orders


@kernel
def _keyed(values: Array, boards: Array, bits: Array) -> Array:
    keys = np.empty((len(boards), COUNT), np.int64)
    for board in range(len(boards)):
        for holding in range(COUNT):
            value = -1 if bits[holding] & boards[board] else values[board, holding]
            keys[board, holding] = value << INDEX_BITS | holding
    return keys


@kernel
def standings_in(orders: Array) -> Array:
    standings = np.empty(orders.shape, np.float32)
    for board in range(len(orders)):
        order, start, absent = orders[board], 0, 0
        while start < COUNT:
            stop = _end_of_tie(order, start)
            absent = stop if order[start] < 0 else absent
            standing = ((start + stop) / 2 - absent) / (COUNT - absent)
            for place in range(start, stop):
                standings[board, order[place] & _INDEX] = standing
            start = stop
    return standings


@kernel(**NO_HEAP)
def _end_of_tie(order: Array, start: int) -> int:
    stop = start + 1
    while stop < COUNT and order[stop] >> INDEX_BITS == order[start] >> INDEX_BITS:
        stop += 1
    return stop


@kernel(**NO_HEAP)
def count_wins(orders: Array, classes: Array, wins: Array, below: Array) -> None:
    """Add to `wins[a, b]` whenever a holding of class a beats one of b, and half for a tie."""
    for board in range(len(orders)):
        order, start = orders[board], 0
        for at in range(0, len(below), WIDTH):
            store(below, at, every(0.0))
        while start < COUNT:
            stop = _end_of_tie(order, start)
            tied = range(start, stop if order[start] >= 0 else start)
            for place in tied:
                below[classes[order[place] & _INDEX]] += 0.5
            for place in tied:
                row = wins[classes[order[place] & _INDEX]]
                for at in range(0, len(below), WIDTH):
                    store(row, at, load(row, at) + load(below, at))
            for place in tied:
                below[classes[order[place] & _INDEX]] += 0.5
            start = stop


def mean_powers(standings: Array, groups: Array | None = None) -> Array:
    """By power, group and holding. A row of `groups` names those that a runout counts in."""
    groups = np.zeros((len(standings), 1), np.int64) if groups is None else groups
    sums = np.zeros((groups.max() + 1, _POWERS + 1, COUNT), np.float32)
    _add_powers(standings, groups, sums)
    means: Array = sums[:, 1:] / np.maximum(sums[:, :1], 1)
    return means.transpose(1, 0, 2)


@kernel(**NO_HEAP)
def _add_powers(standings: Array, groups: Array, sums: Array) -> None:
    for board in range(len(standings)):
        for group in groups[board]:
            into = sums[group]
            for holding in range(COUNT):
                # Nothing faint enough to be slow is ever multiplied.
                standing = standings[board, holding]
                first = max(standing, np.float32(0))
                third = first * first * first
                ninth = max(third * third * third, np.float32(1e-9))
                into[0, holding] += np.float32(standing >= 0)
                into[1, holding] += first
                into[2, holding] += third
                into[3, holding] += ninth
                into[4, holding] += ninth * ninth * ninth


def river_buckets(standings: Array) -> Array:
    buckets: Array = _RIVER_BUCKETS[(np.maximum(standings, -1 / _FINE) * _FINE).astype(np.int16)]
    return buckets


def buckets_of(powers: Array, cards_to_come: int) -> Array:
    """Half of them are for steady hands, and a quarter each for weak and strong draws."""
    mean, third, ninth, last = powers
    steady = (mean + third + ninth + last) * (BUCKETS / 8)
    cube = mean * mean * mean
    promise = (ninth - cube * cube * cube) / cards_to_come
    draw = (2 + (promise > _DRAWS[1]) + mean) * (BUCKETS / 4)
    return np.where(mean > 0, np.where(promise > _DRAWS[0], draw, steady), ABSENT).astype(np.uint8)


@kernel(**NO_HEAP)
def count_moves(befores: Array, rows: Array, afters: Array, counts: Array) -> None:
    """Count where the holdings go: to each row of `afters`, from the rows named for it."""
    for after in range(len(afters)):
        for before in rows[after]:
            for holding in range(COUNT):
                counts[befores[before, holding], afters[after, holding]] += 1
