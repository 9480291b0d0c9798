"""Finding indices from exact values, with no simulation.

Each move is valued on the average shoes of several counts, and a curve is put through the values.
Each hand and each depth of the shoe then weighs as much as it is likely at a count.
"""

import math
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from numpy.polynomial import polynomial

from holecard.blackjack.rules import Rules
from holecard.odds.blackjack.indices import INSURANCE, Index, Indices, hand_name
from holecard.odds.blackjack.questions import Question, questions
from holecard.odds.blackjack.readings import Readings, Sightings
from holecard.odds.blackjack.shoe import RANKS
from holecard.odds.blackjack.spreads import Spread
from holecard.odds.blackjack.systems import System
from holecard.odds.blackjack.upcard import Against

_TILTS = -np.cos(np.pi * (np.arange(9) + 0.5) / 9)  # Chebyshev's points, where a curve fits best
_DEGREE = 6
_NEVER = 1e-7  # of the times that a question is asked


@lru_cache(maxsize=32)
def find_indices(rules: Rules, system: System, spread: Spread) -> Indices:
    """Every play that changes with the count. The `spread` bears only on the gains."""
    readings = Readings(rules, system)
    found = [one for upcard in range(10) for one in _against(rules, upcard, readings, spread)]
    insurance = next((index for index in found if index.hand == INSURANCE), None)
    plays = sorted((index for index in found if index != insurance), key=lambda one: -one.gain)
    return Indices(insurance, tuple(plays))


def _against(rules: Rules, upcard: int, readings: Readings, spread: Spread) -> Iterator[Index]:
    shoes = [Against(rules, upcard, readings.shoe(tilt) - np.eye(10)[upcard]) for tilt in _TILTS]
    for question in questions(rules, upcard):
        values = np.array([question.values(against) for against in shoes])
        leads = (values[:, 0] - values[:, 1:].max(axis=1)) @ question.chances
        if leads.min() < 0 < leads.max():
            rises = leads[0] < leads[-1]
            yield from _Crossing(question, values, readings, rises).index(spread)


class _Crossing:
    """Where a question's answer changes. Its move `rises` if a high count favours it."""

    def __init__(
        self, question: Question, values: np.ndarray, readings: Readings, rises: bool
    ) -> None:
        self._question, self._readings, self._sign = question, readings, 1 if rises else -1
        self._seen = readings.with_hands(question.hands, question.upcard)
        self._chances = self._seen.chances * question.chances[:, None, None]
        worth = _at_each_sighting(values, self._seen) * self._chances
        # The best of the other moves at each reading, and how far the move is ahead of it.
        self._others = 1 + worth[1:].sum(axis=(1, 2)).argmax(axis=0)
        self._leads = worth[0] - np.take_along_axis(worth, self._others[None, None, None], 0)[0]

    def index(self, spread: Spread) -> Iterator[Index]:
        """None, if the count never gets there."""
        question, points = self._question, self._readings.points
        lead, often = self._sign * self._leads.sum(axis=(0, 1)), self._chances.sum(axis=(0, 1))
        # A running count can cross more than once, so take the crossing that gains most.
        under = int(np.cumsum(lead).argmin())
        ends = slice(under, under + 2)
        if not 0 < under < len(points) - 1 or often[ends].min() < _NEVER * often.sum():
            return
        point = float(np.interp(0, lead[ends] / often[ends], points[ends]))
        whole = math.floor(point + 0.5)
        above, below = (question.moves[0], question.moves[self._others[under]])[:: self._sign]
        hand = hand_name(question.line) if question.line else INSURANCE
        index, gain = point - self._readings.half_step, self._gain(whole, spread)
        yield Index(hand, RANKS[question.upcard], above, below, index, whole, gain)

    def _gain(self, whole: int, spread: Spread) -> float:
        points = self._readings.points
        above = np.clip((points - whole) / (points[1] - points[0]) + 0.5, 0, 1)
        made = above if self._sign > 0 else 1 - above
        counts, bets = np.transpose(spread.steps)
        staked = bets[np.searchsorted(counts[1:], self._seen.before, "right")] / spread.least
        gain = (self._leads * staked * (made - self._question.usual[:, None, None])).sum()
        return max(100 * float(gain), 0.0)


def _at_each_sighting(values: np.ndarray, seen: Sightings) -> np.ndarray:
    """From values by tilt, move and hand, to values by move, hand, depth and reading.

    A tilted full shoe is the average of the remainders around that tilt, and not of those just at
    it. Taking off the curve's bend over their variance undoes that.
    """
    flat, shape = values.reshape(len(_TILTS), -1), (*values.shape[1:], 1, 1)
    curve = polynomial.polyfit(_TILTS, flat, _DEGREE).reshape(-1, *shape)
    bend = polynomial.polyfit(_TILTS, flat, 2)[2].reshape(shape)
    at_tilts = polynomial.polyval(np.clip(seen.tilts, -1, 1), curve, tensor=False)
    return np.asarray(at_tilts - bend * seen.blurs)
