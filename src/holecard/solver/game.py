"""A spot laid out in memory, and a player's values from any node of it."""

from concurrent.futures import ThreadPoolExecutor
from typing import Self

import numpy as np

from holecard.odds.holdem.holdings import CARDS
from holecard.solver import passes
from holecard.solver.decisions import LEARN
from holecard.solver.floats import WIDTH, Array
from holecard.solver.layout import Layout
from holecard.solver.orders import orders_of
from holecard.solver.passes import Arrays, Desk, Task
from holecard.solver.tree import IP, OOP, Branch

_CACHE_LINE = 64
_HOLE_CARDS = 4  # of both players


class Game:
    def __init__(self, layout: Layout, dtype: type) -> None:
        self.layout, runouts = layout, layout.runouts
        self.weights = [weights / weights.max() for weights in runouts.weights]
        self.pairs = self.weights[OOP] @ runouts.rivals(OOP, self.weights[IP])  # their whole weight
        nodes, links = layout.nodes()
        locked, locks = layout.lock_tables()
        self.arrays = Arrays(
            nodes=nodes,
            links=links,
            widths=np.array(layout.widths, np.int64),
            scales=np.array([1 / weights.sum() for weights in reversed(self.weights)]),
            firsts=np.array(runouts.firsts, np.int64),
            copies=np.array(runouts.copies, np.float32),
            depths=np.array([len(dealt) for dealt in runouts.dealt], np.int64),
            orders=orders_of(runouts, layout.width),
            locked=locked,
            locks=locks,
            regrets=_zeros(layout.size, dtype),
            average=_zeros(layout.size, dtype),
            spans=layout.spans(layout.tree.branches[0]),
        )

    def drop_regrets(self) -> None:
        """They are half of the memory, and a solution has no use for them."""
        self.arrays = self.arrays._replace(regrets=self.arrays.regrets[:0].copy())

    def averages(self) -> dict[tuple[int, int], Array]:
        """By depth and player, views of the strategy by board, move and hand."""
        views = {}
        for (depth, player), (start, shape) in self.layout.blocks.items():
            block = self.arrays.average[start : start + np.prod(shape)].reshape(shape)
            views[depth, player] = block[:, :, : len(self.weights[player])]
        return views


class Crew:
    """The threads and the work space for passes over what follows one node, on one board."""

    def __init__(self, game: Game, branch: Branch, board: int = 0, threads: int = 1) -> None:
        layout, firsts = game.layout, game.layout.runouts.firsts
        self._game, self._board = game, board
        self._arrays = game.arrays._replace(spans=layout.spans(branch))
        self._unseen = CARDS - _HOLE_CARDS - len(layout.tree.board)
        self._at_once = layout.at_once(branch.depth)
        tasks = -(-(firsts[board + 1] - firsts[board]) // self._at_once)
        size = layout.deals[branch.depth] * layout.width
        # Each task has sums of its own, which are added in order: so threads change no figure.
        self._sums = _zeros(tasks * size, np.float32).reshape(tasks, size)
        self._desk, *self._others = (_desk(layout) for _ in range(max(min(threads, tasks), 1)))
        self._row = self._desk.rows[layout.row(branch) :][: layout.width]
        self._pool = ThreadPoolExecutor(threads, thread_name_prefix="solver")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.shutdown()

    def values(self, hero: int, mode: int, reach: Array) -> Array:
        """Each hand's gain in chips on half of the spot's pot, summed over its rivals' reach."""
        self._pass(Task(hero, mode, self._board, self._unseen), reach)
        shares = self._row[: len(self._game.weights[hero])].astype(np.float64)
        chips: Array = shares * (self._game.layout.unit / self._arrays.scales[hero])
        return chips

    def iterate(self, discount: float, weight: float) -> None:
        """The players learn in turn, the second from what the first has just learnt."""
        for hero in (OOP, IP):
            task = Task(hero, LEARN, self._board, self._unseen, discount, weight)
            self._pass(task, self._game.weights[1 - hero])

    def _pass(self, task: Task, reach: Array) -> None:
        passes.open_street(self._arrays, self._desk, task, reach)
        if len(self._sums):
            self._deal(task)
        passes.close_street(self._arrays, self._desk, task, self._sums)

    def _deal(self, task: Task) -> None:
        shared = task, self._desk.rows, self._sums, np.zeros(1, np.int64), self._at_once
        others = [self._pool.submit(passes.deal, self._arrays, at, *shared) for at in self._others]
        passes.deal(self._arrays, self._desk, *shared)
        for other in others:
            other.result()


def _desk(layout: Layout) -> Desk:
    def floats(count: int) -> Array:
        return _zeros(count, np.float32)

    return Desk(
        rows=floats(layout.rows * layout.width),
        sums=floats(layout.deals[1] * layout.width),
        starts=np.zeros(WIDTH, np.int64),
        payoffs=floats(WIDTH),
        reach=floats((layout.width + 1) * WIDTH),
        gains=floats((layout.width + 1) * WIDTH),
        held=floats((CARDS + 2) * WIDTH),
        square=floats(WIDTH * WIDTH),
    )


def _zeros(count: int, dtype: type) -> Array:
    """They start on a cache line, so that no vector lies across two."""
    spare: Array = np.zeros(count + _CACHE_LINE, dtype)
    return spare[-spare.ctypes.data % _CACHE_LINE // spare.itemsize :][:count]
