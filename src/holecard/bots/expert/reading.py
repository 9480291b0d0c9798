"""A hand as the expert follows it: both ranges, narrowed by every move. No hole card is read."""

from functools import cache, lru_cache

import numpy as np

from holecard.holdem.steps import steps_in
from holecard.holdem.terms import Terms
from holecard.holdem.view import Acted, BoardDealt, View
from holecard.odds.holdem.holdings import COUNT
from holecard.solver.quick.belief import Belief
from holecard.solver.quick.options import Move, Options
from holecard.solver.quick.sketch import Grain
from holecard.solver.quick.street import Street, method_for, opened
from holecard.solver.trained.lookup import Point, move_of, opening, terms_of

_GRAIN = Grain(classes=96, rivers=8, iterations=60)
_DOUBT = 0.15  # with much less, a player who calls and bluffs too often is believed
_REMEMBERED = 256  # points, of about 100 KB

Board = tuple[str, ...]


def options_in(deal: View, big_blind: int) -> Options | None:
    """The viewer's. None where the tables do not fit, or more than two saw the flop."""
    steps = steps_in(deal)
    line = tuple(
        move_of(step.event) if isinstance(step.event, Acted) else step.after.board
        for step in steps
        if isinstance(step.event, Acted | BoardDealt)
    )
    point = _point(terms_of(steps, big_blind), deal.seat, line)
    if not isinstance(point, Point):
        return point.options if point else None
    chart = point.chart()
    return chart.options if chart and chart.fit != "loose" else None


@lru_cache(_REMEMBERED)
def _point(terms: Terms, seat: int, line: tuple[Move | Board, ...]) -> Point | Street | None:
    if not line:
        return opening(terms, Belief(_DOUBT, seat))
    before, last = _point(terms, seat, line[:-1]), line[-1]
    if isinstance(last, Move):
        return before and before.play(last)[-1]
    if before is None or len(before.betting.live) > 2:
        return None
    betting = before.betting.copy()
    betting.gather()
    betting.open_street()
    method = method_for(last, _GRAIN, Belief(_DOUBT, seat))
    return Street(method, betting, before.ranges * method.sketch.possible)


@cache
def warm_up() -> None:
    """Load the kernels, or compile them, so that no decision has to."""
    method = method_for(("2c", "7d", "Kh"), _GRAIN)
    opened(method, pot=2, stack=9, least_bet=1, ranges=np.ones((2, COUNT))).play(Move("check"))
