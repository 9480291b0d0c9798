"""The simulated player: what they count, bet and play by, and who sits with them."""

import os
from collections.abc import Sequence
from typing import Literal

import numpy as np
from msgspec import Struct

from holecard.blackjack.boxes import BOXES_IN_ALL, MOST_BOXES
from holecard.blackjack.rules import Rules
from holecard.deal import check_choice, check_whole
from holecard.odds.blackjack.deviations import find_indices
from holecard.odds.blackjack.indexfile import read_indices
from holecard.odds.blackjack.indices import INSURANCE, Index, Indices
from holecard.odds.blackjack.rounds import FIXED_ONE, LONGEST_ROUND, Seat
from holecard.odds.blackjack.side_bets import pay_table
from holecard.odds.blackjack.spreads import MAX_COUNT, read_spread
from holecard.odds.blackjack.systems import DECK, HI_LO, read_system
from holecard.textfile import as_path

Estimate = Literal["exact", "half", "whole"]

_JUDGED_TO = {"exact": 1, "half": DECK // 2, "whole": DECK}  # cards
_REPORTED = 10  # Hi-Lo true counts, either way
# The usual one, whatever the decks.
_HI_LO_INSURANCE = Index(INSURANCE, "A", "insure", "decline", 3, 3)


class Habits(Struct, frozen=True):
    """As `simulate` takes them."""

    spread: int | str | Sequence[int] = 1
    count: str | Sequence[float] = "hi-lo"
    indices: int | str | os.PathLike[str] | None = None
    others: int = 0
    boxes: int = 1
    estimate: Estimate = "exact"
    sit_out: int | None = None
    leave: int | None = None

    def __post_init__(self) -> None:
        check_whole("boxes", self.boxes, 1, MOST_BOXES)
        check_whole("others", self.others, 0, BOXES_IN_ALL - self.boxes)
        check_choice("estimate", self.estimate, list(_JUDGED_TO))
        for name in ("sit_out", "leave"):
            if getattr(self, name) is not None:
                check_whole(name, getattr(self, name), -MAX_COUNT, MAX_COUNT)


class Counter:
    """`reported` are the counts that the results tell apart, and `counts` those that play does."""

    def __init__(self, rules: Rules, habits: Habits) -> None:
        self._rules, self.habits = rules, habits
        self.system = system = read_system(habits.count)
        self.spread = read_spread(habits.spread, system, rules)
        self.indices = self._indices()
        self.reported = _spanning(
            *(system.like_hi_lo(count, rules) for count in (-_REPORTED, _REPORTED)),
            *(count for count, _ in self.spread.steps),
            *(() if habits.sit_out is None else (habits.sit_out, habits.sit_out + 1)),
        )
        changes = [index.whole for index in self.indices.ranked()]
        changes += [] if habits.leave is None else [habits.leave + 1]
        ends = self.reported[0], self.reported[-1]
        self.counts = _spanning(*ends, *changes, *(count - 1 for count in changes))

    @property
    def bets_by_count(self) -> bool:
        habits = self.habits
        return len(self.spread.steps) > 1 or (habits.sit_out, habits.leave) != (None, None)

    def plays(self, count: int) -> bool:
        return self.habits.sit_out is None or count > self.habits.sit_out

    def seat(self) -> Seat:
        rules, habits, lowest = self._rules, self.habits, self.counts[0]
        insures = [rules.insurance and self.indices.insures(count) for count in self.counts]
        side_pays = [pay_table(name) for name in rules.side_bets]
        return Seat(
            per_point=np.ceil(FIXED_ONE * (DECK / 2) / self._judged()).astype(np.int64),
            lowest=lowest,
            last=len(self.counts) - 1,
            insures=np.array(insures, np.int8),
            sits_out_to=-1 if habits.sit_out is None else habits.sit_out - lowest,
            leaves_to=-1 if habits.leave is None else habits.leave - lowest,
            boxes=habits.boxes,
            others=habits.others,
            side_pays=np.array(side_pays, np.int8).reshape(-1, DECK, DECK, DECK),
        )

    def _indices(self) -> Indices:
        wanted = self.habits.indices
        if wanted is None and len(self.spread.steps) == 1:
            return Indices()
        if wanted is None:
            return Indices(_HI_LO_INSURANCE if self.system == HI_LO else self._all().insurance)
        if isinstance(wanted, int):
            check_whole("indices", wanted, 0)
            return self._all().best(wanted) if wanted else Indices()
        return read_indices(as_path(wanted))

    def _all(self) -> Indices:
        return find_indices(self._rules, self.system, self.spread)

    def _judged(self) -> np.ndarray:
        size, step = DECK * self._rules.decks, _JUDGED_TO[self.habits.estimate]
        unseen = size - np.arange(2 * size + LONGEST_ROUND)
        judged = np.maximum(np.floor(unseen / step + 0.5), 1) * step
        return np.where(self.system.balanced, judged, DECK)


def _spanning(*counts: int) -> range:
    return range(min(counts), max(counts) + 1)
