"""One table in memory, with its watchers, its clock and its bots."""

import logging
import time
import weakref
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from holecard.errors import HolecardError, IllegalAction
from holecard.server import metrics
from holecard.server.audience import Audience
from holecard.server.bots import Bots, warm_up_bot
from holecard.server.limits import Limits
from holecard.server.live_log import LiveLog, mint
from holecard.server.logs import tag
from holecard.server.presence import Presence
from holecard.server.workers.lanes import Workers
from holecard.store import log
from holecard.store.errors import NotFound
from holecard.store.store import Store
from holecard.table import commands
from holecard.table.commands import Command
from holecard.table.records import Change, Entry
from holecard.table.table import Table
from holecard.table.view import View

_MOMENT = 0.05  # seconds until a copy that a tournament has spoilt is read again

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Services:
    store: Store
    limits: Limits
    workers: Workers
    # Tells a tournament that one of its tables is running, and when it is ready for a hand.
    report_to: Callable[[str, float | None], None]


class LiveTable(LiveLog[Table, Command]):
    def __init__(self, table_id: str, services: Services) -> None:
        super().__init__(table_id, services.store)
        self.services = services
        self.decimals = 0
        self.watchers = Audience()
        self.presence = Presence(services.limits.host_grace_seconds)
        self.may_report = True  # it was between a tournament's hands when last seen, or is unseen
        self._bots = Bots(weakref.proxy(self), services.workers, services.limits.bot_seconds)
        self._shown_seq = 0
        self._must_void = False

    @property
    def opened(self) -> bool:
        """Whether it has been found in the log."""
        return self._shown_seq > 0

    async def view(self, guest: str | None) -> View:
        return await self.look(lambda table: table.view(guest, time.time()))

    async def command_room(self, decide: Callable[[Table], Command | None]) -> None:
        """Give the room's own command that `decide` picks, asking again after a lost race."""

        async def step() -> None:
            if command := decide(await self._ready()):
                await self._commit_if_allowed(command)
            self._carry_on(await self._loaded())

        await self._alone(step)

    @asynccontextmanager
    async def lent(self) -> AsyncIterator[Table]:
        """For a tournament, which commits any change with its own and then calls `committed`."""
        async with self._lock:
            table = await self._guarded(self._ready)
            self._copy, seq = None, table.seq
            try:
                yield table
                self._copy = table
            except HolecardError:
                self._copy = table if table.seq == seq else None
                raise
            finally:
                if self._copy is None:
                    self._rest(_MOMENT)

    def committed(self, table: Table, change: Change) -> None:
        command, now = change.entry.command, change.entry.at
        self._copy, self._run_at = table, now
        self._known_seq = max(self._known_seq, table.seq)
        metrics.CHANGES.inc()
        metrics.COMMIT_SECONDS.observe(time.time() - now)
        if change.deals and not isinstance(command, commands.Afterword):
            metrics.DEALS.inc()
            self._bots.note_ending(table)
        if isinstance(command, commands.AddBot):
            warm_up_bot(self.services.workers, table.setup.game, command.bot)
        self._announce(table, change.entry)

    def hear_of(self, seq: int) -> None:
        if seq > self._known_seq:
            self._known_seq = seq
            if self.watchers:
                self.wake()

    def see_off(self, guest: str | None = None) -> None:
        """End one guest's sockets, or everyone's."""
        for watcher in [one for one in self.watchers if guest in (None, one.guest)]:
            watcher.end()

    def wake(self) -> None:
        """Catch up, recover, run the clock, prompt the bots."""
        self.spawn(self.command_room(_tick_if_due))

    def _note_fault(self) -> None:
        super()._note_fault()
        self._must_void = True

    async def _loaded(self) -> Table:
        if self._copy and self._copy.seq >= self._known_seq:
            return self._copy
        known = self._known_seq
        try:
            saved = await self._store.read(log.load, self.id)
        except NotFound:
            self._copy, self._shown_seq = None, 0
            self.see_off()
            raise
        self._take(table := saved.restore(), known, saved.at)
        self.decimals = table.setup.settings.decimals
        self._announce(table)
        return table

    async def _ready(self) -> Table:
        """A broken deal is void, too."""
        if self._store.failing:
            await self._store.expect_working()
        if (table := self._copy) is None or table.seq < self._known_seq:
            table = await self._loaded()
        if table.broken or self._must_void:
            _log.warning("deal_void", extra=tag(self.id))
            await self._commit_if_allowed(commands.Void())
            self._must_void = False
        if self._was_unattended(table):
            if table.due is not None or table.setup.settings.level_time:
                await self._commit_if_allowed(commands.Recover())
            self._run_at = max(time.time(), self._store.up_since)
        return table

    async def _commit_if_allowed(self, command: Command) -> None:
        assert self._copy is not None
        with suppress(IllegalAction):
            await self._commit(self._copy, None, command, None)

    async def _commit(
        self, table: Table, guest: str | None, command: Command, request: bytes | None
    ) -> None:
        change = table.apply(guest, command, time.time(), mint)
        # Until the commit is known to have worked, this copy is ahead of the log.
        self._copy = None
        await self._append(log.Append(self.id, change, request))
        self.committed(table, change)
        if guest is not None:
            self._faults = 0

    def _announce(self, table: Table, entry: Entry | None = None) -> None:
        if table.seq != self._shown_seq and self.watchers:
            self.watchers.show(table, entry, time.time())
        self._shown_seq = table.seq
        self._carry_on(table)

    def _carry_on(self, table: Table) -> None:
        if (due := table.due) is not None:
            self._set_alarm(due)
        self._bots.prompt(table)
        if table.tournament:
            report = table.report
            self.may_report = report is not None
            self.services.report_to(table.tournament, report.ready_at if report else None)


def _tick_if_due(table: Table) -> Command | None:
    due = table.due
    return commands.Tick() if due is not None and due <= time.time() else None
