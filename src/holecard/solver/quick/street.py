"""Two players' way through a street, solved again whenever a bet is not one that was foreseen."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from holecard.cards.card import as_cards
from holecard.holdem.betting import Betting
from holecard.holdem.terms import Terms
from holecard.solver.floats import Array
from holecard.solver.quick.belief import MILD, Belief
from holecard.solver.quick.game import Game
from holecard.solver.quick.options import Move, Options
from holecard.solver.quick.sizes import after_the_flop, matchable, seat_of, with_move
from holecard.solver.quick.sketch import Grain, Sketch, sketch_of
from holecard.solver.quick.tree import Menu, Tree, after

_FINE = Grain(classes=256, rivers=48, iterations=300)


class Method(NamedTuple):
    sketch: Sketch
    menu: Menu
    iterations: int
    belief: Belief


class Street:
    """A point in the betting. It never changes, so the points before it can be kept and shared."""

    def __init__(
        self, method: Method, betting: Betting, ranges: Array, node: tuple[Game, int] | None = None
    ) -> None:
        """`ranges` has a row for every seat."""
        self.method, self.betting, self.ranges, self._known = method, betting, ranges, node

    @property
    def options(self) -> Options:
        game, node = self.node
        return game.options(node)

    def play(self, move: Move) -> tuple[Options, int, "Street"]:
        """The options with this move among them, its place there, and the next point."""
        betting, seat = self.betting, seat_of(self.betting)
        near, usual = matchable(betting, move), self.method.menu(betting)
        game, node = self.node if near in usual else self._solved(with_move(usual, near))
        options = game.options(node)
        place, ranges = options.moves.index(near), self.ranges.copy()
        ranges[seat] = self.method.belief.narrowed(seat, ranges[seat], options, place, betting.pot)
        below = game, game.tree.nodes[node].children[place]
        return options, place, Street(self.method, after(betting, move), ranges, below)

    @cached_property
    def node(self) -> tuple[Game, int]:
        return self._known or self._solved()

    def _solved(self, moves: Sequence[Move] = ()) -> tuple[Game, int]:
        tree = Tree(self.betting.copy(), self.method.menu, moves)
        game = Game(tree, self.method.sketch, self.ranges[list(tree.seats)])
        game.learn(self.method.iterations)
        return game, 0


def method_for(board: Sequence[str], grain: Grain, belief: Belief = MILD) -> Method:
    cards = tuple(sorted(card.index for card in as_cards(board)))
    return Method(sketch_of(cards, grain), after_the_flop, grain.iterations, belief)


def opened(method: Method, pot: int, stack: int, least_bet: int, ranges: Array) -> Street:
    """The start of a street after the flop. The player out of position is first in `ranges`."""
    betting = Betting(Terms((stack, stack), 1, (), least_bet, added=pot))
    betting.open_street()
    return Street(method, betting, ranges)


def solve_line(
    board: Sequence[str], pot: int, stack: int, least_bet: int, ranges: Array, line: Sequence[Move]
) -> list[Options]:
    """The options at each move of a street, and after the last if someone is still to act.

    No move's options depend on a later move.
    """
    street, found = opened(method_for(board, _FINE), pot, stack, least_bet, ranges), []
    for move in line:
        options, _, street = street.play(move)
        found.append(options)
    return found if street.betting.turn() is None else [*found, street.options]
