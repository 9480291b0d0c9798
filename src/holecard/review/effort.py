"""How a review's long work runs: on how many threads, who is told of it, and when it ends."""

from collections.abc import Callable

from holecard.errors import check_callback
from holecard.odds.kernel import thread_count


class Stopped(Exception):
    """The caller wants no more."""


class Effort:
    def __init__(
        self,
        parts: int,
        threads: int | None,
        progress: Callable[[float], object] | None,
        stop: Callable[[], object] | None,
    ) -> None:
        check_callback("progress", progress)
        check_callback("stop", stop)
        self.threads = thread_count(threads)
        self._parts, self._progress, self._stop = parts, progress, stop
        self._done, self._told, self._stopped = 0, 0.0, False

    def tell(self, share: float) -> None:
        """Of the part in hand. A half-done solve grades nothing, so a stop is raised."""
        self._stopped = self._stopped or bool(self._stop and self._stop())
        if self._stopped:
            raise Stopped
        self._report(self._done + share)

    def finish_part(self) -> None:
        self._done += 1
        self._report(self._done)

    def _report(self, done: float) -> None:
        self._told = max(self._told, done / self._parts)
        if self._progress:
            self._progress(self._told)
