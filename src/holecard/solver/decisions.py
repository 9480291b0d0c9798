"""What a pass does at a decision: the rival's reach goes down, and the hero's values come up."""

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
            for child in children[1:]:
                copy(rows, node.row, child, width)
        elif node.kind == 1 - task.hero and task.mode == LEARN:
            _split(game.regrets, rows, children, at, width, game.average, every(task.weight))
        elif node.kind == 1 - task.hero:
            _split(game.average, rows, children, at, width, None, every(0.0))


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
            if task.mode == LEARN:
                _learn(
                    game.regrets, rows, children, at, width, every(task.discount), every(task.extra)
                )
            elif task.mode == RESPOND:
                _take_best(rows, children, width)
            else:
                for column in range(0, width, WIDTH):
                    value = _mixed(game.average, rows, children, at, width, column)
                    store(rows, node.row + column, value)


@step
def copy(rows: Array, source: int, target: int, width: int) -> None:
    for column in range(0, width, WIDTH):
        store(rows, target + column, load(rows, source + column))


@step
def _split(
    policy: Array,
    rows: Array,
    children: Array,
    at: int,
    width: int,
    average: Array | None,
    weight: Floats,
) -> None:
    """Share the reach among the moves, and move the average strategy towards that."""
    for column in range(0, width, WIDTH):
        total = recall(policy, at + column)
        for move in range(1, len(children)):
            total += recall(policy, at + move * width + column)
        share = load(rows, children[0] + column) / total
        for move in range(len(children)):
            place = at + move * width + column
            reach = greater(recall(policy, place) * share, every(_RAREST))
            store(rows, children[move] + column, reach)
            if average is not None:
                old = recall(average, place)
                keep(average, place, old + weight * (reach - old))


@step
def _mixed(policy: Array, rows: Array, children: Array, at: int, width: int, column: int) -> Floats:
    total = value = every(0.0)
    for move in range(len(children)):
        share = recall(policy, at + move * width + column)
        total += share
        value += share * load(rows, children[move] + column)
    return value / total


@step
def _learn(
    regrets: Array,
    rows: Array,
    children: Array,
    at: int,
    width: int,
    discount: Floats,
    extra: Floats,
) -> None:
    for column in range(width - WIDTH, -1, -WIDTH):
        value = _mixed(regrets, rows, children, at, width, column)
        total = better = every(0.0)
        for move in range(len(children)):
            place, worth = at + move * width + column, load(rows, children[move] + column)
            regret = greater(discount * recall(regrets, place) + (worth - value), every(LEAST))
            keep(regrets, place, regret)
            total += regret
            better += regret * worth
        store(rows, children[0] + column, value + extra * (better / total - value))


@inner(**NO_HEAP)
def _hold(game: Any, rows: Array, children: Array, at: int, width: int, shares: Array) -> None:
    """Give locked hands their strategy again, and its value at every move, so that none tempts."""
    for column in range(0, width, WIDTH):
        free, value = every(1.0), every(0.0)
        for move in range(len(children)):
            share = load(shares, move * width + column)
            free -= share
            value += share * load(rows, children[move] + column)
        for move in range(len(children)):
            place, row = move * width + column, children[move] + column
            store(rows, row, free * load(rows, row) + value)
            for policy in (game.regrets, game.average):
                keep(policy, at + place, free * recall(policy, at + place) + load(shares, place))


@step
def _add_up(rows: Array, children: Array, width: int) -> None:
    for child in children[1:]:
        for column in range(0, width, WIDTH):
            at = children[0] + column
            store(rows, at, load(rows, at) + load(rows, child + column))


@step
def _take_best(rows: Array, children: Array, width: int) -> None:
    for child in children[1:]:
        for column in range(0, width, WIDTH):
            at = children[0] + column
            store(rows, at, greater(load(rows, at), load(rows, child + column)))
