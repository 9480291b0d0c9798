"""How well a count follows the effects of removing each card."""

import math
from collections.abc import Iterator
from statistics import NormalDist

import numpy as np
from msgspec import Struct

from holecard.blackjack.rules import Rules
from holecard.odds.blackjack.exact import round_ev
from holecard.odds.blackjack.questions import questions
from holecard.odds.blackjack.shoe import TEN, full_shoe, without
from holecard.odds.blackjack.systems import DECK, System
from holecard.odds.blackjack.upcard import Against

_SHARES = np.array(full_shoe(1)) / DECK
_ONE_CARD = np.eye(10)
_UNSEEN = 20  # cards of one deck, as Peter Griffin measured efficiency


class Rating(Struct, frozen=True):
    """`effects` are what removing one card, A 2 .. 9 T, from the full shoe adds to a round."""

    count: str
    tags: tuple[float, ...]
    balanced: bool
    start: int  # the running count after a shuffle
    betting_correlation: float
    insurance_correlation: float
    playing_efficiency: float
    effects: tuple[float, ...]


def rate(rules: Rules, system: System) -> Rating:
    shoe, tags = full_shoe(rules.decks), np.array(system.centred)
    full = round_ev(rules)
    effects = tuple(round_ev(rules, without(shoe, [rank])) - full for rank in range(10))
    return Rating(
        *(system.name, system.tags, system.balanced, system.start(rules.decks)),
        betting_correlation=_correlation(tags, np.array(effects)),
        insurance_correlation=_correlation(tags, -_ONE_CARD[TEN]),
        playing_efficiency=_efficiency(rules, tags),
        effects=effects,
    )


def _deviation(effects: np.ndarray) -> float:
    return math.sqrt(_SHARES @ (effects - _SHARES @ effects) ** 2)


def _correlation(centred: np.ndarray, effects: np.ndarray) -> float:
    return float(_SHARES @ (centred * effects)) / (_deviation(centred) * _deviation(effects))


def _efficiency(rules: Rules, tags: np.ndarray) -> float:
    """What leaving the chart by this count gains, over what knowing every card would."""
    counted = perfect = 0.0
    for chance, lead, effects in _decisions(rules):
        swing = _deviation(effects) * math.sqrt((DECK - _UNSEEN) / (_UNSEEN * (DECK - 1)))
        if swing:
            perfect += chance * _gain(lead, swing)
            counted += chance * _gain(lead, swing * abs(_correlation(tags, effects)))
    return float(counted / perfect)


def _decisions(rules: Rules) -> Iterator[tuple[float, float, np.ndarray]]:
    """Each one's chance, a move's lead on the next best, and the effects times the cards left."""
    for upcard in range(10):
        shoe = full_shoe(rules.decks) - _ONE_CARD[upcard]
        shoes = [Against(rules, upcard, one) for one in (shoe, *(shoe - _ONE_CARD))]
        for question in questions(rules, upcard):
            chance = question.chances.sum()
            values = np.array([question.values(one) for one in shoes]) @ question.chances / chance
            leads = values[:, 0] - values[:, 1 + values[0, 1:].argmax()]
            yield float(chance), leads[0], (leads[1:] - leads[0]) * shoe.sum()


def _gain(lead: float, swing: float) -> float:
    """From changing the play whenever a normal swing of this deviation outweighs the lead."""
    if not swing:
        return 0.0
    z = abs(lead) / swing
    return swing * (NormalDist().pdf(z) - z * NormalDist().cdf(-z))
