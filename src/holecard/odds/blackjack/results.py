"""What came of a simulation, and what that means for a bankroll."""

import math
from itertools import product
from statistics import NormalDist

from msgspec import Struct

from holecard.deal import check_number, check_whole

MAX_ROUNDS = 10**13
MAX_BANKROLL = 10**12
ENDS_95 = (-1.96, 1.96)  # standard errors


class AtCount(Struct, frozen=True):
    """The rounds that began at one true count, or for an unbalanced count one running count.

    The lowest and the highest, which for Hi-Lo are -10 and +10, take in all beyond them. `bet` is
    for each box, and 0 where the player sits out.
    """

    true_count: int
    rounds: int
    bet: int
    ev: float
    standard_error: float
    share_error: float = 0  # the standard error of these rounds' share of all


class SideBet(Struct, frozen=True):
    """What 1 on it in every round played would have won. It is in no other figure."""

    name: str
    ev: float
    standard_error: float


class Simulation(Struct, frozen=True):
    """`ev` and its error are per unit of first bets; other amounts are in the spread's units.

    A round that is sat out counts, with a bet of 0. Each `_error` is one standard error.
    """

    rounds: int
    seed: int
    ev: float
    standard_error: float
    deviation: float  # of one round
    average_bet: float  # on all boxes together
    by_true_count: tuple[AtCount, ...]
    deviation_error: float = 0
    average_bet_error: float = 0
    side_bets: tuple[SideBet, ...] = ()

    @property
    def score(self) -> float:
        """A million over `n0`, with the sign of the edge."""
        ratio = self._drift / self.deviation if self.deviation else 0
        return 1e6 * ratio * abs(ratio)

    @property
    def score_error(self) -> float:
        if not self.deviation:
            return 0.0
        ratio = self._drift / self.deviation
        error = math.hypot(self.rounds**-0.5, ratio * self.deviation_error / self.deviation)
        return 1e6 * error * math.hypot(2 * ratio, error)

    @property
    def n0(self) -> float | None:
        """The rounds until the expected result equals one deviation; None if that is never."""
        return 1e6 / abs(self.score) if self.score else None

    @property
    def n0_error(self) -> float | None:
        return self.n0 and self.n0 * self.score_error / abs(self.score)

    def risk_of_ruin(self, bankroll: float, rounds: int | None = None) -> float:
        """The chance of losing `bankroll` within so many rounds, or ever.

        It treats the bankroll as Brownian motion, which is close once it is many top bets.
        """
        return _ruin(self._drift, self.deviation**2, bankroll, rounds)

    def risk_of_ruin_interval(
        self, bankroll: float, rounds: int | None = None
    ) -> tuple[float, float]:
        """The 95% interval that sampling leaves around `risk_of_ruin`."""
        error = self.deviation / math.sqrt(self.rounds)
        drifts = [self._drift + z * error for z in ENDS_95]
        variances = [(self.deviation + z * self.deviation_error) ** 2 for z in ENDS_95]
        risks = [_ruin(*corner, bankroll, rounds) for corner in product(drifts, variances)]
        return min(risks), max(risks)

    @property
    def _drift(self) -> float:
        return self.ev * self.average_bet


def _ruin(drift: float, variance: float, bankroll: float, rounds: int | None) -> float:
    check_number("bankroll", bankroll, 1, MAX_BANKROLL)
    if rounds is not None:
        check_whole("rounds", rounds, 1, MAX_ROUNDS)
    if not variance:
        return float(drift < 0 and (rounds is None or -drift * rounds >= bankroll))
    exponent = -2 * drift * bankroll / variance
    if rounds is None:
        return math.exp(min(exponent, 0))
    spread = math.sqrt(variance * rounds)
    ends_below = NormalDist().cdf((-bankroll - drift * rounds) / spread)
    return min(ends_below + _scaled_tail(exponent, (bankroll - drift * rounds) / spread), 1)


def _scaled_tail(exponent: float, z: float) -> float:
    """exp(exponent) times the normal tail beyond z, where the one may be huge and the other nil."""
    if z < 30:
        return math.exp(exponent) * math.erfc(z / math.sqrt(2)) / 2
    return math.exp(exponent - z * z / 2) / (z * math.sqrt(math.tau))
