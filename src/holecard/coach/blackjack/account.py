"""Where a player's result came from: the house edge, mistakes and luck."""

from collections.abc import Sequence
from operator import eq
from typing import NamedTuple

from msgspec import Struct

from holecard.coach.blackjack.advice import Advice
from holecard.coach.blackjack.own_count import Bets
from holecard.coach.report import AnyStandard

_MISTAKES_KEPT = 5


class Played(NamedTuple):
    advice: Advice
    move: str


class Account(Struct):
    """Amounts are in units, and a loss is negative: the four lines add up to the `result`."""

    against: AnyStandard
    rounds: int = 0
    moves: int = 0
    right: int = 0
    by_clock: int = 0  # moves, which are not among `moves`
    result: int = 0
    edge: float = 0.0
    mistakes: float = 0.0
    latest_mistakes: tuple[Played, ...] = ()
    side_bets: float = 0.0  # the house edge on them
    bets: int = 0  # that were graded against a spread
    right_bets: int = 0

    @property
    def luck(self) -> float:
        return self.result - self.edge - self.side_bets - self.mistakes

    def add_round(self, profit: int, *, edge: float, side_bets: float) -> None:
        self.rounds += 1
        self.result += profit
        self.edge -= edge
        self.side_bets -= side_bets

    def add_moves(self, moves: Sequence[Played], by_clock: int) -> None:
        self.by_clock += by_clock
        for played in moves:
            right = played.advice.is_right(played.move, self.against)
            self.moves += 1
            self.right += right
            self.mistakes -= played.advice.cost(played.move, self.against)
            if not right:
                self.latest_mistakes = (played, *self.latest_mistakes)[:_MISTAKES_KEPT]

    def add_bets(self, bets: Bets) -> None:
        self.bets += len(bets.placed)
        self.right_bets += sum(map(eq, bets.placed, bets.right))
