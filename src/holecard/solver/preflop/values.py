"""What folding and going in are worth to each start, while every seat plays a given strategy.

A seat's own cards are taken out of each other range exactly, so two players need nothing more.
What the others' moves say of each other's cards and of the board, which is known as bunching, is
counted to first order: each move makes each rank so much likelier to be left, and those multiply.
"""

import numpy as np
from numpy.typing import NDArray

from holecard.odds.holdem.holdings import CARDS
from holecard.odds.holdem.values import RANKS
from holecard.solver.preflop.crowds import Tally
from holecard.solver.preflop.duels import duels
from holecard.solver.preflop.game import Game
from holecard.solver.preflop.icm import Floats
from holecard.solver.preflop.starts import COMBOS, DEALT, HELD, STARTS

_LEFT = 1225  # holdings, beside one's own
# A move that no hand makes is read as a slip, most likely by a hand of high cards.
_SLIP = 1e-12 * 2.0 ** (HELD @ np.arange(RANKS) - 2 * (RANKS - 1))


class Values:
    """A seat's arrays have a row for each line that leads to it, or that ends with its move."""

    def __init__(self, game: Game, strategies: list[Floats]) -> None:
        self.game = game
        seats, endings = range(game.seats), len(game.endings)
        self._seen = [np.empty(0) for _ in seats]  # its chance of going in, as each start sees it
        self._ranges = [np.empty(0) for _ in seats]
        self._held = [np.empty(0) for _ in seats]  # each range's cards of each rank, on average
        self._tilts = [
            np.empty(0) for _ in seats
        ]  # the logarithm of how much likelier each is left
        self._folded = np.array([[seat not in end.seats for end in game.endings] for seat in seats])
        self._duels = [
            np.flatnonzero(~self._folded[seat] & (self._folded.sum(axis=0) == game.seats - 2))
            for seat in seats
        ]
        self._means = np.array([ending.payoffs.mean(axis=0) for ending in game.endings])
        self._worth = np.zeros((game.seats, endings, STARTS)) + self._means.T[:, :, None]
        for seat, strategy in enumerate(strategies):
            self.play(seat, strategy)

    def play(self, seat: int, strategy: Floats) -> None:
        """`strategy` is how often each start goes in."""
        combos = strategy * COMBOS
        blocked = _by_start(_by_rank(combos)) / 4
        self._seen[seat] = (combos.sum(axis=1, keepdims=True) - blocked + strategy) / _LEFT
        moves = np.stack([1 - strategy, strategy], axis=1).reshape(-1, STARTS)
        ranges = (moves + _SLIP) * COMBOS
        self._ranges[seat] = ranges / ranges.sum(axis=1, keepdims=True)
        self._held[seat] = _by_rank(self._ranges[seat])
        self._tilts[seat] = np.log((1 - self._held[seat] / 4) * CARDS / (CARDS - 2))

    def crowd(self, line: int) -> tuple[Floats, Floats]:
        """The ranges of those in at an ending, and how likely each rank is to be left to them."""
        last, seats = self.game.seats - 1, self.game.endings[line].seats
        plenty = np.exp(self._left_by_folds(np.array([line]))[0])
        ranges = np.array([self._ranges[seat][line >> last - seat] for seat in seats])
        return ranges * np.exp(HELD @ np.log(plenty)), plenty

    def take(self, line: int, tally: Tally) -> None:
        """Value an ending by what was sampled. A start never dealt gets the others' mean."""
        seats, payoffs = self.game.endings[line]
        if tally.outcomes.any():
            self._means[line] = tally.outcomes @ payoffs / tally.outcomes.sum()
        usual = tally.totals.sum(axis=1) / tally.counts.sum(axis=1)
        self._worth[:, line] = self._means[line, :, None]
        self._worth[list(seats), line] = (tally.totals + usual[:, None]) / (tally.counts + 1)

    def fight(self, hero: int) -> None:
        """Value the endings that leave this seat against one other."""
        lines, last, table = self._duels[hero], self.game.seats - 1, duels()
        rivals = [seat for line in lines for seat in self.game.endings[line].seats if seat != hero]
        tilts = self._left_by_folds(lines)
        bunching = np.exp(tilts @ HELD.T)
        theirs = (
            bunching
            / COMBOS
            * [
                self._ranges[rival][line >> last - rival]
                for rival, line in zip(rivals, lines, strict=True)
            ]
        )
        meetings, wins, losses = theirs @ table.meetings, theirs @ table.wins, theirs @ table.losses
        lean = np.einsum("lr,rls->ls", tilts, theirs.astype(np.float32) @ table.leanings)
        outcomes = np.stack([losses - lean, meetings - wins - losses, wins + lean], axis=1)
        payoffs = np.array([self._by_own_result(hero, line) for line in lines])
        own = bunching * self._ranges[hero][lines >> last - hero]
        chances = np.einsum("los,ls->lo", outcomes, own)
        self._means[lines] = (
            np.einsum("lo,lop->lp", chances, payoffs) / chances.sum(axis=1)[:, None]
        )
        out, which = np.nonzero(self._folded[:, lines])
        self._worth[out, lines[which]] = self._means[lines[which], out, None]
        self._worth[hero, lines] = np.einsum("lo,los->ls", payoffs[..., hero], outcomes) / meetings

    def of_moves(self, hero: int) -> tuple[Floats, Floats]:
        """What a fold is worth, and going in, after each line."""
        worth, chances = self._worth[hero], self._chances(hero, range(hero + 1, self.game.seats))
        for chance in reversed(chances):
            worth = worth[::2] + chance * (worth[1::2] - worth[::2])
        return worth[::2], worth[1::2]

    def reach(self, hero: int) -> Floats:
        """The chance that a seat is dealt each start and meets each line."""
        return _onward(DEALT[None], self._chances(hero, range(hero)))

    def endings(self, first: Floats) -> Floats:
        """The chance of each, given the first seat's strategy."""
        chances = [first, *self._chances(0, range(1, self.game.seats))]
        shares: Floats = _onward(DEALT[None], chances).sum(axis=1)
        return shares

    def ev(self, first: Floats) -> Floats:
        ev: Floats = self.endings(first) @ self._means
        return ev

    def _chances(self, hero: int, seats: range) -> list[Floats]:
        """That each of these goes in after each line, by the hero's start."""
        tilts, chances = np.zeros((1, RANKS)), []
        for seat in range(seats.stop):
            if seat in seats:
                held, seen = self._held[seat], self._seen[seat]
                odds = np.exp((tilts * (held[::2] - held[1::2])).sum(axis=1, keepdims=True))
                chances.append(seen / (odds + seen * (1 - odds)))
            tilts = tilts.repeat(2, axis=0) + (seat != hero) * self._tilts[seat]
        return chances

    def _left_by_folds(self, lines: NDArray[np.int64]) -> Floats:
        last = self.game.seats - 1
        tilts = [tilt[lines >> last - seat] for seat, tilt in enumerate(self._tilts)]
        left: Floats = np.einsum("sl,slr->lr", self._folded[:, lines], tilts)
        return left

    def _by_own_result(self, hero: int, line: int) -> Floats:
        """A duel's payoffs if the hero loses, ties and wins."""
        seats, payoffs = self.game.endings[line]
        return payoffs[::-1] if seats[0] == hero else payoffs


def _by_rank(starts: Floats) -> Floats:
    """`starts @ HELD`. A product this large would wake threads that spin on a busy machine."""
    grids = starts.reshape(-1, RANKS, RANKS)
    ranks: Floats = np.einsum("lrc->lr", grids) + np.einsum("lrc->lc", grids)
    return ranks[:, ::-1]


def _by_start(ranks: Floats) -> Floats:
    return (ranks[:, ::-1, None] + ranks[:, None, ::-1]).reshape(-1, STARTS)


def _onward(reach: Floats, chances: list[Floats]) -> Floats:
    for chance in chances:
        reach = np.stack([reach * (1 - chance), reach * chance], axis=1).reshape(-1, STARTS)
    return reach
