"""Any hand's value on any board, from two tables.

Numba's cache would miss a change to the ranking if the kernels here compiled it in.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from holecard.odds.holdem.holdings import BOARD, CARD_BITS, HOLDINGS, in_rows
from holecard.odds.holdem.lanes import WIDTH
from holecard.odds.holdem.patterns import flush_values
from holecard.odds.holdem.ranking import rank_onto
from holecard.odds.holdem.values import ALL_RANKS, RANKS
from holecard.solver.preflop.starts import MEMBERS


class Strengths(NamedTuple):
    """A hand is worth the greater of its `plain` value and its flush's."""

    ranks: NDArray[np.int64]  # each pattern: five ranks that a board may have, in any order
    pattern: NDArray[np.uint16]  # the pattern of five ranks, read as digits in base 13
    plain: NDArray[np.int32]  # by pattern and start, flushes aside
    flushes: NDArray[np.int32]  # by the mask of one suit


@cache
def strengths() -> Strengths:
    digits = np.indices((RANKS,) * BOARD).reshape(BOARD, -1).T
    copies = ((BOARD + 1) ** np.arange(RANKS, dtype=np.int64))[digits].sum(axis=1)
    _, first, pattern = np.unique(copies, return_index=True, return_inverse=True)
    holes, kind = np.unique(HOLDINGS[MEMBERS[:, 0]] // 4, axis=0, return_inverse=True)
    plain = _plain_values(digits[first], holes).take(kind.ravel(), axis=1)
    return Strengths(digits[first], pattern.astype(np.uint16), plain, flush_values())


def _plain_values(boards: NDArray[np.int64], holes: NDArray[np.uint8]) -> NDArray[np.int32]:
    """Five of a rank get some value, and are never dealt."""
    ranks = np.empty((len(boards), len(holes), BOARD + 2), np.uint8)
    ranks[..., :BOARD], ranks[..., BOARD:] = boards[:, None], holes
    ranks.sort()
    # With suits given in turn, no card comes twice and no suit five times.
    bits = sum(CARD_BITS[4 * ranks[..., card].ravel() + card % 4] for card in range(BOARD + 2))
    hands = in_rows(np.transpose([bits >> RANKS * suit & ALL_RANKS for suit in range(4)]))
    values = np.empty(len(hands) * WIDTH, np.int32)
    rank_onto(hands, 0, BOARD + 2, values)
    return values[: len(boards) * len(holes)].reshape(len(boards), len(holes))
