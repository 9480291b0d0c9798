"""Signs of life during long work."""

import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Yield a function to tell how much is done. Only a terminal shows it, on standard error."""
    if not sys.stderr.isatty():
        yield lambda done: None
        return

    from rich.console import Console
    from rich.progress import Progress

    # Rich would send the output to the terminal, even where it is meant for a file.
    above = sys.stdout.isatty()
    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=above) as bar:
        task = bar.add_task(label, total=total)
        yield lambda done: bar.update(task, completed=done)


def notice_for(bots: Collection[str | None]) -> AbstractContextManager[object]:
    """Only `expert` compiles for long. The rest should not wait for Numba to be imported."""
    if "expert" not in bots:
        return nullcontext()
    from holecard.odds.kernel import compile_notice

    return compile_notice()
