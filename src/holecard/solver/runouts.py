"""The two ranges, and the boards that may come, with those that differ only in suit taken once."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from holecard.errors import InvalidInput
from holecard.odds.holdem.holdings import (
    BITS,
    CARDS,
    COUNT,
    HOLDINGS,
    RENAMED,
    RENAMED_CARDS,
    bits_of,
)
from holecard.odds.holdem.ranges import FULL_WEIGHT, parse_range
from holecard.solver.floats import Array
from holecard.solver.locks import Locked
from holecard.solver.spot import PLAYERS
from holecard.solver.tree import Tree

Indexes = NDArray[np.intp]
Dealt = tuple[int, ...]


class Runouts:
    """A board's number is its place in `dealt`, which has the spot's own board first."""

    def __init__(self, tree: Tree, ranges: Array, locks: Iterable[Locked]) -> None:
        self.board = board = [card.index for card in tree.board]
        self.hands: list[Indexes] = [np.flatnonzero(weights) for weights in ranges]
        self.weights = [weights[weights > 0] / FULL_WEIGHT for weights in ranges]
        if not self.rivals(0, self.weights[1]).any():
            raise InvalidInput("impossible_ranges", "Every two hands of these ranges share a card.")
        # The ways to rename the suits that leave the spot as it is.
        alike: Array = np.array(np.isin(RENAMED_CARDS[:, board], board).all(axis=1))
        for cards, weights in [((), ranges), *((lock.place.dealt, lock.weights) for lock in locks)]:
            for renaming in np.flatnonzero(alike):
                same = (weights[:, RENAMED[renaming]] == weights).all()
                alike[renaming] = same and tuple(RENAMED_CARDS[renaming, list(cards)]) == cards
        self.renamings: Indexes = np.flatnonzero(alike)
        self.dealt: list[Dealt] = [()]
        self.copies = [1]  # how many cards its last one stands for
        self.firsts = []  # the boards that follow one run from its first to the next one's
        for dealt in self.dealt:
            self.firsts.append(len(self.dealt))
            if len(dealt) + 1 < len(tree.streets):
                self._deal_after(dealt)
        self.firsts.append(len(self.dealt))
        self._numbers = {dealt: number for number, dealt in enumerate(self.dealt)}

    def _deal_after(self, dealt: Dealt) -> None:
        cards = RENAMED_CARDS[self.renamings]
        lowest = cards[(cards[:, list(dealt)] == dealt).all(axis=1)].min(axis=0)
        for card, copies in enumerate(np.bincount(lowest).tolist()):
            if copies and card not in self.board and card not in dealt:
                self.dealt.append((*dealt, card))
                self.copies.append(copies)

    def standing_for(self, dealt: Dealt) -> tuple[int, int]:
        """The number of the board that is solved for these cards, and the renaming to it."""
        renamed = {tuple(RENAMED_CARDS[one, list(dealt)].tolist()): one for one in self.renamings}
        return self._numbers[min(renamed)], int(renamed[min(renamed)])

    def renamed(self, player: int, renaming: int) -> Indexes:
        """For each of a player's hands, the place of the one that it becomes."""
        hands = self.hands[player]
        places: Indexes = hands.searchsorted(RENAMED[renaming, hands])
        return places

    def rivals(self, player: int, weights: NDArray[np.float64]) -> NDArray[np.float64]:
        """For each of a player's hands, the weight of the other's that can be dealt with it."""
        theirs, mine = self.hands[1 - player], self.hands[player]
        with_card = np.bincount(HOLDINGS[theirs].ravel(), weights.repeat(2), CARDS)
        same = np.bincount(theirs, weights, COUNT)[mine]
        left: NDArray[np.float64] = weights.sum() - with_card[HOLDINGS[mine]].sum(axis=1) + same
        return np.where(
            left > 1e-12 * weights.sum(), left, 0
        )  # less is what rounding left of nothing


def read_ranges(tree: Tree) -> Array:
    """For each player, a weight for each of all holdings."""
    board = [card.index for card in tree.board]
    return np.array([_range(getattr(tree.spot, player), player, board) for player in PLAYERS])


def _range(text: str, player: str, board: list[int]) -> NDArray[np.int64]:
    try:
        weights: Array = parse_range(text) * (BITS & bits_of(board) == 0)
    except InvalidInput as error:
        raise InvalidInput(error.code, "{name}: {reason}", name=player, reason=str(error)) from None
    if not weights.any():
        raise InvalidInput(
            "empty_range", "{name}: Each hand has a card that is on the board.", name=player
        )
    return weights
