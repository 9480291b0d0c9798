"""Many hands summed up: luck apart from mistakes, the costliest hands and the commonest leaks."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import get_args

from holecard.deal import check_kind
from holecard.holdem.view import Street
from holecard.review.results import DIGITS, Costly, Grade, Leak, LeakKind, Reason, Review, Summary

COSTLIEST = 10


def summarize(reviews: Iterable[Review]) -> Summary:
    """Sum up one player's reviews. It keeps none of them, so they may come from a generator."""
    check_kind("reviews", reviews, Iterable, "Iterable[Review]")
    evening = Evening()
    for review in reviews:
        check_kind("reviews", review, Review, "Iterable[Review]")
        evening.add(review)
    return evening.summary()


class Evening:
    def __init__(self) -> None:
        self.hands = 0
        self._net = self._luck = self._loss = 0.0
        self._grades: Counter[Grade] = Counter()
        self._ungraded: Counter[Reason] = Counter()
        self._leaks: defaultdict[tuple[Street, LeakKind], list[float]] = defaultdict(list)
        self._costliest: list[Costly] = []

    def add(self, review: Review) -> None:
        self.hands += 1
        self._net += review.net or 0
        self._luck += review.luck
        self._loss += review.loss
        self._grades.update(one.grade for one in review.decisions if one.grade)
        self._ungraded.update(one.reason for one in review.decisions if one.reason)
        for one in review.decisions:
            if one.leak and one.loss:
                self._leaks[one.street, one.leak].append(one.loss)
        if review.loss:
            worst = max(review.decisions, key=lambda one: one.loss or 0)
            hands = [
                *self._costliest,
                Costly(self.hands, review.id, review.hole, review.loss, worst),
            ]
            self._costliest = heapq.nlargest(COSTLIEST, hands, key=lambda hand: hand.loss)

    def summary(self) -> Summary:
        leaks = [
            Leak(street, kind, len(losses), round(sum(losses), DIGITS))
            for (street, kind), losses in self._leaks.items()
        ]
        return Summary(
            hands=self.hands,
            decisions=self._grades.total() + self._ungraded.total(),
            graded=self._grades.total(),
            net=round(self._net, DIGITS),
            luck=round(self._luck, DIGITS),
            loss=round(self._loss, DIGITS),
            rest=round(self._net - self._luck + self._loss, DIGITS),
            grades={grade: self._grades[grade] for grade in get_args(Grade)},
            ungraded=dict(self._ungraded.most_common()),
            costliest=tuple(self._costliest),
            leaks=tuple(sorted(leaks, key=lambda leak: (-leak.count, -leak.loss))),
        )
