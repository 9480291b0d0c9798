"""The one view: all that a guest may know of a table. Amounts are in units, times in seconds."""

from typing import Any, Literal

from msgspec import Struct

from holecard.blackjack.boxes import Box
from holecard.blackjack.view import View as BlackjackView
from holecard.deal import Option
from holecard.holdem.view import View as HoldemView
from holecard.table.orders import Departure, Waiting
from holecard.table.settings import Settings

DealView = BlackjackView | HoldemView
# "waiting" is between deals; "over" is a game without rebuys that has its winner.
Status = Literal["waiting", "playing", "paused", "over", "closed"]


class SeatView(Struct, frozen=True, omit_defaults=True, gc=False):
    """Fields at their defaults are left out on the wire."""

    name: str
    stack: int  # what is not staked; on credit, the profit so far
    dealt: int | None = None  # this seat's place in `deal.players`
    bet: int = 0  # all that is placed for the next round of blackjack
    ready: bool = False
    sitting_out: bool = False
    away: bool = False  # missed a clock, and is not waited for
    leaving: bool = False
    host: bool = False
    bot: str | None = None
    pending: int = 0  # chips that come or go when this deal ends
    straddle: bool = False  # at the next chance
    pick: str | None = None  # for dealer's choice
    boxes: tuple[Box, ...] = ()  # how `bet` is placed


class ShoeView(Struct, frozen=True, gc=False):
    seen: tuple[int, ...]  # since the shuffle, this deal's included: A 2 .. 9 T
    left: int
    size: int
    shuffle_next: bool  # the next round comes from a fresh shoe


class ShuffleView(Struct, frozen=True, gc=False):
    number: int  # of the shuffle in use; 0 before the first
    next_hash: str  # SHA-256 of the next shuffle's secret
    entropy: str | None  # what the viewer has added to the next shuffle


class LevelView(Struct, frozen=True, gc=False):
    number: int  # from 1: that of the view's `rules`
    time_left: float  # until the blinds rise; 0 means from the next hand
    next_small_blind: int
    next_big_blind: int
    first_rules: dict[str, Any]  # level 1's, which `configure` changes


class TournamentView(Struct, frozen=True, kw_only=True, gc=False):
    """At one table of many."""

    id: str
    name: str
    table: int  # this one's number
    players: int  # who are still in, at all its tables
    final: bool
    hand_for_hand: bool
    waiting: Waiting | None
    break_left: float | None


class NextHand(Struct, frozen=True, gc=False):
    """As things stand, at a table whose hands are not all alike."""

    variant: str
    limit: str
    bomb_pot: bool
    chooser: int | None  # the seat whose pick decides the game


class Place(Struct, frozen=True, gc=False):
    place: int  # shared by those who go out together with equal stacks
    name: str


class RequestView(Struct, frozen=True, gc=False):
    id: int
    kind: Literal["sit", "rebuy", "top_up"]
    name: str
    amount: int


class ChatLine(Struct, frozen=True, gc=False):
    seq: int
    at: float
    name: str
    text: str


class Notice(Struct, frozen=True, gc=False):
    """Something done to a player, which they might otherwise not understand."""

    seq: int
    # Removed by the host; a request declined; the seat moved to another device; or chips not
    # added, since the stack would pass the greatest buy-in.
    kind: Literal["removed", "declined", "moved", "lapsed"]
    name: str
    request: Literal["sit", "rebuy", "top_up"] | None = None
    amount: int = 0


class Upcoming(Struct, frozen=True):
    """The host's changes, which hold from the next deal."""

    rules: dict[str, Any]
    settings: Settings


class View(Struct, frozen=True, kw_only=True, tag_field="type", tag="view", gc=False):
    seq: int
    turn: int
    you: int | None  # the viewer's place in `seats`
    decimals: int
    seats: tuple[SeatView | None, ...]
    legal: tuple[Option, ...]
    game: str
    status: Status
    rules: dict[str, Any]  # those in force, with this level's blinds
    settings: Settings
    deal: DealView | None  # the open deal, or else the last one
    deal_number: int  # at this table, from 1
    names: tuple[str, ...]  # of `deal.players`, who may have left since
    host: bool = False  # whether the viewer is
    can: tuple[str, ...] = ()  # the viewer's commands outside `legal`, apart from the host's
    buy_in: Option | None = None  # the amounts for `sit` or `top_up`, where there is a choice
    time_left: float | None = None  # for the move, for the bets, or until the next hand
    time_bank: float = 0  # the viewer's
    shoe: ShoeView | None = None
    bank: int | None = None  # the house's chips, where they have a limit
    shuffle: ShuffleView | None = None
    level: LevelView | None = None
    places: tuple[Place, ...] = ()
    requests: tuple[RequestView, ...] = ()  # all for the host, else the viewer's own
    upcoming: Upcoming | None = None
    chat: tuple[ChatLine, ...] = ()  # the latest lines
    notice: Notice | None = None  # the latest for the viewer
    refilled: int = 0  # chips put into a bank that could not pay for the last round
    next_hand: NextHand | None = None
    bots: tuple[str, ...] = ()  # for the host: the kinds that can play here
    tournament: TournamentView | None = None
    departure: Departure | None = None  # the viewer's, once a tournament has taken their seat
    blind: bool = False  # the viewer came by the host's link, and is not shown this deal's cards
