"""All that one server holds: its live tables, the guests it has met, and its counts."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from holecard.bots.roster import check_kind
from holecard.server import metrics
from holecard.server.limits import Limits, Rates
from holecard.server.live import LiveTable, Services, mint
from holecard.server.logs import tag
from holecard.server.reviewing.reviews import Reviews
from holecard.server.solving.solves import Solves
from holecard.server.study.shelf import Shelf
from holecard.server.workers.jobs import Jobs
from holecard.server.workers.lanes import Workers
from holecard.server.workers.questions import Questions
from holecard.store import directory
from holecard.store.database import Database
from holecard.store.errors import NotFound
from holecard.store.log import Append, request_key
from holecard.store.peers import Notice
from holecard.store.store import Store
from holecard.table.commands import AddBot, Chat, HostGone, SitIn
from holecard.table.settings import Setup
from holecard.table.table import Table
from holecard.wire.commands import GuestCommand

_GUESTS_REMEMBERED = 100_000
_SWEEP_SECONDS = 3
# What servers say to each other of a table's host, and how long an answer may take.
_ASK, _HERE, _ANSWER_SECONDS = "host?", "here", 1.5

_log = logging.getLogger(__name__)


@dataclass
class Options:
    limits: Limits = field(default_factory=Limits)
    public_url: str | None = None  # where invitations point; by default, wherever the caller came
    password: str | None = None  # for making tables, and for solving
    solver: bool = True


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
        self._services = Services(self.store, self.limits, self.workers)
        self._tables: dict[str, LiveTable] = {}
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
        if guest not in self._guests:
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
        live = self._tables.get(table_id)
        if live is None:
            directory.check_table_id(table_id)
            live = self._tables[table_id] = LiveTable(table_id, self._services)
        live.presence.note(None)
        if not live.opened:
            try:
                await live.look(bool)
            except NotFound:
                self._tables.pop(table_id, None)
                raise
        return live

    async def command(
        self, live: LiveTable, guest: str, command_id: str, command: GuestCommand
    ) -> None:
        """A guest's command, from a socket or a request."""
        live.presence.note(guest)
        if isinstance(command, Chat):
            self.rates.chat.spend(guest)
        elif isinstance(command, AddBot):
            check_kind(await live.look(lambda table: table.setup.game), command.bot)
        elif isinstance(command, SitIn):
            # After this, nothing would tell the coach which moves were the clock's.
            player, view = await live.look(lambda t: (t.player(guest), t.view(guest, time.time())))
            if view.settings.coach and view.you is not None:
                self.questions.put_by(live, player, view)
        await live.submit(guest, command, request_key(guest, command_id))

    def heard(self, notices: list[Notice]) -> None:
        for table_id, word in notices:
            if (live := self._tables.get(table_id)) is None:
                continue
            if word.isdecimal():
                live.hear_of(int(word))
            elif word == _HERE:
                live.presence.vouched_at = time.monotonic()
            elif word == _ASK:
                live.spawn(self._vouch_for_host(live))

    def rejoined(self) -> None:
        for live in self._tables.values():
            live.spawn(live.refresh())

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.store.start()
        sweeper = asyncio.create_task(self._sweep_for_ever())
        try:
            yield
        finally:
            sweeper.cancel()
            for live in self._tables.values():
                live.stop()
            self.shelf.stop()
            self.answers.stop()
            self.solves.stop()
            self.reviews.stop()
            self.workers.stop()
            self.exporter.shutdown(wait=False, cancel_futures=True)
            await self.store.stop()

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
            for live in list(self._tables.values()):
                try:
                    self._sweep(live)
                except Exception:
                    _log.exception("table_fault", extra=tag(live.id))

    def _sweep(self, live: LiveTable) -> None:
        idle = time.monotonic() - live.presence.last_visit
        if idle > self.limits.idle_seconds and not live.watchers:
            self._tables.pop(live.id).stop()
        elif (table := live.glimpse) and live.presence.host_has_gone(table, _watching(live)):
            live.presence.forgive()
            live.spawn(self._pass_hosting(live, table.host))

    async def _pass_hosting(self, live: LiveTable, host: str) -> None:
        asked = time.monotonic()
        if self.store.shared:
            await self.store.tell(live.id, _ASK)
            await asyncio.sleep(_ANSWER_SECONDS)

        def decide(table: Table) -> HostGone | None:
            here = live.presence.vouched_at > asked
            here = here or live.presence.host_is_here(table, _watching(live))
            return None if here or table.host != host else HostGone()

        await live.command_room(decide)

    async def _vouch_for_host(self, live: LiveTable) -> None:
        if await live.look(lambda table: live.presence.host_is_here(table, _watching(live))):
            await self.store.tell(live.id, _HERE)


def _watching(live: LiveTable) -> list[str | None]:
    return [watcher.guest for watcher in live.watchers]
