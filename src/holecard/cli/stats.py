"""`holecard stats`: how each player of some hand histories played, and what they won."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import json
from msgspec.structs import asdict, replace
from typer import Exit, Option

from holecard.cli.hands import HandFiles
from holecard.cli.options import JsonOption
from holecard.cli.progress import progress_bar
from holecard.deal import check_whole
from holecard.errors import InvalidInput, quoted
from holecard.printable import printable

if TYPE_CHECKING:
    from holecard.history.stats.register import Entry
    from holecard.history.stats.sifting import Question
    from holecard.history.stats.survey import Counts, Survey

_SHOWN = 10  # players
_NAMED = 20  # hands that cannot be read, and as many that are odd
_MOST_PROCESSES = 61  # as Windows allows
_FORKED, _SPAWNED = 12, 5  # so many processes stay under 300 MB
_NOTE = (
    "bb/100 is big blinds per 100 hands, with its 95% interval."
    "\nExpected takes out all-in luck, by exact equity."
)


def _filter(flag: str, metavar: str, text: str) -> object:
    return Option(flag, metavar=metavar, help=text, rich_help_panel="Only some hands")


def command(
    paths: HandFiles,
    player: Annotated[
        str | None,
        Option(
            "--player",
            metavar="NAME",
            help="As the files write it. By default, their owner or those with most hands.",
        ),
    ] = None,
    by: Annotated[
        Literal["position", "game", "stakes", "month"] | None,
        Option("--by", metavar="CUT", help="Also give each position, game, stakes or month apart."),
    ] = None,
    positions: Annotated[
        list[str] | None, _filter("--position", "P", "EP, LJ, HJ, CO, BTN, SB or BB. May repeat.")
    ] = None,
    games: Annotated[
        list[str] | None, _filter("--game", "G", "Such as NLH, PLO8 or omaha. May repeat.")
    ] = None,
    stakes: Annotated[
        list[str] | None,
        _filter("--stakes", "S", "Such as 0.05/0.10, USD, chips or tournament. May repeat."),
    ] = None,
    since: Annotated[
        str | None, _filter("--since", "DAY", "The first day in UTC, such as 2026-01-31.")
    ] = None,
    until: Annotated[str | None, _filter("--until", "DAY", "The last day.")] = None,
    csv: Annotated[
        Path | None, Option("--csv", metavar="FILE", help="Write the figures to a new sheet.")
    ] = None,
    plot: Annotated[
        Path | None,
        Option(
            "--plot", metavar="FILE", help="Plot one player's winnings in a .png, .svg or .pdf."
        ),
    ] = None,
    threads: Annotated[
        int | None,
        Option("--threads", metavar="N", help="By default a process for each core, in 300 MB."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """The same hand met twice counts once. Currencies and chips are never added together."""
    from holecard.history.stats.asking import read_filter
    from holecard.history.stats.sifting import Question

    days = _day("--since", since), _day("--until", until)
    question = Question(
        names=frozenset(() if player is None else [player]),
        owners=player is None and not as_json,
        only=read_filter(positions or (), games or (), stakes or (), *days),
        by=by,
    )
    processes = _processes(threads)
    _check_destinations(csv, plot)
    with ExitStack() as stack:
        reading = _Reading(paths, processes, stack)
        survey = reading.answer(question, plotted=bool(plot))
        if as_json:
            sys.stdout.writelines(_json(survey.entries(), survey.counts))
        else:
            sys.stdout.writelines(line + "\n" for line in _text(survey))
        if csv:
            _write_sheet(survey, csv)
        if plot:
            _draw(reading, survey, plot)
    if survey.counts.unreadable:
        raise Exit(2)


def _day(flag: str, text: str | None) -> date | None:
    try:
        return None if text is None else date.fromisoformat(text.replace("/", "-"))
    except ValueError:
        raise InvalidInput(
            "bad_rule",
            "{flag} takes a day such as 2026-01-31, not {text}.",
            flag=flag,
            text=quoted(text),
        ) from None


def _processes(threads: int | None) -> int:
    from holecard.history.stats.processes import FORKS

    if threads is not None:
        check_whole("--threads", threads, 1, _MOST_PROCESSES)
        return threads
    usable = getattr(os, "sched_getaffinity", None)
    return min(len(usable(0)) if usable else os.cpu_count() or 1, _FORKED if FORKS else _SPAWNED)


def _check_destinations(csv: Path | None, plot: Path | None) -> None:
    """Before the work, which may be long."""
    if csv and (os.path.lexists(csv) or not os.path.isdir(csv.parent)):  # noqa: PTH112
        raise InvalidInput(
            "bad_file",
            "--csv takes a new file in a folder that exists, not {file}.",
            file=repr(str(csv)),
        )
    if plot:
        from holecard.odds.blackjack.pictures import check_destination

        check_destination(plot)


class _Notes:
    """Lines of one kind on standard error, of which only the first few are shown."""

    def __init__(self, kind: str, rest: str) -> None:
        self._kind, self._rest, self._count = kind, rest, 0

    def add(self, note: object) -> None:
        self._count += 1
        if self._count <= _NAMED:
            print(f"[{self._kind}] {printable(str(note))}", file=sys.stderr)

    def end(self) -> None:
        if self._count > _NAMED:
            more = f"{self._count - _NAMED:,} more {self._rest}. `holecard replay` names each."
            print(f"[{self._kind}] {more}", file=sys.stderr)
        self._count = _NAMED


class _Reading:
    """The files, which a few questions must go through twice. Faults are named only once."""

    def __init__(self, paths: list[Path], processes: int, stack: ExitStack) -> None:
        from holecard.history.sources import size_of
        from holecard.history.stats.survey import readers

        self._paths, self._size, self._stack = paths, size_of(paths), stack
        self._spread = stack.enter_context(readers(self._size, processes))
        self._faults = _Notes("ERROR", "cannot be read")
        self._oddities = _Notes("WARNING", "are odd")

    def answer(self, question: "Question", plotted: bool) -> "Survey":
        from holecard.history.files import no_hands
        from holecard.history.stats.survey import Counts

        survey = self._read(question, plotted)
        if survey.counts == Counts():
            raise no_hands(self._paths[0])
        self._oddities.end()
        self._faults.end()
        if survey.missing:
            raise survey.unknown_player()
        return self.again(survey, survey.owners, plotted) if survey.may_lack_hands else survey

    def again(self, survey: "Survey", names: Iterable[str], plotted: bool) -> "Survey":
        second = self._read(replace(survey.question, names=frozenset(names), owners=False), plotted)
        if second.counts.hands < survey.counts.hands:
            raise InvalidInput(
                "bad_file", "These hands cannot be read a second time. Name one --player."
            )
        return second

    def _read(self, question: "Question", plotted: bool) -> "Survey":
        from holecard.history.sources import sources_in
        from holecard.history.stats.survey import Survey

        survey = Survey(question, plotted)
        self._stack.enter_context(closing(survey.register))
        with progress_bar("Counting", self._size) as progress:
            sources = sources_in(self._paths)
            survey.read(sources, self._spread, self._faults.add, self._oddities.add, progress)
        return survey


def _json(entries: Iterable["Entry"], counts: "Counts") -> Iterator[str]:
    """In pieces, since there may be millions of players."""
    encode = json.Encoder(decimal_format="number").encode
    yield '{"players":{'
    for number, (name, totals, groups) in enumerate(entries):
        cut = {"by": {group: one.figures() for group, one in groups.items()}} if groups else {}
        yield "," * bool(number) + encode({name: asdict(totals.figures()) | cut})[1:-1].decode()
    yield "}," + encode(counts)[1:].decode() + "\n"


def _text(survey: "Survey") -> Iterator[str]:
    from holecard.history.stats.telling import card, tables

    shown, by = survey.foremost(_SHOWN), survey.question.by
    if by or survey.owners or survey.question.names:
        for name, totals, groups in shown:
            yield from (*card(name, totals.figures()), "")
            if by and groups:
                rows = {group: one.figures() for group, one in groups.items()}
                yield from (*tables(by.capitalize(), rows), "")
    elif shown:
        yield from tables("Player", {entry.name: entry.totals.figures() for entry in shown})
        yield ""
    if len(shown) == _SHOWN:
        yield "These have the most hands. --player chooses anyone, and --json has everyone."
    if any(entry.totals.hands for entry in shown):
        yield _NOTE
    yield _summary(survey.counts)


def _summary(counts: "Counts") -> str:
    games = ", ".join(f"{game} {count:,}" for game, count in counts.other_games.most_common(_SHOWN))
    left_out = {
        "Met again": counts.repeated,
        "Unfinished": counts.unfinished,
        "Could not be read": counts.unreadable,
        f"Of games that are not dealt here ({printable(games)})": counts.other_games.total(),
    }
    notes = (f" {label}: {count:,}." for label, count in left_out.items() if count)
    return f"Hands read: {counts.hands:,}." + "".join(notes)


def _write_sheet(survey: "Survey", path: Path) -> None:
    from holecard.history.stats.sheet import sheet
    from holecard.store.whole_file import whole_file

    with whole_file(path) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        file.writelines(sheet(survey.entries(), survey.question.by))


def _draw(reading: _Reading, survey: "Survey", path: Path) -> None:
    subject = next(iter(survey.foremost(1)), None)
    if not subject or not subject.totals.hands:
        raise InvalidInput("no_hands", "There are no hands to plot.")
    course = survey.course
    if not course or (course.name, course.hands) != (subject.name, subject.totals.hands):
        course = reading.again(survey, [subject.name], plotted=True).course
    assert course
    course.draw(path)
