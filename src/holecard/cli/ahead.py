"""Compiling the kernels before anyone needs them, in a process of the lowest priority.

Nothing waits for that process. Whoever needs a kernel sooner compiles it too, as without this.
"""

import hashlib
import os
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import IO

from platformdirs import user_cache_path

GROUPS = ("blackjack", "holdem", "study")
SWITCH = "HOLECARD_COMPILE_AHEAD"

_PACKAGE = Path(__file__).parent.parent
_HEAD_START = 1.0  # seconds that the start, and the first page, have to themselves
_LOWEST = 19


def compile_ahead(*groups: str) -> bool:
    """Begin on those of `GROUPS` that the cache lacks, and say whether there are any."""
    folder = None if os.environ.get(SWITCH) == "0" else _notes_folder()
    if folder is None:
        return False
    stamp = _stamp()
    wanted = [group for group in groups if not _is_done(_note(folder, group), stamp)]
    if wanted:
        timer = threading.Timer(_HEAD_START, _compile, (folder, wanted))
        timer.daemon = True
        timer.start()
    return bool(wanted)


def note_done(group: str, files: Sequence[str]) -> None:
    """So that later starts need only look for those files, and load no Numba."""
    if folder := _notes_folder():
        _note(folder, group).write_text("\n".join([_stamp(), *files, ""]), "utf-8")


def _is_done(note: Path, stamp: str) -> bool:
    with suppress(OSError, ValueError):
        noted, *files = note.read_text("utf-8").splitlines()
        return noted == stamp and all(Path(file).exists() for file in files)
    return False


def _note(folder: Path, group: str) -> Path:
    return folder / f"compiled-{group}.{sys.implementation.cache_tag}.txt"


def _notes_folder() -> Path | None:
    """Where Numba would keep the kernels. If that is nowhere, compiling ahead gains nothing."""
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    usual = [_PACKAGE / "odds" / "__pycache__", user_cache_path("holecard")]
    for folder in [Path(chosen), *usual] if chosen else usual:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            if os.access(folder, os.W_OK):
                return folder
    return None


def _stamp() -> str:
    """It changes with Numba, and with any source beside a kernel."""
    numba = find_spec("numba")
    sources = [Path(numba.origin)] if numba and numba.origin else []
    for package in ("odds", "solver"):
        sources += sorted((_PACKAGE / package).rglob("*.py"))
    facts = [(str(source), source.stat().st_mtime_ns) for source in sources]
    return hashlib.sha256(repr(facts).encode()).hexdigest()


def _compile(folder: Path, groups: Sequence[str]) -> None:
    with suppress(OSError), (folder / "compiling.lock").open("w") as lock:
        _take(lock)
        # It ends when its input does, which is when this process does, however that happens.
        with subprocess.Popen(
            [sys.executable, "-P", "-m", "holecard.cli.rehearsals", *groups],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "IDLE_PRIORITY_CLASS", 0),
        ) as child:
            if sys.platform != "win32":
                os.setpriority(os.PRIO_PROCESS, child.pid, _LOWEST)
            child.wait()


def _take(lock: IO[str]) -> None:
    """An OSError if another room or game is already at it."""
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
