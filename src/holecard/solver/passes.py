"""One player's pass over the tree, a whole street of one board at a time.

Python calls `open_street`, then `deal` on each thread, then `close_street`.
"""

from typing import NamedTuple

from holecard.odds.kernel import NO_HEAP, inner, kernel
from holecard.solver.decisions import ascend, descend
from holecard.solver.floats import WIDTH, Array, every, load, store, take_ticket
from holecard.solver.leaves import settle, step
from holecard.solver.orders import Orders
from holecard.solver.tree import DEAL, FOLD, SHOWDOWN


class Arrays(NamedTuple):
    """What all threads share. `Layout` and `Runouts` say what the tables hold."""

    nodes: Array
    links: Array
    widths: Array
    scales: Array  # for each player's values: one over the other's whole range
    firsts: Array
    copies: Array
    orders: Orders
    locked: Array
    locks: Array
    regrets: Array
    average: Array  # how often each hand reaches each move
    spans: Array  # the nodes that this pass takes in, from the street that it starts on


class Desk(NamedTuple):
    """What one thread works in."""

    rows: Array
    sums: Array  # of the river's values, for each line that leads there
    # The rest is for `settle`, and has a lane for each leaf.
    starts: Array
    payoffs: Array
    reach: Array  # by hand
    gains: Array  # by hand
    held: Array  # by card
    square: Array


class Task(NamedTuple):
    hero: int
    mode: int
    board: int = 0
    unseen: int = 0
    discount: float = 0.0  # what is kept of the regrets so far
    weight: float = 0.0  # of this iteration in the average


@kernel(**NO_HEAP)
def open_street(game: Arrays, desk: Desk, task: Task, reach: Array) -> None:
    row = desk.rows[game.nodes[game.spans[0, 0]].row :][: game.widths[1 - task.hero]]
    for hand in range(len(row)):
        row[hand] = reach[hand] if hand < len(reach) else 0
    descend(game, desk.rows, task, task.board, game.spans[0, 0], game.spans[0, 1])


@kernel(**NO_HEAP)
def deal(
    game: Arrays, desk: Desk, task: Task, top: Array, sums: Array, tickets: Array, at_once: int
) -> None:
    """Play out the boards that follow, a few to each of `sums`, until no thread has left any."""
    while True:
        ticket = take_ticket(tickets)
        if ticket >= len(sums):
            return
        first = game.firsts[task.board] + ticket * at_once
        _clear(sums[ticket])
        for board in range(first, min(first + at_once, game.firsts[task.board + 1])):
            _begin(game, desk, task, board, 1, top)
            if game.firsts[board] < game.firsts[board + 1]:
                _deal_rivers(game, desk, task, board)
            _finish(game, desk, task, board, 1, sums[ticket])


@kernel(**NO_HEAP)
def close_street(game: Arrays, desk: Desk, task: Task, sums: Array) -> None:
    for part in range(1, len(sums)):
        for at in range(0, sums.shape[1], WIDTH):
            store(sums[0], at, load(sums[0], at) + load(sums[part], at))
    if len(sums):
        _average_out(game, desk, task, task.board, 0, sums[0])
    _come_up(game, desk, task, task.board, 0)


@step
def _deal_rivers(game: Arrays, desk: Desk, task: Task, turn: int) -> None:
    _clear(desk.sums)
    for board in range(game.firsts[turn], game.firsts[turn + 1]):
        _begin(game, desk, task, board, 2, desk.rows)
        _finish(game, desk, task, board, 2, desk.sums)
    _average_out(game, desk, task, turn, 1, desk.sums)


@inner(**NO_HEAP)
def _begin(game: Arrays, desk: Desk, task: Task, board: int, depth: int, above: Array) -> None:
    """The hands that the new card blocks keep their reach: the leaves pass over them."""
    for number in range(game.spans[depth - 1, 0], game.spans[depth - 1, 1]):
        node = game.nodes[number]
        if node.kind == DEAL:
            for column in range(0, game.widths[1 - task.hero], WIDTH):
                store(desk.rows, game.links[node.link] + column, load(above, node.row + column))
    descend(game, desk.rows, task, board, game.spans[depth, 0], game.spans[depth, 1])


@inner(**NO_HEAP)
def _finish(game: Arrays, desk: Desk, task: Task, board: int, depth: int, sums: Array) -> None:
    _come_up(game, desk, task, board, depth)
    copies = every(game.copies[board])
    for number in range(game.spans[depth - 1, 0], game.spans[depth - 1, 1]):
        node = game.nodes[number]
        if node.kind == DEAL:
            for column in range(0, game.widths[task.hero], WIDTH):
                values = load(desk.rows, game.links[node.link] + column)
                store(sums, node.start + column, load(sums, node.start + column) + copies * values)


@inner(**NO_HEAP)
def _come_up(game: Arrays, desk: Desk, task: Task, board: int, depth: int) -> None:
    start, stop = game.spans[depth, 0], game.spans[depth, 1]
    for kind in (FOLD, SHOWDOWN):
        settle(game, desk, board, task.hero, kind, start, stop)
    ascend(game, desk.rows, task, board, start, stop)


@inner(**NO_HEAP)
def _average_out(game: Arrays, desk: Desk, task: Task, board: int, depth: int, sums: Array) -> None:
    """Give each deal its mean value over the cards.

    A card that stood for others had the right values for one of each set of twins apiece, so the
    twins share out what they got.
    """
    twins, width = game.orders.twins[board, task.hero], game.widths[task.hero]
    counts, totals = desk.gains[: len(twins)], desk.reach[: len(twins)]
    counts[:] = 0
    for hand in range(width):
        counts[twins[hand]] += task.unseen - depth
    for number in range(game.spans[depth, 0], game.spans[depth, 1]):
        node = game.nodes[number]
        if node.kind == DEAL:
            totals[:] = 0
            for hand in range(width):
                totals[twins[hand]] += sums[node.start + hand]
            for hand in range(width):
                desk.rows[node.row + hand] = totals[twins[hand]] / counts[twins[hand]]


@step
def _clear(sums: Array) -> None:
    for at in range(0, len(sums), WIDTH):
        store(sums, at, every(0.0))
