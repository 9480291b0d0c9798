"""How good each of the 1,326 possible hands looks to the player who holds it."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from holecard.bots.hand_strength import straight_gaps
from holecard.bots.starting import place_of
from holecard.cards.card import indexes_of
from holecard.odds.holdem.holdings import HOLDINGS, INDEX
from holecard.odds.holdem.outlook import Floats
from holecard.odds.holdem.ranking import CARD_NAMES, rank_holdings

_ROWS = np.arange(len(HOLDINGS))
_RANKS, _SUITS = np.divmod(HOLDINGS.T.astype(np.intp), 4)
_RANK_BITS = 1 << _RANKS[0] | 1 << _RANKS[1]
_OF_SUIT = np.array([np.equal(_SUITS, suit).sum(axis=0) for suit in range(4)])
# For each card, 1 for the hands without it.
_FREE_OF = np.array(
    [np.all(np.not_equal(HOLDINGS, card), axis=1) for card in range(52)], dtype=np.float32
)
# Where a draw stands among made hands on the flop, by the ranks that fill a straight (0, 1, 2)
# and then again with a flush draw.
_DRAWS = np.array([0, 0.56, 0.75, 0.8, 0.88, 0.93])
_TURN_DISCOUNT = 0.88


def possible(seen: Sequence[str]) -> Floats:
    """1 for each hand that holds none of these cards, else 0."""
    weights: Floats = _FREE_OF[indexes_of(seen)].min(axis=0)
    return weights


@lru_cache(maxsize=256)
def best_first(board: tuple[str, ...]) -> NDArray[np.intp]:
    """The rows of HOLDINGS, from the best on this board to the worst."""
    return np.argsort(-_standings(board), kind="stable")


def standing_of(hole: Sequence[str], board: tuple[str, ...]) -> float:
    """About the share of hands that are worse."""
    first, second = indexes_of(hole)
    return float(_standings(board)[INDEX[first, second]]) / len(HOLDINGS)


@lru_cache(maxsize=256)
def _standings(board: tuple[str, ...]) -> NDArray[np.int16]:
    """From 0 to 1,326. Small whole numbers sort several times faster than floats do."""
    if board:
        shares = _after_flop(indexes_of(board))
    else:
        shares = 1 - np.array([place_of([CARD_NAMES[a], CARD_NAMES[b]]) for a, b in HOLDINGS])
    return (shares * len(HOLDINGS)).astype(np.int16)


def _after_flop(board: list[int]) -> NDArray[np.float64]:
    values = rank_holdings(board)
    # Equal hands are kept in a fixed order, whichever way NumPy sorts on this machine.
    order = np.sort(values.astype(np.int64) << 11 | _ROWS) & 2047
    ruled_out = np.count_nonzero(values < 0)
    made = np.empty(len(values))
    made[order] = np.maximum(_ROWS - ruled_out, 0) / (len(values) - ruled_out)
    if len(board) == 5:
        return made
    drawing = _draws(board) * (_TURN_DISCOUNT if len(board) == 4 else 1)
    higher, lower = np.maximum(made, drawing), np.minimum(made, drawing)
    both: NDArray[np.float64] = higher + 0.5 * (1 - higher) * lower**2
    return both


def _draws(board: list[int]) -> NDArray[np.float64]:
    ranks = sum({1 << card // 4 for card in board})
    gaps = _gaps()
    kinds = np.minimum(np.maximum(gaps[_RANK_BITS | ranks] - gaps[ranks], 0), 2)
    suits = [card % 4 for card in board]
    for suit in set(suits):
        if suits.count(suit) in (2, 3):
            kinds[_OF_SUIT[suit] == 4 - suits.count(suit)] += 3
    draws: NDArray[np.float64] = _DRAWS[kinds]
    return draws


@cache
def _gaps() -> NDArray[np.int8]:
    return np.array([len(straight_gaps(ranks)) for ranks in range(1 << 13)], dtype=np.int8)
