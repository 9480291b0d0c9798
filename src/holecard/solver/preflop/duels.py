"""Every starting hand against every other, exactly, over all boards.

Boards are first counted by their ranks alone. Then, for one suit, those with three or more of it
are counted again for what flushes change. A card matters only by its kind: its rank, and in the
second count whether it is of that suit. A hand's kind is its two cards' kinds.
"""

from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from holecard.odds.holdem.holdings import BITS, BOARD, CARDS, HOLDINGS
from holecard.odds.holdem.values import RANKS
from holecard.odds.kernel import NO_HEAP, kernel
from holecard.solver.preflop.icm import Floats
from holecard.solver.preflop.starts import COMBOS, HELD, MEMBERS, START_OF, STARTS
from holecard.solver.preflop.strengths import strengths

_BOARDS = comb(CARDS - 4, BOARD)
_CHOOSE = np.array([[comb(cards, taken) for taken in range(BOARD + 1)] for cards in range(5)])
_AT_ONCE = 2048


class Duels(NamedTuple):
    """By the other's start and then one's own, summed over the other's holdings that fit."""

    meetings: Floats
    wins: Floats
    losses: Floats
    # By rank first: how the share won, flushes aside, covaries with that rank's cards on the board.
    leanings: NDArray[np.float32]


class _Kinds:
    """The kinds of hand in a pack that has so many cards of each kind."""

    def __init__(self, pack: list[int]) -> None:
        self.pack = np.array(pack)
        self.first, self.second = a, b = np.tril_indices(len(pack))
        self.index = np.zeros((len(pack), len(pack)), np.int64)
        self.index[a, b] = self.index[b, a] = np.arange(len(a))
        # How many cards like the other hand's first and second are gone by the time they are dealt.
        gone = [(a[:, None] == card).astype(np.int8) + (b[:, None] == card) for card in (a, b)]
        self.gone = np.array([gone[0], gone[1] + (a == b)])
        ways = self.pack[a] * (self.pack[b] - (a == b))
        self.deals = ways[:, None] * (self.pack[a] - self.gone[0]) * (self.pack[b] - self.gone[1])

    def gains(
        self, cards: NDArray[Any], before: NDArray[Any], after: NDArray[Any], weights: Any = 1
    ) -> Floats:
        """For two hands of each two kinds, the boards that the first wins `after`, less `before`.

        A row of `cards` is a board's kinds, and stands for all the boards that have them.
        """
        copies = (cards[:, :, None] == np.arange(len(self.pack))).sum(axis=1)
        boards = _CHOOSE[self.pack, copies].prod(axis=1) * weights
        left = (self.pack - copies).astype(np.int8)
        both = np.stack([left[:, self.first], left[:, self.second]], axis=1)
        alike = (self.first == self.second).astype(np.int8)
        tally = np.zeros((2, *self.deals.shape), np.int32)
        _count(boards, np.ascontiguousarray(both), alike, self.gone, before, after, tally)
        gains: Floats = (tally[0] - tally[1].T) / np.maximum(self.deals, 1)
        return gains


@kernel(**NO_HEAP)
def _count(
    boards: NDArray[np.int64],
    left: NDArray[np.int8],
    alike: NDArray[np.int8],
    gone: NDArray[np.int8],
    before: NDArray[np.int32],
    after: NDArray[np.int32],
    tally: NDArray[np.int32],
) -> None:
    """Only a hand that has improved can gain a win, or take one from another."""
    for board in range(len(boards)):
        for own in range(len(alike)):
            ways = boards[board] * left[board, 0, own] * (left[board, 1, own] - alike[own])
            was, now = before[board, own], after[board, own]
            if ways == 0 or was == now:
                continue
            for other in range(len(alike)):
                firsts = left[board, 0, other] - gone[0, own, other]
                deals = np.int32(ways * firsts * (left[board, 1, other] - gone[1, own, other]))
                old, new = before[board, other], after[board, other]
                tally[0, own, other] += deals * ((now > new) - (was > old))
                tally[1, own, other] += deals * ((old == new) & (old > was) & (old <= now))


@cache
def duels() -> Duels:
    own = MEMBERS[:, 0]
    fits = BITS[own, None] & BITS == 0
    of_start = START_OF[:, None] == np.arange(STARTS)
    ranks, suits = np.divmod(HOLDINGS.astype(np.int64), 4)
    by_rank, by_suit = _Kinds([4] * RANKS), _Kinds([3] * RANKS + [1] * RANKS)
    plain, *with_rank = _plain_wins(by_rank)
    kind = by_rank.index[*ranks.T]
    won, flush_gains = plain[kind[own]][:, kind], _flush_gains(by_suit)
    for suit in range(4):
        suited = by_suit.index[*(ranks + RANKS * (suits == suit)).T]
        won += flush_gains[suited[own]][:, suited]
    meetings = (fits.astype(np.float64) @ of_start).T
    wins = ((won * fits) @ of_start).T / _BOARDS
    losses = wins.T * COMBOS[:, None] / COMBOS
    leanings = _leanings(np.array([plain, *with_rank])[:, kind[own]][:, :, kind[own]])
    return Duels(meetings, wins, losses, (leanings * meetings).astype(np.float32, order="C"))


def _values(kinds: _Kinds, boards: NDArray[Any]) -> NDArray[np.int32]:
    """Flushes aside."""
    tables = strengths()
    starts = (RANKS - 1 - kinds.first % RANKS) * RANKS + RANKS - 1 - kinds.second % RANKS
    patterns = tables.pattern[boards % RANKS @ RANKS ** np.arange(BOARD)]
    values: NDArray[np.int32] = tables.plain[patterns].take(starts, axis=1)
    return values


def _plain_wins(kinds: _Kinds) -> list[Floats]:
    """The boards won, and then those weighted by their cards of each rank."""
    boards = strengths().ranks
    values = _values(kinds, boards)
    weights = [1, *((boards == rank).sum(axis=1) for rank in range(RANKS))]
    return [kinds.gains(boards, np.full_like(values, -1), values, weight) for weight in weights]


def _flush_gains(kinds: _Kinds) -> Floats:
    boards = np.array(
        [
            suited + others
            for size in range(3, BOARD + 1)
            for suited in combinations(range(RANKS, 2 * RANKS), size)
            for others in combinations_with_replacement(range(RANKS), BOARD - size)
        ]
    )
    bit = np.append(np.zeros(RANKS, np.int16), 1 << np.arange(RANKS, dtype=np.int16))
    held, gains = bit[kinds.first] | bit[kinds.second], np.zeros(kinds.deals.shape)
    for part in np.array_split(boards, len(boards) // _AT_ONCE):
        before = _values(kinds, part)
        flushes = strengths().flushes[bit[part].sum(axis=1)[:, None] | held]
        gains += kinds.gains(part, before, np.maximum(before, flushes))
    return gains


def _leanings(wins: Floats) -> Floats:
    edge = (wins.transpose(0, 2, 1) - wins) / (2 * _BOARDS)
    on_board = (4 - HELD.T[:, :, None] - HELD.T[:, None]) * BOARD / (CARDS - 4)
    leanings: Floats = edge[1:] - edge[0] * on_board
    return leanings
