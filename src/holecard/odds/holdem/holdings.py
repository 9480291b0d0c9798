"""The 1,326 pairs of hole cards, and sets of cards as bits."""

from collections.abc import Iterable
from itertools import permutations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from holecard.cards.card import BY_TEXT
from holecard.odds.holdem.lanes import WIDTH, rows_for
from holecard.odds.holdem.values import ALL_RANKS, RANKS

CARDS = 52
BOARD = 5
# Card indexes, the higher first: (1, 0), (2, 0), (2, 1), (3, 0) ...
HOLDINGS = np.ascontiguousarray(np.transpose(np.tril_indices(CARDS, -1)), dtype=np.uint8)
COUNT = len(HOLDINGS)
INDEX = np.zeros((CARDS, CARDS), np.uint16)
INDEX[HOLDINGS[:, 0], HOLDINGS[:, 1]] = INDEX[HOLDINGS[:, 1], HOLDINGS[:, 0]] = np.arange(COUNT)
# A set of cards is four suits of 13 bits, clubs lowest.
CARD_BITS = np.array([1 << RANKS * (card % 4) + card // 4 for card in range(CARDS)], np.int64)
BITS = CARD_BITS[HOLDINGS].sum(axis=1)
SUITS = np.array([BITS >> RANKS * suit & ALL_RANKS for suit in range(4)], np.uint16).T

# Each of the 24 ways to rename the suits, and what it makes of each card and each holding.
RENAMINGS = np.array(list(permutations(range(4))), np.int64)
RENAMED_CARDS = np.arange(CARDS) // 4 * 4 + RENAMINGS[:, np.arange(CARDS) % 4]
RENAMED = INDEX[RENAMED_CARDS[:, HOLDINGS[:, 0]], RENAMED_CARDS[:, HOLDINGS[:, 1]]]


def place_of(hole: Iterable[str]) -> int:
    """Among `HOLDINGS`."""
    first, second = (BY_TEXT[card].index for card in hole)
    return int(INDEX[first, second])


def bits_of(cards: Iterable[int]) -> int:
    return sum(int(CARD_BITS[card]) for card in cards)


def in_rows(masks: NDArray[Any]) -> NDArray[np.uint16]:
    """Four masks for each of many hands, padded and laid out for `four_rows`."""
    padded = np.zeros((rows_for(len(masks)) * WIDTH, 4), np.uint16)
    padded[: len(masks)] = masks
    return np.ascontiguousarray(padded.reshape(-1, WIDTH, 4).transpose(0, 2, 1))
