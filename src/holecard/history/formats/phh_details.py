"""A PHH hand's optional fields: where and when it was played, and what was paid."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime, time
from typing import Any
from zoneinfo import ZoneInfo

from holecard.errors import InvalidInput
from holecard.history.amounts import as_sum, as_units
from holecard.history.formats import phh_names as names
from holecard.history.formats.phh_fields import amounts_at, bad_field
from holecard.history.heading import Heading
from holecard.history.payout import Payout
from holecard.holdem.record import HandRecord
from holecard.holdem.script import read_cards
from holecard.holdem.variant import BOARD_CARDS

_TOURNAMENT = re.compile(r"Tournament #(\d+)")


def heading_in(raw: Mapping[str, Any], record: HandRecord) -> Heading:
    """Play does not rest on these, so one that makes no sense is passed over."""

    def text(name: str) -> str:
        if type(value := raw.get(name, "")) is str:
            return value
        return str(value) if type(value) is int and value.bit_length() < 128 else ""

    def count(name: str) -> int:
        return raw[name] if type(raw.get(name)) is int and 0 < raw[name] < 1000 else 0

    asked = {kind: amount for _, kind, amount in record.terms.forced}
    players, seats = len(record.holes), raw.get("seats")
    has_seats = type(seats) is list and len(seats) == players
    has_seats = has_seats and all(type(seat) is int and 0 < seat < 100 for seat in raw["seats"])
    event = _TOURNAMENT.fullmatch(text("event"))
    stated = raw.get(names.BLINDS)
    has_blinds = type(stated) is list and [*map(type, stated)] == [int, int] and min(stated) >= 0
    return Heading(
        id=text("hand"),
        blinds=tuple(raw[names.BLINDS])
        if has_blinds
        else (asked.get("small_blind", 0), asked.get("big_blind", 0)),
        site=text("venue"),
        when=_when(raw),
        table=text("table"),
        seat_count=count("seat_count"),
        seats=tuple(raw["seats"]) if has_seats else (),
        currency=text("currency"),
        tournament=event[1] if event else "",
        level=count("level"),
        hero=count(names.HERO) - 1 if 0 < count(names.HERO) <= players else None,
    )


def _when(raw: Mapping[str, Any]) -> datetime | None:
    try:
        day = datetime(raw["year"], raw["month"], raw["day"])
        zone = ZoneInfo(raw["time_zone"]) if "/" in raw.get("time_zone", "") else UTC
        return datetime.combine(day, raw.get("time", time()), zone).astimezone(UTC)
    except (LookupError, TypeError, ValueError, OverflowError, OSError):
        return None


def details_of(heading: Heading, order: list[int]) -> dict[str, Any]:
    """The same fields, to be written. `order` is the places from the button's left."""
    number = heading.id.isascii() and heading.id.isdigit() and len(heading.id) < 19
    details: dict[str, Any] = {
        "venue": heading.site,
        "table": heading.table,
        "hand": int(heading.id) if number and heading.id[0] != "0" else heading.id,
    }
    if when := heading.when:
        details |= {"year": when.year, "month": when.month, "day": when.day}
        details |= {"time": when.time().replace(microsecond=0), "time_zone": "UTC"}
    details |= {
        "seat_count": heading.seat_count,
        "seats": [heading.seats[place] for place in order if heading.seats],
        "currency": heading.currency,
        "event": heading.tournament and f"Tournament #{heading.tournament}",
        "level": heading.level if heading.tournament else 0,
    }
    return {name: value for name, value in details.items() if value not in ("", 0, [])}


def payout_in(raw: Mapping[str, Any], players: int, decimals: int, pot: int) -> Payout:
    def row(name: str) -> list[int]:
        chips = amounts_at(raw, name, players) if name in raw or name == "winnings" else ()
        return [as_units(amount, decimals) for amount in chips]

    collected, third = row("winnings"), raw.get(names.THIRD_BOARD, "")
    rake = pot - sum(collected)
    if rake < 0 or not any(collected) or raw.get(names.RAKE) not in (None, as_sum(rake, decimals)):
        raise InvalidInput("bad_pot", "What is paid does not add up to what is won.")
    if type(third) is not str:
        raise bad_field(names.THIRD_BOARD)
    return Payout(
        collected=collected,
        rake=rake,
        from_site=row(names.FROM_SITE),
        bounties=row(names.BOUNTIES),
        third_board=read_cards(third, BOARD_CARDS, BOARD_CARDS) if third else (),
    )
