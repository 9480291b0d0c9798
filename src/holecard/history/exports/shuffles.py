"""What it takes to check a table's shuffles: the secrets that are out, and the cards as seen."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct, convert, json
from msgspec.structs import asdict

from holecard.history.exports.source import Reader, Source
from holecard.history.proof import FORMAT, DealProof, ShuffleProof
from holecard.table.records import DealRecord, ShuffleRecord
from holecard.table.shuffle import shuffled_packs


def proof(source: Source, reader: Reader) -> Iterator[str]:
    revealed = source.revealed
    # The deals come first, so that one dealt during the download still finds its shuffle.
    yield f'{{"format": "{FORMAT}",\n"deals": ['
    yield from _listed(_deal(record, reader) for _, record in source.deals())
    yield '\n],\n"shuffles": ['
    yield from _listed(_shuffle(record, revealed) for record in source.shuffles())
    yield "\n]}\n"


def _listed(entries: Iterable[Struct]) -> Iterator[str]:
    for place, entry in enumerate(entries):
        yield f"{',' if place else ''}\n{json.encode(entry).decode()}"


def _shuffle(record: ShuffleRecord, revealed: int) -> ShuffleProof:
    secret = order = None
    if record.number <= revealed:
        secret = record.secret
        cards = shuffled_packs(secret, record.entropy, record.packs, record.without)
        order = " ".join(map(str, cards))
    return convert(asdict(record) | {"secret": secret, "order": order}, ShuffleProof)


def _deal(record: DealRecord[Any], reader: Reader) -> DealProof:
    """The cards are those that people were shown, never the record's own list of what it drew."""
    draws, players = record.play.draws(reader.seats_in(record)), record.players
    cards = " ".join(card for card, _ in draws)
    to = tuple(players[to].name if isinstance(to, int) else to for _, to in draws)
    return DealProof(record.number, record.shuffle, record.offset, cards, to)
