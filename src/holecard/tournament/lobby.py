"""All that anyone may know of a tournament. Amounts are in units, and times in seconds."""

from collections import Counter
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from holecard.table.games import GAMES
from holecard.table.settings import Settings
from holecard.tournament import running
from holecard.tournament.plan import Level, Plan
from holecard.tournament.prizes import finishes
from holecard.tournament.records import Status
from holecard.tournament.state import State


class Standing(Struct, frozen=True, gc=False):
    name: str
    stack: int  # after the last hand
    place: int | None  # None while they are in; shared by those who tie
    prize: int
    table: str | None  # where they sit
    entries: int
    bot: str | None


class LobbyTable(Struct, frozen=True, gc=False):
    id: str
    number: int
    players: int  # 0 once it has broken


class Clock(Struct, frozen=True, gc=False):
    level: int  # from 1
    time_left: float | None  # of the level, or of the break after it; None if it has no end
    on_break: bool


class Lobby(Struct, frozen=True, kw_only=True):
    id: str
    seq: int
    status: Status
    table: str | None = None  # the viewer's
    tables: tuple[str, ...]  # in play
    players: tuple[Standing, ...]  # the best first
    you: Standing | None = None
    director: bool = False  # whether the viewer is
    can: tuple[str, ...] = ()
    bots: tuple[str, ...]  # the kinds that can play
    decimals: int
    rules: dict[str, Any]
    settings: Settings
    plan: Plan
    levels: tuple[Level, ...]  # all that there can be
    clock: Clock | None = None  # while it is being played
    hand_for_hand: bool
    takes_entries: bool
    entrants: int
    entries: int  # with re-entries
    left: int
    prizes: tuple[int, ...]  # by place
    all_tables: tuple[LobbyTable, ...]  # by number


class Board:
    """The lobby at one `seq`. What all viewers share is worked out once."""

    def __init__(self, tournament_id: str, state: State) -> None:
        self._state, record, prizes = state, state.record, state.prizes()
        self._standings: dict[str, Standing] = {}
        for finish in finishes(state.entrants.values(), prizes):
            one, place = finish.entrant, finish.place
            table = None if place else one.table
            standing = Standing(
                one.name, one.stack, place, finish.prize, table, one.entries, one.bot
            )
            self._standings[one.player] = standing
        sizes = Counter(one.table for one in state.alive())
        self._shared = Lobby(
            id=tournament_id,
            seq=record.seq,
            status=record.status,
            tables=tuple(table.id for table in state.open_tables()),
            players=tuple(self._standings.values()),
            bots=GAMES[state.setup.game].bots_for(state.setup),
            decimals=state.setup.settings.decimals,
            rules=record.rules,
            settings=state.setup.settings,
            plan=record.plan,
            levels=state.levels,
            hand_for_hand=state.is_hand_for_hand(sizes.total()),
            takes_entries=state.takes_entries,
            entrants=len(state.entrants),
            entries=state.entries,
            left=sizes.total(),
            prizes=tuple(prizes),
            all_tables=tuple(
                LobbyTable(table.id, number, sizes[table.id])
                for number, table in enumerate(record.tables, 1)
            ),
        )

    def seen_by(self, guest: str | None, now: float) -> Lobby:
        state = self._state
        own = state.entrant_of(guest)
        you = self._standings[own.player] if own else None
        return replace(
            self._shared,
            table=you and you.table,
            you=you,
            director=guest == state.record.director,
            can=running.allowed(state, guest, own),
            clock=_clock(state, now),
        )


def _clock(state: State, now: float) -> Clock | None:
    record, resting = state.record, state.break_ends(now)
    if record.status not in ("playing", "paused"):
        return None
    ends = resting or state.level_ends
    left = ends and round(max(ends - (record.paused_at or now), 0), 3)
    return Clock(record.level, left, resting is not None)
