"""The yes-or-no questions that a player meets against an upcard, and how often."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from holecard.blackjack.rules import Rules
from holecard.odds.blackjack.chart import Chart, Line, total_line
from holecard.odds.blackjack.exact import insurance_value
from holecard.odds.blackjack.hands import AFTER, BUST, HANDS, HELD, place_of
from holecard.odds.blackjack.indices import QUESTIONS
from holecard.odds.blackjack.shoe import ACE, cards_of, full_shoe, without
from holecard.odds.blackjack.strategy import basic_chart
from holecard.odds.blackjack.upcard import TWO_CARDS, Against, legal_moves, ways_to_hold

_TOO_RARE = 1e-6  # of the rounds with one upcard


class Question(NamedTuple):
    line: Line | None  # insurance has none
    upcard: int
    moves: tuple[str, ...]  # the one in question, then what could be done instead
    hands: np.ndarray  # places in HANDS
    chances: np.ndarray  # of each hand in a round, off the top of the shoe
    usual: np.ndarray  # whether the chart makes the move with each

    def values(self, against: Against) -> np.ndarray:
        """By move and hand."""
        return np.array([self._values(against, move) for move in self.moves])

    def _values(self, against: Against, move: str) -> np.ndarray:
        if move == "decline":
            return np.zeros(len(self.hands))
        if move == "insure":
            unseen = np.subtract(against.shoe, HELD[self.hands])
            return np.array([insurance_value(cards) for cards in unseen])
        if move in ("split", "surrender"):
            return np.array([against.value(move, HANDS[hand]) for hand in self.hands])
        return against.each_hand(move).take(self.hands)


def questions(rules: Rules, upcard: int) -> list[Question]:
    """As a player of the chart meets them. Hands made by a split are left out."""
    asked: dict[tuple[Line | None, tuple[str, ...]], dict[int, bool]] = defaultdict(dict)
    chart, shoe = basic_chart(rules), full_shoe(rules.decks)
    left = without(shoe, [upcard])
    chances = np.zeros(len(HANDS))
    for dealt in TWO_CARDS:
        chances[place_of(dealt)] = ways_to_hold(left, *dealt) / (sum(left) * (sum(left) - 1))
    if upcard == ACE and rules.insurance:
        asked[None, ("insure", "decline")] = dict.fromkeys(map(place_of, TWO_CARDS), False)
    for hand, ranks in enumerate(HANDS):
        spots = list(_asked_of(rules, chart, ranks, upcard)) if chances[hand] > _TOO_RARE else []
        for line, moves, yes in [] if spots and chart.goes_by_cards(ranks) else spots:
            asked[line, moves][hand] = yes
        if spots and not spots[-1][2]:
            _draw(hand, np.subtract(left, HELD[hand]), chances)
    chances *= shoe[upcard] / sum(shoe)
    return [
        Question(
            line, upcard, moves, np.array([*said]), chances[[*said]], np.array([*said.values()])
        )
        for (line, moves), said in asked.items()
    ]


def _asked_of(
    rules: Rules, chart: Chart, ranks: tuple[int, ...], upcard: int
) -> Iterator[tuple[Line, tuple[str, ...], bool]]:
    """Each question up to the first yes. After no to them all, the hand is hit."""
    legal = legal_moves(rules, ranks, upcard)
    *cards, up = map(str, cards_of([*ranks, upcard]))
    usual = chart.move(cards, up, legal)
    left = tuple(move for move in (*QUESTIONS, "hit") if move in legal)
    for place, move in enumerate(left[:-1]):
        line: Line = ("pair", ranks[0]) if "split" in left[place:] else total_line(ranks)
        yield line, left[place:], move == usual
        if move == usual:
            return


def _draw(hand: int, unseen: np.ndarray, chances: np.ndarray) -> None:
    lives = AFTER[hand] != BUST
    chances[AFTER[hand, lives]] += chances[hand] * unseen[lives] / unseen.sum()
