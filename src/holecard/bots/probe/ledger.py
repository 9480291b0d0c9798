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
from holecard.bots.probe.worth import STAYS, Question, Stakes, call_or_fold
from holecard.bots.spot import FOLD
from holecard.bots.strong.standing import possible
from holecard.holdem import Deal
from holecard.odds.holdem.holdings import COUNT

_SAMPLES = 48


class Ledger:
    """The ranges of one hand, and the luck that the probe has had in it."""

    def __init__(self, scored: Weights, rng: np.random.Generator) -> None:
        self.luck = 0.0
        self.board: tuple[str, ...] = ()
        self.probe: Weights = np.ones(COUNT)
        self.bot = scored
        self.believed: Weights = np.ones(COUNT)  # the bot's range, in the probe's opinion
        self.showdowns = Showdowns((), _SAMPLES, rng)
        self._rng = rng

    def edge(self) -> float:
        """The probe's chance of winning a showdown, less that of losing it."""
        return _dot(self.probe, self.showdowns.edges(self.bot)) / self._weight(self.probe)

    def follow(self, deal: Deal, stake: int) -> None:
        """After each move. The cards after an all-in are left out, and so have no luck."""
        if not deal.result and (board := deal.view().board) != self.board:
            self.dealt(board, stake)

    def score(self, deal: Deal, seat: int, stake: int) -> float:
        """Of the probe, in that seat, once the hand is over."""
        assert deal.result
        if any(player.folded for player in deal.view().players):
            return deal.result.profits[seat] - self.luck
        return stake * self.edge() - self.luck

    def dealt(self, board: tuple[str, ...], stake: int) -> None:
        before, free = self.edge(), possible(board)
        self.probe, self.bot = self.probe * free, self.bot * free
        self.board, self.believed = board, self.believed * free
        self.showdowns = Showdowns(board, _SAMPLES, self._rng)
        self.luck += stake * (self.edge() - before)

    def probe_moved(
        self, moves: NDArray[np.intp], taken: int, stakes: Stakes, asked: Sequence[Question | None]
    ) -> None:
        """`moves` is from `best_moves`."""
        weights, worths = np.zeros((2, len(asked)))
        for move in np.unique(moves[self.probe > 0]):
            probe = self.probe * (moves == move)
            weights[move] = self._weight(probe)
            if question := asked[move]:
                worths[move] = self._answers(probe, question, 0)[1].sum()
            elif move == STAYS:
                worths[move] = stakes.called * _dot(probe, self.showdowns.edges(self.bot))
            else:
                worths[move] = -stakes.mover * weights[move]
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
        totals, edges = asked.totals, self.showdowns.edges
        weights = np.einsum("mh,h->m", chances, self.bot * meetings(probe))
        worths = -np.einsum("mh,h->m", chances, self.bot * edges(probe)) * totals
        if FOLD in moves:
            worths[moves.index(FOLD)] = stakes.mover * weights[moves.index(FOLD)]
        for place in asked.raises:
            if totals[place] >= folds_from:
                each = call_or_fold(self.bot * chances[place], edges, stakes.rival, totals[place])
                worths[place] = _dot(probe, each)
        return weights, worths


def _dot(first: Weights, second: Weights) -> float:
    return float((first * second).sum())
