"""Every hand that has not bust, by its cards in any order, and where each draw leads."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator

import numpy as np

from holecard.odds.blackjack.shoe import ACE

BUST = -1


def _hands_from(hand: tuple[int, ...], room: int) -> Iterator[tuple[int, ...]]:
    yield hand
    for rank in range(hand[-1] if hand else 0, min(room, 10)):
        yield from _hands_from((*hand, rank), room - rank - 1)


# Shorter hands come first, so a draw always leads to a later one.
HANDS = sorted(_hands_from((), 21), key=len)
_PLACES = {hand: place for place, hand in enumerate(HANDS)}

HELD = np.array([[hand.count(rank) for rank in range(10)] for hand in HANDS], np.int8)
SIZE = HELD.sum(axis=1, dtype=np.int8)
_HARD = HELD @ np.arange(1, 11)
SOFT = (HELD[:, ACE] > 0) & (_HARD <= 11)
TOTAL = (_HARD + 10 * SOFT).astype(np.int8)


def place_of(ranks: Iterable[int]) -> int:
    return _PLACES.get(tuple(sorted(ranks)), BUST)


def first_charlie(cards: int) -> int:
    """The place from which every hand is a Charlie of so many cards. With 0, none is."""
    return bisect_left(HANDS, cards, key=len) if cards else len(HANDS)


def _draws() -> np.ndarray:
    after = np.full((len(HANDS), 10), BUST, np.int16)
    for place, hand in enumerate(HANDS):
        for rank in set(hand):
            at = hand.index(rank)
            after[_PLACES[hand[:at] + hand[at + 1 :]], rank] = place
    return after


AFTER = _draws()
