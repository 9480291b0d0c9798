"""Long work for the page: a job in a worker process, with progress, bounds and a cache."""

import asyncio
import logging
import multiprocessing
from collections.abc import Awaitable, Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakValueDictionary

from holecard.errors import HolecardError
from holecard.server.faults import fault
from holecard.server.limits import Limits, OverLimit
from holecard.server.workers import job_process
from holecard.server.workers.job_process import Crashed, Done, Told, Work

# Jobs that may be unfinished at once.
FOR_AN_OWNER = 8
IN_ALL = 64
_RESULTS_KEPT = 64
_IDLE_SECONDS = 300  # until a process with no work gives its memory back

Take = Callable[[Any], Awaitable[object]]

_log = logging.getLogger(__name__)


class OutOfBounds(HolecardError):
    """A job was stopped at its bound on time or memory."""


@dataclass(eq=False)
class Job:
    """To cancel `task` is to stop the work, even in the middle of a kernel."""

    owner: str
    progress: float | None = None  # from 0 to 1; None while it waits for its turn
    task: asyncio.Task[Any] = field(init=False)


class Jobs:
    """One job at a time, in a process of low priority that is kept for the next one.

    Owners take turns. So that quick work never waits for slow, each has its own `Jobs`.
    """

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._unfinished: set[Job] = set()
        self._kept: dict[Hashable, Job] = {}
        self._owners: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._turn = asyncio.Lock()
        self._worker: _Worker | None = None
        self._idling: asyncio.TimerHandle | None = None
        self._spoilt = False  # the process remembers something that it must not

    def start(self, owner: str, work: Work, *args: object, take: Take | None = None) -> Job:
        """`work(tell, *args)` runs in the process, and `take` gets each piece that it tells."""
        owners = [job.owner for job in self._unfinished]
        if len(owners) >= IN_ALL or owners.count(owner) >= FOR_AN_OWNER:
            raise busy()
        job = Job(owner)
        job.task = asyncio.create_task(self._in_turn(job, work, args, take))
        self._unfinished.add(job)
        job.task.add_done_callback(lambda _: self._finish(job))
        return job

    async def answer(self, owner: str, work: Work, *args: Hashable, patience: float) -> Any:
        """The result, or None if there is none yet after `patience` seconds.

        The same work on the same arguments is one job, running or done. A failure is told once.
        """
        key = work, args
        job = self._kept.pop(key) if key in self._kept else self.start(owner, work, *args)
        self._kept[key] = job
        if len(self._kept) > _RESULTS_KEPT:
            del self._kept[next(iter(self._kept))]
        if not (await asyncio.wait([job.task], timeout=patience))[0]:
            return None
        if job.task.exception():
            self._kept.pop(key, None)
        return job.task.result()

    def forget(self) -> None:
        """Drop every answer, and the process with all that it remembers once its job is done."""
        self._kept.clear()
        self._spoilt = self._turn.locked()
        if not self._spoilt:
            self._dismiss()

    def stop(self) -> None:
        for job in self._unfinished:
            job.task.cancel()
        self._dismiss()

    def _finish(self, job: Job) -> None:
        self._unfinished.remove(job)
        if not job.task.cancelled():
            job.task.exception()  # or asyncio would log one that nobody waited for

    async def _in_turn(
        self, job: Job, work: Work, args: tuple[object, ...], take: Take | None
    ) -> object:
        async with self._owners.setdefault(job.owner, asyncio.Lock()), self._turn:
            job.progress = 0
            if self._idling:
                self._idling.cancel()
            try:
                ending = await self._run(job, work, args, take)
            except BaseException:
                self._dismiss()
                raise
            if self._spoilt:
                self._dismiss()
            self._idling = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self._dismiss)
        if ending.refusal:
            raise ending.refusal
        return ending.result

    async def _run(self, job: Job, work: Work, args: tuple[object, ...], take: Take | None) -> Done:
        if not (self._worker and self._worker.process.is_alive()):
            self._dismiss()
            self._worker = _Worker(self._limits.job_megabytes)
        worker = self._worker
        try:
            async with asyncio.timeout(self._limits.job_seconds):
                await worker.send(work, args)
                while isinstance(message := await worker.receive(), Told):
                    job.progress = message.progress
                    if take and message.piece is not None:
                        await take(message.piece)
        except TimeoutError:
            raise OutOfBounds("too_long", "That takes longer than this room allows.") from None
        except (EOFError, OSError):
            if await worker.exit_code() == job_process.OUT_OF_MEMORY:
                raise OutOfBounds(
                    "out_of_memory", "That needs more memory than this room allows."
                ) from None
            message = Crashed("the process ended")
        if isinstance(message, Crashed):
            _log.error("job_fault", extra={"work": work.__name__, "error": message.trace})
            raise fault()
        return message

    def _dismiss(self) -> None:
        self._spoilt = False
        if self._worker:
            self._worker.kill()
            self._worker = None


def busy() -> OverLimit:
    return OverLimit("room_busy", "The room is busy. Try again in a moment.")


class _Worker:
    """A process, and a thread that waits on its pipe so that the event loop never does."""

    def __init__(self, megabytes: float) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self.process = context.Process(
            target=job_process.serve, args=(far_end, megabytes), daemon=True
        )
        self.process.start()
        far_end.close()
        self._thread = ThreadPoolExecutor(1, "job")

    async def send(self, work: Work, args: tuple[object, ...]) -> None:
        await asyncio.wrap_future(self._thread.submit(job_process.send, self._pipe, work, args))

    async def receive(self) -> Told | Done | Crashed:
        return await asyncio.wrap_future(self._thread.submit(self._pipe.recv))

    async def exit_code(self) -> int | None:
        await asyncio.wrap_future(self._thread.submit(self.process.join, 5))
        return self.process.exitcode

    def kill(self) -> None:
        self.process.kill()
        self._thread.submit(self._pipe.close)
        self._thread.submit(self.process.join)
        self._thread.shutdown(wait=False)
