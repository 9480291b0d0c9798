"""Play that a spot fixes in advance."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from holecard.errors import InvalidInput
from holecard.odds.holdem.holdings import COUNT
from holecard.odds.holdem.ranges import parse_range
from holecard.solver.spot import Lock
from holecard.solver.tree import IP, OOP, Place, Tree, move_named


@dataclass(frozen=True)
class Locked:
    place: Place
    weights: NDArray[np.int64]  # for each move, of each of all holdings


def read_locks(tree: Tree, ranges: NDArray[np.int64]) -> list[Locked]:
    locks: dict[tuple[str, ...], Locked] = {}
    for number, lock in enumerate(tree.spot.locks, 1):
        try:
            locked = _read(lock, tree, ranges)
            if locks.setdefault(locked.place.line, locked) is not locked:
                raise InvalidInput("bad_lock", "That node is locked already.")
        except InvalidInput as error:
            raise InvalidInput(
                error.code, "Lock {number}: {reason}", number=number, reason=str(error)
            ) from None
    return list(locks.values())


def _read(lock: Lock, tree: Tree, ranges: NDArray[np.int64]) -> Locked:
    place = tree.follow(lock.at)
    if place.branch.kind not in (OOP, IP):
        raise InvalidInput("bad_lock", "Nobody is to act there.")
    if not lock.strategy:
        raise InvalidInput("bad_lock", "It needs a range for at least one move.")
    moves = list(place.branch.children)
    weights = np.zeros((len(moves), COUNT), np.int64)
    for move, text in lock.strategy.items():
        weights[moves.index(move_named(place.branch, move, place.line))] += parse_range(text)
    if not weights[:, ranges[place.branch.kind] > 0].any():
        raise InvalidInput("bad_lock", "It names none of the hands of the player who is to act.")
    return Locked(place, weights)
