"""Omaha and short-deck odds, beside poker-equity: python benchmarks/variant_odds.py

One core beside one core. The sides take turns and CPU time is compared, so that the ratios hold on
a busy machine. No result is kept between runs, and each exact answer must be the peer's.
"""

import platform
import random
import statistics
import time
from functools import partial

import numpy as np
import poker_equity

from holecard.holdem.variant import VARIANTS
from holecard.odds import equity

MATCHUPS = 8
SAMPLES = 500_000
NAMES = [name for name in VARIANTS if name != "texas"]


def timed(work):
    start = time.process_time()
    return work(), time.process_time() - start


def matchups(variant):
    """Seeded deals. In Omaha the first allows a flush in every suit, which is the most work."""
    rng, size = random.Random(1), VARIANTS[variant].hole_cards
    if size > 2:
        yield ["As2sKh3h9c"[: 2 * size], "Ad4dQc5c9h"[: 2 * size]]
    for _ in range(MATCHUPS - (size > 2)):
        cards = list(map(str, rng.sample(VARIANTS[variant].pack, 2 * size)))
        yield ["".join(cards[:size]), "".join(cards[size:])]


def exact(variant):
    _, first = timed(partial(equity, next(matchups(variant)), variant=variant, threads=1))
    laps = []
    for hands in matchups(variant):
        answer, theirs = timed(partial(poker_equity.exact_from_text, variant, hands))
        result, ours = timed(partial(equity, hands, variant=variant, threads=1))
        assert abs(result.shares[0] - answer["players"][0]["equity"]) < 1e-9
        laps.append((ours, theirs, theirs / ours))
    ours, theirs, ratio = map(statistics.median, zip(*laps, strict=True))
    print(
        f"  {variant:<18}{ours * 1e3:7.1f} ms{theirs * 1e3:9.0f} ms{ratio:7.0f}x, "
        f"at worst {min(lap[2] for lap in laps):.0f}x; the first call {first * 1e3:.0f} ms"
    )


def sampled(variant):
    hand = next(matchups(variant))[0]
    ours = partial(equity, [hand, "random"], variant=variant, samples=SAMPLES, threads=1)
    anything = "*" * VARIANTS[variant].hole_cards
    theirs = partial(
        poker_equity.chunk_from_text, variant, [hand, anything], samples=SAMPLES, threads=1
    )
    laps = [[timed(work)[1] for work in (ours, theirs)] for _ in range(3)]
    speeds = [SAMPLES / statistics.median(side) / 1e6 for side in zip(*laps, strict=True)]
    print(f"  {variant:<18}{speeds[0]:7.1f} M/s{speeds[1]:7.1f} M/s{speeds[0] / speeds[1]:7.1f}x")


def main():
    print(f"Python {platform.python_version()}, NumPy {np.__version__}")
    print(f"Exact, heads-up before the flop, median of {MATCHUPS}: holecard, then poker-equity")
    for variant in NAMES:
        exact(variant)
    print("Sampled, against a random hand")
    for variant in NAMES:
        sampled(variant)


if __name__ == "__main__":
    main()
