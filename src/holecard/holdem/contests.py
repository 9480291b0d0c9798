"""The ways to make a hand and rank it."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import combinations
from typing import Protocol

from holecard.holdem.naming import describe
from holecard.holdem.ranking import (
    UNKNOWN,
    best_five,
    bits_of,
    deciding_kicker,
    in_words,
    short_strength,
    strength,
    swap_flush,
)
from holecard.holdem.view import LOW, MadeHand

Cards = tuple[str, ...]

_LOW_RANKS = "A2345678"
_LOW_BITS = {rank: 1 << place for place, rank in enumerate(_LOW_RANKS)}
_NO_LOW = 1 << len(_LOW_RANKS)
# Every move on a street asks again for the same hands, and a full server has over 10,000.
_remembered = lru_cache(maxsize=16_384)


class Contest(Protocol):
    """One way to make a hand and rank it, which has a claim to a share of each pot."""

    def worths(self, holes: Mapping[int, Cards], board: Cards) -> dict[int, int]:
        """By seat, from the flop on. The greater wins, and 0 does not qualify."""

    def kicker(self, winner: int, loser: int) -> str | None:
        """The rank that parts two worths which go by the same name."""

    def made_hand(self, hole: Cards, board: Cards) -> MadeHand | None:
        """The best so far, if there is one."""


class AnyFive:
    """The highest five of all the cards."""

    kicker = staticmethod(deciding_kicker)

    @staticmethod
    def worths(holes: Mapping[int, Cards], board: Cards) -> dict[int, int]:
        common = bits_of(board)
        return {seat: strength(common + bits_of(hole)) for seat, hole in holes.items()}

    @staticmethod
    @_remembered
    def made_hand(hole: Cards, board: Cards) -> MadeHand | None:
        cards = _known(hole + board)
        return _high_hand(strength(bits_of(cards)), cards) if len(cards) >= 5 else None


class ShortFive:
    """The same from the short pack, where a flush beats a full house and an ace is also a five."""

    @staticmethod
    def kicker(winner: int, loser: int) -> str | None:
        return deciding_kicker(swap_flush(winner), swap_flush(loser))

    @staticmethod
    def worths(holes: Mapping[int, Cards], board: Cards) -> dict[int, int]:
        return {
            seat: swap_flush(short_strength(bits_of(hole + board))) for seat, hole in holes.items()
        }

    @staticmethod
    @_remembered
    def made_hand(hole: Cards, board: Cards) -> MadeHand | None:
        cards = _known(hole + board)
        return _high_hand(short_strength(bits_of(cards)), cards) if len(cards) >= 5 else None


class TwoAndThree:
    """The highest five with exactly two from the hole."""

    kicker = staticmethod(deciding_kicker)

    @staticmethod
    def worths(holes: Mapping[int, Cards], board: Cards) -> dict[int, int]:
        threes = [*map(bits_of, combinations(board, 3))]
        twos = {seat: [*map(bits_of, combinations(hole, 2))] for seat, hole in holes.items()}
        return {
            seat: max([strength(two + three) for two in twos[seat] for three in threes])
            for seat in holes
        }

    @staticmethod
    @_remembered
    def made_hand(hole: Cards, board: Cards) -> MadeHand | None:
        five = max(_fives(hole, board), key=lambda five: strength(bits_of(five)), default=None)
        return _high_hand(strength(bits_of(five)), five) if five else None


class EightOrBetter:
    """The lowest five ranks, none above eight, with exactly two from the hole.

    An ace is low, and straights and flushes do not count.
    """

    @staticmethod
    def kicker(winner: int, loser: int) -> None:
        """A low is named by all five of its ranks."""

    @staticmethod
    def worths(holes: Mapping[int, Cards], board: Cards) -> dict[int, int]:
        return {
            seat: max(map(_low_worth, _fives(_lows(hole), _lows(board))), default=0)
            for seat, hole in holes.items()
        }

    @staticmethod
    @_remembered
    def made_hand(hole: Cards, board: Cards) -> MadeHand | None:
        five = max(_fives(_lows(hole), _lows(board)), key=_low_worth, default=())
        if not _low_worth(five):
            return None
        cards = tuple(sorted(five, key=lambda card: -_LOW_BITS[card[0]]))
        ranks = "".join([card[0] for card in cards])
        return MadeHand(LOW, ranks, describe(LOW, ranks), cards)


def _known(cards: Cards) -> Cards:
    return tuple([card for card in cards if card != UNKNOWN])


def _lows(cards: Cards) -> Cards:
    return tuple([card for card in cards if card[0] in _LOW_BITS])


def _fives(hole: Cards, board: Cards) -> Iterable[Cards]:
    threes = [*combinations(_known(board), 3)]
    return [two + three for two in combinations(_known(hole), 2) for three in threes]


def _high_hand(value: int, cards: Cards) -> MadeHand:
    category, ranks, name = in_words(value)
    return MadeHand(category, ranks, name, tuple(best_five(category, ranks, cards)))


def _low_worth(five: Cards) -> int:
    ranks = sum({_LOW_BITS[card[0]] for card in five})
    return _NO_LOW - ranks if ranks.bit_count() == 5 else 0
