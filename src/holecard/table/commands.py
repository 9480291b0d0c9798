"""Everything that can be asked of a table. Amounts are in units.

The log stores these as they are, so a tag or a field, once released, keeps its meaning.
"""

from typing import Any

from holecard.deal import Tagged
from holecard.table.orders import Arrival, Bulletin, Departure
from holecard.table.view import Place


class Move(Tagged, frozen=True, tag="move"):
    """An entry of the view's `legal`. On the wire, `kind` is the command's `type`."""

    kind: str
    turn: int
    amount: int | None = None
    entropy: str | None = None  # as that command, which this spares a commit


class Sit(Tagged, frozen=True, tag="sit"):
    name: str
    seat: int | None = None  # the first free one by default
    amount: int | None = None  # within the view's `buy_in`


class Leave(Tagged, frozen=True, tag="leave"):
    """Cash out: at once, or when the deal that one is in ends."""


class SitOut(Tagged, frozen=True, tag="sit_out"):
    """Keep the seat, but be dealt no cards."""


class SitIn(Tagged, frozen=True, tag="sit_in"):
    """Come back."""


class TopUp(Tagged, frozen=True, tag="top_up"):
    """Buy more chips: at once, or when the deal that one is in ends."""

    amount: int


class ClearBet(Tagged, frozen=True, tag="clear_bet"):
    """Take every bet back before the cards come."""


class Show(Tagged, frozen=True, tag="show"):
    """Show one's cards after a hand."""


class Rabbit(Tagged, frozen=True, tag="rabbit"):
    """After a hand, turn up for everyone the cards that would have come."""


class Straddle(Tagged, frozen=True, tag="straddle"):
    """Straddle the next time that one is on the big blind's left."""

    on: bool = True


class PickGame(Tagged, frozen=True, tag="pick_game"):
    """One of the table's `games`, for whenever one has the button."""

    game: str


class TimeBank(Tagged, frozen=True, tag="time_bank"):
    """Add one's extra time to this decision. What is not used is kept."""


class Chat(Tagged, frozen=True, tag="chat"):
    text: str


class Entropy(Tagged, frozen=True, tag="entropy"):
    """Add randomness to the next shuffle: 1 to 64 letters and digits."""

    value: str


class Pause(Tagged, frozen=True, tag="pause"):
    """Stop play and every clock."""


class Resume(Tagged, frozen=True, tag="resume"):
    """Play on, with fresh clocks."""


class Configure(Tagged, frozen=True, tag="configure"):
    """Change some rules and settings, from the next deal."""

    rules: dict[str, Any] = {}  # noqa: RUF012 - msgspec copies it
    settings: dict[str, Any] = {}  # noqa: RUF012


class BombPot(Tagged, frozen=True, tag="bomb_pot"):
    """Make the next hand a bomb pot, or take that back."""

    on: bool = True


class AddBot(Tagged, frozen=True, tag="add_bot"):
    bot: str  # its kind, which whoever drives the bots must know
    seat: int | None = None


class Remove(Tagged, frozen=True, tag="remove"):
    """Make a player or a bot leave."""

    seat: int


class AdjustChips(Tagged, frozen=True, tag="adjust_chips"):
    """Add chips to a stack, or with a negative amount take them. The ledger shows it."""

    seat: int
    amount: int


class Answer(Tagged, frozen=True, tag="answer"):
    """Approve or turn down one of the view's `requests`."""

    request: int
    approve: bool


class HandOver(Tagged, frozen=True, tag="hand_over"):
    """Make another player the host."""

    seat: int


class Close(Tagged, frozen=True, tag="close"):
    """End the table for good: an open deal is void, and everyone is cashed out."""


class Open(Tagged, frozen=True, tag="open"):
    """The log's first line. The snapshot beside it says what was opened."""


class Tick(Tagged, frozen=True, tag="tick"):
    """The table's `due` time has come."""


class Recover(Tagged, frozen=True, tag="recover"):
    """Nobody has been running the table: its clocks start afresh."""


class Void(Tagged, frozen=True, tag="void"):
    """The open deal cannot go on."""


class HostGone(Tagged, frozen=True, tag="host_gone"):
    """The host is no longer there."""


class Transfer(Tagged, frozen=True, tag="transfer"):
    """From now on this guest, and no other, is that player."""

    player: str
    guest: str
    blind: bool = False  # to the cards that the player has been dealt so far


class Forget(Tagged, frozen=True, tag="forget"):
    """These players ask for nothing more. Their names are replaced in what is stored."""

    players: tuple[str, ...]


class Merge(Tagged, frozen=True, tag="merge"):
    """In the ledger, these two are one person."""

    player: str
    into: str


class Direct(Tagged, frozen=True, tag="direct", omit_defaults=True):
    """A tournament's order, which is committed together with the line of its own log, `step`."""

    step: int
    bulletin: Bulletin
    departures: dict[str, Departure] = {}  # noqa: RUF012
    arrivals: tuple[Arrival, ...] = ()
    deal: bool = False
    close: bool = False
    places: tuple[Place, ...] = ()  # at the end, of those who last sat here


Afterword = Show | Rabbit  # these hand over the last deal again, and end none
_Seating = Sit | Leave | SitOut | SitIn | TopUp
PlayerCommand = (
    Move | _Seating | Afterword | ClearBet | Straddle | PickGame | TimeBank | Chat | Entropy
)
_OverPlayers = AddBot | Remove | AdjustChips | Answer | HandOver
HostCommand = Pause | Resume | Configure | BombPot | _OverPlayers | Close
# Given by whoever runs the table, with no guest. They never come from the wire.
RoomCommand = Open | Tick | Recover | Void | HostGone | Transfer | Forget | Merge | Direct
Command = PlayerCommand | HostCommand | RoomCommand
