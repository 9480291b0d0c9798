"""Who may sit, what a stack does at zero, what the blinds are, and when play ends."""

from abc import ABC, abstractmethod
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from holecard.table.formats.levels import level_at, rules_at
from holecard.table.orders import Departure
from holecard.table.records import DealRecord, FormatRecord
from holecard.table.settings import Setup
from holecard.table.state import Seat, State
from holecard.table.view import LevelView, Place, TournamentView


class Format(ABC):
    # Chips can be bought at any time, and an absent player's are cashed out. Otherwise all begin
    # alike, and play for places.
    is_cash: bool

    def __init__(self, table: State) -> None:
        self.table = table
        self.level = 1
        self.places: tuple[Place, ...] = ()  # the best first

    @property
    @abstractmethod
    def admits(self) -> bool:
        """Whether a new player may sit."""

    @abstractmethod
    def next_players(self) -> list[Seat]:
        """Who would be dealt in now: nobody, if there is no person to play for."""

    def settle(self, record: DealRecord[Any]) -> None:
        """A deal has ended, and the stacks have changed."""

    def release(self, seat: Seat) -> None:
        """A player is about to be cashed out."""

    def review(self) -> None:
        """Between deals: play may have come to its end."""

    @property
    def over(self) -> bool:
        return bool(self.places) and self.places[0].place == 1

    @property
    def ended(self) -> bool:
        """Whether the table is done with for good."""
        return self.table.closed

    @property
    def running(self) -> bool:
        """Whether time counts towards the next level."""
        table = self.table
        return not table.paused and (table.open is not None or table.deadline is not None)

    @property
    def rules(self) -> Struct:
        """Those in force, with this level's blinds."""
        return rules_at(self.table.setup.rules, self.table.settings, self.level)

    def catch_up(self) -> None:
        """Rise to the level that the time has reached."""
        self.level = level_at(self.table.settings, self.table.played)

    def rearrange(self, before: Setup) -> None:
        """Keep the place within the level, when levels change their length."""
        was, now = before.settings.level_time, self.table.settings.level_time
        if was != now:
            self.table.played = self.table.played * now / was if was else 0
            self.catch_up()

    def level_view(self, now: float) -> LevelView | None:
        table, settings = self.table, self.table.settings
        if not settings.level_time:
            return None
        following = max(self.level + 1, level_at(settings, table.played))
        coming: Any = rules_at(table.setup.rules, settings, following)
        left = max(self.level * settings.level_time - table.played, 0)
        if self.running:
            left = round(max(left - max(now - table.now, 0), 0), 3)
        first = asdict(table.setup.rules)
        return LevelView(self.level, left, coming.small_blind, coming.big_blind, first)

    def tournament_view(self, now: float) -> TournamentView | None:
        return None

    def departure(self, player: str | None) -> Departure | None:
        return None

    def save(self) -> FormatRecord:
        return FormatRecord(self.level, self.places)

    def load(self, record: FormatRecord) -> None:
        self.level, self.places = record.level, record.places
