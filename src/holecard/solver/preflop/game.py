"""The game of all-in or fold: who has a choice, and what each way of ending is worth to each seat.

Seats are in the order of acting, so the last two are the blinds. A line is what the seats so far
have done, as binary digits with the first seat's highest, and 1 for being in. An ending is a line
of all the seats.
"""

from collections import defaultdict
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from holecard.solver.preflop.icm import Floats

_BLINDS = (0.5, 1.0)
_CRUMB = 1e-12  # 1.1 less an ante of 0.1 is a whole big blind and no more
_AT_ONCE = 4096


class Ending(NamedTuple):
    seats: tuple[int, ...]  # those who are in, the largest stack first
    # By outcome and seat. An outcome has a digit in base 3 for each of `seats` but the first, whose
    # hand loses to (0), ties with (1) or beats (2) the best of those before. That decides each pot.
    payoffs: Floats


class Game:
    """Payoffs are big blinds won, or with `prizes` what the stack that is left is worth."""

    def __init__(self, stacks: Floats, ante: float, prizes: Floats | None) -> None:
        self.stacks, self.seats = stacks, len(stacks)
        self.posted = np.minimum(stacks, ante + np.pad(_BLINDS, (self.seats - 2, 0)))
        self.forced = [
            np.array([self._has_no_choice(seat, line) for line in range(1 << seat)])
            for seat in range(self.seats)
        ]
        ins = [
            tuple(sorted(seats_in(line, self.seats), key=lambda seat: -stacks[seat]))
            for line in range(1 << self.seats)
        ]
        parts = [self._stacks_after(seats) for seats in ins]
        after = np.concatenate(parts)
        worth = after - stacks if prizes is None else _prizes_won(stacks, after, prizes)
        payoffs = np.split(worth, np.cumsum([len(part) for part in parts[:-1]]))
        self.endings = list(map(Ending, ins, payoffs))

    def _has_no_choice(self, seat: int, line: int) -> bool:
        """A seat stays in for nothing when all its chips are posted, or all that can be matched."""
        rivals = [*seats_in(line, seat), *range(seat + 1, self.seats)]
        at_risk = min(self.stacks[seat], self.stacks[rivals].max(initial=0))
        return bool(at_risk <= self.posted[seat] + _CRUMB)

    def _stacks_after(self, seats: tuple[int, ...]) -> Floats:
        staked = self.posted.copy()
        staked[list(seats)] = self.stacks[list(seats)]
        levels = np.append(staked[list(seats)], 0)
        pots = -np.diff(np.minimum(staked, levels[:, None]).sum(axis=1))
        outcomes = np.arange(3 ** max(len(seats) - 1, 0))
        after = np.tile(self.stacks - staked, (len(outcomes), 1))
        winners = np.zeros_like(after)
        for place, seat in enumerate(seats):
            digit = outcomes // 3 ** (len(seats) - 1 - place) % 3 if place else outcomes * 0 + 2
            winners[digit == 2] = 0
            winners[digit > 0, seat] = 1
            after += pots[place] * winners / winners.sum(axis=1, keepdims=True)
        return after


def seats_in(line: int, length: int) -> tuple[int, ...]:
    return tuple(seat for seat in range(length) if line >> length - 1 - seat & 1)


def _prizes_won(before: Floats, after: Floats, prizes: Floats) -> Floats:
    """Of those who go out in one hand, the one who began it with more finishes higher."""
    out = (after == 0).astype(np.int64)
    worst = len(before) - out @ (before[:, None] < before)
    level = np.maximum(out @ (before[:, None] == before), 1)
    paid = np.append(0, prizes.cumsum())
    parts = np.array_split(after, len(after) // _AT_ONCE + 1)
    playing_on = np.concatenate([_icm_of_many(part.T.copy(), prizes).T for part in parts])
    worth: Floats = playing_on + out * (paid[worst] - paid[worst - level]) / level
    return worth


def _icm_of_many(stacks: Floats, prizes: Floats) -> Floats:
    """`icm` for each column, leaving out empty stacks. Few players make few sets to go through."""
    values = np.zeros_like(stacks)
    chances: dict[frozenset[int], NDArray[np.float64] | float] = {
        frozenset(range(len(stacks))): 1.0
    }
    for prize in np.trim_zeros(prizes, "b"):
        earlier, chances = chances, defaultdict(float)
        for left, chance in earlier.items():
            chips = stacks[list(left)].sum(axis=0)
            per_chip = chance / np.where(chips > 0, chips, 1)
            for seat in left:
                takes_it = per_chip * stacks[seat]
                values[seat] += prize * takes_it
                chances[left - {seat}] += takes_it
    return values
