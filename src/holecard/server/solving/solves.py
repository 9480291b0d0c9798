"""A server's solves: those that wait, the one that runs, and the solutions kept for walking.

One worker solves and saves to a file. Another loads the files and answers all else, and so never
waits for a solve.
"""

import asyncio
import secrets
import shutil
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from holecard.errors import HolecardError
from holecard.server.limits import Limits
from holecard.server.solving import spots
from holecard.server.solving.spots import Order, Reached
from holecard.server.solving.walking import Saved, no_solution
from holecard.server.workers.jobs import Job, Jobs

_PREFIX = "holecard-solve-"
_KEPT_SECONDS = 12 * 3600
_MOST_KEPT = 1000
_WORKER_MEGABYTES = 400  # what a worker takes beside its tree, at most while it compiles


@dataclass(eq=False)
class Solve:
    id: str
    order: Order
    folder: Path
    memory: int
    guests: set[str]  # those who have asked for it
    began: float = field(default_factory=time.monotonic)
    told: Reached | None = None
    stopping: bool = False
    job: Job = field(init=False)

    @property
    def state(self) -> str:
        if not self.job.task.done():
            return "waiting" if self.job.progress is None else "solving"
        return "failed" if self.failure else "ready"

    @property
    def failure(self) -> HolecardError | None:
        error = self.job.task.exception() if self.job.task.done() else None
        if error is None or isinstance(error, HolecardError):
            return error
        raise error

    @property
    def reached(self) -> Reached | None:
        return self.job.task.result() if self.state == "ready" else self.told

    @property
    def accurate(self) -> bool:
        measured = self.reached.exploitability if self.reached else None
        return measured is not None and measured <= self.order.accuracy

    async def note(self, reached: Reached) -> None:
        self.told = reached


class Solves:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._solving = Jobs(limits)
        self.answers = Jobs(limits)
        self._kept: dict[str, Solve] = {}  # the least lately used first
        megabytes = min(limits.job_megabytes - _WORKER_MEGABYTES, limits.solution_megabytes)
        self.largest = int(max(megabytes, 1) * 10**6)  # tree, in bytes
        _clear_leftovers()

    def start(self, guest: str, order: Order, memory: int) -> Solve:
        """In place of any that the guest has under way. A spot solved already is not done again."""
        solve = next((one for one in self._kept.values() if _serves(one, order, guest)), None)
        for other in self._of(guest):
            if other is not solve and other.state != "ready":
                self._drop(other)
        solve = solve or self._begin(guest, order, memory)
        solve.guests.add(guest)
        self.find(solve.id)
        for old in self._of(guest)[: -int(self._limits.solutions_per_guest)]:
            old.guests.remove(guest)
            if not old.guests:
                self._drop(old)
        return solve

    def find(self, solve_id: str) -> Solve:
        if solve_id not in self._kept:
            raise no_solution()
        solve = self._kept[solve_id] = self._kept.pop(solve_id)
        return solve

    def saved(self, solve_id: str) -> Saved:
        solve = self.find(solve_id)
        if solve.state != "ready":
            raise no_solution()
        return Saved(solve.folder / spots.SOLUTION, solve.memory, self.largest)

    def halt(self, guest: str, solve_id: str) -> None:
        """It ends with what it has; or is dropped, if that is nothing yet."""
        solve = self.find(solve_id)
        if guest not in solve.guests:
            raise no_solution()
        if solve.job.task.done():
            return
        if solve.reached:
            solve.stopping = True
            # If the system has cleared its folder away, the solve fails by itself.
            with suppress(FileNotFoundError):
                (solve.folder / spots.STOP).touch()
        else:
            self._drop(solve)

    def forget_old(self) -> None:
        oldest = time.monotonic() - _KEPT_SECONDS
        for solve in [one for one in self._kept.values() if one.began < oldest]:
            self._drop(solve)

    def stop(self) -> None:
        self._solving.stop()
        self.answers.stop()
        for solve in self._kept.values():
            shutil.rmtree(solve.folder, ignore_errors=True)

    def _of(self, guest: str) -> list[Solve]:
        return [solve for solve in self._kept.values() if guest in solve.guests]

    def _begin(self, guest: str, order: Order, memory: int) -> Solve:
        folder = Path(tempfile.mkdtemp(prefix=_PREFIX))
        solve = Solve(secrets.token_hex(12), order, folder, memory, {guest})
        work = spots.solve, order, folder, self._limits.solve_seconds
        try:
            solve.job = self._solving.start(guest, *work, take=solve.note)
        except HolecardError:
            folder.rmdir()
            raise
        solve.job.task.add_done_callback(lambda _: self._finish(solve))
        self._kept[solve.id] = solve
        return solve

    def _finish(self, solve: Solve) -> None:
        """Only now is a worker sure to write no more in the folder."""
        if solve.id not in self._kept or solve.job.task.cancelled():
            _remove(solve.folder)
            return
        if solve.failure:
            _remove(solve.folder)
        self.find(solve.id)
        done = [one for one in self._kept.values() if one.job.task.done()]
        room = self._limits.solution_megabytes * 10**6
        for count, one in enumerate(reversed(done)):
            room -= 0 if one.failure else one.memory
            if room < 0 or count >= _MOST_KEPT:
                self._drop(one)

    def _drop(self, solve: Solve) -> None:
        del self._kept[solve.id]
        if not solve.job.task.cancel():
            _remove(solve.folder)


def _serves(solve: Solve, order: Order, guest: str) -> bool:
    if solve.order != order:
        return False
    if solve.job.task.done():
        return solve.state == "ready" and solve.accurate
    return guest in solve.guests and not solve.stopping


def _remove(folder: Path) -> None:
    """A large file can take longer to delete than a move should wait."""
    asyncio.get_running_loop().run_in_executor(None, shutil.rmtree, folder, True)


def _clear_leftovers() -> None:
    """Of a server that was killed. No living one keeps a folder so long."""
    for folder in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*"):
        with suppress(OSError):
            if folder.stat().st_mtime < time.time() - 2 * _KEPT_SECONDS:
                shutil.rmtree(folder)
