"""What the page asks to have solved: reading it, sizing it, and solving it.

The server imports this to name the work, so whatever loads Numba is reached inside a function.
"""

import math
import time
from collections import defaultdict
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from holecard import solver
from holecard.cards.card import PACK
from holecard.errors import InvalidInput
from holecard.history.stats.facts import starting_hand
from holecard.server.workers.job_process import Tell

# In a solve's folder. The second is the server's way to reach a worker that is busy.
SOLUTION, STOP = "solution", "stop"

_TELL_SECONDS = 0.1

Sizes = Annotated[tuple[Annotated[str, Meta(max_length=20)], ...], Meta(max_length=8)]


class Order(Struct, frozen=True, forbid_unknown_fields=True):
    board: str
    oop: str
    ip: str
    pot: int
    stack: int
    bets: Sizes
    raises: Sizes
    turn_bets: Sizes | None = None  # in place of `bets`
    river_bets: Sizes | None = None
    accuracy: Annotated[float, Meta(ge=0.01, le=100)] = 0.5

    def spot(self) -> "solver.Spot":
        later = []
        if self.turn_bets is not None:
            later.append(solver.Sizes(street="turn", bets=self.turn_bets))
        if self.river_bets is not None:
            later.append(solver.Sizes(street="river", bets=self.river_bets))
        shared = ("board", "oop", "ip", "pot", "stack", "bets", "raises")
        return solver.Spot(**{name: getattr(self, name) for name in shared}, sizes=tuple(later))


class Reached(Struct, frozen=True):
    iterations: int
    exploitability: float | None  # None until it is first measured


def read_range(tell: Tell, text: str) -> dict[str, dict[str, float]]:
    """For each starting hand with any weight, that of all its pairs of cards."""
    from holecard.odds.holdem.holdings import HOLDINGS
    from holecard.odds.holdem.ranges import FULL_WEIGHT, parse_range

    cards = {card.index: str(card) for card in PACK}
    squares: dict[str, dict[str, float]] = defaultdict(dict)
    for (high, low), weight in zip(HOLDINGS, parse_range(text).tolist(), strict=True):
        hole = cards[high], cards[low]
        squares[starting_hand(hole) or ""]["".join(hole)] = weight / FULL_WEIGHT
    return {start: hands for start, hands in squares.items() if any(hands.values())}


def size_up(tell: Tell, order: Order, most: int) -> int:
    """The bytes that the tree needs, if they are no more than `most`."""
    try:
        needed = solver.memory_needed(order.spot(), order.accuracy, spare_threads())
    except InvalidInput:
        for text in order.oop, order.ip:
            read_range(tell, text)  # the solver passes on such a refusal only in English
        raise
    if needed > most:
        raise InvalidInput(
            "too_large",
            "This tree needs {needed} MB, and this room allows {most} MB. To make it smaller, use "
            "fewer sizes, narrower ranges or a shorter stack, or begin on a later street.",
            needed=f"{math.ceil(needed / 1e6):,}",
            most=f"{most // 10**6:,}",
        )
    return needed


def solve(tell: Tell, order: Order, folder: Path, seconds: float) -> Reached:
    """Until it is accurate enough, is told to stop, or has taken `seconds`."""
    from holecard.solver.solving import Progress, solve_in_steps

    told_at, deadline = -math.inf, math.inf

    def progress(step: Progress) -> None:
        nonlocal told_at, deadline
        now = time.monotonic()
        deadline = min(deadline, now + seconds)  # from the first iteration: a compile is free
        if now - told_at > _TELL_SECONDS:
            told_at = now
            tell(step.share, Reached(step.iterations, step.exploitability))

    def stop() -> bool:
        return time.monotonic() > deadline or (folder / STOP).exists()

    solution = solve_in_steps(order.spot(), order.accuracy, spare_threads(), None, progress, stop)
    solution.save(folder / SOLUTION)
    return Reached(solution.iterations, solution.exploitability)


def spare_threads() -> int:
    """One core is left for the tables, and for those who walk a solution."""
    from holecard.odds.kernel import thread_count

    return max(thread_count(None) - 1, 1)
