"""Play before the flop, by the trained tables, and the ranges that it leaves."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from holecard.coach.holdem.price import Price
from holecard.holdem.steps import Position, Step
from holecard.holdem.view import Acted, Posted
from holecard.odds.holdem.equities import equity
from holecard.odds.holdem.holdings import place_of
from holecard.review.grading import Verdict, best_only, most_at_stake, with_fold
from holecard.review.ranges import ANY_TWO
from holecard.solver.floats import Array
from holecard.solver.quick.options import Move
from holecard.solver.trained.lookup import follow

_DOUBT = 0.05  # of the pot: the tables only approximate what follows the flop


def by_tables(steps: Sequence[Step], hole: tuple[str, ...], blind: int) -> Verdict | None:
    """Of the move that ends `steps`."""
    if not _has_stakes(steps):
        return None
    chart, act, hand = follow(steps, blind).charts[-1], steps[-1].event, place_of(hole)
    if not chart or chart.fit == "loose":
        return None
    moves, strategy, values = chart.options
    verdict = Verdict(
        "tables",
        moves,
        strategy[:, hand],
        values[:, hand],
        chart.played,
        doubt=_DOUBT * steps[-1].before.pot,
        caveats=("scaled",) if chart.fit == "scaled" else (),
    )
    folded = type(act) is Acted and act.action == "fold"
    return with_fold(verdict) if folded and Move("fold") not in moves else verdict


def ranges_after(steps: Sequence[Step], blind: int) -> tuple[Mapping[int, Array], bool]:
    """By seat; and whether any move of a live seat is far from the tables'."""
    if not _has_stakes(steps):
        return defaultdict(lambda: ANY_TWO), True
    found = follow(steps, blind)
    acts = [step for step in steps if type(step.event) is Acted and not step.before.board]
    seats = (step.event.seat for step in acts if type(step.event) is Acted)
    live = acts[-1].after.live if acts else ()
    charts = [chart for seat, chart in zip(seats, found.charts, strict=True) if seat in live]
    return found.ranges, any(not chart or chart.fit == "loose" for chart in charts)


def _has_stakes(steps: Sequence[Step]) -> bool:
    """With no blind or ante, there is nothing to play for and no range to expect."""
    return any(type(step.event) is Posted for step in steps)


def lone_all_in(now: Position, seat: int) -> int | None:
    """The only opponent, if to call their bet would end the betting for good."""
    rivals = [other for other in now.live if other != seat]
    ends = now.price >= most_at_stake(now, seat) > now.bets[seat]
    return rivals[0] if ends and len(rivals) == 1 else None


def by_equity(hole: tuple[str, ...], against: str, price: Price, called: bool) -> Verdict:
    """Such a call is worth exactly its share of the pot, less its cost."""
    share = equity(["".join(hole), against], threads=1).shares[0]
    values = np.array([0, share * price.prize - price.risk])
    moves = Move("fold"), Move("call")
    return Verdict("equity", moves, best_only(values), values, int(called), doubt=0)
