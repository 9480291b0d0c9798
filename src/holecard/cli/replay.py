"""`holecard replay`: play recorded hands again."""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from holecard.cli.options import JsonOption
from holecard.cli.progress import progress_bar
from holecard.printable import printable

if TYPE_CHECKING:
    from holecard.history.files import Found

_LONG_WORK = 500_000  # bytes: about a thousand hands


def command(
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="FILE...", help="Files in PHH (.phh, .phhs), or folders of them."),
    ],
    as_json: JsonOption = False,
) -> None:
    """Replay hand histories of hold'em, Omaha and short deck, and tell each hand.

    The stacks are computed, and a hand that records others is reported. A file is at most 200 MB.
    """
    from holecard.history.files import files_in

    counts: Counter[str] = Counter()
    for found in _with_progress([file for path in paths for file in files_in(path)]):
        counts[_report(found, as_json)] += 1
    if not as_json and counts.total() > 1:
        print(
            f"Replayed: {counts['agrees'] + counts['differs']:,}. With other recorded stacks: "
            f"{counts['differs']:,}. Could not be read: {counts['broken']:,}."
        )
    if counts["broken"]:
        raise typer.Exit(2)


def _report(found: "Found", as_json: bool) -> str:
    import msgspec

    from holecard.history.recorded import RecordedHand, place
    from holecard.history.telling import difference, story, summary

    hand = found.outcome
    if as_json:
        told = summary(hand) if isinstance(hand, RecordedHand) else {"error": printable(str(hand))}
        where = {"file": printable(str(found.file)), "hand": found.name}
        print(msgspec.json.Encoder(decimal_format="number").encode(told | where).decode())
    if not isinstance(hand, RecordedHand):
        print(f"[ERROR] {printable(str(hand))}", file=sys.stderr)
        return "broken"
    if not as_json:
        print(story(hand), end="\n\n")
    if not hand.differs:
        return "agrees"
    print(
        printable(f"[WARNING] {place(hand.file, hand.name)}: {difference(hand)}"), file=sys.stderr
    )
    return "differs"


def _with_progress(files: list[Path]) -> Iterator["Found"]:
    from holecard.history.files import hands_in

    sizes = [_size(file) for file in files]
    if sum(sizes) < _LONG_WORK:
        yield from (found for file in files for found in hands_in(file))
        return
    done = 0
    with progress_bar("Replaying", sum(sizes)) as progress:
        for file, size in zip(files, sizes, strict=True):
            within = 0
            for found in hands_in(file):
                yield found
                within += found.size
                progress(done + within)
            done += size


def _size(file: Path) -> int:
    try:
        return file.stat().st_size
    except (OSError, ValueError):
        return 0  # reading it will say what is wrong
