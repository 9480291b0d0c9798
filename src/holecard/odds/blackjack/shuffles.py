"""The simulator's shoe, and its shuffle: Fisher–Yates, on the numbers of SplitMix64.

Each place first picks the place that its card will come from. The cards are fetched later, a few
at a time, which the processor does while it waits for a round's look-ups.
"""

from typing import NamedTuple

import numpy as np

from holecard.odds.kernel import NO_HEAP, inner

ONE = np.uint64(1)  # unsigned places spare Numba its check for negative indexes
INLINE = {"forceinline": True, **NO_HEAP}
_STEP = np.uint64(0x9E3779B97F4A7C15)


class Shoe(NamedTuple):
    """Each array has room for the shoe, its reserve and a round more."""

    cards: np.ndarray  # as ranks, in 32 bits, which swap more quickly than bytes
    faces: np.ndarray  # the same as places in a pack, or none where no side bet needs them
    picks: np.ndarray
    running: np.ndarray  # twice the running count before each card; the first must be given
    tags: np.ndarray  # doubled, which makes them whole
    size: int
    cut: int


@inner(**NO_HEAP)
def pick(picks: np.ndarray, first: int, last: int, end: int, seed: np.uint64) -> np.uint64:
    """For each place from `first` to `last`, one from there to `end`. Returns the next seed."""
    for place in range(first, last):
        seed += _STEP
        bits = (seed ^ seed >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
        bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
        at, left = np.uint64(place), np.uint64(np.uint32(end - place))
        picks[at] = at + ((bits >> np.uint64(16)) * left >> np.uint64(48))
    return seed


@inner(**INLINE)
def fetch(shoe: Shoe, first: int, many: int) -> int:
    """Bring so many places their cards, and keep the count. Returns the next place."""
    cards, count = shoe.cards, shoe.running[np.uint64(first)]
    for ahead in range(many):
        at = np.uint64(first + ahead)
        source = np.uint64(shoe.picks[at])
        card = cards[source]
        cards[source] = cards[at]
        cards[at] = card
        count += shoe.tags[card]
        shoe.running[at + ONE] = count
    return first + many


@inner(**INLINE)
def shuffle(shoe: Shoe, first: int, last: int, discards: int, seed: np.uint64) -> np.uint64:
    """Pick for the places from `first` to `last`. Those past the shoe get its first `discards`."""
    cards, faces, size = shoe.cards, shoe.faces, shoe.size
    for place in range(discards if first == size else 0):
        cards[size + place] = cards[place]
        if len(faces):
            faces[size + place] = faces[place]
    seed = pick(shoe.picks, first, last, size if first < size else size + discards, seed)
    for place in range(first, last if len(faces) else 0):
        source = shoe.picks[place]
        faces[place], faces[source] = faces[source], faces[place]
    return seed
