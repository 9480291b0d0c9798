"""What a solved decision looks like from outside, whether it was looked up or worked out."""

from typing import Literal, NamedTuple

from holecard.solver.floats import Array


class Move(NamedTuple):
    action: Literal["fold", "check", "call", "raise_to"]
    total: int = 0  # the bet on this street after a raise; 0 for any other move


FOLD, CHECK, CALL = Move("fold"), Move("check"), Move("call")


class Options(NamedTuple):
    """The arrays are by move, and then by each of `HOLDINGS`."""

    moves: tuple[Move, ...]
    strategy: Array
    values: Array  # in the hand's own units, with folding now as 0
