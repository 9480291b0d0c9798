"""Where and when a hand was played, and for what."""

from datetime import datetime

from msgspec import Struct

from holecard.holdem.record import HandRecord

OUR_SITE = "holecard"


class Heading(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """It is stored as it is, so a new field needs a default. Amounts are in the record's units."""

    id: str  # the site's own hand number; empty if the file gives none
    blinds: tuple[int, int]
    site: str = ""
    when: datetime | None = None  # with its zone; UTC is assumed where a file gives none
    table: str = ""
    seat_count: int = 0
    seats: tuple[int, ...] = ()  # each player's, from 1
    currency: str = ""  # such as "USD"; empty for play chips and in tournaments
    tournament: str = ""  # its number
    level: int = 0
    hero: int | None = None  # the place of the player whose history it is

    @property
    def is_dated(self) -> bool:
        return bool(self.id and self.when)


class PastHand(Struct, frozen=True):
    """All that is known of a hand, whether it was played here or read from a file."""

    record: HandRecord
    heading: Heading
