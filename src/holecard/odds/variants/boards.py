"""Known hands on every board that can come, counted by the classes that a showdown tells apart.

A board with three or more of a suit is those ranks and a pattern of the others. Any other board is
only its pattern. So a million boards are a few tens of thousands of classes.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from holecard.holdem.variant import BOARD_CARDS
from holecard.odds.variants.pots import Tally, no_deals, tally_worths
from holecard.odds.variants.worths import (
    BLANK,
    FLUSH_NEEDS,
    Numbers,
    Table,
    in_suit,
    pack_of,
    pattern_of,
    patterns,
    rows_of,
    worths_of,
)


class _Classes(NamedTuple):
    """The boards that allow a flush in one suit, each as three patterns."""

    suited: Numbers
    others: Numbers
    whole: Numbers


def tally_boards(variant: str, hands: Sequence[Numbers], left: Numbers) -> Tally:
    """Every five of the cards `left`."""
    classes, tables = _classes(pack_of(variant)[0] >> 2), worths_of(variant)
    plain = [_on_each_board(table, [hand >> 2 for hand in hands]) for table in tables.plain]
    unsuited = _ways(left) * (patterns().ranks[-1] != BLANK)
    tally = no_deals(len(hands))
    for suit in range(4):
        flushes = _on_each_board(tables.flushes, [in_suit(hand, suit) for hand in hands])
        ways = (_ways(left[left & 3 == suit]) * flushes.any(axis=0)).take(classes.suited)
        ways *= _ways(left[left & 3 != suit]).take(classes.others)
        met = np.flatnonzero(ways > 0)
        ways, whole = ways.take(met), classes.whole.take(met)
        high, *low = (worths.take(whole, axis=1) for worths in plain)
        high = np.maximum(high, flushes.take(classes.suited.take(met), axis=1))
        tally += tally_worths([high, *low], ways)
        unsuited -= np.bincount(whole, ways, len(unsuited))
    return tally + tally_worths(plain, unsuited)


def _on_each_board(table: Table, hands: Sequence[Numbers]) -> Numbers:
    return np.array([table[rows_of(ranks)].max(axis=0) for ranks in hands])


def _ways(cards: Numbers) -> Numbers:
    """For each pattern, the ways to pick its ranks from these cards. A blank needs none."""
    ranks, (earlier, orders) = patterns().ranks, _repeats()
    held = np.bincount(cards >> 2, minlength=BLANK + 1).astype(np.int16)
    held[BLANK] = 1
    return np.asarray((held.take(ranks) - earlier).prod(axis=0, dtype=np.int16) / orders)


@cache
def _repeats() -> tuple[Numbers, Numbers]:
    """How many copies of each rank come before it in its pattern, and the orders of all copies."""
    ranks = patterns().ranks
    earlier = np.array([(ranks[:row] == ranks[row]).sum(axis=0) for row in range(BOARD_CARDS)])
    earlier *= ranks != BLANK
    return earlier.astype(np.int16), (earlier + 1).prod(axis=0)


@cache
def _classes(lowest: int) -> _Classes:
    ranks = patterns().ranks
    sizes = np.where(ranks[0] >= lowest, (ranks != BLANK).sum(axis=0), -1)
    unpaired = _repeats()[1] == 1
    parts = []
    for size in range(FLUSH_NEEDS, BOARD_CARDS + 1):
        sets, rests = unpaired & (sizes == size), sizes == BOARD_CARDS - size
        suited, others = map(np.ravel, np.meshgrid(np.flatnonzero(sets), np.flatnonzero(rests)))
        joined = np.concatenate([ranks[:size, suited], ranks[: BOARD_CARDS - size, others]])
        parts.append([suited, others, pattern_of(joined)])
    return _Classes(*np.concatenate(parts, axis=1))
