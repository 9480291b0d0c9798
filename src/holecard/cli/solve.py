"""`holecard solve`: equilibrium play for two ranges after the flop."""

import os
import re
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from holecard import solver
from holecard.cli.options import JsonOption, ThreadsOption
from holecard.cli.progress import progress_bar
from holecard.errors import InvalidInput, quoted

if TYPE_CHECKING:
    from holecard.solver import Solution, Spot

_MEMORY = re.compile(r"([0-9]{1,15}(?:\.[0-9]{1,9})?) ?(?:([kmgt])(i?))?b?")
_ZIP = b"PK\x03\x04"


def command(
    file: Annotated[
        Path, Argument(metavar="SPOT.toml", help="A spot, or a solution that --save wrote.")
    ],
    accuracy: Annotated[
        float,
        Option(
            "--accuracy",
            metavar="PERCENT",
            help="The exploitability to reach, as a percentage of the pot.",
        ),
    ] = 0.5,
    threads: ThreadsOption = None,
    memory: Annotated[
        str, Option("--memory", metavar="SIZE", help="Refuse a tree that needs more: 500M, 8G.")
    ] = "2G",
    save: Annotated[
        Path | None, Option("--save", metavar="FILE", help="Keep the solution in a new file.")
    ] = None,
    at: Annotated[
        str | None,
        Option(
            "--at",
            metavar="LINE",
            help="Show the node after these moves and cards: 'check, bet 66, call, Qh'.",
        ),
    ] = None,
    hand: Annotated[
        str | None,
        Option("--hand", metavar="HANDS", help="Show each combination of these: AKs, AsKs, TT+."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Ctrl-C stops with what there is so far."""
    limit = _read_memory(memory)

    from holecard.cli.solution import Showing
    from holecard.store.whole_file import whole_file

    source = _read(file, limit)
    showing = Showing(source.spot if isinstance(source, solver.Solution) else source, at, hand)
    solution, stopped = None, False
    try:
        with whole_file(save) if save else nullcontext() as draft, _ctrl_c() as pressed:
            if isinstance(source, solver.Solution):
                solution = source
            else:
                solution = _solve(source, accuracy, threads, limit, pressed)
                stopped = pressed() and solution.exploitability > accuracy
            if draft:
                solution.save(draft)
        if save:
            _notice(f"Saved the solution as {str(save)!r}.")
    finally:
        # A disk that fills must not cost the answer too.
        if solution:
            if solution.exploitability > accuracy:
                why = "Stopped by Ctrl-C" if stopped else "The solution is"
                _notice(f"{why} short of the accuracy of {accuracy:g}%.")
            (showing.as_json if as_json else showing.as_text)(solution, stopped)


def _read_memory(text: str) -> int:
    found = _MEMORY.fullmatch(text.strip().lower())
    if not found:
        raise InvalidInput(
            "bad_number",
            "--memory must be a size such as 500M or 2G, not {value}.",
            value=quoted(text),
        )
    number, prefix, binary = found.groups()
    scale: int = (1024 if binary else 1000) ** " kmgt".index(prefix or " ")
    return min(int(float(number) * scale), sys.maxsize)


def _read(file: Path, limit: int) -> "Spot | Solution":
    if not _is_solution(file):
        return solver.read_spot(file)
    if (size := file.stat().st_size) > limit:
        raise InvalidInput(
            "too_large",
            "This solution needs {needed}, which is over --memory.",
            needed=_megabytes(size),
        )
    return solver.load(file)


def _is_solution(file: Path) -> bool:
    """By its first bytes, so that one that was cut short is still known. A pipe is left unread."""
    try:
        if not file.is_file():
            return False
        with file.open("rb") as opened:
            return opened.read(len(_ZIP)) == _ZIP
    except OSError:
        return False


def _solve(
    spot: "Spot", accuracy: float, threads: int | None, limit: int, stop: Callable[[], bool]
) -> "Solution":
    needed = solver.memory_needed(spot, accuracy, threads)
    if needed > limit:
        raise InvalidInput(
            "too_large",
            "This tree needs {needed} of memory, and --memory allows {limit}. "
            "Raise that, or use fewer sizes, narrower ranges or a shorter stack.",
            needed=_megabytes(needed),
            limit=_megabytes(limit),
        )
    _notice(f"This tree needs {_megabytes(needed)} of memory.")
    with progress_bar("Solving", 100) as done:
        return solver.solve(
            spot,
            accuracy,
            threads,
            memory=limit,
            progress=lambda share: done(int(100 * share)),
            stop=stop,
        )


@contextmanager
def _ctrl_c() -> Iterator[Callable[[], bool]]:
    """Whether it has been pressed. A second press interrupts as usual."""
    usual = signal.getsignal(signal.SIGINT)

    def note(*_: object) -> None:
        signal.signal(signal.SIGINT, usual)
        # A handler may run in the middle of a print.
        with suppress(OSError):
            os.write(2, b"\nStopping. Press Ctrl-C again to quit at once.\n")

    signal.signal(signal.SIGINT, note)
    try:
        yield lambda: signal.getsignal(signal.SIGINT) is not note
    finally:
        signal.signal(signal.SIGINT, usual)


def _megabytes(size: int) -> str:
    return f"{size / 1e6:,.1f} MB" if size >= 1e5 else f"{size:,} bytes"


def _notice(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
