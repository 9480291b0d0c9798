"""Saying that a command is waiting for a compile. It loads no Numba, so every command can."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

NOTICE = "Compiling the odds for this machine, first time only…"

_GLANCE = 0.1  # seconds

_is_due = False
_compiling = 0  # functions, which nest


@contextmanager
def compile_notice() -> Iterator[None]:
    """Within this, the first wait for a compile is told on standard error."""
    global _is_due
    _is_due = True
    try:
        yield
    finally:
        _is_due = False


def note_compile(*, begins: bool) -> None:
    global _compiling
    _compiling += 1 if begins else -1
    if begins:
        note_wait()


def note_wait() -> None:
    """This thread needs the compiler. A daemon works in the background, and keeps nobody."""
    global _is_due
    if _is_due and _compiling and not threading.current_thread().daemon:
        _is_due = False
        print(NOTICE, file=sys.stderr, flush=True)


def wait_for(thread: threading.Thread) -> None:
    """Join a daemon, which may be compiling."""
    while thread.is_alive():
        note_wait()
        thread.join(_GLANCE)
