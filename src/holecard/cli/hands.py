"""What the commands that take hands share: finding them, and telling of those that are left out."""

import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from holecard.cli.progress import progress_bar
from holecard.errors import InvalidInput
from holecard.printable import printable

if TYPE_CHECKING:
    from holecard.history.files import Outcome
    from holecard.history.formats.part import Part

_LONG_WORK = 500_000  # bytes: about a thousand hands

HandFiles = Annotated[
    list[Path],
    typer.Argument(
        metavar="FILE...",
        help="PokerStars or GGPoker text, PokerNow logs or PHH: files, folders or zip archives.",
    ),
]


class Reading:
    """Each hand in some files, once, with a progress bar if they are long."""

    def __init__(self, paths: list[Path], label: str) -> None:
        self._paths, self._label = paths, label
        self.broken = self.repeated = 0
        self._games: Counter[str] = Counter()  # that we do not deal

    def __iter__(self) -> Iterator[tuple["Part", "Outcome"]]:
        from holecard.history.files import Met, or_no_hands, read_parts

        met = Met()
        for part, outcome in read_parts(or_no_hands(self._parts(), self._paths[0])):
            if isinstance(outcome, InvalidInput):
                self.refuse(outcome)
            elif met.before(outcome):
                self.repeated += 1
                continue
            elif outcome._oddity:
                print(f"[WARNING] {printable(outcome._oddity)}", file=sys.stderr)
            yield part, outcome

    def refuse(self, error: InvalidInput) -> None:
        print(f"[ERROR] {printable(str(error))}", file=sys.stderr)
        self.broken += 1
        if error.code == "other_variant":
            self._games[str(error.params["game"])] += 1

    def left_out(self) -> str:
        games = ", ".join(f"{game} ({count:,})" for game, count in self._games.most_common(20))
        others = f" Of those, games that we do not deal: {printable(games)}." if games else ""
        repeated = f" Met again, and passed over: {self.repeated:,}." if self.repeated else ""
        return f"Could not be read: {self.broken:,}.{others}{repeated}"

    def _parts(self) -> Iterator["Part"]:
        from holecard.history.files import parts_of, sources_in
        from holecard.history.sources import size_of

        total, done = size_of(self._paths), 0
        with progress_bar(self._label, total) if total > _LONG_WORK else nullcontext(int) as tell:
            for source in sources_in(self._paths):
                within = 0
                for part in parts_of(source):
                    yield part
                    within += part.size
                    tell(done + within)
                done += source.size
