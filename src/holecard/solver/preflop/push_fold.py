"""Solving all-in or fold by fictitious play: each seat in turn moves towards its best response."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

from holecard.errors import InvalidInput, check_callback
from holecard.odds.kernel import run_chunks, thread_count
from holecard.solver.preflop.crowds import Tally, sample
from holecard.solver.preflop.decisions import PushFold, line_to, share_of
from holecard.solver.preflop.game import Game
from holecard.solver.preflop.icm import Floats, amount, amounts, prizes_for
from holecard.solver.preflop.starts import STARTS
from holecard.solver.preflop.values import Values

MAX_SEATS = 9
LEAST_STACK, MOST_STACK = 0.001, 10_000

# Showdowns of three or more are sampled anew as the ranges settle: each round's share of the
# samples, and the iterations that follow it.
_ROUNDS = ((0.01, 8), (0.02, 10), (0.03, 12), (0.05, 16), (0.1, 20), (0.3, 20), (0.6, 30))
_REMEMBERED = 6  # iterations, which the strategies count for as a round begins
_KEPT = 0.5  # of the earlier rounds' samples
_SAMPLES_A_SEAT = 250_000
_FEWEST = 200  # for each seat at each ending, however rare
# Then it goes on in bursts, until no seat can gain so much of a big blind's worth.
_BURST, _MOST_BURSTS = 25, 64
_CLOSE_ENOUGH = 1e-7
_CLOSE_ENOUGH_SAMPLED = 3e-5


def push_fold(
    stacks: Iterable[float],
    *,
    ante: float = 0,
    payouts: Iterable[float] | None = None,
    threads: int | None = None,
    progress: Callable[[float], object] | None = None,
) -> PushFold:
    """Solve hold'em where each of two to nine seats may only go all-in or fold.

    `stacks` are big blinds before posting, the first to act first. The last two post 0.5 and 1,
    after each seat's `ante`. With `payouts`, seats play for their prizes by ICM, and not for chips.
    `progress` is told the share that is done. The same question always gets the same answer.
    """
    chips, ante = amounts("stacks", stacks, 2, MAX_SEATS), amount("The ante", ante)
    for stack in chips.tolist():
        if not LEAST_STACK <= stack <= MOST_STACK:
            raise InvalidInput(
                "bad_rule",
                "A stack is in big blinds, from {least} to {most}, not {value}.",
                least=LEAST_STACK,
                most=f"{MOST_STACK:,}",
                value=f"{stack:g}",
            )
    prizes = None if payouts is None else prizes_for(len(chips), payouts)
    check_callback("progress", progress)
    threads = thread_count(threads)
    play = _Play(Game(chips, ante, prizes), threads, progress or (lambda _: None))
    play.settle(1 if prizes is None else prizes.sum() / chips.sum())
    rows = [play.rows(seat) for seat in range(len(chips))]
    forced, gains = [lines.tolist() for lines in play.game.forced], play.gains()

    def share(seat: int, *after: int) -> float:
        return share_of(play.strategies[seat][line_to(forced, seat, after)[0]])

    return PushFold(
        stacks=tuple(chips.tolist()),
        ante=ante,
        payouts=None if prizes is None else tuple(prizes.tolist()),
        push=tuple(share(seat) for seat in range(len(chips) - 1)),
        call=tuple(share(seat, 0) for seat in range(1, len(chips))),
        ev=tuple(play.values.ev(play.strategies[0]).tolist()),
        gains=gains,
        exploitability=max(gains),
        samples=play.samples,
        _forced=forced,
        _rows=rows,
    )


class _Play:
    def __init__(self, game: Game, threads: int, progress: Callable[[float], object]) -> None:
        self.game, self._threads, self._progress = game, threads, progress
        self.strategies = [
            np.where(lines[:, None], 1, np.full(STARTS, 0.3)) for lines in game.forced
        ]
        self.values = Values(game, self.strategies)
        self.samples = self._iterations = self._samplings = 0
        possible = self.values.endings(self.strategies[0]) > 1e-12
        self._crowds = [
            line
            for line, ending in enumerate(game.endings)
            if len(ending.seats) > 2 and possible[line]
        ]
        self._tallies: dict[int, Tally] = {}

    def settle(self, blind: float) -> None:
        """`blind` is about what a big blind is worth."""
        for done, (share, iterations) in enumerate(_ROUNDS):
            self._progress(0.6 * (done / len(_ROUNDS)) ** 1.5)
            self._sample(share)
            self._iterations = min(self._iterations, _REMEMBERED)
            self._iterate(iterations)
        bursts = _MOST_BURSTS // (self.game.seats - 1)
        enough = blind * (_CLOSE_ENOUGH_SAMPLED if self._crowds else _CLOSE_ENOUGH)
        for done in range(bursts):
            self._progress(0.6 + 0.15 * done / bursts)
            if max(self.gains()) < enough:
                break
            self._iterate(_BURST)
        self._progress(0.75)
        # What is measured is what is printed, and by deals that it was not fitted to.
        for seat, strategy in enumerate(self.strategies):
            self.values.play(seat, strategy.round(2, out=strategy))
        self._tallies.clear()
        self._sample(1)
        self._fight()
        self._progress(1.0)

    def rows(self, seat: int) -> Floats:
        fold, all_in = self.values.of_moves(seat)
        return np.array([self.values.reach(seat), self.strategies[seat], all_in, fold])

    def gains(self) -> tuple[float, ...]:
        self._fight()
        gains = []
        for seat, forced in enumerate(self.game.forced):
            reach, strategy, all_in, fold = self.rows(seat)[:, ~forced]
            gains.append(float((reach * ((all_in > fold) - strategy) * (all_in - fold)).sum()))
        return tuple(gains)

    def _fight(self) -> None:
        for seat in range(self.game.seats):
            self.values.fight(seat)

    def _iterate(self, iterations: int) -> None:
        for _ in range(iterations):
            self._iterations += 1
            # Later responses count for more, so the first guesses are soon forgotten.
            step = 3 / (self._iterations + 3)
            for seat, strategy in enumerate(self.strategies):
                self.values.fight(seat)
                fold, all_in = self.values.of_moves(seat)
                best = (all_in > fold) | self.game.forced[seat][:, None]
                strategy += step * (best - strategy)
                self.values.play(seat, strategy)

    def _sample(self, share: float) -> None:
        if not self._crowds:
            return
        self._samplings += 1
        deals = self._deals(share)
        self.samples = sum(int(each.sum()) for each in deals.values())

        def work(line: int) -> Tally:
            ending, seed = self.game.endings[line], [self._samplings, line]
            return sample(ending, *self.values.crowd(line), deals[line], seed)

        first, *rest = self._crowds
        # The first compiles the kernel on the thread that hears Ctrl-C.
        tallies = [work(first), *run_chunks(work, rest, self._threads)]
        for line, tally in zip(self._crowds, tallies, strict=True):
            for new, old in zip(tally, self._tallies.get(line, ()), strict=False):
                new += _KEPT * old
            self._tallies[line] = tally
            self.values.take(line, tally)

    def _deals(self, share: float) -> dict[int, NDArray[np.int64]]:
        """A seat needs an ending's value more, the likelier it is that the others are in."""
        chances, last = self.values.endings(self.strategies[0]), self.game.seats - 1
        needs = {}
        for line in self._crowds:
            without = line ^ 1 << last - np.array(self.game.endings[line].seats)
            needs[line] = np.abs(chances[line] + chances[without]) ** (2 / 3) + 1e-9
        each = _SAMPLES_A_SEAT * self.game.seats / sum(map(np.sum, needs.values()))
        return {
            line: np.ceil(share * np.maximum(each * need, _FEWEST)).astype(np.int64)
            for line, need in needs.items()
        }
