"""From what each move is worth with one hand, to what the move that was played cost."""

from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from holecard.holdem.steps import Position
from holecard.review.results import (
    DIGITS,
    Action,
    Basis,
    Caveat,
    Choice,
    Decision,
    Grade,
    LeakKind,
)
from holecard.solver.floats import Array
from holecard.solver.quick.options import Move

MIXED = 0.02  # a move that is made this often is part of the strategy
MISTAKE, BLUNDER = 0.5, 4  # big blinds

_BOLDNESS = {"fold": 0, "check": 1, "call": 1, "bet": 2, "raise": 2}


class Verdict(NamedTuple):
    """One hand's options, in the record's units."""

    basis: Basis
    moves: tuple[Move, ...]
    frequencies: Array
    values: Array
    played: int
    doubt: float  # a loss this small is within the solution's own error
    caveats: tuple[Caveat, ...] = ()


def best_only(values: Array) -> Array:
    only: Array = np.eye(len(values))[values.argmax()]
    return only


def settled(frequencies: Array, values: Array, slack: float) -> Array:
    """Without the moves that a longer solve would drop, which are worth over `slack` too little."""
    kept = frequencies * (values >= values.max() - slack)
    return kept / kept.sum() if kept.sum() >= MIXED else best_only(values)


def action_of(move: Move, now: Position) -> Action:
    if move.action != "raise_to":
        return move.action
    return "raise" if now.price else "bet"


def cost_of_call(now: Position, seat: int) -> int:
    return min(now.price - now.bets[seat], now.stacks[seat])


def most_at_stake(now: Position, seat: int) -> int:
    """The largest bet on this street that the seat can make and someone can match."""
    totals = {live: now.stacks[live] + now.bets[live] for live in now.live}
    return min(totals.pop(seat), max(totals.values(), default=0))


def graded(decision: Decision, verdict: Verdict, now: Position, seat: int, blind: int) -> Decision:
    choices = [
        _choice(move, frequency, value, now, seat, blind)
        for move, frequency, value in zip(
            verdict.moves, verdict.frequencies.tolist(), verdict.values.tolist(), strict=True
        )
    ]
    best = max(choices, key=lambda choice: (choice.frequency, choice.value))
    chosen = choices[verdict.played]
    loss = round(best.value - chosen.value, DIGITS)
    if chosen.frequency >= MIXED or loss <= verdict.doubt / blind:
        loss = 0.0
    return replace(
        decision,
        loss=loss,
        basis=verdict.basis,
        caveats=verdict.caveats,
        grade="best" if chosen is best else _grade(loss),
        leak=_leak(chosen, best) if loss else None,
        best=best,
        chosen=chosen,
        choices=tuple(choices),
    )


def with_fold(verdict: Verdict) -> Verdict:
    """No tree has a fold where a check is free, but people make it."""
    return verdict._replace(
        moves=(Move("fold"), *verdict.moves),
        frequencies=np.append(0, verdict.frequencies),
        values=np.append(0, verdict.values),
        played=0,
    )


def _choice(
    move: Move, frequency: float, value: float, now: Position, seat: int, blind: int
) -> Choice:
    amount = cost_of_call(now, seat) if move.action == "call" else move.total
    total = amount + now.bets[seat] if move.action == "call" else amount
    return Choice(
        action_of(move, now),
        round(amount / blind, DIGITS),
        all_in=bool(amount) and total >= most_at_stake(now, seat),
        frequency=round(frequency, DIGITS),
        value=round(value / blind, DIGITS) + 0.0,
    )


def _grade(loss: float) -> Grade:
    if not loss:
        return "good"
    return "inaccuracy" if loss < MISTAKE else "mistake" if loss < BLUNDER else "blunder"


def _leak(chosen: Choice, best: Choice) -> LeakKind:
    if chosen.action == "fold":
        return "tight_fold"
    if chosen.action == "call" and best.action == "fold":
        return "loose_call"
    bolder = _BOLDNESS[chosen.action] - _BOLDNESS[best.action]
    return "too_aggressive" if bolder > 0 else "too_passive" if bolder else "wrong_size"
