"""The sketch of the 169 starting hands: how they fare at showdown, and on the streets to come."""

import random
from collections.abc import Sequence

import numpy as np

from holecard.odds.holdem.holdings import CARDS, COUNT
from holecard.solver.floats import Array, padded
from holecard.solver.preflop.duels import duels
from holecard.solver.preflop.starts import COMBOS, START_OF, STARTS
from holecard.solver.quick.belief import MILD
from holecard.solver.quick.future import BETS, BUCKETS
from holecard.solver.quick.options import CHECK
from holecard.solver.quick.products import packed
from holecard.solver.quick.sizes import after_the_flop
from holecard.solver.quick.sketch import Grain, Sketch, chances, flop_counts, sketch_of, tally
from holecard.solver.quick.street import Method, opened
from holecard.solver.trained.tables import sketch_from

Flops = Sequence[tuple[int, ...]]

_WIDTH = padded(STARTS)
_BLUR = 0.25  # of a share of the best hands
_GRAIN = Grain(classes=96, rivers=8, iterations=60)
# Usual pots, from a wide raise to a third raise: the pot, the stacks, and each range's share.
_POTS = (
    (460, 9770, 0.6, 0.7),
    (610, 9770, 0.25, 0.2),
    (1900, 9000, 0.1, 0.15),
    (4500, 7800, 0.07, 0.05),
)


def sketch_by_sampling(count: int, seed: int) -> Sketch:
    """Showdowns are exact, and the rest is from so many flops."""
    rng = random.Random(seed)
    flops = [tuple(rng.sample(range(CARDS), 3)) for _ in range(count)]
    plain = _plain_sketch(flops)
    return plain._replace(bonuses=_bonuses(plain, flops))


def _plain_sketch(flops: Flops) -> Sketch:
    first, later = np.zeros((_WIDTH, BUCKETS + 1)), np.zeros((2, BUCKETS + 1, BUCKETS + 1))
    for buckets, counts in map(flop_counts, flops):
        first += tally(START_OF, _WIDTH, buckets)
        later += counts
    met = duels()
    sight = np.ones((2, _WIDTH, _WIDTH)) * [[[1]], [[0.5]]]
    sight[:, :STARTS, :STARTS] = met.meetings, (met.meetings + met.wins - met.losses) / 2
    sight[:, :STARTS, :STARTS] /= COMBOS[:, None] * met.meetings.sum(axis=0) / COUNT
    onward = np.array([chances(counts[:BUCKETS]) for counts in later])
    bonuses = np.zeros(_WIDTH, np.float32)
    return sketch_from(packed(np.hstack([*sight, chances(first)])), onward, bonuses)


def _bonuses(plain: Sketch, flops: Flops) -> Array:
    """Buckets cannot tell aces from kings. This is what they miss, found by solving real flops."""
    spots = [
        (pot, stack, np.array([best_of(plain, np.ones(COUNT), share) for share in shares]))
        for pot, stack, *shares in _POTS
    ]
    methods = (
        Method(sketch_of(flop, _GRAIN), after_the_flop, _GRAIN.iterations, MILD) for flop in flops
    )
    on_flops = sum((_gains(method, spots) for method in methods), np.zeros(1))
    by_buckets = _gains(Method(plain, lambda _: [CHECK], 300, MILD), spots)
    missed = on_flops[0] / on_flops[1] - by_buckets[0] / by_buckets[1]
    return packed(np.pad(missed.mean(axis=(0, 1)) / BETS[0], (0, _WIDTH - STARTS)))


def _gains(method: Method, spots: Sequence[tuple[int, int, Array]]) -> Array:
    """`Game.gains`, by spot, player and starting hand."""
    games = [opened(method, pot, stack, 100, ranges).node[0] for pot, stack, ranges in spots]
    by_holding = np.stack([game.gains() for game in games], axis=1)
    return np.apply_along_axis(lambda row: np.bincount(START_OF, row), -1, by_holding)


def best_of(sketch: Sketch, weights: Array, share: float) -> Array:
    """How far each holding is among about that share of the best of a range."""
    sight, held = sketch.sight[:STARTS], np.bincount(START_OF, weights) / weights.sum()
    wins = sight[:, _WIDTH:][:, :STARTS] / sight[:, :STARTS]
    # Strength is equity against the better hands, which are those that stay in.
    order = np.argsort(-(wins.mean(axis=0) ** 16) @ wins)
    ahead = np.empty(STARTS)
    ahead[order] = np.cumsum(held[order]) - held[order] / 2
    among: Array = 1 / (1 + np.exp((ahead[START_OF] / share - 1) / _BLUR))
    return among
