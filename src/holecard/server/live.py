"""One table in memory: its changes one at a time, each committed before anyone hears of it.

Memory is only ever a copy of the log. Whatever goes wrong, the copy is dropped and read again.
"""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from holecard.errors import HolecardError, IllegalAction, InvalidInput
from holecard.server import metrics
from holecard.server.bots import Bots, warm_up_bot
from holecard.server.faults import fault
from holecard.server.limits import Limits
from holecard.server.logs import tag
from holecard.server.presence import Presence
from holecard.server.workers.lanes import Workers
from holecard.store import log
from holecard.store.errors import Conflict, Unavailable, unavailable
from holecard.store.store import Store
from holecard.table import commands
from holecard.table.commands import Command
from holecard.table.table import Table
from holecard.table.view import View
from holecard.wire.messages import encode_views

Result = TypeVar("Result")

_RACES = 50  # lost in a row before a command is given up
_LATE = 2  # seconds overdue, past which nobody can have been running the table
_REST = 1  # seconds before trying again after an outage
_LONGEST_REST = 300

_log = logging.getLogger(__name__)


class Watcher(Protocol):
    @property
    def guest(self) -> str | None: ...
    @property
    def post(self) -> Callable[[bytes], None]:
        """Sends without waiting."""


@dataclass(frozen=True)
class Services:
    store: Store
    limits: Limits
    workers: Workers


def mint() -> str:
    return secrets.token_hex(32)


class LiveTable:
    def __init__(self, table_id: str, services: Services) -> None:
        self.id = table_id
        self.services = services
        self.decimals = 0
        self.watchers: set[Watcher] = set()
        self.presence = Presence(services.limits.host_grace_seconds)
        self._store = services.store
        self._bots = Bots(self, services.workers, services.limits.bot_seconds)
        self._lock = asyncio.Lock()
        self._table: Table | None = None
        self._known_seq = 0  # the highest that the log is known to hold
        self._shown_seq = 0
        self._run_at = 0.0  # when it was last known to be running
        self._faults = 0  # since the last change that went well
        self._must_void = False
        self._alarm: tuple[float, asyncio.TimerHandle] | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def opened(self) -> bool:
        """Whether it has been found in the log."""
        return self._shown_seq > 0

    @property
    def glimpse(self) -> Table | None:
        """The table as committed, if it is at hand this instant."""
        return self._table

    async def look(self, read: Callable[[Table], Result]) -> Result:
        """Read the table as committed. `read` must neither change it nor keep it."""

        async def step() -> Result:
            # While nothing can be written, the table can still be seen.
            return read(await (self._loaded() if self._store.failing else self._ready()))

        return await self._alone(step)

    async def view(self, guest: str | None) -> View:
        return await self.look(lambda table: table.view(guest, time.time()))

    async def submit(
        self, guest: str | None, command: Command, request: bytes | None = None
    ) -> None:
        """Return once the command is committed, now or the last time that `request` came."""
        await self._alone(lambda: self._carry_out(guest, command, request))

    async def command_room(self, decide: Callable[[Table], Command | None]) -> None:
        """Give the room's own command that `decide` picks, asking again after a lost race."""

        async def step() -> None:
            if command := decide(await self._ready()):
                await self._commit_if_allowed(command)
            self._carry_on(await self._loaded())

        await self._alone(step)

    async def catch_up(self) -> None:
        """Ask the log itself, since word of another server's change may be on its way."""
        seq = await self._store.read(log.latest_seq, self.id)
        self._known_seq = max(self._known_seq, seq)

    async def refresh(self) -> None:
        """Word may have been missed. If the log cannot be asked now, it is read once it can be."""
        try:
            await self.catch_up()
        except Unavailable:
            async with self._lock:
                self._table = None
        self.wake()

    def hear_of(self, seq: int) -> None:
        if seq > self._known_seq:
            self._known_seq = seq
            if self.watchers:
                self.wake()

    def wake(self) -> None:
        """Do whatever is due: catch up, recover, run the clock, prompt the bots."""
        self.spawn(self.command_room(_tick_if_due))

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._reap)

    def stop(self) -> None:
        if self._alarm:
            self._alarm[1].cancel()
        for task in self._tasks:
            task.cancel()

    def _reap(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, HolecardError):
            _log.error("task_fault", exc_info=error, extra=tag(self.id))

    async def _alone(self, step: Callable[[], Awaitable[Result]]) -> Result:
        async with self._lock:
            try:
                for _ in range(_RACES):
                    with suppress(Conflict):
                        return await step()
                raise unavailable("a table lost every race for its log")
            except Unavailable:
                self._rest(_REST)
                raise
            except HolecardError:
                raise
            except Exception:
                _log.exception("table_fault", extra=tag(self.id))
                self._table, self._must_void = None, True
                self._rest(min(0.05 * 4**self._faults, _LONGEST_REST))
                self._faults = min(self._faults + 1, 10)
                raise fault() from None

    async def _carry_out(self, guest: str | None, command: Command, request: bytes | None) -> None:
        """A good command reads nothing from the database. One that is turned down may be a
        repeat, or may answer a change that this server has yet to hear of.
        """
        table = await self._ready()
        try:
            await self._commit(table, guest, command, request)
        except (IllegalAction, InvalidInput, Conflict):
            seq, earlier = await self._store.read(log.look_back, self.id, request)
            self._known_seq = max(self._known_seq, seq)
            if earlier is None and seq > table.seq:
                raise Conflict from None
            if earlier is None:
                raise
            await self._ready()
            if earlier.command != command:
                raise IllegalAction(
                    "id_reused", "That id has already been used for another command."
                ) from None

    async def _loaded(self) -> Table:
        if self._table and self._table.seq >= self._known_seq:
            return self._table
        known = self._known_seq
        saved = await self._store.read(log.load, self.id)
        self._table = table = saved.restore()
        if self._known_seq > max(known, table.seq):
            # Word of a later change came while the log was being read.
            self.wake()
        else:
            self._known_seq = table.seq
        self._run_at = max(self._run_at, saved.at)
        self.decimals = table.setup.settings.decimals
        self._announce(table)
        return table

    async def _ready(self) -> Table:
        """The table, with a broken deal void and its clocks afresh after any outage."""
        await self._store.expect_working()
        table = await self._loaded()
        if table.broken or self._must_void:
            _log.warning("deal_void", extra=tag(self.id))
            await self._commit_if_allowed(commands.Void())
            self._must_void = False
        now, due = time.time(), table.due
        if self._run_at < self._store.up_since or (due is not None and due < now - _LATE):
            if due is not None or table.setup.settings.level_time:
                await self._commit_if_allowed(commands.Recover())
            self._run_at = max(now, self._store.up_since)
        return table

    async def _commit_if_allowed(self, command: Command) -> None:
        assert self._table is not None
        with suppress(IllegalAction):
            await self._commit(self._table, None, command, None)

    async def _commit(
        self, table: Table, guest: str | None, command: Command, request: bytes | None
    ) -> None:
        now = time.time()
        change = table.apply(guest, command, now, mint)
        # Until the commit is known to have worked, this copy is ahead of the log.
        self._table = None
        try:
            await self._store.commit(log.Append(self.id, change, request))
        except Conflict:
            metrics.CONFLICTS.inc()
            raise
        self._table, self._run_at = table, now
        self._known_seq = max(self._known_seq, table.seq)
        metrics.CHANGES.inc()
        metrics.COMMIT_SECONDS.observe(time.time() - now)
        if change.deals and not isinstance(command, commands.Afterword):
            metrics.DEALS.inc()
            self._bots.note_ending(table)
        if isinstance(command, commands.AddBot):
            warm_up_bot(self.services.workers, table.setup.game, command.bot)
        self._announce(table)
        if guest is not None:
            self._faults = 0

    def _announce(self, table: Table) -> None:
        if table.seq != self._shown_seq and self.watchers:
            sights = table.sights([watcher.guest for watcher in self.watchers], time.time())
            for watcher, text in zip(self.watchers, encode_views(*sights), strict=True):
                watcher.post(text)
        self._shown_seq = table.seq
        self._carry_on(table)

    def _carry_on(self, table: Table) -> None:
        if (due := table.due) is not None:
            self._set_alarm(due)
        self._bots.prompt(table)

    def _set_alarm(self, when: float) -> None:
        """An earlier alarm stays, and sets the next: that spares each move a new timer."""
        if self._alarm:
            if self._alarm[0] <= when:
                return
            self._alarm[1].cancel()
        delay = max(when - time.time(), 0.001)
        self._alarm = when, asyncio.get_running_loop().call_later(delay, self._ring)

    def _rest(self, seconds: float) -> None:
        """Try again then, and no sooner, though a clock may be overdue."""
        if self._alarm:
            self._alarm[1].cancel()
            self._alarm = None
        self._set_alarm(time.time() + seconds)

    def _ring(self) -> None:
        self._alarm = None
        self.wake()


def _tick_if_due(table: Table) -> Command | None:
    due = table.due
    return commands.Tick() if due is not None and due <= time.time() else None
