"""What a tournament holds, and what follows from it: its clock, its prizes and who may enter."""

from collections.abc import Iterable

from msgspec.structs import asdict

from holecard.table.games.holdem import most_players
from holecard.table.settings import Setup
from holecard.table.snapshot import stored_setup
from holecard.tournament import prizes
from holecard.tournament.plan import Level, Plan
from holecard.tournament.records import Entrant, Record, TableRecord
from holecard.tournament.structure import levels_of


class State:
    def __init__(self, record: Record, entrants: Iterable[Entrant]) -> None:
        self.record = record
        self.entrants = {one.player: one for one in entrants}
        self.touched: set[str] = set()  # the players whose rows this step has changed
        self.arrange(stored_setup("holdem", record.rules, record.settings), record.plan)

    def arrange(self, setup: Setup, plan: Plan) -> None:
        record = self.record
        record.rules, record.settings = asdict(setup.rules), asdict(setup.settings)
        record.plan, self.setup, self.seats = plan, setup, most_players(setup)
        self.levels = levels_of(setup, plan, self.entries)

    def put(self, entrant: Entrant) -> None:
        if self.entrants.get(entrant.player) != entrant:
            self.entrants[entrant.player] = entrant
            self.touched.add(entrant.player)

    def strike_off(self, entrant: Entrant) -> None:
        del self.entrants[entrant.player]
        self.touched.add(entrant.player)

    def entrant_of(self, guest: str | None) -> Entrant | None:
        return next((one for one in self.entrants.values() if one.guest == guest), None)

    def alive(self) -> list[Entrant]:
        return [one for one in self.entrants.values() if one.out is None]

    def open_tables(self) -> list[TableRecord]:
        over = self.record.status == "over"
        return [table for table in self.record.tables if not (table.closed or over)]

    @property
    def entries(self) -> int:
        return sum([one.entries for one in self.entrants.values()])

    @property
    def paid(self) -> int:
        return prizes.places_paid(self.record.plan, len(self.entrants))

    def prizes(self) -> list[int]:
        return prizes.prizes(self.record.plan, len(self.entrants), self.entries)

    def is_hand_for_hand(self, alive: int) -> bool:
        return alive == self.paid + 1 and len(self.open_tables()) > 1

    @property
    def takes_entries(self) -> bool:
        """Never once someone has won a prize, which a newcomer would take from them."""
        record = self.record
        if record.status in ("registering", "over"):
            return record.status == "registering"
        unwon = len(self.alive()) >= self.paid
        return record.level <= record.plan.late_levels and unwon

    def level(self, number: int) -> Level:
        return self.levels[min(number, len(self.levels)) - 1]

    @property
    def level_ends(self) -> float | None:
        record = self.record
        seconds = self.level(record.level).seconds
        return record.level_began + seconds if seconds and record.level < len(self.levels) else None

    @property
    def next_level_at(self) -> float | None:
        ends = self.level_ends
        return ends and ends + self.level(self.record.level).break_seconds

    def break_ends(self, now: float) -> float | None:
        """None unless a break is being taken."""
        ends, following = self.level_ends, self.next_level_at
        resting = ends and following and ends <= (self.record.paused_at or now) < following
        return following if resting else None

    @property
    def due(self) -> float | None:
        """When the level or the break ends."""
        if self.record.status != "playing":
            return None
        return self.break_ends(self.record.at) or self.level_ends

    def run_clock(self, now: float) -> None:
        record = self.record
        while record.status == "playing" and (due := self.next_level_at) and due <= now:
            record.level, record.level_began = record.level + 1, due
