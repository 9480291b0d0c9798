"""All that one server holds: its live tables and tournaments, its guests and its counts."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from math import inf
from typing import Any

from msgspec.structs import replace

from holecard.bots.roster import check_kind
from holecard.server import absent_hosts, metrics
from holecard.server.clubs import door
from holecard.server.limits import Limits, Rates
from holecard.server.live import LiveTable, Services
from holecard.server.live_log import mint
from holecard.server.live_tournament import LiveTournament
from holecard.server.logs import tag
from holecard.server.reviewing.reviews import Reviews
from holecard.server.solving.solves import Solves
from holecard.server.study.shelf import Shelf
from holecard.server.upkeep import Upkeep
from holecard.server.use import Use
from holecard.server.workers.jobs import Jobs
from holecard.server.workers.lanes import Workers
from holecard.server.workers.questions import Questions
from holecard.store import directory
from holecard.store.database import Database
from holecard.store.errors import NotFound, no_tournament
from holecard.store.log import Append, request_key
from holecard.store.peers import FORGOTTEN, GONE, RENAMED, Notice
from holecard.store.store import Store
from holecard.table.commands import AddBot, Chat, Sit, SitIn
from holecard.table.settings import DAY, Setup
from holecard.table.table import Table
from holecard.tournament.plan import Plan
from holecard.tournament.tournament import Tournament
from holecard.wire.commands import GuestCommand

_GUESTS_REMEMBERED = 100_000
_SWEEP_SECONDS = 3
_SWEPT_AT_ONCE = 100  # tables, between other work

_log = logging.getLogger(__name__)


@dataclass
class Options:
    limits: Limits = field(default_factory=Limits)
    public_url: str | None = None  # where invitations point; by default, wherever the caller came
    password: str | None = None  # for making tables, and for solving
    solver: bool = True
    keep_days: float | None = None  # for which an idle table is kept; by default, for ever


class Room:
    def __init__(self, database: Database, options: Options) -> None:
        self.options = options
        self.limits = options.limits
        self.rates = Rates(self.limits)
        self.store = Store(database, self)
        self.workers = Workers()
        # Downloads take turns on one thread: each busy thread makes the event loop wait longer.
        self.exporter = ThreadPoolExecutor(1, "exporter")
        self.sockets: Counter[str] = Counter()  # by guest, address and table; under "" in all
        self.questions = Questions()
        self.shelf = Shelf(self.store, self.limits)
        self.answers = Jobs(self.limits)  # to questions that take about a second
        self.solves = Solves(self.limits)
        self.reviews = Reviews(self.limits)
        self._keep_seconds = options.keep_days and options.keep_days * DAY
        self._use = Use(self.store, self._is_in_use)
        self.upkeep = Upkeep(self.store, self._use, self._keep_seconds)
        self._services = Services(self.store, self.limits, self.workers, self._report_to)
        self._tables: dict[str, LiveTable] = {}
        self._tournaments: dict[str, LiveTournament] = {}
        self._guests: set[str] = set()
        metrics.TABLES.set_function(self._tables.__len__)
        metrics.SOCKETS.set_function(lambda: self.sockets[""])
        metrics.DATABASE_UP.set_function(lambda: not self.store.failing)

    async def add_guest(self) -> str:
        """A new guest's token."""
        token = await self.store.write(directory.add_guest, time.time())
        self._remember(directory.digest(token))
        return token

    async def find_guest(self, token: str) -> str | None:
        guest = directory.digest(token)
        # Another server may have forgotten them, and word of that can be late or lost.
        if guest not in self._guests or self.store.shared:
            if not await self.store.read(directory.is_guest, guest):
                return None
            self._remember(guest)
        return guest

    async def add_table(self, setup: Setup, host: str) -> str:
        table_id = directory.new_table_id()
        _, change = Table.open(setup, host, time.time(), mint)
        await self.store.commit(Append(table_id, change))
        _log.info("table_opened", extra={**tag(table_id), "game": setup.game})
        return table_id

    async def table(self, table_id: str) -> LiveTable:
        live = self._live_table(table_id)
        live.presence.note(None)
        await _find(live, self._tables)
        return live

    async def add_tournament(self, setup: Setup, plan: Plan, director: str) -> str:
        tournament_id = directory.new_table_id()
        _, change = Tournament.open(tournament_id, setup, plan, director, time.time())
        await self.store.commit(Append(tournament_id, change))
        _log.info("tournament_opened", extra=tag(tournament_id))
        return tournament_id

    async def tournament(self, tournament_id: str) -> LiveTournament:
        live = self._live_tournament(tournament_id)
        live.last_visit = time.monotonic()
        await _find(live, self._tournaments)
        return live

    async def command(
        self, live: LiveTable, guest: str, command_id: str, command: GuestCommand
    ) -> None:
        """A guest's command, from a socket or a request."""
        live.presence.note(guest)
        if isinstance(command, Chat):
            self.rates.chat.spend(guest)
        elif isinstance(command, Sit):
            name = await door.name_in(self.store, live.id, guest, command.name)
            command = replace(command, name=name)
        elif isinstance(command, AddBot):
            check_kind(await live.look(lambda table: table.setup.game), command.bot)
        elif isinstance(command, SitIn):
            # After this, nothing would tell the coach which moves were the clock's.
            player, view = await live.look(lambda t: (t.player(guest), t.view(guest, time.time())))
            if view.settings.coach and view.you is not None and not view.blind:
                self.questions.put_by(live, player, view)
        await live.submit(guest, command, request_key(guest, command_id))

    def heard(self, notices: list[Notice]) -> None:
        self._use.heard(notices)
        for table_id, word in notices:
            if word in (GONE, RENAMED, FORGOTTEN):
                self._forget(table_id, word)
            if (tournament := self._tournaments.get(table_id)) and word.isdecimal():
                tournament.hear_of(int(word))
            if (live := self._tables.get(table_id)) is None:
                continue
            if word.isdecimal():
                live.hear_of(int(word))
            else:
                absent_hosts.hear(live, word)

    def rejoined(self) -> None:
        self.answers.forget()
        for live in self._logs():
            live.spawn(live.refresh())

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.store.start()
        sweeper = asyncio.create_task(self._sweep_for_ever())
        try:
            await self.upkeep.start()
            yield
        finally:
            sweeper.cancel()
            self.upkeep.stop()
            for live in self._logs():
                live.stop()
            self.shelf.stop()
            self.answers.stop()
            self.solves.stop()
            self.reviews.stop()
            self.workers.stop()
            self.exporter.shutdown(wait=False, cancel_futures=True)
            await self.store.stop()

    def _logs(self) -> list[LiveTournament | LiveTable]:
        return [*self._tournaments.values(), *self._tables.values()]

    def _live_table(self, table_id: str) -> LiveTable:
        if table_id not in self._tables:
            self._tables[table_id] = LiveTable(directory.check_table_id(table_id), self._services)
        return self._tables[table_id]

    def _live_tournament(self, log_id: str) -> LiveTournament:
        if log_id not in self._tournaments:
            directory.check_table_id(log_id, no_tournament)
            self._tournaments[log_id] = LiveTournament(log_id, self.store, self._live_table)
        return self._tournaments[log_id]

    def _report_to(self, tournament_id: str, ready_at: float | None) -> None:
        """A look at any one table starts them all."""
        live = self._live_tournament(tournament_id)
        if ready_at is not None or not live.opened:
            live.wake_at(ready_at or 0)

    def _forget(self, key: str, word: str) -> None:
        """Drop what memory holds of a guest, a table or a tournament."""
        self.answers.forget()
        self.reviews.forget(key)
        if word == FORGOTTEN:
            self._guests.discard(key)
            for table in self._tables.values() if self.sockets[key] else ():
                table.see_off(key)
        elif word == GONE and key in self._tournaments:
            self._tournaments.pop(key).stop()
        elif word == GONE and key in self._tables:
            self._tables[key].see_off()
            self._tables.pop(key).stop()

    def _is_in_use(self, log_id: str) -> bool:
        """Watched, or looked at lately."""
        since = time.monotonic() - min(self.limits.idle_seconds, self._keep_seconds or inf)
        if table := self._tables.get(log_id):
            return bool(table.watchers) or table.presence.last_visit > since
        return log_id in self._tournaments and self._tournaments[log_id].last_visit > since

    def _remember(self, guest: str) -> None:
        if len(self._guests) >= _GUESTS_REMEMBERED:
            self._guests.clear()
        self._guests.add(guest)

    async def _sweep_for_ever(self) -> None:
        limits = self.limits
        pause = min(_SWEEP_SECONDS, limits.host_grace_seconds / 4, limits.idle_seconds / 4)
        while True:
            await asyncio.sleep(pause)
            self.rates.forget_idle()
            self.solves.forget_old()
            self.reviews.forget_old()
            directed = self._sweep_tournaments()
            for count, table_id in enumerate(
                [key for key in self._tables if key not in directed], 1
            ):
                self._sweep(table_id)
                if count % _SWEPT_AT_ONCE == 0:
                    await asyncio.sleep(0)

    def _sweep_tournaments(self) -> set[str]:
        """One stays in memory, with the tables that are returned, while any of them is in use."""
        for live in list(self._tournaments.values()):
            tables = [self._tables[key] for key in live.tables if key in self._tables]
            if self._is_idle(live.last_visit) and all(map(self._is_unused, tables)):
                self._tournaments.pop(live.id).stop()
            else:
                live.patrol()
        return {table for live in self._tournaments.values() for table in live.tables}

    def _is_idle(self, last_visit: float) -> bool:
        return time.monotonic() - last_visit > self.limits.idle_seconds

    def _is_unused(self, live: LiveTable) -> bool:
        return self._is_idle(live.presence.last_visit) and not live.watchers

    def _sweep(self, table_id: str) -> None:
        if (live := self._tables.get(table_id)) is None:
            return
        try:
            if self._is_unused(live):
                self._tables.pop(table_id).stop()
            else:
                absent_hosts.check(live)
        except Exception:
            _log.exception("table_fault", extra=tag(table_id))


async def _find(live: LiveTable | LiveTournament, held: dict[str, Any]) -> None:
    """One that is not in the database must not stay in memory."""
    if not live.opened:
        try:
            await live.look(bool)
        except NotFound:
            held.pop(live.id, None)
            raise
