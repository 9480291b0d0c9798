"""A table's hands of poker, as one file for other programs."""

import hashlib
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from holecard.history.exports.source import Reader, Source
from holecard.history.formats import phh_writer, pokerstars_writer
from holecard.history.formats.phh_names import VENUE
from holecard.history.formats.pokerstars_writer import Heading
from holecard.holdem.record import HandRecord
from holecard.table.formats import format_for
from holecard.table.formats.levels import level_with
from holecard.table.records import DealRecord


def phh(source: Source, reader: Reader) -> Iterator[str]:
    for record, heading in _played(source):
        when = heading.when
        details: dict[str, Any] = {
            "venue": VENUE,
            "table": heading.table,
            "hand": heading.number,
            "year": when.year,
            "month": when.month,
            "day": when.day,
            "time": when.time().replace(microsecond=0),
            "time_zone": "UTC",
            "seat_count": heading.seat_count,
            "seats": heading.seats,
        }
        if heading.tournament:
            details |= {"event": f"Tournament #{heading.tournament}", "level": heading.level}
        hand = record.play.known_to(reader.seats_in(record))
        yield phh_writer.hand_text(hand, details, record.number)


def pokerstars(source: Source, reader: Reader) -> Iterator[str]:
    for record, heading in _played(source):
        yield pokerstars_writer.hand_text(record.play, heading, reader.seats_in(record))


def _played(source: Source) -> Iterator[tuple[DealRecord[HandRecord], Heading]]:
    # Histories get passed around, and the table's id would let their readers in.
    alias, setup = hashlib.sha256(source.table_id.encode()).hexdigest()[:8], source.setup
    for deal_id, record in source.deals():
        if record.play.result.void:
            continue
        heading = Heading(
            # A tracker drops a hand whose number it has met, and every room counts from 1.
            number=int(record.started) * 10**6 + deal_id % 10**6,
            when=datetime.fromtimestamp(record.started, UTC),
            table=f"{VENUE} {alias}",
            seat_count=setup.settings.seats,
            seats=tuple(one.seat + 1 for one in record.players),
            blinds=(record.rules["small_blind"], record.rules["big_blind"]),
            ante_with_button_blind=record.rules["ante"]
            if record.rules.get("button_blind")
            else None,
            tournament=None if format_for(setup.settings).is_cash else int(alias, 16) + 1,
            level=record.level or level_with(setup, record.rules["big_blind"]),
        )
        yield record, heading
