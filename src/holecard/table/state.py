"""What a table holds. The modules beside this one change it; none of it is stored as it is."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from holecard.blackjack.boxes import Box
from holecard.cards import Card
from holecard.cards.deck import with_on_top
from holecard.deal import AnyDeal, Option
from holecard.errors import IllegalAction
from holecard.table import aliases, shuffle
from holecard.table.records import (
    VERSION,
    DealRecord,
    LedgerKind,
    LedgerLine,
    Opening,
    RequestRecord,
    ShuffleRecord,
)
from holecard.table.settings import Settings, Setup
from holecard.table.view import ChatLine, Notice

_MAX_NOTICES = 32  # people who have left are remembered, but not for ever

Deal = TypeVar("Deal", bound=AnyDeal)
Mint = Callable[[], str]


@dataclass(slots=True, eq=False)
class Seat:
    index: int
    player: str
    name: str
    stack: int  # bets come off it only when the deal is settled
    turn: int
    time_bank: float
    bot: str | None = None
    boxes: tuple[Box, ...] = ()  # bet on for the next round of blackjack
    ready: bool = False
    sitting_out: bool = False
    away_since: float | None = None
    entropy: str | None = None
    dealt: int | None = None  # its place in the open deal
    leaving: bool = False
    pending: tuple[tuple[LedgerKind, int], ...] = ()
    straddle: bool = False  # at the next chance
    pick: str | None = None  # for dealer's choice

    @property
    def bet(self) -> int:
        return sum([box.staked for box in self.boxes]) if self.boxes else 0

    def clear_bet(self) -> None:
        self.boxes, self.ready = (), False

    @property
    def absent(self) -> bool:
        """The table moves for them at once."""
        return self.leaving or (self.sitting_out and self.away_since is not None)

    @property
    def pending_chips(self) -> int:
        return sum(amount for _, amount in self.pending) if self.pending else 0


@dataclass(slots=True, kw_only=True)
class OpenDeal(Generic[Deal]):
    opening: Opening
    deal: Deal
    seats: list[Seat]
    started: float
    moves: list[tuple[int, str, int | None]] = field(default_factory=list)
    banked: bool = False  # the player to act is on their time bank

    def make(self, place: int, kind: str, amount: int | None) -> None:
        self.deal.apply(place, Option(kind, amount, amount))
        self.moves.append((place, kind, amount))


@dataclass(slots=True)
class Step:
    """The command being run, and what it has done that must be kept."""

    now: float
    mint: Mint
    version: int = VERSION
    secrets: list[str] = field(default_factory=list)
    ledger: list[LedgerLine] = field(default_factory=list)
    chat: list[ChatLine] = field(default_factory=list)
    deals: list[DealRecord[Any]] = field(default_factory=list)
    shuffles: list[ShuffleRecord] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class State:
    setup: Setup
    host: str
    seats: list[Seat | None]
    next_secret: str
    step: Step
    next_hash: str = field(init=False)
    seq: int = 1
    tournament: str | None = None  # the one that directs it
    upcoming: Setup | None = None
    host_gone: bool = False
    aliases: dict[str, str] = field(default_factory=dict)
    unseen: dict[str, int] = field(default_factory=dict)
    requests: list[RequestRecord] = field(default_factory=list)
    notices: dict[str, Notice] = field(default_factory=dict)
    merged: dict[str, str] = field(default_factory=dict)
    chat: tuple[ChatLine, ...] = ()
    paused: bool = False
    closed: bool = False
    deadline: float | None = None
    played: float = 0
    deals: int = 0
    shuffle: ShuffleRecord | None = None
    open: OpenDeal[AnyDeal] | None = None
    last: DealRecord[Any] | None = None
    on_top: Sequence[Card] = ()
    salvaging: bool = False  # the log did not replay, and the table waits for a Void

    def __post_init__(self) -> None:
        self.next_hash = shuffle.commitment(self.next_secret)

    @property
    def frozen(self) -> bool:
        """The open deal takes no more moves, and will be void."""
        return self.salvaging and self.open is not None

    @property
    def settings(self) -> Settings:
        return self.setup.settings

    @property
    def coming(self) -> Setup:
        """That of the next deal."""
        return self.upcoming or self.setup

    @property
    def now(self) -> float:
        return self.step.now

    def player(self, guest: str) -> str:
        return self.aliases.get(guest, guest)

    def holder(self, player: str) -> str:
        return aliases.holder(self.aliases, player)

    def hand_seat(self, player: str, guest: str) -> None:
        if stranger := aliases.hand_over(self.aliases, player, guest, self.seq):
            seat = self.seat_of(player)
            self.tell(stranger, Notice(self.seq, "moved", seat.name if seat else ""))

    def is_blind(self, player: str | None) -> bool:
        """Whether their cards in the latest deal are hidden from them."""
        return 0 < self.deals <= self.unseen.get(player or "", 0)

    def seated(self) -> Iterator[Seat]:
        return filter(None, self.seats)

    def seat_of(self, player: str | None) -> Seat | None:
        for seat in self.seats:
            if seat and seat.player == player:
                return seat
        return None

    def seat_at(self, index: int) -> Seat:
        seat = self.seats[index] if 0 <= index < len(self.seats) else None
        if seat is None:
            raise IllegalAction("no_such_player", "Nobody is in that seat.")
        return seat

    def to_act(self) -> Seat | None:
        if self.open is None or (index := self.open.deal.to_act) is None:
            return None
        return self.open.seats[index]

    def start_clock(self) -> None:
        self.deadline = self.now + self.settings.clock if self.settings.clock else None

    def tell(self, player: str, notice: Notice) -> None:
        self.notices.pop(player, None)
        self.notices = dict([*self.notices.items(), (player, notice)][-_MAX_NOTICES:])

    def write_ledger(self, player: str, name: str, kind: LedgerKind, amount: int) -> None:
        self.step.ledger.append(LedgerLine(self.seq, self.now, player, name, kind, amount))

    def shuffle_packs(self, packs: int, without: str = "") -> list[Card]:
        """Shuffle by the secret whose hash is out, and publish the hash of the next."""
        secret, entropy = self.next_secret, tuple(s.entropy for s in self.seated() if s.entropy)
        number = self.shuffle.number + 1 if self.shuffle else 1
        self.shuffle = ShuffleRecord(
            number, shuffle.METHOD, packs, self.next_hash, secret, entropy, without
        )
        self.step.shuffles.append(self.shuffle)
        self.next_secret = self.step.mint()
        self.next_hash = shuffle.commitment(self.next_secret)
        self.step.secrets.append(self.next_secret)
        # Entropy that the server knew before it chose a secret would be worth nothing.
        for seat in self.seated():
            seat.entropy = None
        top, self.on_top = [card for card in self.on_top if str(card)[0] not in without], ()
        return with_on_top(top, shuffle.shuffled_packs(secret, entropy, packs, without))
