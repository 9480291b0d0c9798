"""The pace of a crowded room: commands are read together, and then committed together.

Done one at a time, each would find the processor's caches cold and pay for a commit of its own.
A room that is not crowded never waits.
"""

import asyncio
from collections.abc import Callable

_WINDOW, _COUNT = 0.5, 40  # the pace is set again after so many seconds, or changes
_CROWD = 24  # tables among those changes
_WANTED = 12  # changes to a beat
_SHORTEST, _LONGEST = 0.009, 0.025  # seconds


class Beat:
    def __init__(self, commit: Callable[[], None]) -> None:
        self.period = 0.0
        self._commit = commit
        self._loop = asyncio.get_running_loop()
        self._readers: list[Callable[[], None]] = []
        self._is_due = False
        self._last = self._window_began = self._loop.time()
        self._changed: list[str] = []

    def note(self, table_id: str) -> None:
        self._changed.append(table_id)

    def hold(self, read: Callable[[], None]) -> None:
        """Call it at the next beat, in time for whatever it does to be in that commit."""
        self._readers.append(read)
        self.call()

    def call(self) -> None:
        """Have the next beat come."""
        if self._is_due:
            return
        self._is_due = True
        if self.period:
            self._loop.call_later(self._last + self.period - self._loop.time(), self._strike)
        else:
            self._loop.call_soon(self._strike)

    def _strike(self) -> None:
        readers, self._readers, self._last = self._readers, [], self._loop.time()
        try:
            for read in readers:
                read()
        finally:
            # The tasks that the readers have woken run first.
            self._loop.call_soon(self._end)

    def _end(self) -> None:
        self._is_due = False
        self._commit()
        if (took := self._last - self._window_began) >= _WINDOW or len(self._changed) >= _COUNT:
            self.period = _period(self._changed, took)
            self._window_began, self._changed = self._last, []
        if self._readers:
            self.call()


def _period(changed: list[str], seconds: float) -> float:
    if len(changed) < _COUNT or len(set(changed)) < _CROWD:
        return 0
    return min(max(_WANTED * seconds / len(changed), _SHORTEST), _LONGEST)
