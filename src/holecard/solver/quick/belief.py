"""What a move says of a player's range, given that people do not play just as solved."""

from typing import NamedTuple

from holecard.solver.floats import Array
from holecard.solver.quick.options import Options
from holecard.solver.quick.products import packed


class Belief(NamedTuple):
    # So much of a range stays as it was after any move, and of all raises count as the size made.
    doubt: float
    trusted: int | None = None  # a seat that is known to play as solved

    def narrowed(self, seat: int, weights: Array, options: Options, played: int) -> Array:
        """Scaled so that the likeliest holding has a weight of 1."""
        doubt, made = 0 if seat == self.trusted else self.doubt, options.moves[played]
        alike = options.strategy[[move.action == made.action for move in options.moves]]
        kept = weights * (options.strategy[played] + doubt * alike.sum(axis=0))
        kept = (1 - doubt) * kept / kept.sum() + doubt * weights / weights.sum()
        return packed(kept / kept.max())


MILD = Belief(0.03)
