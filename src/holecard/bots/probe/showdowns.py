"""How each of the 1,326 holdings fares against a weighted range, if the cards are dealt out."""

from functools import cache
from math import comb

import numpy as np
from numpy.typing import NDArray

from holecard.cards.card import indexes_of
from holecard.odds.holdem.holdings import BOARD, CARDS, COUNT, HOLDINGS, bits_of
from holecard.odds.kernel import kernel
from holecard.solver.preflop.duels import duels
from holecard.solver.preflop.starts import COMBOS, START_OF
from holecard.solver.quick.strengths import INDEX_BITS, ordered

Weights = NDArray[np.float64]  # one for each of HOLDINGS

_HIGH, _LOW = HOLDINGS.T.astype(np.intp)
_ROW = (1 << INDEX_BITS) - 1


def meetings(weights: Weights) -> Weights:
    """For each holding, the weight of the range that shares no card with it."""
    on_card = np.bincount(_HIGH, weights, CARDS) + np.bincount(_LOW, weights, CARDS)
    met: Weights = weights.sum() - on_card[_HIGH] - on_card[_LOW] + weights
    return met


class Showdowns:
    """Exact from the turn on. Before it, an unbiased sample of so many ways to finish the board."""

    def __init__(self, board: tuple[str, ...], samples: int, rng: np.random.Generator) -> None:
        cards, to_come = indexes_of(board), BOARD - len(board)
        runouts = _runouts(np.delete(np.arange(CARDS), cards), to_come, samples, rng)
        self._weakest_first = ordered(np.array([bits_of(cards + more) for more in runouts]), BOARD)
        # Two holdings meet only on the runouts that miss all four of their cards.
        unseen = CARDS - len(board)
        self._each = comb(unseen, to_come) / comb(unseen - 4, to_come) / len(runouts)

    def edges(self, weights: Weights) -> Weights:
        """For each holding, the weight that it beats less the weight that beats it."""
        edges = np.zeros(COUNT)
        _sweep(self._weakest_first, HOLDINGS, weights, np.empty(CARDS), edges)
        return edges * self._each


def starting_edges(weights: Weights) -> Weights:
    """`Showdowns.edges` before the flop: exact for a range that treats the suits alike."""
    by_start = np.bincount(START_OF, weights) / COMBOS
    edges: Weights = np.einsum("o,os->s", by_start, _starting_margins())[START_OF]
    return edges


@cache
def _starting_margins() -> NDArray[np.float64]:
    return duels().wins - duels().losses


def _runouts(
    unseen: NDArray[np.intp], to_come: int, samples: int, rng: np.random.Generator
) -> list[list[int]]:
    if to_come < 2:
        return [[int(card)] for card in unseen] if to_come else [[]]
    # Each shuffle is cut into runouts that share no card, which evens out the luck.
    each = len(unseen) // to_come
    packs = rng.permuted(np.tile(unseen, (-(-samples // each), 1)), axis=1)
    runouts: list[list[int]] = packs[:, : each * to_come].reshape(-1, to_come).tolist()
    return runouts


@kernel
def _sweep(
    boards: NDArray[np.int64],
    cards: NDArray[np.uint8],
    weights: Weights,
    on_card: NDArray[np.float64],
    edges: Weights,
) -> None:
    """An edge is the weight below a holding, plus that up to and with its ties, less the whole."""
    for keys in boards:
        for card in range(CARDS):
            on_card[card] = 0
        total, first = 0.0, 0
        while keys[first] < 0:
            first += 1
        start = first
        while start < COUNT:
            stop = start
            while stop < COUNT and keys[stop] >> INDEX_BITS == keys[start] >> INDEX_BITS:
                row = keys[stop] & _ROW
                edges[row] += total - on_card[cards[row, 0]] - on_card[cards[row, 1]]
                stop += 1
            for place in range(start, stop):
                row = keys[place] & _ROW
                total += weights[row]
                on_card[cards[row, 0]] += weights[row]
                on_card[cards[row, 1]] += weights[row]
            for place in range(start, stop):
                row = keys[place] & _ROW
                edges[row] += total - on_card[cards[row, 0]] - on_card[cards[row, 1]]
            start = stop
        for place in range(first, COUNT):
            row = keys[place] & _ROW
            edges[row] -= total - on_card[cards[row, 0]] - on_card[cards[row, 1]]
