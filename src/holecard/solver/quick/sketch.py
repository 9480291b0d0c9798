"""All that a quick solve knows of the cards: classes of holding, and how they fare."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from holecard.odds.holdem.holdings import BITS, BOARD, CARDS, COUNT, HOLDINGS, bits_of
from holecard.solver.floats import Array
from holecard.solver.quick import strengths
from holecard.solver.quick.classes import classes_of
from holecard.solver.quick.future import BUCKETS
from holecard.solver.quick.products import packed, times
from holecard.solver.quick.strengths import Runouts

_MADE = 0.35  # the weight, among a holding's traits, of its standing before the cards to come
_SAMPLED_RIVERS = 16


class Sketch(NamedTuple):
    classes: Array  # for each of `HOLDINGS`
    possible: Array  # likewise: whether it shares no card with the board
    sight: Array  # as `passes.Rows` has it
    onward: Array  # from the next street's buckets on, as `Future` has it
    streets: int  # of betting, after this one
    # What each class wins from the streets to come that the buckets miss, in the next one's bets.
    bonuses: Array


class Grain(NamedTuple):
    classes: int
    rivers: int  # for each turn, after a flop
    iterations: int


@lru_cache(8)
def sketch_of(board: tuple[int, ...], grain: Grain) -> Sketch:
    runouts = strengths.runouts_of(board, grain.rivers)
    possible = BITS & bits_of(board) == 0
    now = strengths.standings_in(strengths.ordered(np.array([bits_of(board)]), len(board)))
    traits = np.vstack(
        [strengths.mean_powers(runouts.standings)[:, 0], _MADE * now, _MADE * now**9]
    )
    classes = np.zeros(COUNT, np.int64)
    classes[possible] = classes_of(packed(traits[:, possible]), grain.classes)
    wins = np.zeros((grain.classes, grain.classes), np.float32)
    strengths.count_wins(runouts.orders, classes, wins, np.zeros(grain.classes, np.float32))
    meetings = _meetings(classes[possible], HOLDINGS[possible], grain.classes)
    losses = (wins.T + 0.5) / (wins + wins.T + 1)
    first, *later = _counts(classes, grain.classes, runouts, BOARD - len(board))
    sight = np.hstack([meetings, meetings * losses, chances(first)])
    onward = np.array([chances(counts[:BUCKETS]) for counts in later]).reshape(-1, BUCKETS, BUCKETS)
    bonuses = np.zeros(grain.classes, np.float32)
    return Sketch(classes, possible, packed(sight), onward, BOARD - len(board), bonuses)


def _meetings(classes: Array, holdings: Array, count: int) -> Array:
    """How much likelier than usual it is that holdings of two classes have no card in common."""
    holders = np.bincount(
        (holdings * np.int64(count) + classes[:, None]).ravel(), None, CARDS * count
    )
    holders, sizes = holders.reshape(CARDS, count), np.bincount(classes, None, count)
    pairs = np.outer(sizes, sizes)
    apart = pairs - times(holders.T, holders) + np.diag(sizes)
    meetings: Array = (apart + 1e-3) / (pairs + 1e-3) * (pairs.sum() / apart.sum())
    return meetings


def _counts(classes: Array, count: int, runouts: Runouts, to_come: int) -> list[Array]:
    """How many holdings go from each class to each bucket, and then from bucket to bucket."""
    rivers = strengths.river_buckets(runouts.standings)
    if to_come < 2:
        return [tally(classes, count, rivers)]
    turns = strengths.buckets_of(strengths.mean_powers(runouts.standings, runouts.turns), 1)
    onward = np.zeros((BUCKETS + 1, BUCKETS + 1), np.int32)
    strengths.count_moves(turns, runouts.turns, rivers, onward)
    return [tally(classes, count, turns), onward]


def flop_counts(board: tuple[int, ...]) -> tuple[Array, list[Array]]:
    """The holdings' buckets on a flop, and how many go from bucket to bucket on each street."""
    runouts = strengths.runouts_of(board, _SAMPLED_RIVERS)
    buckets = strengths.buckets_of(strengths.mean_powers(runouts.standings), 2)
    return buckets, _counts(buckets[0], BUCKETS + 1, runouts, 2)


def tally(classes: Array, count: int, buckets: Array) -> Array:
    counts = np.zeros((count, BUCKETS + 1), np.int32)
    rows = np.zeros((len(buckets), 1), np.int64)
    strengths.count_moves(classes.astype(np.uint8)[None], rows, buckets, counts)
    return counts


def chances(counts: Array) -> Array:
    """Never quite 0, which would let reaches grow too faint."""
    present = counts[:, :BUCKETS] + 1e-4
    return packed(present / present.sum(axis=1, keepdims=True))
