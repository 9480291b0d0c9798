"""How often a count reads what, and the average shoe that lies behind each reading.

At each depth of the shoe, the running count is taken to be normally distributed.
"""

import math
from typing import NamedTuple

import numpy as np

from holecard.blackjack.rules import Rules, cut_card
from holecard.odds.blackjack.hands import HELD
from holecard.odds.blackjack.shoe import full_shoe
from holecard.odds.blackjack.systems import DECK, System

_FURTHEST = 15  # Hi-Lo true counts, either way
_MOST_CHANGE = 0.85  # the share of any rank that an average shoe may gain or lose
_DEPTHS, _POINTS = 10, 240
_LEAST_DEPTH, _LEAST_LEFT = 4, 12  # cards


class Sightings(NamedTuple):
    """Arrays by hand, depth and reading."""

    chances: np.ndarray  # given the hand
    tilts: np.ndarray  # of the average shoe
    blurs: np.ndarray  # the variance of the tilt at that depth
    before: np.ndarray  # the reading when the bet was made


class Readings:
    """A shoe's tilt runs from -1 to 1, the furthest that a count is followed either way."""

    def __init__(self, rules: Rules, system: System) -> None:
        self._system, self._decks, self._size = system, rules.decks, DECK * rules.decks
        self._tags = np.array(system.centred)
        change = self._tags / (self._size * system.deviation**2)  # for a running count of 1
        self._reach = min(_FURTHEST * system.scale * rules.decks, _MOST_CHANGE / abs(change).max())
        self._gone = self._reach * change * full_shoe(rules.decks)
        deepest = min(max(cut_card(rules), _LEAST_DEPTH), self._size - _LEAST_LEFT)
        self._depths = ((np.arange(_DEPTHS) + 0.5) * deepest / _DEPTHS)[:, None]
        # A running count moves in steps, and each stands for the readings from it to the next.
        self.half_step = 0 if system.balanced else system.step / 2
        self.points = np.linspace(*self._ends(), _POINTS)

    def shoe(self, tilt: float) -> np.ndarray:
        """A full shoe's number of cards, with the ranks in the shares that the tilt implies."""
        return np.asarray(full_shoe(self._decks) - tilt * self._gone)

    def with_hands(self, hands: np.ndarray, upcard: int) -> Sightings:
        cards = (HELD[hands] + np.eye(10)[upcard])[:, None, None]
        shown, tags = cards.sum(axis=-1), cards @ self._tags
        rest = self._size - shown
        unseen = rest - self._depths
        if self._system.balanced:
            per_point = unseen / DECK
            running = self.points * per_point
            before = (running - tags) * DECK / (unseen + shown)
        else:
            per_point, drift = np.ones(1), self._system.imbalance / DECK
            expected = self._system.start(self._decks) + drift * (shown + self._depths)
            running = self.points - self.half_step - expected
            before = self.points - tags - drift * shown
        stray = running - tags * unseen / rest
        variance = self._system.deviation**2 * self._depths * unseen / (rest - 1)
        density = np.exp(-(stray**2) / (2 * variance)) / np.sqrt(math.tau * variance)
        width, to_tilt = self.points[1] - self.points[0], rest / (unseen * self._reach)
        chances = density * per_point * width / _DEPTHS
        return Sightings(chances, stray * to_tilt, variance * to_tilt**2, before)

    def _ends(self) -> tuple[float, float]:
        system = self._system
        if system.balanced:
            return -2 * self._reach / self._decks, 2 * self._reach / self._decks
        swing = 2.5 * system.deviation * math.sqrt(self._size)
        low, high = sorted([system.start(self._decks), system.imbalance])
        return low - swing, high + swing
