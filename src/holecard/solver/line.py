"""A turn or river as it was played, solved with the sizes that were bet among the usual ones."""

from collections.abc import Callable, Iterator, Sequence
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

# By the cards on the board: the error may be this percentage of the pot, or this one of the stack.
_ERRORS = {4: (0.5, 0.04), 5: (0.1, 0.0005)}
# By the cards on the board, and the cards to come before the street. First, the most pots that
# an all-in may be; then shares of the pot, by the bets and raises so far.
_SIZES = {
    (5, 0): (6, (("1/3", "3/4", "3/2"), ("3/5", "3/2"), ("3/5",), ("3/5",))),
    (4, 0): (3, (("1/3", "3/4", "3/2"), ("3/5",), ("3/5",))),
    (4, 1): (2, (("3/4",), ("3/4",))),
}
_COMMITTED = 2 / 3  # of the stack: a usual size beyond this becomes all-in
_ALIKE = 1.25  # a usual size within this ratio of the real one makes way for it


def accuracy_for(board: Sequence[str], pot: int, stack: int) -> float:
    """The exploitability that is reached, as a percentage of the pot."""
    of_pot, of_stack = _ERRORS[len(board)]
    return min(max(of_pot, of_stack * stack / pot), 100)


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
    accuracy = accuracy_for(board, pot, stack)
    game = solved_game(Layout(spot, tree, weights), accuracy, threads, progress, stop)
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
        root = Branch(player, 0, paid, 0)
        # A street that is taken up midway has the usual raises still to come.
        self._raises = {root: int(any(paid))}
        super().__init__(spot, root)

    def _children(self, at: Branch) -> Iterator[tuple[str, Branch]]:
        for name, child in super()._children(at):
            raises = self._raises[at] + 1 if max(child.paid) > max(at.paid) else 0
            # After a real bet, however many came before, there is a raise to weigh.
            is_real = not at.depth and self._real.get((at.kind, at.paid)) == max(child.paid)
            self._raises[child] = min(raises, 2) if is_real else raises
            yield name, child

    def _totals(self, at: Branch, price: int, owed: int) -> set[int]:
        stack, pot = self.spot.stack, self.spot.pot + 2 * price
        largest, levels = _SIZES[len(self.board), at.depth]
        shares = map(Fraction, levels[self._raises[at]] if self._raises[at] < len(levels) else ())
        sizes = [max(self._total(share, price, owed), price + self._least_bet) for share in shares]
        totals = {stack if size - price >= _COMMITTED * (stack - price) else size for size in sizes}
        if stack - price <= largest * pot:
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
