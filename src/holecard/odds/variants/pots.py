"""Who takes what of the pot in many deals at once."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from holecard.odds.variants.worths import (
    Numbers,
    Table,
    in_suit,
    pattern_of,
    rows_of,
    worths_of,
)

# A row for each player, with the deals counted by that player's outcome. An outcome is how many
# share each half of the pot with the player, or 0 for a half that is lost: four bits for each.
Tally = NDArray[np.float64]
# It sums up deals, given their hands, their boards and any weights.
Tallier = Callable[[Sequence[Numbers], Numbers, Numbers | None], Tally]

_OF_A_HALF = np.array([0, *(1 / (2 * ways) for ways in range(1, 16))])
# The part of the pot that each outcome takes.
CUTS = np.add.outer(_OF_A_HALF, _OF_A_HALF).ravel()

# A board's suits are counted in three bits each, and only its longest can make a flush.
_LONGEST = (np.arange(1 << 12) >> 3 * np.arange(4)[:, None] & 7).argmax(axis=0).astype(np.uint8)


def no_deals(players: int) -> Tally:
    return np.zeros((players, len(CUTS)))


def tally_worths(contests: Sequence[Numbers], weights: Numbers | None) -> Tally:
    rows = outcomes_of(contests)
    return np.array([np.bincount(row, weights, len(CUTS)) for row in rows], np.float64)


def outcomes_of(contests: Sequence[Numbers]) -> Numbers:
    """Each contest has a row of worths for each player. With no low, the high takes both halves."""
    high = low = _sharers(contests[0])
    if len(contests) > 1:
        low = np.where(contests[1].any(axis=0), _sharers(contests[1]), high)
    return np.asarray(high << 4 | low)


def tally_deals(
    variant: str, hands: Sequence[Numbers], board: Numbers, weights: Numbers | None = None
) -> Tally:
    return tally_worths(worths_in(variant, hands, board), weights)


def worths_in(variant: str, hands: Sequence[Numbers], board: Numbers) -> list[Numbers]:
    """The board and each hand have a row for each card. A hand may have one column for all."""
    suit = _LONGEST.take((1 << 3 * (board & 3).astype(np.uint16)).sum(axis=0, dtype=np.uint16))
    whole, flush = pattern_of(board >> 2), pattern_of(in_suit(board, suit))
    tables = worths_of(variant)
    high, *low = (
        np.array([_look_up(table, hand >> 2, whole) for hand in hands]) for table in tables.plain
    )
    flushes = [_look_up(tables.flushes, in_suit(hand, suit), flush) for hand in hands]
    return [np.maximum(high, flushes), *low]


def _look_up(table: Table, ranks: Numbers, boards: Numbers) -> Numbers:
    return np.asarray(table.take(rows_of(ranks) * table.shape[1] + boards).max(axis=0))


def _sharers(worths: Numbers) -> Numbers:
    best = worths == worths.max(axis=0)
    return np.asarray(best * best.sum(axis=0, dtype=np.uint8))
