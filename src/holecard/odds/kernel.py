"""What all compiled odds share: compiling, the cache on disk, seeds and threads."""

import hashlib
import inspect
import os
import pickle
import secrets
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import cache
from numbers import Integral
from pathlib import Path
from typing import Any, TypeVar, overload

import numba
from numba.core import caching, event
from numba.core.runtime import rtsys

from holecard.deal import check_whole
from holecard.errors import InvalidInput, quoted
from holecard.odds import notice

MAX_THREADS = 256
# Options for code that makes no arrays: Numba otherwise counts references at each call, slowly.
NO_HEAP = {"_nrt": False}
KERNELS: list[Any] = []  # those whose modules have been imported

_DAMAGED = (EOFError, pickle.UnpicklingError)  # a cache file that was cut short
_Function = TypeVar("_Function", bound=Callable[..., Any])
_Chunk = TypeVar("_Chunk")
_Result = TypeVar("_Result")


@overload
def kernel(function: _Function, /) -> _Function: ...
@overload
def kernel(**options: Any) -> Callable[[_Function], _Function]: ...
def kernel(function: Any = None, /, **options: Any) -> Any:
    """Compile a function that Python calls. It frees the GIL and is cached on disk.

    Division by zero is not checked. `options` are Numba's.
    """
    if function is None:
        return lambda function: kernel(function, **options)
    compiled = numba.njit(nogil=True, error_model="numpy", no_cfunc_wrapper=True, **options)(
        function
    )
    # Numba tries beside the source, then the user's cache folder. With neither, it is not kept.
    with suppress(RuntimeError):
        compiled._cache = _FolderCache(function)
    KERNELS.append(compiled)
    return compiled


@overload
def inner(function: _Function, /) -> _Function: ...
@overload
def inner(**options: Any) -> Callable[[_Function], _Function]: ...
def inner(function: Any = None, /, **options: Any) -> Any:
    """Compile a function that only kernels call, which is quicker. Python must not call it."""
    if function is None:
        return lambda function: inner(function, **options)
    return numba.njit(
        error_model="numpy", no_cpython_wrapper=True, no_cfunc_wrapper=True, **options
    )(function)


def files_in_use() -> list[str]:
    """Where the cache keeps the kernels that this process has run."""
    kept = [one for one in KERNELS if isinstance(one._cache, _FolderCache)]
    return [path for one in kept if one.signatures for path in one._cache._cache_file.paths()]


class _Files(caching.IndexDataCacheFile):  # type: ignore[misc]
    def save(self, key: object, data: object) -> None:
        """Numba lists a numbered file and then writes it, so a kill or a race lists wrong code."""
        name = self._data_name(int.from_bytes(hashlib.sha256(repr(key).encode()).digest()[:6]))
        self._save_data(name, data)
        self._save_index(self._load_index() | {key: name})

    def paths(self) -> list[str]:
        return [self._index_path, *map(self._data_path, self._load_index().values())]


class _FolderCache(caching.FunctionCache):  # type: ignore[misc]
    """Numba's cache watches one file, and would miss an edit to a callee in the file next to it."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        self._cache_file = _Files(
            cache_path=self.cache_path,
            filename_base=self._impl.filename_base,
            source_stamp=_stamp(Path(inspect.getfile(function)).parent),
        )

    def load_overload(self, signature: Any, context: Any) -> Any:
        # Numba would first import all that it knows how to compile. Loading needs only its runtime.
        rtsys.initialize(context)
        with suppress(OSError, *_DAMAGED):
            return self._load_overload(signature, context)
        return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        # A full disk costs the next run a compile, and must not cost this one its answer.
        with suppress(OSError):
            try:
                super().save_overload(signature, compiled)
            except _DAMAGED:
                self.flush()
                super().save_overload(signature, compiled)


@cache
def _stamp(folder: Path) -> bytes:
    sources = [Path(__file__), *sorted(folder.glob("*.py"))]
    return hashlib.sha256(b"".join(source.read_bytes() for source in sources)).digest()


class _Compiles(event.Listener):  # type: ignore[misc]
    def on_start(self, _: object) -> None:
        notice.note_compile(begins=True)

    def on_end(self, _: object) -> None:
        notice.note_compile(begins=False)


class _Waits(event.Listener):  # type: ignore[misc]
    """Even loading a kernel waits while another thread compiles."""

    def on_start(self, _: object) -> None:
        notice.note_wait()

    def on_end(self, _: object) -> None:
        """Nothing more needs saying."""


event.register("numba:compile", _Compiles())
event.register("numba:compiler_lock", _Waits())


def seed_or_new(seed: int | None) -> int:
    """The seed given, checked, or else a new one that is short enough for JSON."""
    if seed is None:
        return secrets.randbits(48)
    if not isinstance(seed, int | Integral):
        raise InvalidInput("bad_seed", "A seed is a whole number, not {seed}.", seed=quoted(seed))
    return int(seed)


def thread_count(threads: int | None) -> int:
    """The number asked for, checked, or else one for each core that this process may use."""
    if threads is not None:
        check_whole("threads", threads, 1, MAX_THREADS)
        return threads
    usable = getattr(os, "sched_getaffinity", None)
    return min(len(usable(0)) if usable else os.cpu_count() or 1, MAX_THREADS)


def run_chunks(
    work: Callable[[_Chunk], _Result], chunks: Iterable[_Chunk], threads: int | None = None
) -> Iterator[_Result]:
    """Yield `work(chunk)` for each chunk, in the chunks' order whatever the threads.

    Only a few chunks are in hand at once, so memory is flat. Ctrl-C waits for those that are
    running: keep each well under a second, and compile the kernel first by a call of your own.
    """
    count = thread_count(threads)
    return map(work, chunks) if count == 1 else _run_on_threads(work, chunks, count)


def _run_on_threads(
    work: Callable[[_Chunk], _Result], chunks: Iterable[_Chunk], threads: int
) -> Iterator[_Result]:
    pool = ThreadPoolExecutor(threads, thread_name_prefix="odds")
    pending: deque[Future[_Result]] = deque()
    try:
        for chunk in chunks:
            pending.append(pool.submit(work, chunk))
            if len(pending) > 2 * threads:
                yield _result(pending.popleft())
        while pending:
            yield _result(pending.popleft())
    finally:
        pool.shutdown(cancel_futures=True)


def _result(future: Future[_Result]) -> _Result:
    # On Windows, a wait with no limit does not hear Ctrl-C.
    while not future.done():
        wait([future], timeout=0.1)
    return future.result()
