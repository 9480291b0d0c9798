"""Sampled equity: independent deals, thousands at a time.

Holdings are drawn from the ranges by weight, and all are drawn again if two share a card. Hands
that may be anything, and the rest of the board, then come from the cards that are left.
"""

import hashlib
from collections.abc import Sequence
from functools import partial

import numpy as np

from holecard.odds.job import Job, no_fit
from holecard.odds.variants.pots import Tallier, Tally, tally_deals
from holecard.odds.variants.spot import Choices, Spot, apart
from holecard.odds.variants.worths import Numbers

_CHUNK = 1 << 14
_TRIAL = 1 << 17  # ranges that never fit together in this many draws are refused
_COST_TO_DRAW = 6e-8  # seconds, for each range


def sampling_job(spot: Spot, samples: int, seed: int, count: Tallier | None = None) -> Job:
    count = count or partial(tally_deals, spot.variant)
    ranges = [hand for hand in spot.hands if hand and hand.size > 1]
    draws = _draws_a_deal(ranges)
    unknown = spot.hole_cards * sum(hand is None for hand in spot.hands) + spot.to_come

    def tally(start: int, stop: int) -> Tally:
        noise = _noise(f"{seed:x} {start}")
        cards = _from_ranges(ranges, noise, stop - start, draws)
        drawn = _from_pack(spot.left, cards, unknown, noise)
        hands = _seated(spot, cards, drawn[spot.to_come :])
        return count(hands, spot.board_with(drawn[: spot.to_come]), None)

    seconds = samples * (spot.seconds_a_deal + draws * len(ranges) * _COST_TO_DRAW)
    return Job(tally, samples, max(1, min(_CHUNK, _TRIAL // draws)), seconds, exact=False)


def _noise(stream: str) -> np.random.PCG64:
    """Only its raw bits are used, since NumPy keeps those the same from release to release."""
    return np.random.PCG64(int.from_bytes(hashlib.shake_128(stream.encode()).digest(16)))


def _draws_a_deal(ranges: Sequence[Choices]) -> int:
    """A trial that ignores the seed, to size the chunks so that even a poor fit answers Ctrl-C."""
    if len(ranges) < 2:
        return 1
    if fits := _fitting(ranges, _noise("trial"), _TRIAL).shape[1]:
        return int(_TRIAL // fits)
    raise no_fit()


def _from_ranges(
    ranges: Sequence[Choices], noise: np.random.PCG64, deals: int, draws: int
) -> Numbers:
    cards = np.empty((sum(len(one.cards) for one in ranges), 0 if ranges else deals), np.uint8)
    while (wanted := deals - cards.shape[1]) > 0:
        cards = np.concatenate([cards, _fitting(ranges, noise, wanted * draws)], axis=1)
    return cards[:, :deals]


def _fitting(ranges: Sequence[Choices], noise: np.random.PCG64, draws: int) -> Numbers:
    picks = []
    for cards, weights in ranges:
        ends, chance = weights.cumsum(), (noise.random_raw(draws) >> np.uint64(11)) * 2.0**-53
        picks.append(cards.take(ends[:-1].searchsorted(chance * ends[-1], "right"), axis=1))
    drawn = np.concatenate(picks)
    return np.compress(apart(drawn), drawn, axis=1)


def _from_pack(pack: Numbers, gone: Numbers, count: int, noise: np.random.PCG64) -> Numbers:
    """So many more cards for each column of `gone`.

    Each card is first its place among those that the earlier rows left in the pack.
    """
    given, deals = gone.shape
    sizes = len(pack) - np.arange(given, given + count, dtype=np.uint64)[:, None]
    drawn = (noise.random_raw((count, deals)) >> np.uint64(8)) * sizes >> np.uint64(56)
    places = np.concatenate([pack.searchsorted(gone).astype(np.uint8), drawn.astype(np.uint8)])
    for row in range(given):
        places[row + 1 : given] -= places[row + 1 : given] > places[row]
    for row in reversed(range(len(places))):
        places[row + 1 :] += places[row + 1 :] >= places[row]
    return np.asarray(pack.take(places[given:]))


def _seated(spot: Spot, ranged: Numbers, free: Numbers) -> list[Numbers]:
    """Each player's cards, from the rows drawn for the ranges and for the random hands."""
    in_ranges, anything = (
        iter(cards.reshape(len(cards) // spot.hole_cards, spot.hole_cards, cards.shape[1]))
        for cards in (ranged, free)
    )
    return [
        next(anything) if hand is None else next(in_ranges) if hand.size > 1 else hand.cards
        for hand in spot.hands
    ]
