"""A simulation's sums at each count, from which any spread's results follow."""

import math
from typing import NamedTuple

import numpy as np

from holecard.odds.blackjack.results import AtCount, SideBet, Simulation
from holecard.odds.blackjack.spreads import Spread, spread_of

# A shoe's rounds share its count, so errors in what depends on that come from whole batches.
BATCHES = 32
_TRIED = 400  # ways to scale the bets to the edge
_ROUND_BETS = 5  # bets rise in steps of this, where the least is a larger multiple of it


class Tally(NamedTuple):
    seed: int
    counts: range
    plays: np.ndarray  # by count: whether the player is dealt in
    boxes: int
    side_bets: tuple[str, ...]
    # By batch and count: the rounds, then a sum and a sum of squares for a bet of 1 on each box,
    # and likewise for each side bet.
    sums: np.ndarray

    def result(self, spread: Spread) -> Simulation:
        bets = np.array([spread.bet(count) for count in self.counts]) * self.plays
        rounds, won, squares = np.moveaxis(self.sums[..., :3], -1, 0)
        sizes, total = rounds.sum(axis=1), int(rounds.sum())
        staked = rounds @ bets * self.boxes
        average_bet, mean = staked.sum() / total, (won @ bets).sum() / total
        ev = mean / average_bet if average_bet else 0.0
        strays = squares @ bets**2 - 2 * mean * (won @ bets) + sizes * mean**2
        deviation = _root(strays.sum() / total)
        fair = ev * self.boxes
        unexplained = ((squares - 2 * fair * won + fair**2 * rounds) @ bets**2).sum()
        return Simulation(
            rounds=total,
            seed=self.seed,
            ev=float(ev),
            standard_error=_root(unexplained) / max(float(staked.sum()), 1),
            deviation=deviation,
            average_bet=float(average_bet),
            by_true_count=tuple(
                self._at_count(place, int(bet), sizes)
                for place, bet in enumerate(bets)
                if rounds[:, place].any()
            ),
            deviation_error=_mean_error(strays, sizes) / (2 * deviation) if deviation else 0,
            average_bet_error=_mean_error(staked, sizes),
            side_bets=tuple(map(self._side_bet, range(len(self.side_bets)))),
        )

    def best_bets(self, spread: Spread) -> Spread:
        """Those from its least to its top with the highest SCORE: each by its edge over risk."""
        sums = self.sums[..., :3].sum(axis=0)
        known = sums[:, 2] > 0
        _, won, squares = sums[known].T
        leans = _rising(won, squares)
        if not known.any() or leans[-1] <= 0:
            return spread_of({0: spread.least})
        least, top = spread.least, spread.top
        step = _ROUND_BETS if least > _ROUND_BETS and not least % _ROUND_BETS else 1
        scales = np.geomspace(least / leans[-1], top / leans[leans > 0][0], _TRIED)
        tried = np.clip(np.rint(np.outer(scales, leans) / step) * step, least, top)
        best = tried[(tried @ won / np.sqrt(tried**2 @ squares)).argmax()]
        counts = np.array(self.counts)[known]
        return spread_of(dict(zip(counts.tolist(), best.astype(int).tolist(), strict=True)))

    def _at_count(self, place: int, bet: int, sizes: np.ndarray) -> AtCount:
        sums = self.sums[:, place]
        rounds, won, squares = sums[:, :3].sum(axis=0)
        ev, error = _mean(rounds, won / self.boxes, squares / self.boxes**2)
        return AtCount(
            self.counts[place], int(rounds), bet, ev, error, _mean_error(sums[:, 0], sizes)
        )

    def _side_bet(self, place: int) -> SideBet:
        sums = self.sums[:, self.plays].sum(axis=(0, 1))
        won, squares = sums[3 + 2 * place :][:2]
        return SideBet(self.side_bets[place], *_mean(max(sums[0], 1), won, squares))


def _root(square: float) -> float:
    return math.sqrt(max(square, 0))


def _mean(rounds: float, total: float, squares: float) -> tuple[float, float]:
    """With its standard error."""
    return float(total / rounds), _root(squares - total**2 / rounds) / float(rounds)


def _mean_error(sums: np.ndarray, sizes: np.ndarray) -> float:
    """The standard error of a mean for each round, from its sum in each batch of `sizes` rounds."""
    strays = sums - sizes * (sums.sum() / sizes.sum())
    return math.sqrt((strays**2).sum() * BATCHES / (BATCHES - 1)) / int(sizes.sum())


def _rising(tops: np.ndarray, bottoms: np.ndarray) -> np.ndarray:
    """Their ratios, pooling neighbours wherever one would fall, as a rare count's may by luck."""
    pools: list[np.ndarray] = []
    for pool in np.column_stack([tops, bottoms, np.ones(len(tops))]):
        while pools and pools[-1][0] * pool[1] > pool[0] * pools[-1][1]:
            pool += pools.pop()
        pools.append(pool)
    return np.array([top / bottom for top, bottom, size in pools for _ in range(int(size))])
