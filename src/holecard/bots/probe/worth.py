"""What moves are worth to the probe if the hand is then checked down. Amounts are in units."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from holecard.bots.mix import Mix
from holecard.bots.probe.showdowns import Weights, meetings
from holecard.bots.spot import FOLD, Spot
from holecard.table.view import View

Edges = Callable[[Weights], Weights]

STAYS, FOLDS = range(2)  # the probe's moves: its raises are numbered from here on
_MOST_WEIGHED = 12  # moves in a mix
_TIE = 1e-7  # of two moves this close, the earlier is taken, whatever the rounding


class Stakes(NamedTuple):
    """What each player has put in during the whole hand."""

    mover: int
    rival: int
    earlier: int  # the mover, on the streets before this one

    @classmethod
    def at(cls, view: View) -> "Stakes":
        spot, stack = Spot(view), view.settings.stack or 0
        mover = stack - spot.me.stack
        return cls(mover, stack - spot.deal.players[spot.rivals[0]].stack, mover - spot.me.bet)

    @property
    def called(self) -> int:
        return max(self.mover, self.rival)


class Question(NamedTuple):
    """A turn of the bot's, real or imagined."""

    stakes: Stakes
    mix: Mix

    @property
    def totals(self) -> list[int]:
        """The stake after each move, once it is called."""
        stakes = self.stakes
        return [stakes.earlier + m.amount if m.amount else stakes.called for m in self.mix.moves]

    @property
    def raises(self) -> list[int]:
        """The places of those that are worth weighing one by one."""
        moves = self.mix.moves
        return [n for n, m in enumerate(moves) if m.amount] if len(moves) <= _MOST_WEIGHED else []


def best_moves(
    believed: Weights, edges: Edges, stakes: Stakes, asked: Sequence[Question | None]
) -> NDArray[np.intp]:
    """For each holding: STAYS, FOLDS or a raise's number. `asked` is what each leads to."""
    believed, worths = believed / believed.sum(), []
    for move, question in enumerate(asked):
        if question:
            worths.append(_once_answered(believed, edges, question))
        elif move == STAYS:
            worths.append(stakes.called * edges(believed))
        else:
            is_free = stakes.rival <= stakes.mover
            worths.append(np.where(is_free, -np.inf, -stakes.mover * meetings(believed)))
    best: NDArray[np.intp] = (np.array(worths).T - _TIE * np.arange(len(worths))).argmax(axis=1)
    return best


def call_or_fold(raisers: Weights, edges: Edges, staked: int, total: int) -> Weights:
    """For each holding, the worth of the better answer to a raise from that range."""
    return np.maximum(total * edges(raisers), -staked * meetings(raisers))


def _once_answered(believed: Weights, edges: Edges, asked: Question) -> Weights:
    """The paper counts a raise by the bot as a call. Here the probe plans its answer to one."""
    stakes, (moves, chances) = asked
    gone = believed * (chances[moves.index(FOLD)] if FOLD in moves else 0)
    worth, callers = stakes.mover * meetings(gone), believed - gone
    for place in asked.raises:
        raisers = believed * chances[place]
        worth += call_or_fold(raisers, edges, stakes.rival, asked.totals[place])
        callers -= raisers
    return worth + stakes.called * edges(callers)
