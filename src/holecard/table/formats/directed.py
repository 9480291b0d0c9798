"""One table of many. Its tournament seats the players, sets the blinds and starts each hand."""

from msgspec import Struct
from msgspec.structs import asdict

from holecard.table.formats.format import Format
from holecard.table.formats.levels import with_blinds
from holecard.table.orders import Blinds, Bulletin, Departure
from holecard.table.records import DirectedRecord, FormatRecord
from holecard.table.state import Seat, State
from holecard.table.view import LevelView, TournamentView


class Directed(Format):
    is_cash = False
    admits = False

    def __init__(self, table: State) -> None:
        super().__init__(table)
        self.step = 0  # the tournament's `seq` at its last order
        self.bulletin: Bulletin | None = None
        self.blinds: Blinds | None = None  # in force, which a hand keeps to its end
        self.departures: dict[str, Departure] = {}  # by player

    def next_players(self) -> list[Seat]:
        return [] if self.over else [seat for seat in self.table.seated() if seat.stack > 0]

    @property
    def ended(self) -> bool:
        return self.table.closed or self.over

    @property
    def rules(self) -> Struct:
        first = self.table.setup.rules
        return with_blinds(first, self.blinds) if self.blinds else first

    def catch_up(self) -> None:
        if self.bulletin:
            self.level, self.blinds = self.bulletin.level, self.bulletin.blinds

    def level_view(self, now: float) -> LevelView | None:
        news = self.bulletin
        if news is None or news.level_ends is None or self.ended:
            return None
        risen = news.level != self.level
        coming = news.blinds if risen else news.next_blinds
        left = 0 if risen else _left(news, news.level_ends, now)
        first = asdict(self.table.setup.rules)
        return LevelView(self.level, left, coming.small_blind, coming.big_blind, first)

    def tournament_view(self, now: float) -> TournamentView | None:
        news, tournament = self.bulletin, self.table.tournament
        if news is None or tournament is None:
            return None
        return TournamentView(
            id=tournament,
            name=news.name,
            table=news.number,
            players=news.players,
            final=news.final,
            hand_for_hand=news.hand_for_hand,
            waiting=news.waiting,
            break_left=news.break_ends and _left(news, news.break_ends, now),
        )

    def departure(self, player: str | None) -> Departure | None:
        return self.departures.get(player) if player else None

    def save(self) -> FormatRecord:
        own = DirectedRecord(self.step, self.bulletin, self.blinds, dict(self.departures))
        return FormatRecord(self.level, self.places, own)

    def load(self, record: FormatRecord) -> None:
        super().load(record)
        if own := record.directed:
            self.step, self.bulletin, self.blinds = own.step, own.bulletin, own.blinds
            self.departures = dict(own.departures)


def _left(news: Bulletin, until: float, now: float) -> float:
    return round(max(until - (news.paused_at or now), 0), 3)
