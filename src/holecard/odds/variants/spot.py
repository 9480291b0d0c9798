"""A question of equity in any variant."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, combinations
from math import comb
from typing import NamedTuple, Self

import numpy as np

from holecard.holdem.variant import BOARD_CARDS, VARIANTS
from holecard.odds.variants.worths import Numbers, pack_of

# Seconds for a deal, and for each two hole cards in it in each table.
_COST, _COST_EACH = 4e-8, 7e-9


class Choices(NamedTuple):
    """What a player may hold: a column of cards for each holding, and its weight."""

    cards: Numbers
    weights: Numbers

    @classmethod
    def only(cls, cards: Sequence[int]) -> Self:
        return cls(np.array(cards, np.uint8)[:, None], np.ones(1))

    @classmethod
    def any_of(cls, cards: Numbers, count: int) -> Self:
        size = comb(len(cards), count)
        picks = np.fromiter(chain.from_iterable(combinations(cards.tolist(), count)), np.uint8)
        return cls(picks.reshape(size, count).T, np.ones(size))

    @property
    def size(self) -> int:
        return len(self.weights)


@dataclass(frozen=True)
class Spot:
    """A hand of None may be anything. No choice holds a card that is known to be elsewhere."""

    variant: str
    hands: tuple[Choices | None, ...]
    board: tuple[int, ...]
    dead: tuple[int, ...]

    @property
    def hole_cards(self) -> int:
        return VARIANTS[self.variant].hole_cards

    @property
    def to_come(self) -> int:
        return BOARD_CARDS - len(self.board)

    @cached_property
    def left(self) -> Numbers:
        """The cards whose place is not known, in order."""
        held = [hand.cards[:, 0].tolist() for hand in self.hands if hand and hand.size == 1]
        gone = set(chain(self.board, self.dead, *held))
        return np.array([card for card in pack_of(self.variant) if card not in gone], np.uint8)

    @property
    def seconds_a_deal(self) -> float:
        tables = len(VARIANTS[self.variant].contests) + 1
        return _COST + _COST_EACH * len(self.hands) * (1 + comb(self.hole_cards, 2)) * tables

    def board_with(self, coming: Numbers) -> Numbers:
        dealt = np.array(self.board, np.uint8)[:, None]
        return np.concatenate([dealt.repeat(coming.shape[1], axis=1), coming])


def bits_in(cards: Numbers) -> Numbers:
    """Each column's cards, as a set."""
    return np.asarray(np.bitwise_or.reduce(np.uint64(1) << cards.astype(np.uint64), axis=0))


def apart(cards: Numbers) -> Numbers:
    """For each column, whether its cards all differ."""
    bits = np.uint64(1) << cards.astype(np.uint64)
    return np.asarray(bits.sum(axis=0) == np.bitwise_or.reduce(bits, axis=0))
