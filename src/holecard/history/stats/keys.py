"""The hands that have been met, by their keys."""

from array import array
from collections import defaultdict
from functools import partial

_BUCKETS = 1 << 14


class Keys:
    """As a set of ints, a million would take eight times the memory."""

    def __init__(self) -> None:
        self._buckets: defaultdict[int, array[int]] = defaultdict(partial(array, "Q"))

    def is_new(self, key: int) -> bool:
        rest, place = divmod(key % 2**64, _BUCKETS)
        if new := rest not in self._buckets[place]:
            self._buckets[place].append(rest)
        return new
