"""A tournament: commands and its tables' reports in, changes and orders out.

As at a table, time and randomness are arguments.
"""

import random
from collections.abc import Callable, Iterable, Mapping
from typing import Self

from msgspec.structs import asdict

from holecard.table.commands import Close, Direct, Open, Recover, Tick
from holecard.table.orders import Report
from holecard.table.settings import Setup
from holecard.table.state import Mint
from holecard.tournament import running
from holecard.tournament.commands import Command, GuestCommand
from holecard.tournament.floor import Floor
from holecard.tournament.lobby import Board, Lobby
from holecard.tournament.plan import Plan
from holecard.tournament.records import Change, Entrant, Entry, Record
from holecard.tournament.state import State


class Tournament:
    def __init__(self, tournament_id: str, record: Record, entrants: Iterable[Entrant]) -> None:
        self.id = tournament_id
        self._state = State(record, entrants)
        self._board: Board | None = None

    @classmethod
    def open(
        cls, tournament_id: str, setup: Setup, plan: Plan, director: str, now: float
    ) -> tuple[Self, Change]:
        rules, settings = asdict(setup.rules), asdict(setup.settings)
        record = Record(seq=0, at=now, director=director, rules=rules, settings=settings, plan=plan)
        tournament = cls(tournament_id, record, ())
        return tournament, tournament._change(director, Open(), now)

    @property
    def seq(self) -> int:
        return self._state.record.seq

    @property
    def at(self) -> float:
        """When it last changed."""
        return self._state.record.at

    @property
    def setup(self) -> Setup:
        return self._state.setup

    @property
    def tables(self) -> dict[str, int]:
        """Those in play, each with the `seq` of its last order."""
        return {table.id: table.step for table in self._state.open_tables()}

    @property
    def is_running(self) -> bool:
        return self._state.record.status == "playing"

    @property
    def due(self) -> float | None:
        """When it next needs a `Tick`, apart from when a table is ready."""
        return self._state.due

    @property
    def has_news(self) -> bool:
        """Whether a table has yet to hear an announcement, which the next `Tick` tells it."""
        return any(step < self._state.record.announced for step in self.tables.values())

    def lobby(self, guest: str | None, now: float) -> Lobby:
        self._board = self._board or Board(self.id, self._state)
        return self._board.seen_by(guest, now)

    def apply(
        self,
        guest: str | None,
        command: Command,
        reports: Mapping[str, Report],
        now: float,
        mint: Mint,
        new_id: Callable[[], str],
    ) -> tuple[Change | None, dict[str, Direct]]:
        """Run one command, or raise a HolecardError having changed nothing.

        `reports` are of the tables that are between hands, and for `Close` of all such. A `Tick`
        may find nothing to change. An order to a table that does not exist yet opens it.
        """
        state, record = self._state, self._state.record
        # Another server's clock may be a little behind.
        now = max(now, record.at)
        if guest is not None and isinstance(command, GuestCommand):
            running.run(state, guest, command, now)
        elif isinstance(command, Recover) and self.is_running:
            record.level_began += now - record.at  # an outage is no playing time
            record.announced = record.seq + 1
        is_due = (due := state.due) is not None and due <= now
        state.run_clock(now)
        orders = {}
        if record.status in ("playing", "paused"):
            floor = Floor(state, reports, now, random.Random(mint()), new_id)
            orders = floor.stop_play() if isinstance(command, Close) else floor.walk()
        if isinstance(command, Tick) and not (is_due or orders or state.touched):
            return None, {}
        return self._change(guest, command, now), orders

    def _change(self, guest: str | None, command: Command, now: float) -> Change:
        state, record = self._state, self._state.record
        record.seq, record.at, self._board = record.seq + 1, now, None
        touched, state.touched = sorted(state.touched), set()
        return Change(
            Entry(record.seq, now, guest, command),
            record,
            [state.entrants[player] for player in touched if player in state.entrants],
            [player for player in touched if player not in state.entrants],
        )
