"""Telling the same hand, met twice, from two that only share a number."""

from hashlib import blake2b

from msgspec import json

from holecard.history.heading import PastHand
from holecard.holdem.view import Acted


def key_of(past: PastHand, place: str = "") -> int:
    """64 bits. `place` stands in for the number of a hand that has none.

    Two players' files of one hand differ in the cards known, and at some sites in the names too.
    """
    record, heading = past.record, past.heading
    button, players = record.terms.button, len(record.holes)
    moves = [((e.seat - button) % players, e.action) for e in record.events if type(e) is Acted]
    stacks = sorted([stack / 10**record.decimals for stack in record.terms.stacks])
    mark = (
        int(heading.when.timestamp())
        if heading.when
        else sorted([*record.names, *map(str, record.holes)])
    )
    facts = json.encode((heading.id or place, mark, stacks, moves, record.boards))
    return int.from_bytes(blake2b(facts, digest_size=8).digest())
