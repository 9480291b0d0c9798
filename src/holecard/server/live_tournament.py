"""One tournament in memory. Each of its steps is one commit, to its own log and its tables'.

So a player leaves one table and reaches the next at the same moment, or not at all.
"""

import time
from collections.abc import Callable
from contextlib import AsyncExitStack

from holecard.server import metrics
from holecard.server.live import LiveTable
from holecard.server.live_log import LiveLog, mint
from holecard.store import tournaments
from holecard.store.directory import new_table_id
from holecard.store.errors import Conflict
from holecard.store.log import Append
from holecard.store.store import Store
from holecard.table.commands import Close, Direct, Recover, Tick
from holecard.table.records import NOBODY
from holecard.table.table import Table
from holecard.tournament.commands import Command
from holecard.tournament.lobby import Lobby
from holecard.tournament.records import Change
from holecard.tournament.tournament import Tournament


class LiveTournament(LiveLog[Tournament, Command]):
    def __init__(self, log_id: str, store: Store, table: Callable[[str], LiveTable]) -> None:
        super().__init__(log_id, store)
        self.opened = False  # whether it has been found in the log
        self.decimals = 0
        self.last_visit = time.monotonic()
        self.tables: dict[str, int] = {}  # in play, as last seen
        self._table = table
        self._woken = False
        self._rested_at = 0.0

    async def lobby(self, guest: str | None) -> Lobby:
        return await self.look(lambda tournament: tournament.lobby(guest, time.time()))

    def wake(self) -> None:
        async def step() -> None:
            self._woken = False
            await self._commit(await self._ready(), None, Tick(), None)

        if not self._woken:
            self._woken = True
            self.spawn(self._alone(step))

    def wake_at(self, when: float) -> None:
        self._set_alarm(max(when, self._rested_at))

    def patrol(self) -> None:
        """Every so often: the server that was running a table may have gone."""
        if self.is_behind:
            self.wake()
        for table in map(self._table, self.tables):
            if table.is_behind:
                table.wake()

    def _rest(self, seconds: float) -> None:
        self._rested_at = time.time() + seconds
        super()._rest(seconds)

    async def _loaded(self) -> Tournament:
        if self._copy and self._copy.seq >= self._known_seq:
            return self._copy
        known = self._known_seq
        tournament = await self._store.read(tournaments.load, self.id)
        self._take(tournament, known, tournament.at)
        self.opened, self.decimals = True, tournament.setup.settings.decimals
        self.tables = tournament.tables
        if self.tables:
            self.wake_at(0)
        return tournament

    async def _ready(self) -> Tournament:
        await self._store.expect_working()
        tournament = await self._loaded()
        if self._was_unattended(tournament):
            if tournament.is_running:
                await self._commit(tournament, None, Recover(), None)
            self._run_at = max(time.time(), self._store.up_since)
        return tournament

    async def _commit(
        self, tournament: Tournament, guest: str | None, command: Command, request: bytes | None
    ) -> None:
        async with _Loans(self._table, tournament.tables) as loans:
            for table_id in tournament.tables:
                if self._table(table_id).may_report or isinstance(command, Close):
                    await self._borrow(loans, table_id)
            reports = {key: report for key, t in loans.tables.items() if (report := t.report)}
            now = time.time()
            change, orders = tournament.apply(guest, command, reports, now, mint, new_table_id)
            if change:
                # Until the commit is known to have worked, this copy is ahead of the log.
                self._copy = None
                await self._commit_with_tables(tournament, change, request, orders, loans)
        self._copy, self.tables, self._faults = tournament, tournament.tables, 0
        self._known_seq, self._run_at = max(self._known_seq, tournament.seq), now
        later = [report.ready_at for report in reports.values() if report.ready_at > now]
        for when in filter(None, [tournament.due, tournament.has_news and now, *later]):
            self.wake_at(when)

    async def _borrow(self, loans: "_Loans", table_id: str) -> Table:
        table = await loans.borrow(table_id)
        if table.directed_at != loans.steps[table_id]:
            # Another server has taken a step, and word of it has reached only one of the two.
            self._copy = None
            raise Conflict
        return table

    async def _commit_with_tables(
        self,
        tournament: Tournament,
        change: Change,
        request: bytes | None,
        orders: dict[str, Direct],
        loans: "_Loans",
    ) -> None:
        began = time.time()
        appends, changed = [Append(self.id, change, request)], []
        for table_id, order in orders.items():
            if table_id in loans.steps:
                table = await self._borrow(loans, table_id)
            else:
                table, opening = Table.open(tournament.setup, NOBODY, time.time(), mint, self.id)
                appends.append(Append(table_id, opening))
            ordered = table.apply(None, order, time.time(), mint)
            appends.append(Append(table_id, ordered))
            changed.append((table_id, table, ordered))
        await self._append(*appends)
        for table_id, table, ordered in changed:
            if table_id in loans.steps:
                self._table(table_id).committed(table, ordered)
            else:
                self._table(table_id).wake()
        for _ in range(_moves_in(orders)):
            metrics.MOVE_SECONDS.observe(time.time() - began)


class _Loans(AsyncExitStack):
    """The tables that one step holds. Nobody else holds two, so none waits for ever."""

    def __init__(self, table: Callable[[str], LiveTable], steps: dict[str, int]) -> None:
        super().__init__()
        self.steps = steps  # of the tables that were in play before this one
        self.tables: dict[str, Table] = {}
        self._table = table

    async def borrow(self, table_id: str) -> Table:
        if table_id not in self.tables:
            self.tables[table_id] = await self.enter_async_context(self._table(table_id).lent())
        return self.tables[table_id]


def _moves_in(orders: dict[str, Direct]) -> int:
    return sum(bool(gone.table) for order in orders.values() for gone in order.departures.values())
