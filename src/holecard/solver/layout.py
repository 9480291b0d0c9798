"""Where everything lies in the kernels' arrays, and so how much memory a spot needs.

A pass works in rows of one float for each hand. A node shares its row with its first child, so
there is a row for each leaf, and one more for each line that begins a street.
"""

from collections import Counter
from math import prod

import numpy as np

from holecard.solver.floats import WIDTH, Array, padded
from holecard.solver.locks import read_locks
from holecard.solver.runouts import Runouts, read_ranges
from holecard.solver.spot import STREETS, Spot
from holecard.solver.tree import DEAL, IP, OOP, Branch, Tree

NODE = np.dtype(
    [
        ("kind", np.int64),
        ("moves", np.int64),
        ("row", np.int64),  # where its row starts
        ("link", np.int64),  # where its children's rows are listed
        # A decision's regrets on a board start at start + board * stride, one move after another.
        # A deal's sums over the cards that come start at `start`.
        ("start", np.int64),
        ("stride", np.int64),
        ("payoff", np.float32, 2),  # to each player at a fold, or to the winner of a showdown
    ]
)
_RIVERS_AT_ONCE = 4
_ORDER_BYTES = 8  # for a hand on a board
_BRANCH_BYTES = 700  # of Python's objects


class Layout:
    def __init__(self, spot: Spot, tree: Tree | None = None, ranges: Array | None = None) -> None:
        """A `tree`, or `ranges` in millionths, stands in for what the spot's text says."""
        self.spot, self.tree = spot, (tree := tree or Tree(spot))
        ranges = read_ranges(tree) if ranges is None else ranges
        self.locks = read_locks(tree, ranges)
        self.runouts = Runouts(tree, ranges, self.locks)
        self.widths = [padded(len(hands)) for hands in self.runouts.hands]
        self.width = max(self.widths)
        self.unit = spot.pot + spot.stack  # values are shares of this, which nobody can win
        self._boards = Counter(map(len, self.runouts.dealt))
        # Street by street, so that whatever follows a node is one stretch of each street.
        self._branches = sorted(tree.branches, key=lambda branch: branch.depth)
        self._keys = np.array([branch.depth << 32 | branch.number for branch in self._branches])
        self.rows = 1
        self.deals: Counter[int] = Counter()  # by depth
        self._moves: Counter[tuple[int, int]] = Counter()  # on one board, by depth and player
        self.before: dict[Branch, int] = {}  # how many of those deals or moves come earlier
        self._rows = {tree.branches[0]: 0}
        for branch in self._branches:
            self._count(branch)
        # By depth and player: where the regrets start, and their boards, moves and hands.
        self.blocks: dict[tuple[int, int], tuple[int, tuple[int, int, int]]] = {}
        self.size = 0  # of the regrets, and of the strategy
        for depth, boards in self._boards.items():
            for player, width in enumerate(self.widths):
                shape = boards, self._moves[depth, player], width
                self.blocks[depth, player] = self.size, shape
                self.size += prod(shape)

    def _count(self, branch: Branch) -> None:
        if branch.kind == DEAL:
            self.before[branch] = self.deals[branch.depth]
            self.deals[branch.depth] += 1
        elif branch.children:
            self.before[branch] = self._moves[branch.depth, branch.kind]
            self._moves[branch.depth, branch.kind] += len(branch.children)
        for number, child in enumerate(branch.children.values()):
            is_new = number > 0 or branch.kind == DEAL
            self._rows[child] = self.rows if is_new else self._rows[branch]
            self.rows += is_new

    def row(self, branch: Branch) -> int:
        return self._rows[branch] * self.width

    def first_board(self, depth: int) -> int:
        return sum(self._boards[earlier] for earlier in range(depth))

    def spans(self, branch: Branch) -> Array:
        """Of the table of nodes: a node and all that follows it, by depth."""
        last = branch
        while last.children:
            last = next(reversed(last.children.values()))
        depths = np.arange(len(STREETS))[:, None]
        keys: Array = depths << 32 | [branch.number, last.number + 1]
        return self._keys.searchsorted(keys).astype(np.int64)

    def nodes(self) -> tuple[Array, Array]:
        """The table of nodes, and the list of their children's rows."""
        nodes = []
        links: list[int] = []
        for branch in self._branches:
            won = (self.spot.pot / 2 + min(branch.paid)) / self.unit
            payoffs = [-won if branch.has_folded(player) else won for player in (OOP, IP)]
            head = branch.kind, len(branch.children), self.row(branch), len(links)
            nodes.append((*head, *self._storage(branch), payoffs))
            links += map(self.row, branch.children.values())
        return np.array(nodes, NODE), np.array(links, np.int64)

    def _storage(self, branch: Branch) -> tuple[int, int]:
        if branch.kind not in (OOP, IP):
            return self.before.get(branch, 0) * self.width, 0
        first, (_, moves, width) = self.blocks[branch.depth, branch.kind]
        skipped = self.first_board(branch.depth) * moves
        return first + (self.before[branch] - skipped) * width, moves * width

    def lock_tables(self) -> tuple[Array, Array]:
        """For each lock, where its node's regrets start and its own do; and those regrets."""
        places, shares = [], np.zeros(0, np.float32)
        for lock in self.locks:
            branch = lock.place.branch
            start, stride = self._storage(branch)
            board, _ = self.runouts.standing_for(lock.place.dealt)
            places.append((start + board * stride, len(shares)))
            weights = lock.weights[:, self.runouts.hands[branch.kind]]
            spare = self.widths[branch.kind] - weights.shape[1]
            block = np.pad(weights / weights.sum(axis=0).clip(1), ((0, 0), (0, spare)))
            shares = np.append(shares, np.sqrt(block, dtype=np.float32))
        return np.array(places, np.int64).reshape(-1, 2), shares

    def at_once(self, depth: int) -> int:
        """How many of the boards that follow a street make one thread's task."""
        return _RIVERS_AT_ONCE if depth + 2 == len(self._boards) else 1

    def memory(self, itemsize: int, threads: int) -> int:
        """Bytes: regrets and strategy, the hands' order on each board, and the work in hand."""
        tasks = -(-self._boards[1] // self.at_once(0))
        desk = self.rows + self.deals[1] + 2 * WIDTH
        rows = desk * max(min(threads, tasks), 1) + tasks * self.deals[0]
        by_hand = 4 * rows + 2 * _ORDER_BYTES * len(self.runouts.dealt)
        return 2 * self.size * itemsize + by_hand * self.width + _BRANCH_BYTES * len(self._branches)
