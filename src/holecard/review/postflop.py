"""The ranges as each street after the flop begins, and the duels that narrow them."""

from collections.abc import Mapping, Sequence

import numpy as np

from holecard.holdem.steps import Step
from holecard.holdem.view import STREETS, Street
from holecard.odds.holdem.holdings import place_of
from holecard.review.duel import Duel
from holecard.review.effort import Effort
from holecard.review.given import Given
from holecard.review.ranges import Held, assumed
from holecard.review.results import Caveat
from holecard.solver.floats import Array

_BEFORE: dict[Street, Street] = dict(zip([*STREETS.values()][1:], STREETS.values(), strict=False))

Doubts = frozenset[Caveat]


class Postflop:
    """`rounds` has the moves of each street, and `opening` the ranges that saw the flop."""

    def __init__(
        self,
        rounds: Mapping[Street, Sequence[Step]],
        seat: int,
        hole: tuple[str, ...],
        least_bet: int,
        opening: Mapping[int, Array],
        rough: bool,
        given: Given,
        effort: Effort,
    ) -> None:
        self._rounds, self._seat, self._hole, self._least_bet = rounds, seat, hole, least_bet
        self._opening, self._rough, self._given, self._effort = opening, rough, given, effort
        self._known: dict[tuple[Street, tuple[int, ...]], tuple[dict[int, Held], Doubts]] = {}
        self._duels: dict[Street, Duel] = {}

    def ranges(self, street: Street) -> dict[int, Held]:
        return self._at(street, self._live(street))[0]

    def caveats(self, street: Street) -> Doubts:
        return self._at(street, self._live(street))[1]

    def duel(self, street: Street, seats: tuple[int, ...] = ()) -> Duel:
        if street not in self._duels:
            seats = seats or self._live(street)
            ranges = np.array([held.weights for held in self._at(street, seats)[0].values()])
            hero, hand = seats.index(self._seat), place_of(self._hole)
            steps = self._rounds[street]
            self._duels[street] = Duel(
                steps, seats, ranges, hero, hand, self._least_bet, self._effort
            )
        return self._duels[street]

    def _live(self, street: Street) -> tuple[int, ...]:
        return self._rounds[street][0].before.live

    def _at(self, street: Street, seats: tuple[int, ...]) -> tuple[dict[int, Held], Doubts]:
        if (street, seats) not in self._known:
            board = self._rounds[street][0].before.board
            given = {seat: held for seat in seats if (held := self._given.held(seat, board))}
            left, doubts = (
                ({}, frozenset()) if len(given) == len(seats) else self._left(street, seats)
            )
            ranges = {
                seat: given.get(seat)
                or assumed(left[seat], board, () if seat == self._seat else self._hole)
                for seat in seats
            }
            self._known[street, seats] = ranges, doubts
        return self._known[street, seats]

    def _left(self, street: Street, seats: tuple[int, ...]) -> tuple[Mapping[int, Array], Doubts]:
        """What the play before this street leaves. Nothing narrows three ranges at once."""
        earlier = _BEFORE[street]
        if earlier == "preflop":
            return self._opening, frozenset(["rough_ranges"] if self._rough else [])
        held, doubts = self._at(earlier, seats)
        if len(seats) > 2:
            return {seat: held[seat].weights for seat in seats}, doubts
        ranges, rare = self.duel(earlier, seats).ending()
        if rare:
            doubts |= {"rare_line"}
        if len(self._live(earlier)) > 2:
            doubts |= {"rough_ranges"}
        return dict(zip(seats, ranges, strict=True)), doubts
