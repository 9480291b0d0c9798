"""Exact equity: deal by deal, or before the flop a matchup at a time, whichever is quicker."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from math import comb, prod

import numpy as np

from holecard.odds.job import Job
from holecard.odds.variants.boards import tally_boards
from holecard.odds.variants.pots import CUTS, Tallier, Tally, tally_deals
from holecard.odds.variants.spot import Choices, Spot, apart
from holecard.odds.variants.worths import Numbers

# Seconds for all of a matchup's boards, and for each of its players.
_COST, _COST_EACH = 2e-3, 1e-3
_DEALS_A_CHUNK, _MATCHUPS_A_CHUNK = 1 << 15, 32


def counting_job(spot: Spot) -> Job:
    job = deals_job(spot, partial(tally_deals, spot.variant))
    if spot.board:
        return job
    whole = matchups_job(spot, lambda _, weights, each: (weights[:, None, None] * each).sum(axis=0))
    return min(job, whole, key=lambda way: way.seconds)


def known_shares(
    variant: str, hands: Sequence[Sequence[int]], board: Sequence[int], dead: Sequence[int]
) -> list[float]:
    """For cards that the engine dealt, which need no checking."""
    job = counting_job(Spot(variant, tuple(map(Choices.only, hands)), tuple(board), tuple(dead)))
    tally = job.tally(0, job.size)
    return list((tally @ CUTS / tally[0].sum()).tolist())


def deals_job(spot: Spot, count: Tallier) -> Job:
    # Only once the job is run, since one that is refused may have millions of choices.
    choices = cache(lambda: [*holdings_in(spot), Choices.any_of(spot.left, spot.to_come)])

    def tally(start: int, stop: int) -> Tally:
        (*hands, coming), weights = _picks(choices(), start, stop)
        return count(hands, spot.board_with(coming), weights)

    size = _matchups(spot) * comb(len(spot.left), spot.to_come)
    return Job(tally, size, _DEALS_A_CHUNK, 2 * size * spot.seconds_a_deal)


def matchups_job(spot: Spot, count: Callable[[list[Numbers], Numbers, Tally], Tally]) -> Job:
    """Before the flop. `count` sums up matchups, given their hands, weights and tallies."""
    choices = cache(lambda: holdings_in(spot))

    def tally(start: int, stop: int) -> Tally:
        picks, weights = _picks(choices(), start, stop)
        each = [
            tally_boards(spot.variant, hands, np.setdiff1d(spot.left, hands))
            for hands in np.transpose(picks, (2, 0, 1))
        ]
        return count(picks, weights, np.reshape(each, (-1, len(picks), len(CUTS))))

    size = _matchups(spot)
    return Job(tally, size, _MATCHUPS_A_CHUNK, size * (_COST + _COST_EACH * len(spot.hands)))


def holdings_in(spot: Spot) -> list[Choices]:
    return [hand or Choices.any_of(spot.left, spot.hole_cards) for hand in spot.hands]


def _matchups(spot: Spot) -> int:
    anything = comb(len(spot.left), spot.hole_cards)
    return prod(hand.size if hand else anything for hand in spot.hands)


def _picks(choices: Sequence[Choices], start: int, stop: int) -> tuple[list[Numbers], Numbers]:
    """Of these ways to take one from each, those that share no card, and their weights."""
    places = np.unravel_index(np.arange(start, stop), [one.size for one in choices])
    taken = list(zip(choices, places, strict=True))
    picks = [one.cards.take(place, axis=1) for one, place in taken]
    weights = np.prod([one.weights.take(place) for one, place in taken], axis=0)
    fit = np.flatnonzero(apart(np.concatenate(picks)))
    return [cards.take(fit, axis=1) for cards in picks], weights.take(fit)
