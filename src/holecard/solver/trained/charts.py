"""A real decision's place in the tables, and what they say once put in its own chips."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from holecard.holdem.betting import Betting
from holecard.holdem.terms import DEAD, Terms, from_buttons_left
from holecard.solver.floats import Array
from holecard.solver.preflop.starts import START_OF
from holecard.solver.quick.belief import nearness
from holecard.solver.quick.options import FOLD, Move, Options
from holecard.solver.quick.passes import SLIP
from holecard.solver.quick.sizes import depth_of, matchable, seat_of, times_apart
from holecard.solver.trained.tables import BLIND, DEPTHS, FULL, NO_NODE, Kind, Table, table_of

Fit = Literal["close", "scaled", "loose"]
Line = Sequence[tuple[int, Move]]  # seats and their moves

_CLOSE, _SCALED = 1.1, 2  # times a bet may differ from the table's
_CHANGED = 0.02  # of the pot: a move that the real price makes so much worse is given up


class Chart(NamedTuple):
    options: Options
    played: int  # its place among the moves, or -1 before it is made
    fit: Fit


def chart_at(betting: Betting, line: Line, move: Move | None = None) -> Chart | None:
    """None where the tables do not have the decision, or the move."""
    places, blind = _places(betting.terms), betting.terms.min_bet
    if not places:
        return None
    kind, misfit = _kind_for(betting)
    table, scale = table_of(kind), blind / BLIND
    node = _first_node(table, len(places))
    for seat, made in line:
        node, gap = _follow(table, node, places[seat], made, scale, kind)
        misfit = max(misfit, gap)
    if node == NO_NODE or table.players[node] != places[seat_of(betting)]:
        return None
    options, played = _translated(table, node, betting, kind), -1
    if move and options:
        move = matchable(betting, move)
        played, gap = _nearest(options.moves, move)
        moves = (*options.moves[:played], move, *options.moves[played + 1 :])
        options, misfit = options._replace(moves=moves), max(misfit, gap)
    if not options or math.isinf(misfit):
        return None
    fit: Fit = "close" if misfit <= _CLOSE else "scaled" if misfit <= _SCALED else "loose"
    return Chart(options, played, fit)


def _places(terms: Terms) -> dict[int, int]:
    """Each seat's place at a trained table. There are none unless the blinds are the usual two."""
    order = from_buttons_left(terms.button, len(terms.stacks))
    blinds = [(seat, kind) for seat, kind, _ in terms.forced if kind not in DEAD]
    small, big = order[:2] if len(order) > 2 else order[::-1]
    if sorted(blinds) != sorted([(small, "small_blind"), (big, "big_blind")]):
        return {}
    # At a table of more than the trained, the first to act have no place.
    later = [place if place > 1 else -1 for place in range(FULL + 2 - len(order), FULL)]
    return dict(zip(order, [0, 1, *later], strict=True))


def _at_stake(betting: Betting) -> int:
    """What this player can lose to the last raiser, or else to anyone: the tables' all-in."""
    depth, raiser = depth_of(betting), betting.aggressor
    return depth if raiser is None else min(depth, betting.bets[raiser] + betting.stacks[raiser])


def _kind_for(betting: Betting) -> tuple[Kind, float]:
    """With its misfit."""
    terms = betting.terms
    blinds = _at_stake(betting) / terms.min_bet
    nearest = min(DEPTHS, key=lambda trained: times_apart(trained, blinds))
    antes = (betting.pot - sum(betting.bets)) / terms.min_bet
    kind = Kind(2 if len(terms.stacks) == 2 else FULL, nearest, int(antes >= 0.5))
    gap = max(times_apart(nearest, blinds), times_apart(1.5 + antes, 1.5 + kind.antes))
    return kind, math.sqrt(gap)  # these matter less than the size of a bet


def _first_node(table: Table, players: int) -> int:
    node = 0
    for _ in range(FULL - players if players > 2 else 0):
        node = table.children[table.firsts[node]]
    return node


def _follow(
    table: Table, node: int, place: int, move: Move, scale: float, kind: Kind
) -> tuple[int, float]:
    """The decision that a move leads to, and how far the move was from the table's."""
    if node == NO_NODE or table.players[node] != place:
        return node if move == FOLD else NO_NODE, 1  # that player could only fold
    total = min(round(move.total / scale), kind.depth * BLIND)
    index, gap = _nearest(table.moves(node), move._replace(total=total))
    return NO_NODE if math.isinf(gap) else table.children[table.firsts[node] + index], gap


def _nearest(moves: Sequence[Move], move: Move) -> tuple[int, float]:
    gaps = [
        times_apart(move.total or 1, known.total or 1) if known.action == move.action else math.inf
        for known in moves
    ]
    return gaps.index(min(gaps)), min(gaps)


def _translated(table: Table, node: int, betting: Betting, kind: Kind) -> Options | None:
    """Each hand keeps the share of the pot that it wins, and pays the real price for it."""
    known, (pot, owed) = table.moves(node), _stakes(betting)
    if bool(owed) != bool(table.owed[node]):
        return None
    growth = (pot + owed) / (table.pots[node] + table.owed[node])
    trained = table.values(node)
    values = trained * growth
    values[1:] += table.owed[node] * growth - owed  # a raise begins with a call
    parts = table.strategy[table.rows(node)]
    strategy = _repriced(parts / parts.sum(axis=0), trained * growth, values, pot)
    moves = [_real_move(move, betting, table.prices[node], kind) for move in known]
    return _merged(moves, _with_slips(strategy, values, pot), values)


def _stakes(betting: Betting) -> tuple[int, int]:
    """The pot that this player can win, and the cost of a call."""
    seat = seat_of(betting)
    most = betting.bets[seat] + betting.stacks[seat]
    beyond = sum(bet - most for bet in betting.bets if bet > most)
    return betting.pot - beyond, min(betting.owed, betting.stacks[seat])


def _repriced(strategy: Array, trained: Array, values: Array, pot: int) -> Array:
    added_loss = (values.max(axis=0) - values) - (trained.max(axis=0) - trained)
    kept: Array = strategy * (added_loss < _CHANGED * pot)
    kept[values.argmax(axis=0), np.arange(values.shape[1])] += 1 - kept.sum(axis=0)
    return np.maximum(kept, 0)


def _with_slips(strategy: Array, values: Array, pot: int) -> Array:
    """Training had them, but they are too small for the file."""
    slipped = strategy + SLIP * nearness(values, pot)
    shares: Array = slipped / slipped.sum(axis=0)
    return shares


def _real_move(move: Move, betting: Betting, price: int, kind: Kind) -> Move:
    allowed, depth = betting.raises(), depth_of(betting)
    if move.action != "raise_to":
        return move
    if not allowed:
        return Move("call" if betting.owed else "check")
    is_all_in = move.total == kind.depth * BLIND
    wanted = _at_stake(betting) if is_all_in else round(move.total * betting.price / price)
    return Move("raise_to", min(max(wanted, allowed[0]), depth))


def _merged(moves: list[Move], strategy: Array, values: Array) -> Options:
    """Short stacks can make two of the table's moves one."""
    distinct = tuple(dict.fromkeys(moves))
    alike = [[move == other for other in moves] for move in distinct]
    strategy = np.array([strategy[rows].sum(axis=0) for rows in alike])
    values = np.array([values[rows].max(axis=0) for rows in alike])
    return Options(distinct, strategy[:, START_OF], values[:, START_OF])
