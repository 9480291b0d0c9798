"""A table's hands of poker, as one file for other programs."""

import hashlib
from collections.abc import Iterator
from datetime import UTC, datetime

from holecard.history.exports.source import Reader, Source
from holecard.history.formats import phh_writer, pokerstars_writer
from holecard.history.heading import OUR_SITE, Heading, PastHand
from holecard.holdem.record import HandRecord
from holecard.table.formats import format_for
from holecard.table.formats.levels import level_with
from holecard.table.records import DealRecord


def phh(source: Source, reader: Reader) -> Iterator[str]:
    for record, past in played_hands(source, reader):
        yield phh_writer.hand_text(past.record, past.heading, record.number)


def pokerstars(source: Source, reader: Reader) -> Iterator[str]:
    for record, past in played_hands(source, reader):
        yield pokerstars_writer.hand_text(past, reader.seats_in(record))


def played_hands(
    source: Source, reader: Reader
) -> Iterator[tuple[DealRecord[HandRecord], PastHand]]:
    """Each `PastHand` has only the cards that the reader saw."""
    for deal_id, record in source.deals():
        if not record.play.result.void:
            yield record, past_hand(source, reader, deal_id, record)


def past_hand(
    source: Source, reader: Reader, deal_id: int, record: DealRecord[HandRecord]
) -> PastHand:
    setup, event = source.setup, _alias(source.tournament or source.table_id)
    heading = Heading(
        # A tracker drops a hand whose number it has met, and every room counts from 1.
        id=str(int(record.started) * 10**6 + deal_id % 10**6),
        blinds=(record.rules["small_blind"], record.rules["big_blind"]),
        site=OUR_SITE,
        when=datetime.fromtimestamp(record.started, UTC),
        table=f"{OUR_SITE} {_alias(source.table_id)}",
        seat_count=setup.settings.seats,
        seats=tuple(one.seat + 1 for one in record.players),
        tournament="" if format_for(setup.settings).is_cash else str(int(event, 16) + 1),
        level=record.level or level_with(setup, record.rules["big_blind"]),
        hero=reader.place_in(record),
    )
    return PastHand(record.play.known_to(reader.seats_in(record)), heading)


def _alias(secret_id: str) -> str:
    """Histories get passed around, and an id would let their readers in."""
    return hashlib.sha256(secret_id.encode()).hexdigest()[:8]
