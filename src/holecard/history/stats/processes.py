"""Work spread over processes, with its results in order."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

# A forked process shares the memory of all that was loaded before it. Only on Linux is that safe.
FORKS = sys.platform == "linux"

Spread = Callable[[Callable[[Any], Any], Iterable[Any]], Iterator[Any]]  # as `map`


@contextmanager
def workers(processes: int) -> Iterator[Spread]:
    """Enter it before starting any thread, whose locks a fork would copy."""
    if processes == 1:
        yield map
        return
    with ExitStack() as stack:
        with _uninterrupted():
            context = multiprocessing.get_context("fork" if FORKS else "spawn")
            pool = ProcessPoolExecutor(processes, context, initializer=_begin)
            stack.callback(_end, pool)
        with _uninterrupted():
            pool.submit(int)  # the first work forks them all
        yield partial(_in_order, pool, processes)


def _in_order(
    pool: ProcessPoolExecutor, processes: int, work: Callable[[Any], Any], batches: Iterable[Any]
) -> Iterator[Any]:
    """Few batches are in hand at once, so memory is flat."""
    pending: deque[Future[Any]] = deque()
    try:
        for batch in batches:
            with _uninterrupted():
                pending.append(pool.submit(work, batch))
            if len(pending) > 2 * processes:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenProcessPool:
        raise OSError("A process that was reading hands was ended from outside.") from None


def _end(pool: ProcessPoolExecutor) -> None:
    with _uninterrupted():
        pool.shutdown(cancel_futures=True)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl-C waits until the end. A process started meanwhile never hears it, even as it loads."""
    heard: list[int] = []
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            usual = signal.signal(signal.SIGINT, lambda number, _: heard.append(number))
            stack.callback(signal.signal, signal.SIGINT, usual)
        if hasattr(signal, "pthread_sigmask"):
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        yield
    if heard:
        signal.raise_signal(signal.SIGINT)


def _begin() -> None:
    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    gc.freeze()  # a collection would write to each shared object, and so copy it
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()
