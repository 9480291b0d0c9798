"""Finishing places, and the play chips that each wins."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import groupby

from msgspec import Struct

from holecard.tournament.plan import Plan
from holecard.tournament.records import Entrant

_PAID = 0.15  # of a large field


class Finish(Struct, frozen=True):
    entrant: Entrant
    place: int | None  # None while they are in
    prize: int


def places_paid(plan: Plan, players: int) -> int:
    if plan.shares:
        return min(len(plan.shares), players)
    return 1 if players < 5 else 2 if players < 8 else max(round(players * _PAID), 3)


def prizes(plan: Plan, players: int, entries: int) -> list[int]:
    """For each place that is paid. They add up to the pool."""
    paid = places_paid(plan, players)
    given = [Fraction(str(share)) for share in plan.shares[:paid]]
    weights = given or [Fraction(1, place) for place in range(1, paid + 1)]
    return _shared(plan.buy_in * entries, weights)


def finishes(entrants: Iterable[Entrant], prizes: Sequence[int]) -> Iterator[Finish]:
    """The best first: those who are in by their stacks, then the rest from the last to go.

    Places are counted from the top, so a late entry moves down those who are already out.
    """
    ranked = sorted(entrants, key=lambda one: (one.out is None, one.out, one.stack), reverse=True)
    ahead = 0
    for out, group in groupby(ranked, key=lambda one: one.out):
        tied = sorted(group, key=lambda one: (-one.stack, one.number))
        won = 0 if out is None else sum(prizes[ahead : ahead + len(tied)])
        for one, prize in zip(tied, _shared(won, [1] * len(tied)), strict=True):
            yield Finish(one, None if out is None else ahead + 1, prize)
        ahead += len(tied)


def _shared(chips: int, weights: Sequence[Fraction | int]) -> list[int]:
    """Odd chips go one each from the top."""
    whole = sum(weights)
    parts = [chips * weight // whole for weight in weights]
    odd = chips - sum(parts)
    return [part + (place < odd) for place, part in enumerate(parts)]
