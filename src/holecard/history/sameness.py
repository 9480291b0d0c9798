"""Telling the same hand, met twice, from two that only share a number."""

from hashlib import blake2b

from msgspec import msgpack

from holecard.history.heading import PastHand
from holecard.holdem.view import BoardDealt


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
