"""The rest of a street's betting as a tree, grown by the engine's own rules."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from holecard.holdem.betting import Betting
from holecard.solver.floats import WIDTH, Array
from holecard.solver.quick.options import FOLD, Move
from holecard.solver.quick.products import ROWS

Menu = Callable[[Betting], Sequence[Move]]


class Node(NamedTuple):
    betting: Betting
    player: int  # by position among those live at the root, or -1 once the betting is over
    moves: Sequence[Move]
    children: list[int]
    rows: tuple[int, ...]  # each player's moves so far, numbered for that player
    first: int  # the row of its first move, likewise


class Arrays(NamedTuple):
    """For the kernels: by node, and then by player. Chips are in the root's pots."""

    players: Array
    firsts: Array
    counts: Array
    may_fold: Array
    rows: Array
    live: Array
    crowds: Array
    pots: Array
    costs: Array  # since the root
    starts: Array  # each player's first row
    # Two players with chips left at a leaf have a game to come. These are in groups of `WIDTH`.
    pairs: Array
    games: Array


class Tree:
    def __init__(self, root: Betting, menu: Menu, moves: Sequence[Move] = ()) -> None:
        """`moves` are the root's, if not the menu's. A fold comes first."""
        self.seats, self.unit = tuple(root.live), max(root.pot, 1)
        self.nodes: list[Node] = []
        self._menu, self._used = menu, [1] * len(self.seats)
        self._grow(root, moves or menu(root), (0,) * len(self.seats))

    def _grow(self, betting: Betting, moves: Sequence[Move], rows: tuple[int, ...]) -> None:
        seat = betting.turn()
        if seat is None:
            betting.gather()
            self.nodes.append(Node(betting, -1, (), [], rows, 0))
            return
        player = self.seats.index(seat)
        node = Node(betting, player, moves, [], rows, self._used[player])
        self.nodes.append(node)
        self._used[player] += len(moves)
        for row, move in enumerate(moves, node.first):
            node.children.append(len(self.nodes))
            self._grow(*self._next(betting, move), (*rows[:player], row, *rows[player + 1 :]))

    def _next(self, betting: Betting, move: Move) -> tuple[Betting, Sequence[Move]]:
        """A player whom the menu only lets fold has no decision."""
        betting = after(betting, move)
        moves = () if betting.turn() is None else self._menu(betting)
        return self._next(betting, FOLD) if list(moves) == [FOLD] else (betting, moves)

    def arrays(self) -> Arrays:
        nodes, seats = self.nodes, list(self.seats)
        starts = np.cumsum([0, *(-(-used // ROWS) * ROWS for used in self._used)])
        players = np.array([node.player for node in nodes])
        stacks = np.array([node.betting.stacks for node in nodes], float)[:, seats]
        live = np.array([[seat in node.betting.live for seat in seats] for node in nodes])
        return Arrays(
            players,
            starts[players] + [node.first for node in nodes],
            np.array([len(node.moves) for node in nodes]),
            np.array([FOLD in node.moves for node in nodes]),
            starts[:-1] + [node.rows for node in nodes],
            live,
            live.sum(axis=1),
            np.array([node.betting.pot / self.unit for node in nodes]),
            np.ascontiguousarray(stacks[0] - stacks) / self.unit,
            starts,
            *_groups(live & (stacks > 0) & (players < 0)[:, None]),
        )

    def stacks_in(self, arrays: Arrays) -> Array:
        """The shorter stack in each game to come."""
        stacks = np.array(self.nodes[0].betting.stacks)[list(self.seats)] / self.unit - arrays.costs
        shorter: Array = stacks[arrays.games[:, :, None], arrays.pairs[:, None]].min(axis=2)
        return shorter


def _groups(playing: Array) -> tuple[Array, Array]:
    leaves = defaultdict(list)
    for node in np.flatnonzero(playing.sum(axis=1) > 1).tolist():
        for pair in combinations(np.flatnonzero(playing[node]).tolist(), 2):
            leaves[pair].append(node)
    groups = [
        [*pair, *(nodes[start:] + [0] * WIDTH)[:WIDTH]]
        for pair, nodes in leaves.items()
        for start in range(0, len(nodes), WIDTH)
    ]
    table = np.array(groups, np.int64).reshape(-1, 2 + WIDTH)
    return table[:, :2].copy(), table[:, 2:].copy()


def after(betting: Betting, move: Move) -> Betting:
    betting = betting.copy()
    if move.action == "raise_to":
        betting.raise_to(move.total)
    else:
        getattr(betting, move.action)()
    betting.turn()
    return betting
