"""`--bot`, for the commands that seat one."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from holecard.bots.bot import Bot
from holecard.errors import InvalidInput
from holecard.table.names import MAX_NAME


@contextmanager
def own_bot(
    path: Path | None, strict: bool, seed: int | None = None
) -> Iterator[tuple[Bot | None, str | None]]:
    """The bot and its name, if there is one. With a seed, its use of `random` repeats."""
    if path is None:
        if strict:
            raise InvalidInput("bad_flags", "--strict is for use with --bot.")
        yield None, None
        return
    from holecard.bots.own import load_bot
    from holecard.bots.seeds import seeded_globally

    with nullcontext() if seed is None else seeded_globally(seed):
        yield load_bot(path, strict=strict), path.stem[:MAX_NAME]
