"""What a pass does at a decision: the rival's reach goes down, and the hero's values come up.

A hand plays its moves in proportion to the squares of their regrets, which are never negative.
Each node works in its first child's row.
"""

from typing import Any

from holecard.odds.kernel import NO_HEAP, inner
from holecard.solver.floats import (
    LEAST,
    WIDTH,
    Array,
    Floats,
    every,
    greater,
    keep,
    load,
    recall,
    store,
)
from holecard.solver.leaves import step

# Who plays what in a pass: both by their regrets, or the rival by the average strategy and the
# hero by the best response or likewise.
LEARN, RESPOND, FOLLOW = range(3)
# No reach is less, since arithmetic on the very smallest floats is slow.
_RAREST = 1e-16


@inner(**NO_HEAP)
def descend(game: Any, rows: Array, task: Any, board: int, start: int, stop: int) -> None:
    width = game.widths[1 - task.hero]
    for number in range(start, stop):
        node = game.nodes[number]
        children = game.links[node.link : node.link + node.moves]
        at = node.start + board * node.stride
        if node.kind == task.hero:
            _pass_on(rows, children, width)
        elif node.kind == 1 - task.hero and task.mode != LEARN:
            _split(game.average, rows, children, at, width)
        elif node.kind == 1 - task.hero and node.moves == 2:
            _play(game, rows, children, 2, at, width, every(task.weight))
        elif node.kind == 1 - task.hero and node.moves == 3:
            _play(game, rows, children, 3, at, width, every(task.weight))
        elif node.kind == 1 - task.hero:
            _play(game, rows, children, node.moves, at, width, every(task.weight))


@inner(**NO_HEAP)
def ascend(game: Any, rows: Array, task: Any, board: int, start: int, stop: int) -> None:
    width = game.widths[task.hero]
    for number in range(stop - 1, start - 1, -1):
        node = game.nodes[number]
        children = game.links[node.link : node.link + node.moves]
        at = node.start + board * node.stride
        if node.kind == 1 - task.hero:
            _add_up(rows, children, width)
        elif node.kind == task.hero:
            for lock in range(len(game.locked) if task.mode != FOLLOW else 0):
                if game.locked[lock, 0] == at:
                    _hold(game, rows, children, at, width, game.locks[game.locked[lock, 1] :])
            _choose(game, rows, task, children, at, width)


@step
def _choose(game: Any, rows: Array, task: Any, children: Array, at: int, width: int) -> None:
    """The usual numbers of moves are spelt out, so that each gets code with no inner loop."""
    if task.mode == RESPOND:
        _take_best(rows, children, width)
    elif task.mode == FOLLOW:
        _mix(game.average, rows, children, at, width)
    elif len(children) == 2:
        _learn(game.regrets, rows, children, 2, at, width, every(task.discount))
    elif len(children) == 3:
        _learn(game.regrets, rows, children, 3, at, width, every(task.discount))
    else:
        _learn(game.regrets, rows, children, len(children), at, width, every(task.discount))


@step
def _pass_on(rows: Array, children: Array, width: int) -> None:
    first = children[0]
    for child in children[1:]:
        for column in range(0, width, WIDTH):
            store(rows, child + column, load(rows, first + column))


@step
def _split(average: Array, rows: Array, children: Array, at: int, width: int) -> None:
    for column in range(0, width, WIDTH):
        total = every(0.0)
        for move in range(len(children)):
            total += recall(average, at + move * width + column)
        share = load(rows, children[0] + column) / total
        for move in range(len(children)):
            reach = recall(average, at + move * width + column) * share
            store(rows, children[move] + column, greater(reach, every(_RAREST)))


@step
def _play(
    game: Any, rows: Array, children: Array, moves: int, at: int, width: int, weight: Floats
) -> None:
    """Share the reach among the moves, and move the average strategy towards that."""
    for column in range(0, width, WIDTH):
        total = _squared(recall(game.regrets, at + column))
        for move in range(1, moves):
            total += _squared(recall(game.regrets, at + move * width + column))
        share = load(rows, children[0] + column) / total
        for move in range(moves):
            place = at + move * width + column
            reach = greater(_squared(recall(game.regrets, place)) * share, every(_RAREST))
            old = recall(game.average, place)
            store(rows, children[move] + column, reach)
            keep(game.average, place, old + weight * (reach - old))


@step
def _learn(
    regrets: Array, rows: Array, children: Array, moves: int, at: int, width: int, discount: Floats
) -> None:
    """The value that goes up is halfway between the old strategy's and the new one's.

    Earlier decisions then allow for the change that is coming, which saves iterations.
    """
    for column in range(width - WIDTH, -1, -WIDTH):
        total = before = every(0.0)
        for move in range(moves):
            share = _squared(recall(regrets, at + move * width + column))
            total += share
            before += share * load(rows, children[move] + column)
        before /= total
        total = after = every(0.0)
        for move in range(moves):
            place, value = at + move * width + column, load(rows, children[move] + column)
            regret = greater(discount * recall(regrets, place) + (value - before), every(LEAST))
            keep(regrets, place, regret)
            total += _squared(regret)
            after += _squared(regret) * value
        store(rows, children[0] + column, every(0.5) * (before + after / total))


@step
def _squared(floats: Floats) -> Floats:
    return floats * floats


@step
def _mix(average: Array, rows: Array, children: Array, at: int, width: int) -> None:
    for column in range(0, width, WIDTH):
        total = value = every(0.0)
        for move in range(len(children)):
            share = recall(average, at + move * width + column)
            total += share
            value += share * load(rows, children[move] + column)
        store(rows, children[0] + column, value / total)


@inner(**NO_HEAP)
def _hold(game: Any, rows: Array, children: Array, at: int, width: int, regrets: Array) -> None:
    """Give locked hands their strategy again, and its value at every move, so that none tempts."""
    for column in range(0, width, WIDTH):
        free, value = every(1.0), every(0.0)
        for move in range(len(children)):
            share = _squared(load(regrets, move * width + column))
            free -= share
            value += share * load(rows, children[move] + column)
        free = greater(free, every(0.0))
        for move in range(len(children)):
            place, row = at + move * width + column, children[move] + column
            regret = load(regrets, place - at)
            store(rows, row, free * load(rows, row) + value)
            keep(game.regrets, place, free * recall(game.regrets, place) + regret)
            keep(game.average, place, free * recall(game.average, place) + _squared(regret))


@step
def _add_up(rows: Array, children: Array, width: int) -> None:
    first = children[0]
    for child in children[1:]:
        for column in range(0, width, WIDTH):
            store(rows, first + column, load(rows, first + column) + load(rows, child + column))


@step
def _take_best(rows: Array, children: Array, width: int) -> None:
    first = children[0]
    for child in children[1:]:
        for column in range(0, width, WIDTH):
            best = greater(load(rows, first + column), load(rows, child + column))
            store(rows, first + column, best)
