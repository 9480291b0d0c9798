"""When the server collects its garbage.

Python collects by the count of objects made less those freed. A busy room frees as many as it
makes, so the young ones pile up unseen, and collecting them then stops play for a tenth of a
second. Here they are collected by the clock, a few at a time.
"""

import asyncio
import gc
import sys

_PAUSE = 0.2  # seconds
_LOOK_EVERY = 25  # collections; counting the memory in use takes a walk through it
_GROWTH = 1.5  # since the last full collection, which is the only long one


class Collector:
    def __init__(self) -> None:
        self._rounds = 0
        self._blocks = sys.getallocatedblocks()

    def start(self) -> None:
        gc.disable()
        # What has been made so far lives for ever, and need not be looked through again.
        gc.freeze()
        self._run()

    def collect(self) -> None:
        gc.collect(1)
        self._rounds += 1
        if self._rounds % _LOOK_EVERY == 0 and sys.getallocatedblocks() >= self._blocks * _GROWTH:
            # Closed sockets and forgotten tables are old, and hold on to themselves.
            gc.collect()
            self._blocks = sys.getallocatedblocks()

    def _run(self) -> None:
        self.collect()
        asyncio.get_running_loop().call_later(_PAUSE, self._run)
