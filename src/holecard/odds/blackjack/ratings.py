"""How well a count follows the effects of removing each card."""

import math
from collections.abc import Iterable
from functools import partial
from itertools import chain
from statistics import NormalDist

import numpy as np
from msgspec import Struct

from holecard.blackjack.rules import Rules
from holecard.odds.blackjack.exact import part_of_round
from holecard.odds.blackjack.questions import Question, questions
from holecard.odds.blackjack.shoe import TEN, full_shoe, without
from holecard.odds.blackjack.short_shoe import ToTheLastCard
from holecard.odds.blackjack.strategy import basic_chart
from holecard.odds.blackjack.systems import DECK, System
from holecard.odds.kernel import run_chunks

_SHARES = np.array(full_shoe(1)) / DECK
_ONE_CARD = np.eye(10)
_UNSEEN = 20  # cards of one deck, as Peter Griffin measured efficiency

# Its chance, a move's lead on the next best, and the effects times the cards left.
_Decision = tuple[float, float, np.ndarray]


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
    tags = np.array(system.centred)
    basic_chart(rules)  # every upcard needs it, and Ctrl-C can stop a first compile here
    parts, decisions = zip(*run_chunks(partial(_study, rules), range(10)), strict=True)
    full, *short = np.sum(parts, axis=0).tolist()
    effects = tuple(value - full for value in short)
    return Rating(
        *(system.name, system.tags, system.balanced, system.start(rules.decks)),
        betting_correlation=_correlation(tags, np.array(effects)),
        insurance_correlation=_correlation(tags, -_ONE_CARD[TEN]),
        playing_efficiency=_efficiency(chain(*decisions), tags),
        effects=effects,
    )


def _deviation(effects: np.ndarray) -> float:
    return math.sqrt(_SHARES @ (effects - _SHARES @ effects) ** 2)


def _correlation(centred: np.ndarray, effects: np.ndarray) -> float:
    return float(_SHARES @ (centred * effects)) / (_deviation(centred) * _deviation(effects))


def _efficiency(decisions: Iterable[_Decision], tags: np.ndarray) -> float:
    """What leaving the chart by this count gains, over what knowing every card would."""
    counted = perfect = 0.0
    for chance, lead, effects in decisions:
        swing = _deviation(effects) * math.sqrt((DECK - _UNSEEN) / (_UNSEEN * (DECK - 1)))
        if swing:
            perfect += chance * _gain(lead, swing)
            counted += chance * _gain(lead, swing * abs(_correlation(tags, effects)))
    return float(counted / perfect)


def _study(rules: Rules, upcard: int) -> tuple[list[float], list[_Decision]]:
    """One upcard's part of a round, from the full shoe and less each card; and its decisions."""
    left = without(full_shoe(rules.decks), [upcard])
    shoes = [left, *(without(left, [rank]) for rank in range(10))]
    solved = [ToTheLastCard(rules, upcard, shoe) for shoe in shoes]
    decisions = [_decision(question, solved) for question in questions(rules, upcard)]
    return list(map(part_of_round, solved)), decisions


def _decision(question: Question, solved: list[ToTheLastCard]) -> _Decision:
    chance = question.chances.sum()
    values = np.array([question.values(one) for one in solved]) @ question.chances / chance
    leads = values[:, 0] - values[:, 1 + values[0, 1:].argmax()]
    return float(chance), leads[0], (leads[1:] - leads[0]) * sum(solved[0].shoe)


def _gain(lead: float, swing: float) -> float:
    """From changing the play whenever a normal swing of this deviation outweighs the lead."""
    if not swing:
        return 0.0
    z = abs(lead) / swing
    return swing * (NormalDist().pdf(z) - z * NormalDist().cdf(-z))
