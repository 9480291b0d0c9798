"""The betting before the flop, move by move: what each decision was worth, and the ranges.

The tables serve while they fit. Once two players are left, what does not fit is solved afresh.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from holecard.holdem.betting import Betting
from holecard.holdem.steps import Step
from holecard.holdem.terms import Terms
from holecard.holdem.view import Acted, BoardDealt, Posted
from holecard.odds.holdem.holdings import COUNT
from holecard.solver.floats import Array
from holecard.solver.quick.belief import MILD, Belief
from holecard.solver.quick.options import Move, Options
from holecard.solver.quick.sizes import before_the_flop, seat_of
from holecard.solver.quick.street import Method, Street
from holecard.solver.quick.tree import after
from holecard.solver.trained import tables
from holecard.solver.trained.charts import Chart, chart_at
from holecard.solver.trained.starting import best_of

_ITERATIONS = 100
# Off the tables, a move is taken to come from so much of the best of a range.
_GUESSES = {"raise_to": 0.2, "call": 0.5}


@dataclass(frozen=True, eq=False)
class Point:
    betting: Betting
    ranges: Array  # a row for every seat
    belief: Belief
    line: tuple[tuple[int, Move], ...] = ()
    street: Street | None = None  # once the tables are left for a fresh solve

    def chart(self) -> Chart | None:
        chart = None if self.street else chart_at(self.betting, self.line)
        street = self._afresh(chart)
        return Chart(street.options, -1, "close") if street else chart

    def play(self, move: Move) -> tuple[Chart | None, "Point"]:
        seat = seat_of(self.betting)
        chart = None if self.street else chart_at(self.betting, self.line, move)
        if street := self._afresh(chart):
            options, played, street = street.play(move)
            chart, ranges = Chart(options, played, "close"), street.ranges
        else:
            ranges = self.ranges.copy()
            options, played = chart[:2] if chart else (_guess(ranges[seat], move), 0)
            ranges[seat] = self.belief.narrowed(
                seat, ranges[seat], options, played, self.betting.pot
            )
        line = (*self.line, (seat, move))
        return chart, Point(after(self.betting, move), ranges, self.belief, line, street)

    def _afresh(self, chart: Chart | None) -> Street | None:
        if self.street or len(self.betting.live) > 2 or (chart and chart.fit == "close"):
            return self.street
        return self._fresh

    @cached_property
    def _fresh(self) -> Street:
        """Kept, so that the solve which chose a move also follows it."""
        method = Method(tables.sketch(), before_the_flop, _ITERATIONS, self.belief)
        return Street(method, self.betting, self.ranges)


class Preflop(NamedTuple):
    charts: list[Chart | None]  # for each move
    ranges: dict[int, Array]  # by seat


def opening(terms: Terms, belief: Belief = MILD) -> Point:
    betting = Betting(terms)
    betting.post()
    betting.turn()
    return Point(betting, np.ones((len(terms.stacks), COUNT), np.float32), belief)


def terms_of(steps: Sequence[Step], big_blind: int) -> Terms:
    """As far as the betting needs them."""
    start, posts = steps[0].before, [step.event for step in steps if type(step.event) is Posted]
    forced = [
        (post.seat, post.kind, big_blind if post.kind == "big_blind" else post.amount)
        for post in posts
        if isinstance(post, Posted)
    ]
    return Terms(start.stacks, start.live[-1], tuple(forced), big_blind, added=start.dead)


def move_of(event: Acted) -> Move:
    return Move(event.action, event.total if event.action == "raise_to" else 0)


def follow(steps: Sequence[Step], big_blind: int) -> Preflop:
    point, charts = opening(terms_of(steps, big_blind)), []
    for event in (step.event for step in steps):
        if isinstance(event, BoardDealt):
            break
        if isinstance(event, Acted) and event.seat == point.betting.turn():
            chart, point = point.play(move_of(event))
            charts.append(chart)
        elif isinstance(event, Acted):
            charts.append(None)  # a site may let someone act when our rules leave nothing to decide
    return Preflop(charts, dict(enumerate(point.ranges)))


def _guess(weights: Array, move: Move) -> Options:
    """How often each holding makes this one move. Nothing is known of its value."""
    share = _GUESSES.get(move.action)
    chances = best_of(tables.sketch(), weights, share) if share else np.ones(COUNT)
    return Options((move,), chances[None], np.zeros((1, COUNT)))
