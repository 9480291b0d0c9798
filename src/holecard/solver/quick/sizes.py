"""The moves that a quick solve weighs, from all that the rules allow."""

from collections.abc import Iterable, Sequence

from holecard.holdem.betting import Betting
from holecard.solver.quick.options import CALL, CHECK, FOLD, Move

_COMMITTED = 0.45  # of the stack: a larger raise might as well be for all of it
_ALIKE = 1.75  # times a usual size may differ from a real one that takes its place
_SHORT = 25  # big blinds
# Shares of the pot, by the bets and raises so far.
_SHARES = ((0.33, 0.75, 1.5), (0.6,), (0.6,))
_LARGEST_ALL_IN = 4  # pots
# Times the last bet before the flop, by the raises so far: in position, and out of it or against
# a limp. Each caller adds one.
_TIMES = ((2.3, 3.0), (3.3, 4.2), (2.3, 2.6))
_SHORT_TIMES = ((2.0, 2.5), (2.5, 3.0), (2.0, 2.2))


def after_the_flop(betting: Betting) -> list[Move]:
    raises, pot, depth = len(betting.prices) - 1, betting.pot + betting.owed, depth_of(betting)
    shares = _SHARES[raises] if raises < len(_SHARES) else ()
    totals = [betting.price + share * pot for share in shares]
    if not totals or depth - betting.price <= _LARGEST_ALL_IN * pot:
        totals.append(depth)
    return _moves(betting, totals)


def before_the_flop(betting: Betting) -> list[Move]:
    raises, price, depth = len(betting.prices) - 1, betting.price, depth_of(betting)
    table = _SHORT_TIMES if depth <= _SHORT * betting.terms.min_bet else _TIMES
    if raises >= len(table):
        return _moves(betting, [depth])
    place = betting.live.index(seat_of(betting))
    entered = [seat for seat in betting.live if betting.acted_at.get(seat) == price]
    is_first = place < (betting.live.index(entered[0]) if entered else len(betting.live) == 2)
    callers = len(entered) - (raises > 0)
    times = table[raises][is_first or (callers > 0 and not raises)]
    return _moves(betting, [(times + callers) * price, depth])


def seat_of(betting: Betting) -> int:
    seat = betting.turn()
    assert seat is not None
    return seat


def depth_of(betting: Betting) -> int:
    """The most that the player whose turn it is can bet on this street, and have matched."""
    seat, bets, stacks = seat_of(betting), betting.bets, betting.stacks
    others = max(bets[other] + stacks[other] for other in betting.live if other != seat)
    return min(bets[seat] + stacks[seat], others)


def matchable(betting: Betting, move: Move) -> Move:
    """The same move, without the part of a raise that nobody has the chips to match."""
    if move.action != "raise_to":
        return move
    total = min(move.total, depth_of(betting))
    return Move("raise_to", total) if total > betting.price else CALL


def with_move(usual: Sequence[Move], move: Move) -> list[Move]:
    """Beside a size much like it, a real one might go unused, and so get a careless answer."""
    gaps = {
        other: times_apart(other.total, move.total) for other in usual if other.total and move.total
    }
    nearest = min(gaps, key=gaps.__getitem__, default=move)
    kept = {other for other in usual if other != nearest or gaps[other] > _ALIKE}
    return sorted({*kept, move}, key=lambda one: (one != FOLD, one.total))


def times_apart(first: float, second: float) -> float:
    return max(first / second, second / first)


def _moves(betting: Betting, wanted: Iterable[float]) -> list[Move]:
    moves = [FOLD, CALL] if betting.owed else [CHECK]
    allowed, depth = betting.raises(), depth_of(betting)
    if not allowed:
        return moves
    totals = (max(round(total), allowed[0]) for total in wanted)
    kept = {depth if total > _COMMITTED * depth else total for total in totals}
    return moves + [Move("raise_to", total) for total in sorted(kept)]
