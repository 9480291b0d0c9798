"""How a table is made: the game that stands for real play, and what is kept of its solution."""

from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from holecard.holdem.betting import Betting
from holecard.holdem.rules import Rules
from holecard.holdem.terms import terms_under
from holecard.odds.holdem.holdings import COUNT
from holecard.solver.floats import Array
from holecard.solver.preflop.starts import DEALT, STARTS
from holecard.solver.quick.game import Game
from holecard.solver.quick.options import CALL, FOLD, Move
from holecard.solver.quick.sizes import before_the_flop, seat_of
from holecard.solver.quick.sketch import Sketch
from holecard.solver.quick.tree import Tree
from holecard.solver.trained import tables
from holecard.solver.trained.tables import BLIND, NO_NODE, Kind, Table

_ITERATIONS = 200
_ENTRANTS = 3
# A decision is kept if it is this likely once someone has entered, were no move rarer than _RARE.
_KEPT, _RARE = 2e-4, 0.03


def train(kind: Kind, sketch: Sketch) -> Table:
    rules = Rules(small_blind=BLIND // 2, big_blind=BLIND)
    terms = terms_under(rules, [kind.depth * BLIND] * kind.players, kind.players - 1)
    betting = Betting(replace(terms, added=kind.antes * BLIND))
    betting.post()
    betting.turn()
    game = Game(Tree(betting, _menu), sketch, np.ones((kind.players, COUNT)))
    game.learn(_ITERATIONS, at_once=2)
    return _table(game, list(_likely(game, 0, np.tile(DEALT, (kind.players, 1)))))


def _menu(betting: Betting) -> list[Move]:
    """At most `_ENTRANTS` enter a pot, and nobody enters by calling a second raise."""
    moves, entered = before_the_flop(betting), len(betting.acted_at)
    if seat_of(betting) in betting.acted_at or not betting.owed:
        return moves
    if entered == _ENTRANTS:
        return [FOLD]
    raises = len(betting.prices) - 1
    # The big blind will be the last entrant to a pot that nobody raises.
    may_call = raises == 1 or (not raises and entered < _ENTRANTS - 1) or moves[-1] == CALL
    return [move for move in moves if may_call or move != CALL]


def _likely(game: Game, node: int, ranges: Array, chance: float = 1) -> Iterator[int]:
    here = game.tree.nodes[node]
    if here.player < 0 or chance < _KEPT:
        return
    yield node
    strategy = game.by_class(node)[0][:, :STARTS]
    for move, child, shares in zip(here.moves, here.children, strategy, strict=True):
        share, narrowed = shares @ ranges[here.player], ranges.copy()
        narrowed[here.player] *= shares / share
        is_free = move == FOLD and not here.betting.acted_at
        yield from _likely(game, child, narrowed, chance * (1 if is_free else max(share, _RARE)))


def _table(game: Game, kept: list[int]) -> Table:
    nodes = [game.tree.nodes[number] for number in kept]
    places = {number: place for place, number in enumerate(kept)}
    strategies, bests, losses = [], [], []
    for number, node in zip(kept, nodes, strict=True):
        strategy, values = (part[:, :STARTS] for part in game.by_class(number))
        strategies.append(np.uint8(np.round(tables.PARTS * strategy)))
        bests.append(tables.as_bytes(values.max(axis=0)))
        losses.append(tables.as_bytes(values.max(axis=0) - values))
        losses[-1][0] *= FOLD not in node.moves  # a fold's value is known, and zeros pack small
    return Table(
        np.cumsum([0, *(len(node.moves) for node in nodes)], dtype=np.int32),
        np.array([node.player for node in nodes], np.int32),
        np.array([node.betting.pot for node in nodes], np.int32),
        np.array([node.betting.price for node in nodes], np.int32),
        np.array([node.betting.owed for node in nodes], np.int32),
        np.array(bests),
        np.array([tables.code_of(move) for node in nodes for move in node.moves], np.int16),
        np.array(
            [places.get(child, NO_NODE) for node in nodes for child in node.children], np.int16
        ),
        np.vstack(strategies),
        np.vstack(losses),
    )
