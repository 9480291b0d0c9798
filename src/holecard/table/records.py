"""What a table hands over to be kept. Declared apart from its state, which is free to change.

A field, once released, keeps its meaning; a new one needs a default. Anything else needs a new
`VERSION` and a step in `stored`. A `player` is the id of the guest who first took that part.
"""

from collections.abc import Collection
from typing import Any, Generic, Literal, Protocol, TypeVar

from msgspec import Struct

from holecard.blackjack.boxes import Box
from holecard.cards.card import BY_TEXT, Card
from holecard.errors import HolecardError
from holecard.table.commands import Command
from holecard.table.orders import Blinds, Bulletin, Departure
from holecard.table.view import ChatLine, Notice, Place

VERSION = 2
BOT = "bot:"  # how a bot's id begins
NOBODY = "nobody"  # the host of a table that a tournament directs
HOUSE = "house"
HOUSE_NAME = "Dealer"

LedgerKind = Literal["buy_in", "rebuy", "top_up", "host", "cash_out", "bank", "refill"]


class TooNew(HolecardError):
    """A record has a version, a game, a rule or a command that is not known here."""


def too_new(detail: str) -> TooNew:
    return TooNew(
        "newer_database",
        "This table was written by a newer version of holecard ({detail}). Upgrade the server.",
        detail=detail[:200],
    )


class Entry(Struct, frozen=True, omit_defaults=True):
    """One line of the log. Replaying the lines after a snapshot gives the table back."""

    seq: int
    at: float  # seconds since 1970
    guest: str | None  # None for the room's own commands
    command: Command
    secrets: tuple[str, ...] = ()  # made for later shuffles while it ran
    version: int = 1  # that carried it out, since a replay must do just what was done then


class LedgerLine(Struct, frozen=True):
    """Chips that came to the table, or with a negative amount left it."""

    seq: int
    at: float
    player: str  # HOUSE for the dealer's bank
    name: str
    kind: LedgerKind
    amount: int


class Participant(Struct, frozen=True):
    player: str
    name: str
    seat: int  # at the table
    before: int  # the stack; on credit, the profit so far
    after: int


class Played(Protocol):
    """A game's own record of a finished deal."""

    def view(self, seat: int | None) -> Any:
        """What a seat saw at the end. None is a spectator."""

    def draws(self, seats: Collection[int]) -> list[tuple[str, int | str]]:
        """Each card in the order drawn, "??" unless it was public or these seats', and the seat
        that got it or else a name for its place.
        """


Play = TypeVar("Play", bound=Played)


class DealRecord(Struct, Generic[Play], frozen=True, kw_only=True):
    """A finished deal. It is handed over again, whole, when more of its cards are shown."""

    game: str
    number: int  # at this table
    started: float
    ended: float
    rules: dict[str, Any]
    level: int = 0  # of the blinds; 0 where it is not known
    players: tuple[Participant, ...]
    play: Play  # with every player's cards: secret
    shuffle: int  # the number of the shuffle that it was dealt from
    offset: int  # how many of that shuffle's cards had gone before
    cards: tuple[str, ...]  # all that were drawn, in order: secret

    def place_of(self, player: str | None) -> int | None:
        for place, one in enumerate(self.players):
            if one.player == player:
                return place
        return None

    def view(self, player: str | None = None) -> Any:
        """The deal as a player saw it end, or else as a spectator did."""
        return self.play.view(self.place_of(player))


class ShuffleRecord(Struct, frozen=True):
    number: int
    method: str
    packs: int
    hash: str
    secret: str  # not to be shown while `number` is above the table's `revealed`
    entropy: tuple[str, ...]
    without: str = ""  # the ranks that were taken out once it was shuffled


class SeatRecord(Struct, frozen=True, omit_defaults=True):
    player: str
    name: str
    stack: int
    turn: int
    time_bank: float
    bot: str | None = None
    bet: int = 0
    ready: bool = False
    sitting_out: bool = False
    away_since: float | None = None
    entropy: str | None = None
    dealt: int | None = None
    leaving: bool = False
    pending: tuple[tuple[LedgerKind, int], ...] = ()
    straddle: bool = False
    pick: str | None = None
    boxes: tuple[Box, ...] = ()  # how `bet` is placed; with none, all of it is on one


class RequestRecord(Struct, frozen=True):
    id: int
    kind: Literal["sit", "rebuy", "top_up"]
    player: str
    name: str
    amount: int
    seat: int | None = None


class DirectedRecord(Struct, frozen=True):
    step: int
    bulletin: Bulletin | None
    blinds: Blinds | None
    departures: dict[str, Departure]


class FormatRecord(Struct, frozen=True):
    level: int = 1
    places: tuple[Place, ...] = ()
    directed: DirectedRecord | None = None


class Opening(Struct, frozen=True):
    """All that a deal is made from."""

    seats: tuple[int, ...]  # of those dealt in
    stacks: tuple[int, ...]  # given to the deal; on credit they are not the seats'
    rules: dict[str, Any]
    terms: Any  # whatever else the game needs
    cards: tuple[str, ...]  # the deck in order, and any reserve behind it: secret
    offset: int = 0  # how many of the shuffle's cards have gone before

    def deck(self) -> list[Card]:
        return [BY_TEXT[card] for card in self.cards]


class OpenRecord(Struct, frozen=True):
    opening: Opening
    started: float
    moves: tuple[tuple[int, str, int | None], ...]  # place in the deal, kind, amount
    banked: bool


class Snapshot(Struct, frozen=True, kw_only=True):
    """A table as it stands: no ledger, chat or past deals, so its size does not grow."""

    seq: int
    at: float
    game: str
    rules: dict[str, Any]
    settings: dict[str, Any]
    host: str
    host_gone: bool
    seats: tuple[SeatRecord | None, ...]
    aliases: dict[str, str]  # guest to player, where a seat was moved
    requests: tuple[RequestRecord, ...]
    paused: bool
    closed: bool
    deadline: float | None
    played: float  # seconds of play, for the levels
    deals: int
    shuffle: ShuffleRecord | None  # the one in use
    next_secret: str
    dealer: Any  # the game's own record
    format: FormatRecord
    open: OpenRecord | None = None
    upcoming: dict[str, Any] | None = None  # the rules and settings from the next deal
    notices: dict[str, Notice] = {}  # by player
    merged: dict[str, str] = {}  # player to the one whose row of the ledger they share
    tournament: str | None = None  # the one that directs it
    # By player, once the host has moved their seat: the last deal whose cards it does not show.
    unseen: dict[str, int] = {}


class Change(Struct):
    """All that one command did. It is committed whole, before anyone hears of it."""

    entry: Entry
    ledger: list[LedgerLine]
    chat: list[ChatLine]
    deals: list[DealRecord[Any]]
    shuffles: list[ShuffleRecord]
    snapshot: Snapshot | None  # it includes `entry`
