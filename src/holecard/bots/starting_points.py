"""Starting hands outside Texas hold'em, put in order by counting points."""

import random
from bisect import bisect
from functools import cache, lru_cache
from itertools import combinations

from holecard.bots.draws import LOW_RANKS
from holecard.bots.nearness import unseen
from holecard.bots.starting import RANKS
from holecard.holdem.variant import VARIANTS, Cards

_SAMPLE = 1000
_CLOSE = {1: 1.0, 2: 0.8, 3: 0.5, 4: 0.3}  # for two ranks so far apart
_LOWS = {"A2": 10, "A3": 8, "A4": 6, "A5": 4.5, "23": 5, "24": 3.5, "25": 2.5, "34": 2.5, "35": 1.5}


@lru_cache(maxsize=256)
def place_in(variant: str, hole: Cards) -> float:
    """About the share of the variant's starting hands that are better."""
    return 1 - bisect(_usual_points(variant), _points(variant, hole)) / _SAMPLE


@cache
def _usual_points(variant: str) -> list[float]:
    """Of a sample that is the same in every run."""
    rng, pack, size = random.Random(variant), unseen(variant, ()), VARIANTS[variant].hole_cards
    return sorted(_points(variant, tuple(rng.sample(pack, size))) for _ in range(_SAMPLE))


def _points(variant: str, hole: Cards) -> float:
    lowest = len(VARIANTS[variant].without)
    ranks = [RANKS.index(card[0]) for card in hole]
    # From 0 for the pack's lowest rank to 1 for an ace.
    height = {rank: (rank - lowest) / (len(RANKS) - 1 - lowest) for rank in sorted(ranks)}
    high = sum(3 * one**2 + _pair(one, ranks.count(rank)) for rank, one in height.items())
    close = sum(_CLOSE.get(b - a, 0) * (0.5 + height[a]) for a, b in combinations(height, 2))
    suited = sum(
        _suit([height[RANKS.index(card[0])] for card in hole if card[1] == suit]) for suit in "cdhs"
    )
    if lowest:  # a short pack makes more straights and sets, and fewer flushes
        return high + 2.5 * close + 0.4 * suited + 1.5 * (len(height) == 1)
    points = high + close + suited
    return points if len(VARIANTS[variant].contests) == 1 else 0.55 * points + _low(hole)


def _pair(height: float, count: int) -> float:
    """A third card of the rank cannot be used, and is one fewer to hit."""
    return (1.5 + 7.5 * height**3) / (count - 1.0) ** 1.5 if count > 1 else 0


def _suit(heights: list[float]) -> float:
    """Best with the ace, and with no more than the two cards that can be used."""
    return (1.5 + 1.5 * max(heights) ** 3) * 0.8 ** (len(heights) - 2) if heights[1:] else 0


def _low(hole: Cards) -> float:
    """The two lowest ranks, and a little for others that stand in when one is paired."""
    held = "".join(rank for rank in LOW_RANKS[:8] if any(card[0] == rank for card in hole))
    spare = sum(1.5 if rank in LOW_RANKS[:5] else 0.5 for rank in held[2:3])
    return _LOWS.get(held[:2], 0.5 + 2 * (held[0] == "A")) + spare if held[1:] else 0
