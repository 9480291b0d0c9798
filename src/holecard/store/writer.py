"""The one thread that writes. All that waits for it goes into one commit."""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any

from sqlalchemy import Connection

from holecard.store import log
from holecard.store.database import Database
from holecard.store.errors import Unavailable
from holecard.store.log import Append
from holecard.store.peers import Peers

MAX_BATCH = 500
_GATHER_SECONDS = 0.009
# A room is crowded when its latest 32 changes came from 24 tables or more.
_RECENT, _CROWD = 32, 24

Work = tuple[Append, ...] | Callable[[Connection], Any]
_Job = tuple[Work, asyncio.Future[Any]]


class Writer:
    def __init__(self, database: Database, peers: Peers | None) -> None:
        self._database = database
        self._peers = peers
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def submit(self, work: Work) -> asyncio.Future[Any]:
        """Done once the work is durable."""
        future = self._loop.create_future()
        self._jobs.put((work, future))
        return future

    def stop(self) -> None:
        """Finish what has been submitted."""
        self._jobs.put(None)
        self._thread.join()

    def _run(self) -> None:
        recent: deque[str] = deque(maxlen=_RECENT)
        while True:
            waiting = [self._jobs.get()]
            while len(waiting) < MAX_BATCH and not self._jobs.empty():
                waiting.append(self._jobs.get())
            if jobs := [job for job in waiting if job]:
                outcomes = self._attempt([work for work, _ in jobs])
                self._loop.call_soon_threadsafe(_settle, jobs, outcomes)
            if None in waiting:
                return
            # A commit costs about as much as a move, so a crowd lets more gather for the next.
            recent.extend(work[0].table_id for work, _ in jobs if isinstance(work, tuple))
            if len(set(recent)) >= _CROWD:
                time.sleep(_GATHER_SECONDS)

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
