"""When the server collects its garbage.

Python collects by the count of objects made less those freed. A busy room frees as many as it
makes, so the young ones pile up unseen, and collecting them then stops play for a tenth of a
second. Here they are collected by the clock, a few at a time.

Looking through the old ones takes most of a second in a crowd. So sockets and tables undo their own
cycles as they go, and a full collection is left for growth that no new connections explain.
"""

import asyncio
import gc
import sys
from collections.abc import Sized

_PAUSE = 0.2  # seconds
_LOOK_EVERY = 25  # collections; counting the memory in use takes a walk through it
_GROWTH = 1.5  # for each connection, since the last full collection
_EMPTY_ROOM = 1000  # an idle server has at least the memory of so many connections


class Collector:
    def __init__(self, connections: Sized) -> None:
        self._connections = connections
        self._rounds = 0
        self._usual = self._weight()

    def start(self) -> None:
        gc.disable()
        # What has been made so far lives for ever, and need not be looked through again.
        gc.freeze()
        self._run()

    def collect(self) -> None:
        gc.collect(1)
        self._rounds += 1
        if self._rounds % _LOOK_EVERY == 0 and self._weight() >= self._usual * _GROWTH:
            gc.collect()
            self._usual = self._weight()

    def _weight(self) -> float:
        return sys.getallocatedblocks() / (_EMPTY_ROOM + len(self._connections))

    def _run(self) -> None:
        self.collect()
        asyncio.get_running_loop().call_later(_PAUSE, self._run)
