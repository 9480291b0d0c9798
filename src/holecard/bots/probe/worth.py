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
    def folds(self) -> Weights:
        moves, chances = self.mix
        if FOLD not in moves:
            return np.zeros(chances.shape[1])
        return np.asarray(chances[moves.index(FOLD)], np.float64)


def best_moves(
    believed: Weights, edges: Edges, stakes: Stakes, raises: Sequence[Question] = ()
) -> NDArray[np.intp]:
    """For each holding: 0 to check or call, 1 to fold, or 2 and up for those raises.

    As in the paper, a holding that does not fold to a raise is taken to call it.
    """
    believed = believed / believed.sum()
    folding = -stakes.mover * meetings(believed)
    worths = [stakes.called * edges(believed), folding - (stakes.rival <= stakes.mover)]
    for asked in raises:
        gone = believed * asked.folds
        worths.append(
            asked.stakes.mover * meetings(gone) + asked.stakes.rival * edges(believed - gone)
        )
    best: NDArray[np.intp] = (np.array(worths).T - _TIE * np.arange(len(worths))).argmax(axis=1)
    return best
