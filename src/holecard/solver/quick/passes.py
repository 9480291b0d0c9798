"""Regret minimisation for one street's betting among any number of players.

A row stands for one player's moves so far, and holds a number for each class of hand. A pass gives
one player, the hero, the values of their rows, and then their new strategy.
"""

from typing import Any, NamedTuple

from holecard.odds.kernel import NO_HEAP, inner, kernel
from holecard.solver.floats import WIDTH, Array, Floats, every, greater, load, store
from holecard.solver.leaves import step
from holecard.solver.quick.future import BUCKETS, floored, play_out
from holecard.solver.quick.products import multiply

# Every move is made now and then, mostly by the hands that lose least by it. So there is some
# answer even to a move that perfect play never makes.
SLIP, SLIP_LOSS = 0.004, 0.25  # how often at most; the loss, in pots, that makes it 8 times rarer
_RAREST = 1e-6
_IN_A_CROWD = 0.4  # of what betting is worth against each rival alone, when there are two


class Rows(NamedTuple):
    """`sight` turns a range into what it is to the other players, which is kept in `seen`."""

    sight: Array  # a row for each class: its meetings with each, its losses to each, its buckets
    from_buckets: Array  # the last part, transposed
    bonuses: Array  # as `Sketch` has them
    seen: Array
    reach: Array
    values: Array
    regrets: Array
    strategy: Array
    mean_reach: Array
    mean_values: Array
    mean_meetings: Array  # in the row of a decision's first move
    gains: Array  # by game of a group, and bucket
    class_gains: Array


@kernel(**NO_HEAP)
def iterate(tree: Any, rows: Any, future: Any, rates: Array) -> None:
    """A row of `rates` is an iteration: what it keeps of the regrets, and its weight in means."""
    for player in range(len(tree.starts) - 1):
        _spread(tree, rows, player, 0.0)
    for iteration in range(len(rates)):
        for hero in range(len(tree.starts) - 1):
            _pass(tree, rows, future, hero, rates[iteration, 0], rates[iteration, 1])


@inner(**NO_HEAP)
def _pass(tree: Any, rows: Any, future: Any, hero: int, discount: float, weight: float) -> None:
    for at in range(tree.starts[hero] * _width(rows), tree.starts[hero + 1] * _width(rows), WIDTH):
        store(rows.values, at, every(0.0))
    for node in range(len(tree.players)):
        if tree.players[node] < 0 and tree.live[node, hero]:
            _settle(tree, rows, node, hero)
    for group in range(len(tree.pairs)):
        for side in range(2):
            if tree.pairs[group, side] == hero:
                _look_ahead(tree, rows, future, group, side, discount)
    for node in range(len(tree.players) - 1, -1, -1):
        if tree.players[node] == hero:
            _decide(tree, rows, node, every(discount), every(weight))
    _spread(tree, rows, hero, weight)


@step
def _width(rows: Any) -> int:
    return len(rows.sight)


@step
def _meetings(tree: Any, rows: Any, node: int, column: int, hero: int, rival: int) -> Floats:
    """The chance that all but these two players come to a node."""
    chance = every(1.0)
    for player in range(tree.rows.shape[1]):
        if player != hero and player != rival:
            chance = floored(chance * load(rows.seen[tree.rows[node, player]], column))
    return chance


@step
def _settle(tree: Any, rows: Any, node: int, hero: int) -> None:
    """As though nobody bet again. The odds against winning are summed over the rivals."""
    values, width = rows.values[tree.rows[node, hero]], _width(rows)
    for column in range(0, width, WIDTH):
        odds = every(1.0)
        for rival in range(tree.rows.shape[1]):
            if rival != hero and tree.live[node, rival]:
                seen = rows.seen[tree.rows[node, rival]]
                odds += floored(load(seen, column)) / floored(load(seen, width + column))
                odds -= every(1.0)
        value = every(tree.pots[node]) / odds - every(tree.costs[node, hero])
        chance = _meetings(tree, rows, node, column, hero, hero)
        store(values, column, load(values, column) + chance * value)


@step
def _look_ahead(tree: Any, rows: Any, future: Any, group: int, side: int, discount: float) -> None:
    hero, rival, width = tree.pairs[group, side], tree.pairs[group, 1 - side], _width(rows)
    for game in range(WIDTH):
        seen = rows.seen[tree.rows[tree.games[group, game], rival]]
        for bucket in range(BUCKETS):
            future.arriving[0, bucket, game] = seen[2 * width + bucket]
    play_out(future, group, side, discount)
    for game in range(WIDTH):
        for bucket in range(BUCKETS):
            rows.gains[game, bucket] = future.arriving[0, bucket, game]
    multiply(rows.gains, rows.from_buckets, rows.class_gains)
    for game in range(WIDTH):
        node = tree.games[group, game]
        if not node:
            break  # the root pads a group
        values = rows.values[tree.rows[node, hero]]
        share = every(1.0 if tree.crowds[node] == 2 else _IN_A_CROWD)
        reach, bonus = _held(rows, tree.rows[node, rival], future.bets[group, 0, game])
        for column in range(0, width, WIDTH):
            gain = load(rows.class_gains[game], column) + reach * load(rows.bonuses, column) - bonus
            chance = share * _meetings(tree, rows, node, column, hero, rival)
            store(values, column, load(values, column) + chance * gain)


@inner(fastmath=True, **NO_HEAP)
def _held(rows: Any, row: int, bet: float) -> tuple[Floats, Floats]:
    """A range's whole weight and its whole bonus, each times a bet."""
    reach = bonus = bet - bet
    for column in range(_width(rows)):
        reach += rows.reach[row, column]
        bonus += rows.reach[row, column] * rows.bonuses[column]
    return every(bet * reach), every(bet * bonus)


@step
def _decide(tree: Any, rows: Any, node: int, discount: Floats, weight: Floats) -> None:
    hero, width = tree.players[node], _width(rows)
    first, above = tree.firsts[node] * width, tree.rows[node, hero] * width
    for column in range(0, width, WIDTH):
        places = range(first + column, first + tree.counts[node] * width, width)
        chance = _meetings(tree, rows, node, column, hero, hero)
        if tree.may_fold[node]:
            store(rows.values, first + column, every(-tree.costs[node, hero]) * chance)
        _blend(rows.mean_meetings, first + column, chance, weight)
        for at in places:
            _blend(rows.mean_values, at, load(rows.values, at), weight)
        value = _learn(rows, places, discount, every(SLIP_LOSS * tree.pots[node]) * chance)
        store(rows.values, above + column, load(rows.values, above + column) + value)


@step
def _learn(rows: Any, places: range, discount: Floats, slack: Floats) -> Floats:
    """The rule of `solver.decisions`, with slips."""
    before, best, squares = every(0.0), load(rows.values, places.start), every(0.0)
    for at in places:
        before += load(rows.strategy, at) * load(rows.values, at)
        best = greater(best, load(rows.values, at))
    for at in places:
        regret = floored(discount * load(rows.regrets, at) + (load(rows.values, at) - before))
        store(rows.regrets, at, regret)
        squares += regret * regret
    total = after = every(0.0)
    for at in places:
        regret, near = load(rows.regrets, at), slack / (slack + (best - load(rows.values, at)))
        slip = every(SLIP) * near * near * near + every(_RAREST)
        store(rows.strategy, at, regret * regret / squares + slip)
        total += load(rows.strategy, at)
    for at in places:
        store(rows.strategy, at, load(rows.strategy, at) / total)
        after += load(rows.strategy, at) * load(rows.values, at)
    return every(0.5) * (before + after)


@inner(**NO_HEAP)
def _spread(tree: Any, rows: Any, player: int, weight: float) -> None:
    """Share a player's range out by their strategy, and show it to the others."""
    width = _width(rows)
    for node in range(len(tree.players)):
        if tree.players[node] != player:
            continue
        above = rows.reach[tree.rows[node, player]]
        for row in range(tree.firsts[node], tree.firsts[node] + tree.counts[node]):
            for column in range(0, width, WIDTH):
                at = row * width + column
                reach = greater(load(above, column) * load(rows.strategy, at), every(1e-28))
                store(rows.reach, at, reach)
                _blend(rows.mean_reach, at, reach, every(weight))
    start, stop = tree.starts[player], tree.starts[player + 1]
    multiply(rows.reach[start:stop], rows.sight, rows.seen[start:stop])


@step
def _blend(means: Array, at: int, floats: Floats, weight: Floats) -> None:
    store(means, at, load(means, at) + weight * (floats - load(means, at)))
