"""What a tournament hands over to be kept. A field, once released, keeps its meaning.

Each line of its log is committed with the rows that it changed, so nothing is ever replayed.
"""

from typing import Any, Literal

from msgspec import Struct

from holecard.tournament.commands import Command
from holecard.tournament.plan import Plan

Status = Literal["registering", "playing", "paused", "over"]


class Entry(Struct, frozen=True):
    seq: int
    at: float  # seconds since 1970
    guest: str | None  # None for the room's own commands
    command: Command


class Entrant(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    player: str  # at every table: the guest who registered, or a bot's id
    guest: str  # whose device has the seat
    name: str
    number: int  # in the order of registration
    stack: int  # after the last hand that was reported
    bot: str | None = None
    entries: int = 1
    table: str | None = None  # the latest that they sat at
    # Once they have a place: when, and how well among those who went together. More is better.
    out: tuple[int, int] | None = None


class TableRecord(Struct):
    id: str
    step: int = 0  # the `seq` of its last order
    closed: bool = False


class Record(Struct, kw_only=True):
    """All but the entrants."""

    seq: int
    at: float
    director: str
    rules: dict[str, Any]
    settings: dict[str, Any]
    plan: Plan
    status: Status = "registering"
    started: float | None = None
    level: int = 1
    level_began: float = 0  # moved on by the length of any pause or outage since
    paused_at: float | None = None
    announced: int = 0  # the `seq` of the last change that every table must hear of at once
    registered: int = 0  # the last entrant's number
    outs: int = 0  # how many times players have gone out
    tables: list[TableRecord] = []  # by number


class Change(Struct):
    """It is committed whole, and together with the changes that it orders at the tables."""

    entry: Entry
    record: Record
    entrants: list[Entrant]  # who are new or changed
    withdrawn: list[str]  # players
