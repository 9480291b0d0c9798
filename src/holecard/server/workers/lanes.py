"""Processes for slow work. A thread would hold up the event loop while Numba compiles."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar, TypeVarTuple

from holecard.errors import HolecardError

Result = TypeVar("Result")
Args = TypeVarTuple("Args")

# What a lane adds to its niceness. Moves, a bot's too, come first, with none.
LIVE_ADVICE, THE_REST = 4, 10

_log = logging.getLogger(__name__)


class Workers:
    """One process for each named lane, started on first use and again if it dies.

    Work in one lane runs in order and may keep state there. It waits for no other lane.
    """

    def __init__(self) -> None:
        self._lanes: dict[str, ProcessPoolExecutor] = {}
        self._warming: dict[str, asyncio.Task[None]] = {}

    def warm_up(
        self, lane: str, niceness: int, work: Callable[[*Args], object], *args: *Args
    ) -> asyncio.Task[None]:
        """Done when the lane is ready. Of all that are given to one process, the first is run."""

        async def run() -> None:
            try:
                await self.run(lane, _warm_up, niceness, work, *args)
            except HolecardError:
                pass  # the lane's first real work is refused in the same words
            except Exception:
                _log.exception("worker_fault", extra={"lane": lane})

        if lane not in self._warming:
            self._warming[lane] = asyncio.create_task(run())
        return self._warming[lane]

    async def run(self, lane: str, work: Callable[[*Args], Result], *args: *Args) -> Result:
        if lane not in self._lanes:
            context = multiprocessing.get_context("spawn")
            self._lanes[lane] = ProcessPoolExecutor(1, context, initializer=settle_in)
        pool = self._lanes[lane]
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, work, *args)
        except BrokenProcessPool:
            if self._lanes.get(lane) is pool:
                del self._lanes[lane]
                self._warming.pop(lane, None)
            raise

    def stop(self) -> None:
        for task in self._warming.values():
            task.cancel()
        # No result is wanted now, and a compile could keep the server from ending.
        for child in multiprocessing.active_children():
            child.kill()
        for pool in self._lanes.values():
            pool.shutdown(cancel_futures=True)


def _warm_up(niceness: int, work: Callable[[*Args], object], *args: *Args) -> None:
    work(*args)
    # Only now, or on a busy machine the first compile would take minutes.
    if sys.platform != "win32":
        os.nice(niceness)


def settle_in() -> None:
    # A terminal or a service manager signals every process, but only the server should act.
    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, signal.SIG_IGN)
    threading.Thread(target=_end_with_server, daemon=True).start()


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
