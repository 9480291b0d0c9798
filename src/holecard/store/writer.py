"""The one thread that writes. All that waits for it goes into one commit."""

import asyncio
import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any

from sqlalchemy import Connection

from holecard.store import log
from holecard.store.beat import Beat
from holecard.store.database import Database
from holecard.store.errors import Unavailable
from holecard.store.log import Append
from holecard.store.peers import Peers

MAX_BATCH = 500

Work = tuple[Append, ...] | Callable[[Connection], Any]
_Job = tuple[Work, asyncio.Future[Any]]


class Writer:
    def __init__(self, database: Database, peers: Peers | None) -> None:
        self.beat = Beat(self._hand_over)
        self._database = database
        self._peers = peers
        self._loop = asyncio.get_running_loop()
        self._gathered: list[_Job] = []
        self._batches: SimpleQueue[list[_Job] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def submit(self, work: Work) -> asyncio.Future[Any]:
        """Done once the work is durable."""
        future = self._loop.create_future()
        self._gathered.append((work, future))
        if type(work) is tuple:
            self.beat.note(work[0].table_id)
        self.beat.call()
        return future

    async def stop(self) -> None:
        """Finish what has been submitted."""
        self._hand_over()
        self._batches.put(None)
        await asyncio.to_thread(self._thread.join)

    def _hand_over(self) -> None:
        jobs, self._gathered = self._gathered, []
        for start in range(0, len(jobs), MAX_BATCH):
            self._batches.put(jobs[start : start + MAX_BATCH])

    def _run(self) -> None:
        more: list[_Job] | None = []
        while more is not None and (jobs := self._batches.get()):
            while len(jobs) < MAX_BATCH and not self._batches.empty():
                jobs += (more := self._batches.get()) or ()
            outcomes = self._attempt([work for work, _ in jobs])
            self._loop.call_soon_threadsafe(_settle, jobs, outcomes)

    def _attempt(self, batch: list[Work]) -> list[Any]:
        """Each work's result or error. One that fails by its own fault fails alone."""
        try:
            return self._commit(batch)
        except Exception as error:
            if len(batch) == 1 or isinstance(error, Unavailable):
                return [error] * len(batch)
        half = len(batch) // 2
        return self._attempt(batch[:half]) + self._attempt(batch[half:])

    def _commit(self, batch: list[Work]) -> list[Any]:
        # Servers that take their locks in the same order cannot deadlock.
        appends = [item for work in batch if isinstance(work, tuple) for item in work]
        appends.sort(key=lambda item: item.table_id)
        with self._database.writing() as connection:
            log.append(connection, appends)
            results = [None if isinstance(w, tuple) else w(connection) for w in batch]
            if self._peers:
                notices = [(item.table_id, str(item.change.entry.seq)) for item in appends]
                self._peers.tell(connection, notices)
        return results


def _settle(jobs: list[_Job], outcomes: list[Any]) -> None:
    for (_, future), outcome in zip(jobs, outcomes, strict=True):
        if future.cancelled():
            continue
        if isinstance(outcome, Exception):
            future.set_exception(outcome)
        else:
            future.set_result(outcome)
