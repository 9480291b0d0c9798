"""Equity by the next card and by each player's holding, all from one pass over the deals."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from math import comb
from typing import NamedTuple

import numpy as np

from holecard.cards.card import PACK
from holecard.odds.job import Job
from holecard.odds.variants import counting
from holecard.odds.variants.pots import CUTS, Tally, outcomes_of, worths_in
from holecard.odds.variants.sampling import sampling_job
from holecard.odds.variants.spot import Choices, Spot
from holecard.odds.variants.sweep import sweep
from holecard.odds.variants.worths import Numbers

# A tally has three sums for each player in each slot: of weights, shares, and squared shares.
# A slot is the deals in which a card is still to come, or those in which the player holds two.
_CARDS = len(PACK)
_SLOTS = _CARDS + _CARDS**2
_SLOWER = 2.5  # than counting the deals as a whole
_COST_TO_SWEEP, _COST_EACH = 1e-4, 1e-7  # seconds for a board, and for each holding on it
_BOARDS_A_CHUNK = 32


class Part(NamedTuple):
    """Some of the deals."""

    chance: float
    share: float  # of the pot, that one player wins in them
    standard_error: float


@dataclass(frozen=True)
class Breakdown:
    """Cards are `Card.index`. A part with no deals is None."""

    spot: Spot
    tally: Tally
    exact: bool

    def on_card(self, player: int, card: int) -> Part | None:
        """Where that card is the next on a flop or a turn."""
        return self._part(player, [card], self.tally[0, player, :_CARDS].sum())

    def with_holdings(self, player: int, holdings: Iterable[Sequence[int]]) -> Part | None:
        slots = _slots_of(np.array(list(holdings)).T)
        return self._part(player, slots.tolist(), self.tally[0, player, _CARDS:].sum())

    def _part(self, player: int, slots: list[int], total: float) -> Part | None:
        deals, won, squares = self.tally[:, player, slots].sum(axis=1).tolist()
        if not deals:
            return None
        # One sample says nothing of the spread, so it gets the largest that a share can have.
        variance = max(squares - won**2 / deals, 0) / (deals - 1) if deals > 1 else 0.25
        return Part(deals / total, won / deals, 0.0 if self.exact else (variance / deals) ** 0.5)


def exact_job(spot: Spot) -> Job:
    """The quickest of the ways to count every deal."""
    ways = [_slowed(counting.deals_job(spot, partial(_tally_deals, spot)))]
    if spot.hole_cards == len(spot.hands) == 2:
        ways.append(_by_sweep(spot))
    if not spot.board:
        ways.append(counting.matchups_job(spot, partial(_tally_matchups, spot)))
    return min(ways, key=lambda way: way.seconds)


def sampled_job(spot: Spot, samples: int, seed: int) -> Job:
    return _slowed(sampling_job(spot, samples, seed, partial(_tally_deals, spot)))


def _slowed(job: Job) -> Job:
    return replace(job, seconds=job.seconds * _SLOWER)


def _tally_deals(
    spot: Spot, hands: Sequence[Numbers], board: Numbers, weights: Numbers | None
) -> Tally:
    shares = CUTS.take(outcomes_of(worths_in(spot.variant, hands, board)))
    weights = np.ones(board.shape[1]) if weights is None else weights
    return _tally(spot, hands, board, weights, shares)


def _tally_matchups(spot: Spot, hands: Sequence[Numbers], weights: Numbers, each: Tally) -> Tally:
    shares = each @ CUTS / each.sum(axis=2)
    return _tally(spot, hands, np.empty((0, len(weights))), weights, shares.T)


def _tally(
    spot: Spot, hands: Sequence[Numbers], board: Numbers, weights: Numbers, shares: Numbers
) -> Tally:
    tally = np.zeros((3, len(hands), _SLOTS))
    for player, (hand, share) in enumerate(zip(hands, shares, strict=True)):
        held = [np.broadcast_to(_slots_of(hand), len(weights))] if len(hand) == 2 else []
        for slots in [*_coming(spot, board), *held]:
            tally[:, player] += _sums(slots, weights, weights * share, weights * share**2)
    return tally


def _by_sweep(spot: Spot) -> Job:
    sides = counting.holdings_in(spot)
    comings = cache(lambda: Choices.any_of(spot.left, spot.to_come).cards)

    def tally(start: int, stop: int) -> Tally:
        total, boards = np.zeros((3, 2, _SLOTS)), spot.board_with(comings()[:, start:stop])
        for player, sums in enumerate(sweep(spot.variant, sides, boards)):
            total[:2, player] = _sums(_slots_of(sides[player].cards), *sums.sum(axis=1))
            for cards in _coming(spot, boards):
                total[:2, player] += _sums(cards, *sums.sum(axis=2))
        return total

    size, holdings = comb(len(spot.left), spot.to_come), sum(side.size for side in sides)
    return Job(tally, size, _BOARDS_A_CHUNK, size * (_COST_TO_SWEEP + _COST_EACH * holdings))


def _coming(spot: Spot, board: Numbers) -> Sequence[Numbers]:
    """Either of the two cards after a flop is as likely as the other to be the turn."""
    return [*board[len(spot.board) :]] if spot.board else []


def _slots_of(holdings: Numbers) -> Numbers:
    return np.asarray(_CARDS * (1 + holdings.max(axis=0).astype(np.intp)) + holdings.min(axis=0))


def _sums(slots: Numbers, *amounts: Numbers) -> Numbers:
    return np.array([np.bincount(slots, amount, _SLOTS) for amount in amounts])
