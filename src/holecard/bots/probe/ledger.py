"""A hand's score with most of the luck taken out, in the manner of AIVAT (Burch and others, 2018).

Both strategies are known, so a hand is scored over every pair of holdings that would have played
it this way. Each move and each card then has an estimated worth, and the score is corrected by
what was to be expected less what came. A correction averages zero however poor the estimate is.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from holecard.bots.probe.readers import Played
from holecard.bots.probe.showdowns import Showdowns, Weights, meetings
from holecard.bots.probe.worth import Question, Stakes
from holecard.bots.spot import FOLD
from holecard.bots.strong.standing import possible
from holecard.odds.holdem.holdings import COUNT

_SAMPLES = 48
_MOST_ANSWERED = 12  # moves in a mix; with more, each raise is estimated as if it were called


class Ledger:
    """The ranges of one hand, and the luck that the probe has had in it."""

    def __init__(self, scored: Weights, rng: np.random.Generator) -> None:
        self.luck = 0.0
        self.probe: Weights = np.ones(COUNT)
        self.bot = scored
        self.believed: Weights = np.ones(COUNT)  # the bot's range, in the probe's opinion
        self.showdowns = Showdowns((), _SAMPLES, rng)
        self._rng = rng

    def edge(self) -> float:
        """The probe's chance of winning a showdown, less that of losing it."""
        return _dot(self.probe, self.showdowns.edges(self.bot)) / self._weight(self.probe)

    def dealt(self, board: tuple[str, ...], stake: int) -> None:
        before, free = self.edge(), possible(board)
        self.probe, self.bot = self.probe * free, self.bot * free
        self.believed = self.believed * free
        self.showdowns = Showdowns(board, _SAMPLES, self._rng)
        self.luck += stake * (self.edge() - before)

    def probe_moved(
        self, moves: NDArray[np.intp], taken: int, stakes: Stakes, raises: Sequence[Question]
    ) -> None:
        """`moves` is from `best_moves`."""
        weights, worths = np.zeros((2, 2 + len(raises)))
        for move in np.unique(moves[self.probe > 0]):
            probe = self.probe * (moves == move)
            weights[move] = self._weight(probe)
            if move == 0:
                worths[move] = stakes.called * _dot(probe, self.showdowns.edges(self.bot))
            elif move == 1:
                worths[move] = -stakes.mover * weights[move]
            else:
                worths[move] = self._answers(probe, raises[move - 2], 0)[1].sum()
        self._note(weights, worths, taken)
        self.probe = self.probe * (moves == taken)

    def bot_moved(self, played: Played, stakes: Stakes, folds_from: int) -> None:
        """The probe calls without a thought any raise that brings the stake under `folds_from`."""
        taken = played.mix.moves.index(played.choice)
        self._note(*self._answers(self.probe, Question(stakes, played.mix), folds_from), taken)
        self.bot = self.bot * played.mix.chances[taken]
        self.believed = self.believed * played.likelihood

    def _note(self, weights: Weights, worths: Weights, taken: int) -> None:
        self.luck += float(worths[taken] / weights[taken] - worths.sum() / weights.sum())

    def _weight(self, probe: Weights) -> float:
        return _dot(probe, meetings(self.bot))

    def _answers(self, probe: Weights, asked: Question, folds_from: int) -> tuple[Weights, Weights]:
        """The weight of each of the bot's moves, and its worth to the probe times that weight."""
        stakes, (moves, chances) = asked
        totals = [stakes.earlier + m.amount if m.amount else stakes.called for m in moves]
        weights = np.einsum("mh,h->m", chances, self.bot * meetings(probe))
        worths = -np.einsum("mh,h->m", chances, self.bot * self.showdowns.edges(probe)) * totals
        for place, move in enumerate(moves):
            if move == FOLD:
                worths[place] = stakes.mover * weights[place]
            elif move.amount and totals[place] >= folds_from and len(moves) <= _MOST_ANSWERED:
                raisers = self.bot * chances[place]
                worths[place] = self._call_or_fold(probe, raisers, stakes.rival, totals[place])
        return weights, worths

    def _call_or_fold(self, probe: Weights, raisers: Weights, staked: int, total: int) -> float:
        calling, folding = total * self.showdowns.edges(raisers), -staked * meetings(raisers)
        return _dot(probe, np.maximum(calling, folding))


def _dot(first: Weights, second: Weights) -> float:
    return float((first * second).sum())
