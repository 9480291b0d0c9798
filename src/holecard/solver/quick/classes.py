"""Holdings sorted into a few classes of like strength, by k-means."""

import numpy as np

from holecard.odds.kernel import NO_HEAP, inner, kernel
from holecard.solver.floats import Array

_REFINEMENTS = 2


@kernel
def classes_of(traits: Array, count: int) -> Array:
    """`traits` has a column for each holding. Each new class starts at the one worst served."""
    size = traits.shape[1]
    classes, gaps = np.zeros(size, np.int64), np.full(size, np.inf, np.float32)
    centres, spare = np.zeros((count, len(traits)), np.float32), np.zeros(size, np.float32)
    for number in range(count):
        worst = gaps.argmax()
        for trait in range(len(traits)):
            centres[number, trait] = traits[trait, worst]
        _claim(traits, centres[number], number, classes, gaps, spare)
    for _ in range(_REFINEMENTS):
        members = np.zeros(count, np.float32)
        for holding in range(size):
            number = classes[holding]
            members[number] += 1
            for trait in range(len(traits)):
                gap = traits[trait, holding] - centres[number, trait]
                centres[number, trait] += gap / members[number]
            gaps[holding] = np.inf
        for number in range(count):
            _claim(traits, centres[number], number, classes, gaps, spare)
    return classes


@inner(**NO_HEAP)
def _claim(
    traits: Array, centre: Array, number: int, classes: Array, gaps: Array, spare: Array
) -> None:
    """Give a class the holdings that are nearer to it than to their own."""
    for holding in range(len(spare)):
        spare[holding] = 0
    for trait in range(len(traits)):
        middle = centre[trait]
        for holding in range(len(spare)):
            gap = traits[trait, holding] - middle
            spare[holding] += gap * gap
    for holding in range(len(spare)):
        classes[holding] = number if spare[holding] < gaps[holding] else classes[holding]
        gaps[holding] = min(spare[holding], gaps[holding])
