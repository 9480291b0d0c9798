"""The database as an event loop uses it: nothing here blocks."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Protocol, TypeVar, TypeVarTuple

from sqlalchemy import Connection

from holecard.store.database import Database
from holecard.store.directory import set_fact
from holecard.store.engines import READERS
from holecard.store.errors import Unavailable
from holecard.store.log import Append
from holecard.store.peers import Notice, Peers
from holecard.store.writer import Work, Writer

Result = TypeVar("Result")
Args = TypeVarTuple("Args")

_JOIN_SECONDS = 5

_log = logging.getLogger(__name__)


class Listener(Protocol):
    def heard(self, notices: list[Notice]) -> None:
        """Another server has something to say of these tables."""

    def rejoined(self) -> None:
        """Notices may have been missed."""


class Store:
    def __init__(self, database: Database, listener: Listener) -> None:
        self.database = database
        self.up_since = time.time()  # the end of the last outage
        self.failing = False  # it has been unavailable, and nothing has been written since
        self._listener = listener
        self._loop = asyncio.get_running_loop()
        self._joined = asyncio.Event()
        self._peers = None if database.file else Peers(database.url, self._hear, self._join)
        self._writer = Writer(database, self._peers)
        self.beat = self._writer.beat
        self._readers = ThreadPoolExecutor(READERS, "reader")

    @property
    def shared(self) -> bool:
        """Whether other servers may be running the same tables."""
        return self._peers is not None

    async def start(self) -> None:
        if self._peers:
            self._peers.start()
            # A server that cannot listen yet is like one that was cut off: it keeps trying.
            with suppress(TimeoutError):
                await asyncio.wait_for(self._joined.wait(), _JOIN_SECONDS)

    async def stop(self) -> None:
        await self._writer.stop()
        if self._peers:
            await asyncio.to_thread(self._peers.stop)
        await asyncio.to_thread(self._readers.shutdown)

    def commit(self, *items: Append) -> Awaitable[None]:
        """Done once the changes are durable, all or none; or it raises Conflict or Unavailable."""
        return self._submit(items)

    async def write(self, work: Callable[[Connection, *Args], Result], *args: *Args) -> Result:
        result: Result = await self._submit(lambda connection: work(connection, *args))
        return result

    async def read(self, query: Callable[[Connection, *Args], Result], *args: *Args) -> Result:
        def run() -> Result:
            with self.database.reading() as connection:
                return query(connection, *args)

        try:
            return await self._loop.run_in_executor(self._readers, run)
        except Unavailable as error:
            self._fail(error)
            raise

    async def expect_working(self) -> None:
        """After a failure, try a small write, which costs less than losing a change."""
        if self.failing:
            await self.write(set_fact, "last_outage", repr(self.up_since))

    async def tell(self, *notices: Notice) -> None:
        """Say something of tables to the other servers, if there can be any."""
        if self._peers and notices:
            await self.write(self._peers.tell, notices)

    async def announce(
        self, work: Callable[[Connection, *Args], list[Notice]], *args: *Args
    ) -> None:
        """A write, of which every server hears the notices that it returns. This one does too."""

        def run(connection: Connection) -> list[Notice]:
            notices = work(connection, *args)
            if self._peers:
                self._peers.tell(connection, notices)
            return notices

        self._listener.heard(await self._submit(run))

    async def _submit(self, work: Work) -> Any:
        try:
            result = await self._writer.submit(work)
        except Unavailable as error:
            self._fail(error)
            raise
        if self.failing:
            self.failing = False
            _log.warning("database_back")
        return result

    def _fail(self, error: Unavailable) -> None:
        self.up_since = time.time()
        if not self.failing:
            self.failing = True
            _log.error("database_unavailable", extra={"reason": error.reason})

    def _hear(self, notices: list[Notice]) -> None:
        self._loop.call_soon_threadsafe(self._listener.heard, notices)

    def _join(self, up_since: float) -> None:
        def joined() -> None:
            self.up_since = up_since
            self._joined.set()
            self._listener.rejoined()

        self._loop.call_soon_threadsafe(joined)
