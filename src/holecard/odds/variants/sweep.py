"""Every two-card holding of two players against the other's range, a board at a time.

On a board, sums of a player's weight by worth tell what a holding beats. The same sums for each
card take out the holdings that it blocks.
"""

from collections.abc import Sequence

import numpy as np

from holecard.cards.card import PACK
from holecard.odds.variants.pots import worths_in
from holecard.odds.variants.spot import Choices, bits_in
from holecard.odds.variants.worths import Numbers

_ANY = len(PACK)  # a row beside the cards', for all the holdings
_SCALE = 1_000_000  # it makes weights whole, so that their sums and differences are exact


def sweep(variant: str, sides: Sequence[Choices], boards: Numbers) -> list[Numbers]:
    """For each side, the weight of its deals and the pots won in them, by board and by holding."""
    both = np.hstack([np.sort(side.cards, axis=0) for side in sides])
    cards, places = np.unique(both, return_inverse=True, axis=1)
    own = np.split(places.ravel(), [sides[0].size])
    weights = np.zeros((2, boards.shape[1], cards.shape[1]))
    for row, side, held in zip(weights, sides, own, strict=True):
        row[:, held] = np.rint(side.weights * _SCALE)
    weights *= bits_in(cards) & bits_in(boards)[:, None] == 0
    [[worths]] = worths_in(variant, [cards[:, None]], boards[..., None])
    levels = _levels(worths)
    return [
        (mine * _against(theirs, cards, levels))[..., held] / _SCALE**2
        for mine, theirs, held in zip(weights, weights[::-1], own, strict=True)
    ]


def _levels(worths: Numbers) -> Numbers:
    """Each worth's place among the few different ones on its board."""
    met = np.zeros((len(worths), worths.max(initial=0) + 1), bool)
    np.put_along_axis(met, worths, True, axis=1)
    return np.asarray(np.take_along_axis(met.cumsum(axis=1, dtype=np.int16), worths, axis=1) - 1)


def _against(weights: Numbers, cards: Numbers, levels: Numbers) -> Numbers:
    """How much of these weights each holding can meet, and how much it beats, a tie being half."""
    boards, count = len(levels), int(levels.max(initial=0)) + 1
    rows = np.vstack([np.full(cards.shape[1], _ANY), cards])[:, None]
    rows = rows + (_ANY + 1) * np.arange(boards)[:, None]
    cells = rows * count + levels
    spread = np.broadcast_to(weights, cells.shape).ravel()
    level = np.bincount(cells.ravel(), spread, boards * (_ANY + 1) * count).reshape(-1, count)
    upto = level.cumsum(axis=1)
    sums = np.array([upto[:, -1].take(rows), upto.take(cells) - level.take(cells) / 2])
    # The holding itself has both cards, so it is taken out twice and must be put back once.
    return np.asarray(sums[:, 0] - sums[:, 1] - sums[:, 2] + [weights, weights / 2])
