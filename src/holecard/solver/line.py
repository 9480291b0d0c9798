"""A turn or river as it was played, solved with the sizes that were bet among the usual ones."""

from collections.abc import Callable, Sequence
from fractions import Fraction

import numpy as np

from holecard.odds.holdem.holdings import COUNT
from holecard.odds.holdem.ranges import FULL_WEIGHT
from holecard.solver.decisions import RESPOND
from holecard.solver.floats import Array
from holecard.solver.layout import Layout
from holecard.solver.node import Node
from holecard.solver.quick.options import Move, Options
from holecard.solver.solving import Progress, solved_game
from holecard.solver.spot import Spot
from holecard.solver.tree import OOP, Branch, Tree

ACCURACY = {4: 0.5, 5: 0.1}  # percent of the pot, by the cards on the board

# Shares of the pot, on the street that is asked about and on the one after it.
_BETS = (Fraction(1, 3), Fraction(3, 4), Fraction(3, 2)), (Fraction(3, 4),)
_RAISES = (Fraction(3, 5),), (Fraction(3, 4),)
_ALL_IN_UP_TO = 4, 2  # times the pot
_COMMITTED = 2 / 3  # of the stack: a usual size beyond this becomes all-in
_ALIKE = 1.25  # a usual size within this ratio of the real one makes way for it


def solve_exactly(
    board: Sequence[str],
    pot: int,
    stack: int,
    least_bet: int,
    ranges: Array,
    line: Sequence[Move],
    *,
    start: int = 0,
    threads: int = 1,
    progress: Callable[[Progress], object] | None = None,
    stop: Callable[[], object] | None = None,
) -> list[Options]:
    """The options at each move of `line[start:]`, where the players hold `ranges`.

    `pot` and `stack` are as the street began. No range may hold a card of the board. A move's
    value supposes the best play after it, since a hand learns nothing where it never goes.
    """
    spot = Spot(board="".join(board), oop="", ip="", pot=pot, stack=stack, bets=())
    tree = _PlayedTree(spot, least_bet, line, start)
    weights = np.ceil(ranges / ranges.max(axis=1, keepdims=True) * FULL_WEIGHT).astype(np.int64)
    game = solved_game(Layout(spot, tree, weights), ACCURACY[len(board)], threads, progress, stop)
    found: list[Options] = []
    names: list[str] = []
    for move in line[start:]:
        node = _Choice(game, tree.follow(names))
        found.append(node.options())
        names.append(node.moves[found[-1].moves.index(move)])
    return found


class _PlayedTree(Tree):
    def __init__(self, spot: Spot, least_bet: int, line: Sequence[Move], start: int) -> None:
        self._least_bet = least_bet
        self._real: dict[tuple[int, tuple[int, int]], int] = {}
        places, paid = [], (0, 0)
        for number, move in enumerate(line):
            places.append(place := (number % 2, paid))
            if move.action == "raise_to":
                self._real[place] = move.total
                paid = (move.total, paid[1]) if number % 2 == OOP else (paid[0], move.total)
        player, paid = places[start]
        super().__init__(spot, Branch(player, 0, paid, 0))

    def _totals(self, at: Branch, price: int, owed: int) -> set[int]:
        stack, pot = self.spot.stack, self.spot.pot + 2 * price
        shares = (_RAISES if owed else _BETS)[at.depth]
        sizes = [max(self._total(share, price, owed), price + self._least_bet) for share in shares]
        totals = {stack if size - price >= _COMMITTED * (stack - price) else size for size in sizes}
        if stack - price <= _ALL_IN_UP_TO[at.depth] * pot:
            totals.add(stack)
        real = None if at.depth else self._real.get((at.kind, at.paid))
        if real is None:
            return totals
        return {real} | {
            total
            for total in totals
            if total == stack or not 1 / _ALIKE < (total - price) / (real - price) < _ALIKE
        }


class _Choice(Node):
    def options(self) -> Options:
        at = self._place.branch
        hands, children = self._runouts.hands[at.kind], at.children.values()
        strategy = np.full((len(children), COUNT), 1 / len(children))
        strategy[:, hands] = self._strategy(at, ())
        values = np.zeros_like(strategy)
        values[:, hands] = [self._values(at.kind, child, RESPOND) for child in children]
        return Options(tuple(map(_move, self.moves)), strategy, values)


def _move(name: str) -> Move:
    if name == "fold" or name == "check" or name == "call":
        return Move(name)  # type: ignore[arg-type]
    return Move("raise_to", int(name.split()[1]))
