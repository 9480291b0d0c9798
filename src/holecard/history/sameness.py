"""Telling the same hand, met twice, from two that only share a number."""

from array import array
from collections import defaultdict
from functools import partial
from hashlib import blake2b

from msgspec import msgpack

from holecard.history.heading import PastHand
from holecard.holdem.view import BoardDealt

_BUCKETS = 1 << 14


def key_of(past: PastHand, place: str = "") -> int:
    """64 bits. `place` stands in for the number of a hand that has none.

    Two players' files of one hand differ in the cards known, and at GGPoker in the names too.
    """
    record, heading, chip = past.record, past.heading, 10**past.record.decimals
    ending = record.result.stacks if record.result else [len(record.events)]
    facts = (
        heading.id or place,
        int(heading.when.timestamp()) if heading.when else sorted(record.holes),
        [] if heading.site == "GGPoker" else sorted(record.names),
        [stack / chip for stack in sorted(record.terms.stacks) + sorted(ending)],
        [event.cards for event in record.events if type(event) is BoardDealt],
    )
    return int.from_bytes(blake2b(msgpack.encode(facts), digest_size=8).digest())


class Keys:
    """Of the hands met so far. As a set of ints, a million would take eight times the memory."""

    def __init__(self) -> None:
        self._buckets: defaultdict[int, array[int]] = defaultdict(partial(array, "Q"))

    def is_new(self, key: int) -> bool:
        rest, place = divmod(key % 2**64, _BUCKETS)
        if new := rest not in self._buckets[place]:
            self._buckets[place].append(rest)
        return new
