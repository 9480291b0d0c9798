"""The hands that are hard to get right: those on a border between two moves in the chart."""

import random
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations_with_replacement

from holecard.blackjack import Rules
from holecard.cards import Card
from holecard.cards.card import PACK
from holecard.coach.blackjack.basics import chart_for
from holecard.coach.practice.progress import Progress
from holecard.odds.blackjack.chart import PAIR_LINES, TOTAL_LINES, UPCARDS, Line, total_line
from holecard.odds.blackjack.shoe import ACE, RANKS, TEN, rank_of

# A line of the chart, and an upcard's rank.
Spot = tuple[Line, int]


class HardHands:
    def __init__(self, rules: Rules, rng: random.Random) -> None:
        self._rules, self._rng = rules, rng
        self._spots = {_topic(spot): spot for spot in hard_spots(rules)}
        self._coming: list[str] = []
        self.topic = ""  # of the hand that was dealt last

    def next_cards(self, progress: Progress) -> list[Card]:
        """In the order of the deal. But for misses, every hand comes before any comes again."""
        self.topic = progress.due(self._spots) or self._next_topic()
        line, upcard = self._spots[self.topic]
        first, second = self._rng.sample(self._rng.choice(_hands(self._rules)[line]), 2)
        # A dealer who peeks at a natural would leave nothing to decide.
        natural = {ACE: TEN, TEN: ACE}.get(upcard) if self._rules.dealer_peeks else None
        hole = {rank for rank in range(10) if rank != natural}
        return take_cards([{first}, {upcard}, {second}, hole], self._rng)

    def _next_topic(self) -> str:
        if not self._coming:
            self._coming = list(self._spots)
            self._rng.shuffle(self._coming)
        return self._coming.pop(0)


def take_cards(wanted: Iterable[set[int]], rng: random.Random) -> list[Card]:
    """From one pack, a card of any of each set of ranks."""
    pack = rng.sample(PACK, len(PACK))
    return [_take(pack, ranks) for ranks in wanted]


def _topic(spot: Spot) -> str:
    (kind, number), upcard = spot
    return f"{kind} {number} {RANKS[upcard]}"


@lru_cache(maxsize=64)
def hard_spots(rules: Rules) -> tuple[Spot, ...]:
    """Where the next upcard or the next line calls for another move."""
    rows = chart_for(rules).rows()
    cells = {line: row.cells for line, row in zip(TOTAL_LINES + PAIR_LINES, rows, strict=False)}
    return tuple(
        (line, upcard)
        for line in _hands(rules)
        for column, upcard in enumerate(UPCARDS)
        if len(_around(cells, line, column)) > 1
    )


def _around(cells: dict[Line, tuple[str, ...]], line: Line, column: int) -> set[str]:
    kind, number = line
    beside = cells[line][max(column - 1, 0) : column + 2]
    lines = [] if kind == "pair" else [(kind, number - 1), (kind, number + 1)]
    return {*beside, *(cells[other][column] for other in lines if other in cells)}


def _hands(rules: Rules) -> dict[Line, list[tuple[int, int]]]:
    """The two cards that make each line. A natural has no decision."""
    hands: dict[Line, list[tuple[int, int]]] = {}
    for ranks in combinations_with_replacement(range(10), 2):
        splits = ranks[0] == ranks[1] and rules.max_hands > 1
        if ranks != (ACE, TEN):
            hands.setdefault(("pair", ranks[0]) if splits else total_line(ranks), []).append(ranks)
    return hands


def _take(pack: list[Card], ranks: set[int]) -> Card:
    card = next(card for card in pack if rank_of(card) in ranks)
    pack.remove(card)
    return card
