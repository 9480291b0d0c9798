"""What passes between a tournament and its tables. The log stores these as they are."""

from typing import Literal

from msgspec import Struct

# Why no hand is being dealt: a break; the other tables, hand for hand or before the final one; or
# too few players.
Waiting = Literal["break", "tables", "players"]


class Blinds(Struct, frozen=True, omit_defaults=True):
    small_blind: int
    big_blind: int
    ante: int = 0
    big_blind_ante: int = 0


class Bulletin(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """How the tournament stands, for one table. Times are seconds since 1970."""

    name: str
    number: int  # the table's
    players: int  # who are still in
    level: int
    blinds: Blinds
    next_blinds: Blinds
    level_ends: float | None
    break_ends: float | None = None  # of the break that is being taken
    paused_at: float | None = None
    final: bool = False
    hand_for_hand: bool = False
    waiting: Waiting | None = None


class Traveller(Struct, frozen=True, omit_defaults=True):
    """All of a seat that goes with its player from table to table."""

    player: str
    guest: str  # whose device has the seat
    name: str
    stack: int
    bot: str | None = None
    sitting_out: bool = False
    time_bank: float | None = None  # None is a full one


class Arrival(Struct, frozen=True):
    who: Traveller
    lot: int | None  # it draws among the free seats; None takes the worst


class Departure(Struct, frozen=True, gc=False):
    """Where a player went: to another `table`, or out in a `place`."""

    table: str | None = None
    place: int | None = None


class Report(Struct, frozen=True):
    """A table between two hands. This one is not stored."""

    ended: float  # the last hand
    ready_at: float  # when that hand has been seen, and the next may come
    players: tuple[Traveller, ...]  # from the next big blind round
    began_with: dict[str, int]  # each player's stack in the last hand
    bulletin: Bulletin | None
