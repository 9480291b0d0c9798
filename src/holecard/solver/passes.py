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
    depths: Array
    orders: Orders
    locked: Array
    locks: Array
    regrets: Array
    average: Array  # how often each hand reaches each move
    spans: Array  # the nodes that this pass takes in, by depth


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
    unseen: int = 0  # the cards that are neither on the spot's board nor in the two hands
    discount: float = 0.0  # what is kept of the regrets so far
    weight: float = 0.0  # of this iteration in the average


@kernel(**NO_HEAP)
def open_street(game: Arrays, desk: Desk, task: Task, reach: Array) -> None:
    start, stop = _span(game, task.board)
    for hand in range(game.widths[1 - task.hero]):
        desk.rows[game.nodes[start].row + hand] = reach[hand] if hand < len(reach) else 0
    descend(game, desk.rows, task, task.board, start, stop)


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
            _begin(game, desk, task, task.board, board, top)
            if game.firsts[board] < game.firsts[board + 1]:
                _deal_rivers(game, desk, task, board)
            _finish(game, desk, task, task.board, board, sums[ticket])


@kernel(**NO_HEAP)
def close_street(game: Arrays, desk: Desk, task: Task, sums: Array) -> None:
    for part in range(1, len(sums)):
        for at in range(0, sums.shape[1], WIDTH):
            store(sums[0], at, load(sums[0], at) + load(sums[part], at))
    if len(sums):
        _average_out(game, desk, task, task.board, sums[0])
    _come_up(game, desk, task, task.board)


@step
def _deal_rivers(game: Arrays, desk: Desk, task: Task, turn: int) -> None:
    _clear(desk.sums)
    for river in range(game.firsts[turn], game.firsts[turn + 1]):
        _begin(game, desk, task, turn, river, desk.rows)
        _finish(game, desk, task, turn, river, desk.sums)
    _average_out(game, desk, task, turn, desk.sums)


@inner(**NO_HEAP)
def _begin(game: Arrays, desk: Desk, task: Task, before: int, board: int, above: Array) -> None:
    """The hands that the new card blocks keep their reach: the leaves pass over them."""
    for number in range(*_span(game, before)):
        node = game.nodes[number]
        if node.kind == DEAL:
            row = game.links[node.link]
            for column in range(0, game.widths[1 - task.hero], WIDTH):
                store(desk.rows, row + column, load(above, node.row + column))
    descend(game, desk.rows, task, board, *_span(game, board))


@inner(**NO_HEAP)
def _finish(game: Arrays, desk: Desk, task: Task, before: int, board: int, sums: Array) -> None:
    _come_up(game, desk, task, board)
    copies = every(game.copies[board])
    for number in range(*_span(game, before)):
        node = game.nodes[number]
        if node.kind == DEAL:
            row, start = game.links[node.link], node.start
            for column in range(0, game.widths[task.hero], WIDTH):
                values = copies * load(desk.rows, row + column)
                store(sums, start + column, load(sums, start + column) + values)


@step
def _come_up(game: Arrays, desk: Desk, task: Task, board: int) -> None:
    start, stop = _span(game, board)
    for kind in range(FOLD, SHOWDOWN + 1):
        settle(game, desk, board, task.hero, kind, start, stop)
    ascend(game, desk.rows, task, board, start, stop)


@inner(**NO_HEAP)
def _average_out(game: Arrays, desk: Desk, task: Task, board: int, sums: Array) -> None:
    """Give each deal its mean value over the cards.

    A card that stands for others treats twins differently, and the others would each treat them
    in another order. So twins share out what they got.
    """
    twins, width = game.orders.twins[board, task.hero], game.widths[task.hero]
    counts, totals = desk.gains, desk.reach  # both are free, and nobody's places lie further on
    for twin in twins:
        counts[twin] = 0
    for hand in range(width):
        counts[twins[hand]] += task.unseen - game.depths[board]
    for number in range(*_span(game, board)):
        node = game.nodes[number]
        if node.kind == DEAL:
            for hand in range(width):
                totals[twins[hand]] = 0
            for hand in range(width):
                totals[twins[hand]] += sums[node.start + hand]
            for hand in range(width):
                desk.rows[node.row + hand] = totals[twins[hand]] / counts[twins[hand]]


@step
def _span(game: Arrays, board: int) -> tuple[int, int]:
    return game.spans[game.depths[board], 0], game.spans[game.depths[board], 1]


@step
def _clear(sums: Array) -> None:
    for at in range(0, len(sums), WIDTH):
        store(sums, at, every(0.0))
