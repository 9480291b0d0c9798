"""The hands in order of strength on each board, as the kernels need them for the leaves."""

from typing import NamedTuple

import numpy as np

from holecard.odds.holdem.holdings import (
    BITS,
    CARD_BITS,
    CARDS,
    COUNT,
    HOLDINGS,
    RENAMED_CARDS,
    SUITS,
    bits_of,
    in_rows,
)
from holecard.odds.holdem.ranking import rank_onto
from holecard.solver.floats import Array
from holecard.solver.runouts import Runouts

DEAD = 2**31 - 1  # the strength of a hand that the board blocks, which also ends each order
_HAND_BITS = 11


class Orders(NamedTuple):
    """Each row has one place more than there are hands, for nobody, whose value is always 0."""

    cards: Array  # by player and hand; nobody's are the two that follow the pack
    same: Array  # by player and hand: the other player's hand of the same cards, or nobody
    hands: Array  # by board and player, the weakest first
    strengths: Array  # of those
    twins: Array  # by board, player and hand: the first that differs only by equivalent suits


def orders_of(runouts: Runouts, nobody: int) -> Orders:
    shape = len(runouts.dealt), 2, nobody + 1
    orders = Orders(
        cards=np.tile(np.array([CARDS, CARDS + 1], np.uint8), (2, nobody + 1, 1)),
        same=np.empty(shape[1:], np.uint16),
        hands=np.zeros(shape, np.uint16),
        strengths=np.full(shape, DEAD, np.int32),
        twins=np.full(shape, nobody, np.uint16),
    )
    # The cards dealt to each board, and -1 for those to come.
    dealt = np.array([[*cards, -1, -1][:2] for cards in runouts.dealt])
    bits = bits_of(runouts.board) + np.where(dealt < 0, 0, CARD_BITS[dealt]).sum(axis=1)
    for player, hands in enumerate(runouts.hands):
        count, theirs = len(hands), runouts.hands[1 - player]
        places = np.full(COUNT, nobody)
        places[theirs] = np.arange(len(theirs))
        orders.cards[player, :count] = HOLDINGS[hands]
        orders.same[player] = nobody
        orders.same[player, :count] = places[hands]
        dead = bits[:, None] & BITS[hands] != 0
        keys = np.where(dead, DEAD, _strengths(hands, bits)).astype(np.int64) << _HAND_BITS
        keys |= np.arange(count)
        keys.sort(axis=1)
        orders.hands[:, player, :count] = keys & (1 << _HAND_BITS) - 1
        orders.strengths[:, player, :count] = keys >> _HAND_BITS
        orders.twins[:, player, :count] = np.where(dead, nobody, _twins(runouts, player, dealt))
    return orders


def _strengths(hands: Array, boards: Array) -> Array:
    """Before the river they mean nothing, and only the dead are told apart."""
    rows = in_rows(SUITS[hands])
    strengths = np.empty((len(boards), rows[:, 0].size), np.int32)
    for board, values in zip(boards.tolist(), strengths, strict=True):
        rank_onto(rows, board, board.bit_count() + 2, values)
    return strengths[:, : len(hands)]


def _twins(runouts: Runouts, player: int, dealt: Array) -> Array:
    twins = np.tile(np.arange(len(runouts.hands[player]), dtype=np.uint16), (len(dealt), 1))
    for renaming in runouts.renamings[1:]:
        alike = ((RENAMED_CARDS[renaming, dealt] == dealt) | (dealt < 0)).all(axis=1)
        twins[alike] = np.minimum(twins[alike], runouts.renamed(player, renaming))
    return twins
