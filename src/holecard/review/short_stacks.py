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
from holecard.solver.preflop.decisions import PushFold
from holecard.solver.preflop.push_fold import LEAST_STACK, MAX_SEATS, push_fold
from holecard.solver.preflop.starts import START_OF
from holecard.solver.quick.options import Move

_HALVES = 0.4, 0.6  # a small blind between these shares of the big one passes for a half
_DEEPEST_PUSH = 25  # big blinds: a larger all-in is no part of such a game
_DOUBT = 0.02  # big blinds: the error of a hand's value where three may go in
_KEPT = 16

_solved: dict[tuple[tuple[float, ...], float], PushFold] = {}


def by_push_fold(
    terms: Terms, acts: Sequence[Step], hole: tuple[str, ...], deepest: float, effort: Effort
) -> tuple[Verdict, dict[int, Array]] | None:
    """Of the last of `acts`, with the ranges of those who are in. `deepest` is in big blinds."""
    order, depth = _order(terms), _depth(acts)
    start, now, act = acts[0].before, acts[-1].before, acts[-1].event
    assert type(act) is Acted
    if not order or not depth:
        return None
    small, blind = (bet for _, kind, bet in terms.forced if kind not in DEAD)
    stake = most_at_stake(now, act.seat)
    # Those who have folded leave only their antes, which are shared out among the rest.
    seats = [seat for seat in order if seat in now.live or seat in order[-2:]]
    if stake > deepest * blind or depth > _DEEPEST_PUSH * blind or len(seats) > MAX_SEATS:
        return None
    ante = (start.pot - sum(start.bets)) / len(seats) / blind
    stacks = {seat: start.stacks[seat] + start.bets[seat] for seat in seats}
    # Deep stacks would not go all-in against each other, so they play for the short ones' chips.
    chips = [min(stack, depth) / blind + ante for stack in stacks.values()]
    is_exact = 2 * small == blind and sum(stacks[seat] > depth for seat in now.live) < 2
    solution = _solution(tuple(max(stack, LEAST_STACK) for stack in chips), ante, effort)
    ins = [place for place in range(seats.index(act.seat) + 1) if seats[place] in now.live]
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
        caveats=() if is_exact else ("scaled",),
    )
    weights = (np.array([*other.strategy.values()])[START_OF] for other in others)
    return verdict, {seats[other.seat]: held for other, held in zip(others, weights, strict=True)}


def _solution(stacks: tuple[float, ...], ante: float, effort: Effort) -> PushFold:
    """A solve takes seconds, and a match deals the same stacks again and again."""
    if not (found := _solved.get((stacks, ante))):
        if len(_solved) >= _KEPT:
            _solved.clear()
        found = push_fold(stacks, ante=ante, threads=effort.threads, progress=effort.tell)
        _solved[stacks, ante] = found
    return found


def _depth(acts: Sequence[Step]) -> int:
    """The most that was staked or that the last could stake, if each went all-in or folded."""
    depth = 0
    for step in acts:
        assert type(step.event) is Acted
        stake, folded = most_at_stake(step.before, step.event.seat), step.event.action == "fold"
        if not folded and step.event.total < stake:
            return 0
        depth = max(depth, stake if step is acts[-1] or not folded else 0)
    return depth


def _order(terms: Terms) -> list[int]:
    """The seats as they act, or none unless the last two alone post blinds, of the usual sizes."""
    live = [(seat, kind, bet) for seat, kind, bet in terms.forced if kind not in DEAD]
    if [kind for _, kind, _ in live] != ["small_blind", "big_blind"]:
        return []
    (small_seat, _, small), (big_seat, _, big) = live
    order = from_buttons_left(big_seat, len(terms.stacks))
    return order if order[-2] == small_seat and _HALVES[0] <= small / big <= _HALVES[1] else []
