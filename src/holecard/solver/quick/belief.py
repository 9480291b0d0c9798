"""What a move says of a player's range, given that people do not play just as solved."""

from typing import NamedTuple

from holecard.solver.floats import Array
from holecard.solver.quick.options import CALL, Options
from holecard.solver.quick.passes import SLIP_LOSS
from holecard.solver.quick.products import packed


class Belief(NamedTuple):
    # So much of a range stays as it was after any move, and of all raises count as the size made.
    doubt: float
    trusted: int | None = None  # a seat that is known to play as solved
    least_calls: float = 0  # of a range: people limp and call where a solution hardly does

    def narrowed(self, seat: int, weights: Array, options: Options, played: int, pot: int) -> Array:
        """Scaled so that the likeliest holding has a weight of 1."""
        doubt, made = 0 if seat == self.trusted else self.doubt, options.moves[played]
        alike = options.strategy[[move.action == made.action for move in options.moves]]
        kept = weights * (options.strategy[played] + doubt * alike.sum(axis=0))
        lacking = self.least_calls * weights.sum() - kept.sum()
        if made == CALL and lacking > 0:
            near = weights * nearness(options.values, pot)[played]
            kept = kept + near * min(lacking / near.sum(), 1)
        kept = (1 - doubt) * kept / kept.sum() + doubt * weights / weights.sum()
        return packed(kept / kept.max())


MILD = Belief(doubt=0.03, least_calls=0.12)


def nearness(values: Array, pot: int) -> Array:
    """How readily each hand slips into each move, as in the kernel: 1 where it loses nothing."""
    slack = SLIP_LOSS * pot
    near: Array = (slack / (slack + values.max(axis=0) - values)) ** 3
    return near
