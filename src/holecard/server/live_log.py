"""One log in memory: its changes one at a time, each committed before anyone hears of it.

Memory is only ever a copy of the log. Whatever goes wrong, the copy is dropped and read again.
"""

import asyncio
import logging
import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any, Generic, NoReturn, Protocol, TypeVar

from msgspec import Struct

from holecard.errors import HolecardError, IllegalAction, InvalidInput
from holecard.server import metrics
from holecard.server.faults import fault
from holecard.server.logs import tag
from holecard.store import log
from holecard.store.errors import Conflict, Unavailable, unavailable
from holecard.store.store import Store

_RACES = 50  # lost in a row before a command is given up
_LATE = 2  # seconds overdue, past which nobody can have been running it
_REST = 1  # seconds before trying again after an outage
_LONGEST_REST = 300

_log = logging.getLogger(__name__)


class Numbered(Protocol):
    @property
    def seq(self) -> int: ...
    @property
    def due(self) -> float | None: ...


Result = TypeVar("Result")
Copy = TypeVar("Copy", bound=Numbered)
Command = TypeVar("Command", bound=Struct)


def mint() -> str:
    return secrets.token_hex(32)


async def until_won(race: Callable[[], Awaitable[Result]], racer: str) -> Result:
    """Try again whenever a log has moved on meanwhile."""
    for _ in range(_RACES):
        with suppress(Conflict):
            return await race()
    raise unavailable(f"{racer} lost every race for its log")


class LiveLog(ABC, Generic[Copy, Command]):
    def __init__(self, log_id: str, store: Store) -> None:
        self.id = log_id
        self._store = store
        self._lock = asyncio.Lock()
        self._copy: Copy | None = None
        self._known_seq = 0  # the highest that the log is known to hold
        self._run_at = 0.0  # when it was last known to be running
        self._faults = 0  # since the last change that went well
        self._alarm: tuple[float, asyncio.TimerHandle] | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    @abstractmethod
    def wake(self) -> None:
        """Do whatever is due."""

    @abstractmethod
    async def _loaded(self) -> Copy:
        """The copy, read again if it is missing or behind."""

    @abstractmethod
    async def _ready(self) -> Copy:
        """The same, with its clocks afresh after any outage."""

    @abstractmethod
    async def _commit(
        self, copy: Copy, guest: str | None, command: Command, request: bytes | None
    ) -> None: ...

    @property
    def glimpse(self) -> Copy | None:
        """As committed, if it is at hand this instant."""
        return self._copy

    @property
    def is_behind(self) -> bool:
        """Whether another server is known to have changed it since it was read."""
        return self._copy is not None and self._copy.seq < self._known_seq

    async def look(self, read: Callable[[Copy], Result]) -> Result:
        """Read it as committed. `read` must neither change it nor keep it."""

        async def step() -> Result:
            # While nothing can be written, it can still be seen.
            return read(await (self._loaded() if self._store.failing else self._ready()))

        return await self._alone(step)

    def submit(
        self, guest: str | None, command: Command, request: bytes | None = None
    ) -> Awaitable[None]:
        """Done once the command is committed, now or the last time that `request` came."""
        return self._alone(partial(self._carry_out, guest, command, request))

    async def catch_up(self) -> None:
        """Ask the log itself, since word of another server's change may be on its way."""
        seq = await self._store.read(log.latest_seq, self.id)
        # With no lines it has been deleted, and reading it again finds that out.
        self._known_seq = max(self._known_seq, seq or self._known_seq + 1)

    async def refresh(self) -> None:
        """Word may have been missed. If the log cannot be asked now, it is read once it can be."""
        try:
            await self.catch_up()
        except Unavailable:
            async with self._lock:
                self._copy = None
        self.wake()

    def hear_of(self, seq: int) -> None:
        self._known_seq = max(self._known_seq, seq)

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
        await self._lock.acquire()
        try:
            return await step()
        except Conflict:
            return await self._guarded(step)
        except Exception as error:
            self._fail(error)
        finally:
            self._lock.release()

    async def _guarded(self, step: Callable[[], Awaitable[Result]]) -> Result:
        try:
            return await until_won(step, "a table")
        except Exception as error:
            self._fail(error)

    def _fail(self, error: Exception) -> NoReturn:
        if isinstance(error, Unavailable):
            self._rest(_REST)
        if isinstance(error, HolecardError):
            raise error
        _log.error("table_fault", exc_info=error, extra=tag(self.id))
        self._note_fault()
        raise fault() from None

    def _note_fault(self) -> None:
        self._copy = None
        self._rest(min(0.05 * 4**self._faults, _LONGEST_REST))
        self._faults = min(self._faults + 1, 10)

    async def _carry_out(self, guest: str | None, command: Command, request: bytes | None) -> None:
        """A good command reads nothing from the database. One that is turned down may be a
        repeat, or may answer a change that this server has yet to hear of.
        """
        copy = await self._ready()
        try:
            await self._commit(copy, guest, command, request)
        except (IllegalAction, InvalidInput, Conflict):
            seq, earlier = await self._store.read(log.look_back, self.id, request)
            self._known_seq = max(self._known_seq, seq)
            if earlier is None and seq > copy.seq:
                raise Conflict from None
            if earlier is None or request is None:
                raise
            await self._ready()
            if earlier != log.mark_of(request, command):
                raise IllegalAction(
                    "id_reused", "That id has already been used for another command."
                ) from None

    async def _append(self, *appends: log.Append) -> None:
        try:
            await self._store.commit(*appends)
        except Conflict:
            metrics.CONFLICTS.inc()
            raise

    def _take(self, copy: Copy, known: int, changed_at: float) -> None:
        """A copy that has just been read. `known` is what `_known_seq` was before."""
        self._copy, self._run_at = copy, max(self._run_at, changed_at)
        if self._known_seq > max(known, copy.seq):
            # Word of a later change came while the log was being read.
            self.wake()
        else:
            self._known_seq = copy.seq

    def _was_unattended(self, copy: Copy) -> bool:
        overdue = (due := copy.due) is not None and due < time.time() - _LATE
        return overdue or self._run_at < self._store.up_since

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
