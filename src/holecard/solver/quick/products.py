"""Products of small matrices. BLAS would wake threads for them, which costs more than the work."""

import numpy as np

from holecard.odds.kernel import NO_HEAP, kernel
from holecard.solver.floats import WIDTH, Array, every, load, store

ROWS = 4  # worked out at once


@kernel(**NO_HEAP)
def multiply(left: Array, right: Array, product: Array) -> None:
    """The product's rows must be a multiple of `ROWS`, and its columns of `WIDTH`."""
    width = right.shape[1]
    for row in range(0, len(left), ROWS):
        for column in range(0, width, WIDTH):
            first = second = third = fourth = every(0.0)
            for term in range(len(right)):
                floats = load(right, term * width + column)
                first += every(left[row, term]) * floats
                second += every(left[row + 1, term]) * floats
                third += every(left[row + 2, term]) * floats
                fourth += every(left[row + 3, term]) * floats
            store(product, row * width + column, first)
            store(product, (row + 1) * width + column, second)
            store(product, (row + 2) * width + column, third)
            store(product, (row + 3) * width + column, fourth)


def packed(matrix: Array) -> Array:
    return np.ascontiguousarray(matrix, np.float32)


def times(left: Array, right: Array) -> Array:
    product = np.empty((len(left), right.shape[1]), np.float32)
    multiply(packed(left), packed(right), product)
    return product
