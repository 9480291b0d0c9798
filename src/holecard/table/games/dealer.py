"""One game's way from deal to deal."""

from abc import ABC, abstractmethod
from typing import Any

from msgspec.structs import asdict

from holecard.cards.card import TEXT
from holecard.deal import AnyDeal, Option
from holecard.errors import IllegalAction
from holecard.table.commands import Command
from holecard.table.formats.format import Format
from holecard.table.records import DealRecord, Opening, Played
from holecard.table.settings import Setup
from holecard.table.state import OpenDeal, Seat, State

_START = (Option("deal"),)


class Dealer(ABC):
    """The defaults suit a game of two or more with no house and a fresh pack for each deal, which
    the host starts once and which then deals on by itself.
    """

    house = 0  # its chips; with no limit, its profit so far
    deals_face_down = True  # some cards are for one player's eyes

    def __init__(self, table: State, format: Format) -> None:
        self.table, self.format = table, format
        self._asked = False

    @abstractmethod
    def prepare(self, seats: list[Seat]) -> Opening:
        """Shuffle if need be, and settle the terms of the next deal."""

    @abstractmethod
    def begin(self, opening: Opening) -> AnyDeal:
        """The same deal every time. After a restart, `opening.terms` is as JSON gives it."""

    @abstractmethod
    def record(self, finished: OpenDeal[Any]) -> Played: ...

    def from_a_fresh_pack(self, seats: list[Seat], terms: object, without: str = "") -> Opening:
        indices, stacks = zip(*((seat.index, seat.stack) for seat in seats), strict=True)
        cards = tuple(map(TEXT.__getitem__, self.table.shuffle_packs(1, without)))
        return Opening(indices, stacks, asdict(self.format.rules), terms, cards)

    def options(self, seat: Seat | None, is_host: bool) -> tuple[Option, ...]:
        """The moves between deals, apart from a rebuy."""
        waiting = is_host and not self.table.deals and len(self.format.next_players()) > 1
        return _START if waiting else ()

    def take(self, seat: Seat | None, kind: str, amount: int | None) -> None:
        """Make one of those moves."""
        self._asked = True

    def commands(self, seat: Seat) -> tuple[str, ...]:
        """This game's own part of a player's `can`."""
        return ()

    def obey(self, seat: Seat | None, command: Command) -> None:
        """One of those commands, or with no seat, one of the host's that is this game's own."""
        raise IllegalAction("not_now", "That cannot be done now.")

    def most_players(self, setup: Setup) -> int:
        return setup.settings.seats

    def next_players(self, time_is_up: bool) -> list[Seat]:
        """Whom to deal in, if all is ready."""
        asked, self._asked = self._asked, False
        seats = self.format.next_players() if time_is_up or asked else []
        return seats if len(seats) > 1 else []

    def wind_clock(self) -> None:
        """Between deals, start the clock to the next one if it should run, or else stop it."""
        table = self.table
        if not table.deals or len(self.format.next_players()) < 2:
            table.deadline = None
        elif table.deadline is None:
            table.deadline = table.now + self.delay()

    def delay(self) -> float:
        return self.table.settings.deal_delay

    def seen_from(self, playing: OpenDeal[Any], public: Any, place: int) -> Any:
        """A player's view of the open deal. A game may make it more quickly from a spectator's."""
        return playing.deal.view(place)

    def seen_blind(self, public: Any, place: int) -> Any:
        """The same, of any deal, for a player who may not see their own cards."""
        return public

    def sights(self, public: Any) -> dict[str, Any]:
        """This game's own fields of the table's view, given a spectator's of any open deal."""
        return {}

    def revealed(self, shuffles: int) -> int:
        """How many of the shuffles' secrets can do no more harm."""
        return shuffles if self.format.ended and self.table.settings.reveal_shuffles else 0

    def is_broke(self, seat: Seat) -> bool:
        return seat.stack <= 0

    def may_show(self, play: Any, place: int) -> bool:
        """If so, the game's record needs `with_shown(place)`."""
        return False

    def save(self) -> object:
        """What must outlast a restart. `load` gets it back as JSON gives it."""
        return None

    def load(self, saved: Any) -> None: ...

    def open(self) -> None:
        """Set up a new table."""

    def settle(self, record: DealRecord[Any]) -> None:
        """Close the books on a deal, once the stacks have changed."""

    def from_next_to_post(self) -> list[Seat]:
        """Everyone seated, beginning with the one whom a tournament would move."""
        return list(self.table.seated())

    def worst_seat(self, free: list[int]) -> int:
        """For a player whom a tournament has moved to even the tables."""
        return free[0]

    def welcome(self, seat: Seat) -> None:
        """A tournament has seated this player."""

    def release(self, seat: Seat) -> None:
        """A player is about to be cashed out."""

    def rearrange(self, before: Setup) -> None:
        """The host's changes have taken hold."""

    def close(self) -> None: ...
