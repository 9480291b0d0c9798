"""How the player's own hand will fare against each of the 1,326 that it may meet."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from holecard.cards.card import indexes_of
from holecard.odds.holdem.holdings import CARD_BITS, CARDS, INDEX, bits_of
from holecard.odds.holdem.outlook import Floats, outlook

_STARTING_SHUFFLES = 100


def prospects(hole: tuple[str, ...], board: tuple[str, ...]) -> Floats:
    """The share of a pot won in each fortune against each hand."""
    return _after_flop(hole, board) if board else _before_flop(hole)


def plain_suits(hole: tuple[str, ...]) -> tuple[str, str]:
    """The same starting hand in fixed suits, so that only 169 need to be worked out."""
    first, second = sorted(card[0] for card in hole)
    return first + "s", second + ("s" if hole[0][1] == hole[1][1] else "h")


@cache
def _before_flop(hole: tuple[str, ...]) -> Floats:
    cards = indexes_of(hole)
    # Each shuffle gives ten boards that use every card once, which evens out the luck.
    packs = np.tile(_unseen(cards), (_STARTING_SHUFFLES, 1))
    shuffled = np.random.default_rng(cards).permuted(packs, axis=1)
    return outlook(int(INDEX[tuple(cards)]), shuffled.reshape(-1, 5).sum(axis=1))


@lru_cache(maxsize=32)
def _after_flop(hole: tuple[str, ...], board: tuple[str, ...]) -> Floats:
    """Exact on the turn and river. On the flop, each card comes once as turn and once as river."""
    cards = indexes_of(hole + board)
    runouts = np.zeros(1, np.int64) if len(board) == 5 else _unseen(cards)
    if len(board) == 3:
        runouts = runouts + runouts[_RING]
    return outlook(int(INDEX[cards[0], cards[1]]), runouts + bits_of(cards[2:]))


def _unseen(cards: list[int]) -> NDArray[np.int64]:
    return np.delete(CARD_BITS, cards)


def _ring(count: int) -> NDArray[np.intp]:
    """For each of `count` places, the next in a scrambled circle of them all."""
    circle = np.random.default_rng(0).permutation(count)
    return np.take(np.roll(circle, 1), circle.argsort())


_RING = _ring(CARDS - 5)
