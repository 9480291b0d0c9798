"""What two hole cards are worth on any board, in tables made from the engine's own rankings.

A pattern is a multiset of five ranks, of which some may be blank. Flushes aside, a hand is decided
by the board's pattern. A flush is decided by the same with the cards of other suits made blank.
"""

from collections.abc import Sequence
from functools import cache, reduce
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from holecard.cards.card import PACK
from holecard.holdem.contests import Contest
from holecard.holdem.variant import BOARD_CARDS, VARIANTS

BLANK = 13
FLUSH_NEEDS = 3  # of the board's cards, since no hand uses more than two of its own

# Cards are `Card.index`. In many deals at once, the last axis runs over the deals.
Numbers = NDArray[Any]
# A row for each ordered pair of ranks, and a column for each pattern. 0 is no hand.
Table = NDArray[np.int16]

_SYMBOLS = BLANK + 1
_NAMES = {card.index: str(card) for card in PACK}
# A pattern's equal ranks are neighbours, so suits in turn make different cards and no flush.
_MIXED, _ONE_SUIT = (0, 1, 2, 3, 0), (0, 0, 0, 0, 0)


class Patterns(NamedTuple):
    ranks: Numbers  # five rows, each column rising, so that blanks come last
    places: Numbers  # the pattern of five ranks in any order, by their `_key`


class Worths(NamedTuple):
    """In each table, a hand is worth the most that any two of its cards are."""

    plain: tuple[Table, ...]  # flushes aside: the high hand, and then the low if there is one
    flushes: Table  # in the high hand's order


@cache
def patterns() -> Patterns:
    # As digits in base six, the copies of each rank never carry.
    copies = reduce(np.add.outer, [6 ** np.arange(_SYMBOLS, dtype=np.int64)] * BOARD_CARDS)
    _, firsts, places = np.unique(copies.ravel(), return_index=True, return_inverse=True)
    return Patterns(np.array(np.unravel_index(firsts, copies.shape)), places.astype(np.int32))


def pattern_of(ranks: Numbers) -> Numbers:
    return patterns().places.take(_key(ranks))


def in_suit(cards: Numbers, suit: Numbers | int) -> Numbers:
    """The cards' ranks, blank where they are of another suit."""
    return np.asarray(np.maximum(cards >> 2, (cards & 3 != suit) * np.uint8(BLANK)))


def rows_of(ranks: Numbers) -> Numbers:
    """A table's row for each two of a hand's ranks."""
    return np.array([_key(pair) for pair in combinations(ranks, 2)])


@cache
def pack_of(variant: str) -> tuple[int, ...]:
    return tuple(sorted(card.index for card in VARIANTS[variant].pack))


@cache
def worths_of(variant: str) -> Worths:
    game, lowest = VARIANTS[variant], pack_of(variant)[0] >> 2
    high, *lows = game.contests
    hands = patterns().ranks.T.tolist()
    kinds = [(high, _ONE_SUIT), (high, _MIXED), *((low, _MIXED) for low in lows)]
    fives = [[_worth(*kind, ranks, lowest) for ranks in hands] for kind in kinds]
    in_order = np.searchsorted(np.unique(fives), fives).astype(np.int16)
    # Of more than two hole cards, exactly two play.
    used = (2,) if game.hole_cards > 2 else (0, 1, 2)
    flushes, *plain = (_best(worths, used) for worths in in_order)
    return Worths(tuple(plain), flushes)


def _worth(contest: Contest, suits: Sequence[int], ranks: list[int], lowest: int) -> int:
    if ranks[0] < lowest or ranks[-1] == BLANK:
        return 0
    cards = tuple(_NAMES[4 * rank + suit] for rank, suit in zip(ranks, suits, strict=True))
    return contest.worths({0: cards[:2]}, cards[2:])[0] if len(set(cards)) == len(cards) else 0


def _best(fives: Numbers, used: Sequence[int]) -> Table:
    """From the worth of each pattern as a hand, the best that `used` many hole cards make."""
    boards, places = patterns()
    by_key = fives[places]
    best = np.zeros((boards.shape[1], _SYMBOLS, _SYMBOLS), np.int16)
    for count in used:
        by_hole = by_key.reshape(-1, _SYMBOLS**count)
        parts = combinations(boards, BOARD_CARDS - count)
        made = reduce(np.maximum, (by_hole[_key(part)] for part in parts))
        made = made.reshape(len(best), _SYMBOLS if count else 1, -1)
        best = np.maximum(best, np.maximum(made, made.transpose(0, 2, 1)))
    return np.ascontiguousarray(best.reshape(len(best), -1).T)


def _key(ranks: Numbers | Sequence[Numbers]) -> Numbers:
    return np.asarray(reduce(lambda key, rank: key * _SYMBOLS + rank, np.array(ranks, np.int32)))
