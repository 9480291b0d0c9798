"""A decision before the flop where stacks are short, and the play so far is all-in or fold."""

from collections.abc import Sequence

import numpy as np

from holecard.history.stats.facts import starting_hand
from holecard.holdem.steps import Step
from holecard.holdem.terms import DEAD, Terms, from_buttons_left
from holecard.holdem.view import Acted
from holecard.review.effort import Effort
from holecard.review.grading import Verdict, most_at_stake
from holecard.solver.floats import Array
from holecard.solver.preflop.push_fold import LEAST_STACK, MAX_SEATS, push_fold
from holecard.solver.preflop.starts import START_OF
from holecard.solver.quick.options import Move

_HALVES = 0.4, 0.6  # a small blind between these shares of the big one passes for a half
_DOUBT = 0.02  # big blinds: the error of a hand's value where three may go in


def by_push_fold(
    terms: Terms, acts: Sequence[Step], hole: tuple[str, ...], deepest: float, effort: Effort
) -> tuple[Verdict, dict[int, Array]] | None:
    """Of the last of `acts`, with the ranges of those who are in. `deepest` is in big blinds."""
    moves = {step.event.seat: step.event for step in acts if type(step.event) is Acted}
    start, now, (*_, act) = acts[0].before, acts[-1].before, moves.values()
    order, blinds = _order(terms), [bet for _, kind, bet in terms.forced if kind not in DEAD]
    stake = most_at_stake(now, act.seat)
    if not order or len(moves) < len(acts) or stake > deepest * blinds[1]:
        return None
    if not all(one.action == "fold" or one.all_in or one.total >= stake for one in moves.values()):
        return None
    # Those who have folded leave only their antes, which are shared out among the rest.
    seats = [seat for seat in order if seat in now.live or seat in order[-2:]]
    if len(seats) > MAX_SEATS or stake <= now.bets[act.seat]:
        return None
    blind = blinds[1]
    ante = (start.pot - sum(start.bets)) / len(seats) / blind
    chips = [min(start.stacks[seat] + start.bets[seat], stake) / blind + ante for seat in seats]
    solution = push_fold(
        [max(stack, LEAST_STACK) for stack in chips],
        ante=ante,
        threads=effort.threads,
        progress=effort.tell,
    )
    ins = [place for place, seat in enumerate(seats) if seat in moves and seat in now.live]
    ins = sorted({*ins, seats.index(act.seat)})
    *others, own = (solution.decision(place, ins[:count]) for count, place in enumerate(ins))
    if not own.fold:
        return None
    name = starting_hand(hole) or ""
    verdict = Verdict(
        "push_fold",
        (Move("fold"), Move("call") if now.price >= stake else Move("raise_to", stake)),
        np.array([1 - own.strategy[name], own.strategy[name]]),
        np.array([0, (own.all_in[name] - own.fold[name]) * blind]),
        played=int(act.action != "fold"),
        doubt=_DOUBT * blind * bool(solution.samples),
        caveats=() if 2 * blinds[0] == blind else ("scaled",),
    )
    weights = (np.array([*other.strategy.values()])[START_OF] for other in others)
    return verdict, {seats[other.seat]: held for other, held in zip(others, weights, strict=True)}


def _order(terms: Terms) -> list[int]:
    """The seats as they act, or none unless the last two alone post blinds, of the usual sizes."""
    live = [(seat, kind, bet) for seat, kind, bet in terms.forced if kind not in DEAD]
    if [kind for _, kind, _ in live] != ["small_blind", "big_blind"]:
        return []
    (small_seat, _, small), (big_seat, _, big) = live
    order = from_buttons_left(big_seat, len(terms.stacks))
    return order if order[-2] == small_seat and _HALVES[0] <= small / big <= _HALVES[1] else []
