"""Discounted regret minimisation, until a best response gains little enough."""

import math
from collections.abc import Callable
from itertools import count
from typing import Any

import numpy as np
from msgspec import Struct

from holecard.deal import check_kind, check_number, check_whole
from holecard.errors import InvalidInput, check_callback
from holecard.odds.kernel import thread_count
from holecard.solver.decisions import FOLLOW, RESPOND
from holecard.solver.game import Crew, Game
from holecard.solver.layout import Layout
from holecard.solver.solution import Solution
from holecard.solver.spot import Spot
from holecard.solver.tree import IP, OOP

FINEST = 0.001  # percent of the pot
MAX_ITERATIONS = 100_000
# Numbers of 16 bits serve down to this percentage of the pot, and this one of the stack. At under
# half of the second, their rounding can keep a solve from ever getting there.
_SHORT_OF_POT, _SHORT_OF_STACK = 0.1, 0.025
_FIRST_CHECK = 10
_FALL = 2.5  # exploitability seldom falls faster than this power of the iterations


class Progress(Struct, frozen=True):
    iterations: int
    exploitability: float | None  # when it was last measured
    share: float  # of the work that is done: a guess


def memory_needed(spot: Spot, accuracy: float = 0.5, threads: int | None = None) -> int:
    """The bytes that `solve` would take, beyond Python and the libraries."""
    itemsize = np.dtype(_width_for(spot, accuracy)).itemsize
    return Layout(spot).memory(itemsize, thread_count(threads))


def solve(
    spot: Spot,
    accuracy: float = 0.5,
    threads: int | None = None,
    *,
    memory: int | None = None,
    progress: Callable[[float], object] | None = None,
    stop: Callable[[], object] | None = None,
) -> Solution:
    """Solve a spot to an exploitability of `accuracy` percent of the pot.

    A tree that needs over `memory` bytes is refused. After each iteration `progress` is told the
    share that is done, and if `stop` then says so, the solution is returned as it stands. Threads
    change no figure.
    """
    check_callback("progress", progress)
    check_callback("stop", stop)
    told = None if progress is None else lambda step: progress(step.share)
    return solve_in_steps(spot, accuracy, threads, memory, told, stop)


def solve_in_steps(
    spot: Spot,
    accuracy: float,
    threads: int | None,
    memory: int | None,
    progress: Callable[[Progress], object] | None,
    stop: Callable[[], object] | None,
) -> Solution:
    dtype, threads = _width_for(spot, accuracy), thread_count(threads)
    game = _allocated(Layout(spot), dtype, threads, memory)
    with Crew(game, game.layout.tree.branches[0], threads=threads) as crew:
        iterations, exploitability = _iterate(game, crew, accuracy, progress, stop)
        ev = spot.pot / 2 + _gain(game, crew, OOP, FOLLOW)
    game.drop_regrets()
    return Solution(game, ev, exploitability, iterations)


def solved_game(
    layout: Layout,
    accuracy: float,
    threads: int,
    progress: Callable[[Progress], object] | None,
    stop: Callable[[], object] | None,
) -> Game:
    """For a tree or ranges that no spot's text gives."""
    game = _allocated(layout, _width_for(layout.spot, accuracy), threads, None)
    with Crew(game, layout.tree.branches[0], threads=threads) as crew:
        _iterate(game, crew, accuracy, progress, stop)
    return game


def _width_for(spot: Spot, accuracy: float) -> type:
    check_kind("The spot", spot, Spot, "a Spot")
    check_number("accuracy", accuracy, FINEST, 100)
    is_short = accuracy >= max(_SHORT_OF_POT, _SHORT_OF_STACK * spot.stack / spot.pot)
    return np.uint16 if is_short else np.float32


def _allocated(layout: Layout, dtype: type, threads: int, limit: int | None) -> Game:
    needed = layout.memory(np.dtype(dtype).itemsize, threads)
    if limit is not None:
        check_whole("memory", limit, 0, 2**63)
    if limit is None or needed <= limit:
        try:
            return Game(layout, dtype)
        except MemoryError:
            limit = None
    raise InvalidInput(
        "too_large",
        "This tree needs {needed} MB, which is over {limit}. "
        "Use fewer sizes, narrower ranges or a shorter stack.",
        needed=f"{needed / 1e6:,.1f}",
        limit="what this machine has" if limit is None else f"the limit of {limit / 1e6:,.1f} MB",
    )


def _iterate(
    game: Game,
    crew: Crew,
    accuracy: float,
    progress: Callable[[Progress], object] | None,
    stop: Callable[[], object] | None,
) -> tuple[int, float]:
    measured, share = None, 0.0
    due, expected = _FIRST_CHECK, 10 * _FIRST_CHECK
    for done in count(1):
        crew.iterate(*rates(done))
        is_last = done == MAX_ITERATIONS or bool(stop and stop())
        if is_last or done == due:
            measured = _exploitability(game, crew)
            is_last |= measured <= accuracy
            # A measurement costs most of an iteration, so the next waits until it may be the last.
            expected = math.ceil(done * (measured / accuracy) ** (1 / _FALL))
            due = min(max(expected, done + 1 + done // 20), 3 * done)
        if progress:
            share = 1.0 if is_last else max(share, done / (max(expected, due) + 1))
            progress(Progress(done, measured, share))
        if is_last:
            break
    assert measured is not None
    return done, measured


def rates(iteration: Any) -> tuple[Any, Any]:
    """What is kept of the regrets so far, and this iteration's weight in the average."""
    earlier = (iteration - 1) ** 1.5
    return earlier / (earlier + 2), 1 - (1 - 1 / iteration) ** 5


def _exploitability(game: Game, crew: Crew) -> float:
    """One's gain is the other's loss, so what the best responses add is what they sum to."""
    gains = sum(_gain(game, crew, hero, RESPOND) for hero in (OOP, IP))
    return max(100 * gains / 2 / game.layout.spot.pot, 0.0)


def _gain(game: Game, crew: Crew, hero: int, mode: int) -> float:
    return float(game.weights[hero] @ crew.values(hero, mode, game.weights[1 - hero]) / game.pairs)
