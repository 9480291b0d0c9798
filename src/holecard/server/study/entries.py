"""Hands as they are kept for study: in compressed batches, with their facts worked out."""

import zlib
from collections.abc import Sequence

from msgspec import Raw, Struct, json
from msgspec.structs import replace

from holecard.history.heading import PastHand
from holecard.history.stats.facts import HandFacts, PlayerFacts, facts_of
from holecard.history.stats.play import STATISTICS
from holecard.holdem.view import BoardDealt, Won
from holecard.store.uploads import Batch

BATCH = 200  # hands


class Cast(Struct, frozen=True, gc=False, array_like=True):
    """The start of an entry, which can be read without the rest."""

    hero: int | None
    names: tuple[str, ...]


class Entry(Cast, frozen=True, gc=False, array_like=True):
    key: int  # equal for the same hand met twice
    number: int  # in its upload, or at its table
    hand: HandFacts  # without its players
    players: tuple[Raw, ...]  # each a `Player`, read only if it is the one being studied
    board: str
    pot: int


class Player(Struct, frozen=True, gc=False, array_like=True):
    facts: PlayerFacts
    hole: str


class Kept(Struct, frozen=True):
    """It is stored as it is, so a new field needs a default."""

    key: int
    past: PastHand


# It changes with the facts' shape. Add to the list when only their meaning changes.
_SHAPES = [shape.__struct_fields__ for shape in (Entry, Player, HandFacts, PlayerFacts)]
VERSION = zlib.crc32(repr([_SHAPES, STATISTICS]).encode())

read_player = json.Decoder(Player).decode


def entry_of(kept: Kept, number: int) -> Entry:
    """Of a hand that was finished, and is not void."""
    record, facts = kept.past.record, facts_of(kept.past)
    assert facts
    players = map(Player, facts.players, map(" ".join, record.holes))
    streets = [e.cards for e in record.events if type(e) is BoardDealt and not e.board]
    return Entry(
        kept.past.heading.hero,
        record.names,
        kept.key,
        number,
        replace(facts, players=[]),
        tuple([Raw(json.encode(player)) for player in players]),
        " ".join([card for cards in streets for card in cards]),
        record.rake + sum([e.amount for e in record.events if type(e) is Won]),
    )


def batch_of(number: int, hands: Sequence[Kept]) -> Batch:
    entries = [entry_of(kept, place) for place, kept in enumerate(hands, number * BATCH)]
    return Batch(number, VERSION, *(zlib.compress(json.encode(one)) for one in (entries, hands)))


def facts_text(batch: Batch) -> bytes:
    """Its entries, as JSON."""
    if batch.version != VERSION:
        batch = batch_of(batch.number, json.decode(zlib.decompress(batch.hands), type=list[Kept]))
    return zlib.decompress(batch.facts)


def hand_in(hands: bytes, number: int) -> PastHand | None:
    """The upload's hand of that number, from its batch."""
    found = json.decode(zlib.decompress(hands), type=list[Raw])[number % BATCH :]
    return json.decode(found[0], type=Kept).past if found else None
