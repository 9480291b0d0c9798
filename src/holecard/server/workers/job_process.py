"""A job's own side of the pipe."""

import os
import pickle
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Protocol

from msgspec import Struct

from holecard.errors import HolecardError
from holecard.server.workers.lanes import THE_REST, settle_in

OUT_OF_MEMORY = 75  # the process's exit status
_LOOK_SECONDS = 0.05

Work = Callable[..., object]  # a module's function, whose first parameter is a `Tell`


class Tell(Protocol):
    def __call__(self, progress: float, piece: object = None, /) -> None:
        """How much is done, from 0 to 1; and any piece of the result that is ready."""


class Told(Struct):
    progress: float
    piece: object


class Done(Struct):
    result: object = None
    refusal: HolecardError | None = None


class Crashed(Struct):
    trace: str


def send(pipe: Connection, work: Work, args: tuple[object, ...]) -> None:
    """An argument in a `PickleBuffer` arrives as bytes, and the sender makes no copy of it."""
    buffers: list[pickle.PickleBuffer] = []
    pipe.send((pickle.dumps((work, args), 5, buffer_callback=buffers.append), len(buffers)))
    for buffer in buffers:
        pipe.send_bytes(buffer.raw())


def serve(pipe: Connection, megabytes: float) -> None:
    settle_in()
    if sys.platform != "win32":
        os.nice(THE_REST)
        threading.Thread(target=_end_beyond, args=(megabytes * 10**6,), daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_do(pipe, *pipe.recv()))


def _do(pipe: Connection, pickled: bytes, buffers: int) -> Done | Crashed:
    try:
        work, args = pickle.loads(pickled, buffers=[pipe.recv_bytes() for _ in range(buffers)])
        return Done(work(partial(_tell, pipe), *args))
    except HolecardError as error:
        return Done(refusal=error)
    except Exception as error:
        # It goes to the log, and its message could quote what someone uploaded.
        return Crashed("".join([*traceback.format_tb(error.__traceback__), type(error).__name__]))


def _tell(pipe: Connection, progress: float, piece: object = None) -> None:
    pipe.send(Told(progress, piece))


def _end_beyond(most: float) -> None:
    """A limit on address space would count what NumPy and Numba reserve and never touch."""
    while _resident() <= most:
        time.sleep(_LOOK_SECONDS)
    os._exit(OUT_OF_MEMORY)


def _resident() -> int:
    import resource

    if sys.platform == "linux":  # where the peak would be the server's, if that was higher
        return int(Path("/proc/self/statm").read_bytes().split()[1]) * resource.getpagesize()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak if sys.platform == "darwin" else peak * 1024
