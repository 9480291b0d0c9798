"""The shape of the work that answers a question of equity."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from holecard.errors import InvalidInput


@dataclass(frozen=True)
class Job:
    """Work in chunks: `tally(start, stop)` counts a part of `range(size)`."""

    tally: Callable[[int, int], NDArray[np.float64]]
    size: int
    chunk: int
    # On one ordinary core. It comes from the question alone, so every machine refuses alike.
    seconds: float
    exact: bool = True


def no_fit() -> InvalidInput:
    return InvalidInput(
        "impossible_ranges",
        "These hands and ranges cannot all be dealt at once, or too rarely to sample.",
    )
