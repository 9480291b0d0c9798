"""One street between two players: the options at each move, and what it makes of their ranges."""

from collections.abc import Sequence
from typing import NamedTuple

from holecard.deal import MAX_AMOUNT
from holecard.holdem.steps import Step
from holecard.holdem.view import Acted
from holecard.review.effort import Effort
from holecard.review.grading import Verdict, best_only, settled, with_fold
from holecard.review.ranges import narrowed
from holecard.review.results import Caveat
from holecard.solver.floats import Array
from holecard.solver.line import accuracy_for, solve_exactly
from holecard.solver.quick.options import Move, Options
from holecard.solver.quick.street import solve_line
from holecard.solver.spot import FLOP

# The weight of the player's hand where their range lacks it: too little to change anyone's play.
_TRACE = 0.001
# A stack beyond so many pots, and so many of the largest bet, plays no part. Some are unknown.
_DEEPEST, _MOST_BETS = 200, 10
# Shares of the pot: the error of a coarse value, and the most that a move in a mix may fall short.
_COARSE_DOUBT, _SLACK = 0.03, 0.05
# People do not play as solved, and many have only one size. So this much of a range goes on to the
# next street whatever was played, and this much of the hands that would bet another size.
_STRAY, _BLUR = 0.05, 0.25
_SELDOM = 0.02  # a hand that comes this way less often has learnt no mix here


class _Point(NamedTuple):
    """Just before a move."""

    options: Options
    ranges: Array
    rare: bool  # whether an earlier move was
    reach: float  # the chance that the player's own hand would have played this way


class Duel:
    """`seats` and `ranges` have the player out of position first; `hero` is 0 or 1 among them.

    Where others were in the pot too, the street is retold as if these two had played it alone.
    """

    def __init__(
        self,
        steps: Sequence[Step],
        seats: Sequence[int],
        ranges: Array,
        hero: int,
        hand: int,
        least_bet: int,
        effort: Effort,
    ) -> None:
        start = steps[0].before
        self._board, self._pot, self._least_bet = start.board, max(start.pot, 1), least_bet
        self._ranges, self._hero, self._hand, self._effort = ranges, hero, hand, effort
        self._acts = [step.event for step in steps if type(step.event) is Acted]
        self._stack = min(*(start.stacks[seat] for seat in seats), MAX_AMOUNT)
        self._line = _line_of(self._acts, seats, self._stack)
        self._walks: dict[int, list[_Point]] = {}

    def verdict(self, number: int) -> tuple[Verdict, Array]:
        """Of the player's move that has this place in the street, and the rival's range by then."""
        # Later checks and calls change no tree, so one solve serves until the next bet.
        bets = (n for n, move in enumerate(self._line) if n > number and move.action == "raise_to")
        point = self._walk(next(bets, len(self._line)))[number]
        options, coarse = point.options, len(self._board) == FLOP
        values, mix = options.values[:, self._hand], options.strategy[:, self._hand]
        caveats: dict[Caveat, bool] = {
            "coarse": coarse,
            "rare_line": point.rare,
            "outside_range": not self._ranges[self._hero, self._hand] or point.reach < _SELDOM,
        }
        pot = self._pot + 2 * max([0, *(move.total for move in self._line[:number])])
        verdict = Verdict(
            "solver",
            options.moves,
            best_only(values) if point.reach < _SELDOM else settled(mix, values, _SLACK * pot),
            values,
            options.moves.index(self._line[number]),
            doubt=pot * (_COARSE_DOUBT if coarse else self._error(self._line[: number + 1])),
            caveats=tuple(caveat for caveat, holds in caveats.items() if holds),
        )
        if self._acts[number].action == "fold" and self._line[number].action == "check":
            verdict = with_fold(verdict)
        return verdict, point.ranges[1 - self._hero]

    def ending(self) -> tuple[Array, bool]:
        """The ranges after the street, and whether any of its moves was rare."""
        points, left, any_rare = self._walk(len(self._line)), self._ranges.copy(), False
        for number, (move, point) in enumerate(zip(self._line, points, strict=True)):
            played = point.options.moves.index(move)
            left[number % 2], rare = narrowed(left[number % 2], point.options, played, _BLUR)
            any_rare |= rare
        before, after = (ranges / ranges.sum(axis=1)[:, None] for ranges in (self._ranges, left))
        return (1 - _STRAY) * after + _STRAY * before, any_rare

    def _walk(self, length: int) -> list[_Point]:
        if length not in self._walks:
            self._walks[length] = self._follow(self._line[:length])
        return self._walks[length]

    def _follow(self, line: Sequence[Move]) -> list[_Point]:
        """A solution says little of what follows a rare move, so that is solved anew."""
        points, ranges, any_rare, reach = [], self._ranges, False, 1.0
        waiting: list[Options] = []
        for number, move in enumerate(line):
            waiting = waiting or self._solve(ranges, line, number)
            options, player = waiting.pop(0), number % 2
            points.append(_Point(options, ranges, any_rare, reach))
            played, ranges = options.moves.index(move), ranges.copy()
            ranges[player], rare = narrowed(ranges[player], options, played)
            any_rare |= rare
            if player == self._hero:
                reach *= options.strategy[played, self._hand]
            if rare and len(self._board) > FLOP:
                waiting, reach = [], 1.0
        return points

    def _error(self, line: Sequence[Move]) -> float:
        """Of the exact solver, as a share of the pot."""
        percent = accuracy_for(self._board, self._pot, self._stack_for(line))
        return min(percent / 100, _COARSE_DOUBT)

    def _stack_for(self, line: Sequence[Move]) -> int:
        largest = max(move.total for move in line)
        return min(self._stack, max(_DEEPEST * self._pot, _MOST_BETS * largest))

    def _solve(self, ranges: Array, line: Sequence[Move], start: int) -> list[Options]:
        self._effort.tell(0)
        ranges = ranges / ranges.max(axis=1, keepdims=True)
        ranges[self._hero, self._hand] = max(ranges[self._hero, self._hand], _TRACE)
        spot = self._board, self._pot, self._stack_for(line), self._least_bet, ranges, line
        if len(self._board) == FLOP:
            return solve_line(*spot)
        return solve_exactly(
            *spot,
            start=start,
            threads=self._effort.threads,
            progress=lambda now: self._effort.tell(now.share),
        )


def _line_of(acts: Sequence[Acted], seats: Sequence[int], stack: int) -> list[Move]:
    """The two seats' moves, by turns. To call a third player's bet first is to make that bet."""
    line: list[Move] = []
    price = 0
    for act in (act for act in acts if act.seat in seats):
        total = min(act.total, stack)
        if line == [Move("check")] * 2:  # and then a third player bet, whom both went along with
            return [Move("check"), Move("raise_to", total), Move("call")]
        if act.action == "fold":
            return [*line, Move("fold" if price else "check")]
        if price and total <= price:
            return [*line, Move("call")]
        line.append(Move("raise_to", price := total) if total else Move("check"))
    return line
