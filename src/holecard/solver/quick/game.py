"""A tree with ranges and a sketch of the cards: its learning, and what was learned."""

import numpy as np

from holecard.solver.floats import WIDTH, Array
from holecard.solver.quick.future import BUCKETS, FAINT, future_of
from holecard.solver.quick.options import Options
from holecard.solver.quick.passes import Rows, iterate
from holecard.solver.quick.products import packed
from holecard.solver.quick.sketch import Sketch
from holecard.solver.quick.tree import Arrays, Tree
from holecard.solver.solving import rates

_LEAST = 1e-7  # of a range in any class, so that a hand outside it has a strategy too


class Game:
    def __init__(self, tree: Tree, sketch: Sketch, ranges: Array) -> None:
        """`ranges` has a row for each of the tree's seats, over `HOLDINGS`."""
        self.tree, self.sketch = tree, sketch
        arrays = tree.arrays()
        if not sketch.streets:
            arrays = arrays._replace(pairs=arrays.pairs[:0], games=arrays.games[:0])
        self._arrays, self._rows = arrays, _rows(arrays, sketch, ranges)

    def learn(self, iterations: int, at_once: int | None = None) -> None:
        """Ctrl-C is heard only between batches of `at_once` iterations."""
        arrays, sketch, batch = self._arrays, self.sketch, at_once or iterations
        pots, stacks = arrays.pots[arrays.games], self.tree.stacks_in(arrays)
        future = future_of(sketch.onward, sketch.streets, pots, stacks)
        schedule = np.column_stack(rates(np.arange(1, iterations + 1)))
        for done in range(0, iterations, batch):
            iterate(arrays, self._rows, future, schedule[done : done + batch])

    def by_class(self, node: int) -> tuple[Array, Array]:
        """The strategy at a decision, and its values in chips."""
        arrays, rows = self._arrays, self._rows
        first = arrays.firsts[node]
        moves = slice(first, first + arrays.counts[node])
        reach = rows.mean_reach[moves]
        values = rows.mean_values[moves] / rows.mean_meetings[first].astype(float)
        spent = arrays.costs[node, arrays.players[node]]
        values = (values + spent) * self.tree.unit
        if arrays.may_fold[node]:
            values[0] = 0
        return reach / reach.sum(axis=0), values

    def gains(self) -> Array:
        """Of two players, by holding: the pots that betting adds to its equity, times its meetings
        with the other's range; and those meetings. This is as of the last iteration."""
        starts, width = self._arrays.starts[:2], len(self.sketch.sight)
        seen = self._rows.seen[starts[::-1]]
        parts = np.array([self._rows.values[starts] - seen[:, width : 2 * width], seen[:, :width]])
        gains: Array = parts[..., self.sketch.classes] * self.sketch.possible
        return gains

    def options(self, node: int) -> Options:
        strategy, values = (part[:, self.sketch.classes] for part in self.by_class(node))
        return Options(tuple(self.tree.nodes[node].moves), strategy, values)


def _rows(arrays: Arrays, sketch: Sketch, ranges: Array) -> Rows:
    width, count = len(sketch.sight), arrays.starts[-1]
    reach, values, regrets, strategy = np.zeros((4, count, width), np.float32)
    regrets[:] = FAINT
    for first, moves in zip(arrays.firsts.tolist(), arrays.counts.tolist(), strict=True):
        strategy[first : first + moves] = 1 / (moves or 1)
    for start, weights in zip(arrays.starts, ranges * sketch.possible, strict=False):
        held = np.bincount(sketch.classes, weights, width)
        reach[start] = held / (held.sum() or 1) + _LEAST
    return Rows(
        sketch.sight,
        packed(sketch.sight[:, -BUCKETS:].T),
        sketch.bonuses,
        np.zeros((count, sketch.sight.shape[1]), np.float32),
        reach,
        values,
        regrets,
        strategy,
        np.zeros_like(reach),
        np.zeros_like(values),
        np.zeros_like(values),
        np.zeros((WIDTH, BUCKETS), np.float32),
        np.zeros((WIDTH, width), np.float32),
    )
