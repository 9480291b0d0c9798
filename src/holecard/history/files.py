"""The hands in any file, whose format is told by its content."""

import os
import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice, zip_longest
from pathlib import Path

from holecard.errors import Caveat, HolecardError, InvalidInput, check_callback
from holecard.history.amounts import Finer
from holecard.history.formats import phh_reader, pokernow_reader, site_heading, site_reader
from holecard.history.formats.part import MAX_HAND, Part, named, too_long
from holecard.history.recorded import RecordedHand
from holecard.history.sameness import Keys
from holecard.history.site_hand import SiteHand
from holecard.history.sources import Source as Source
from holecard.history.sources import sources_in as sources_in
from holecard.history.transcript import AtLine
from holecard.textfile import as_path

Outcome = RecordedHand | InvalidInput

_PHH_FIELD = re.compile(r"\n[ \t]*(variant|actions|starting_stacks)[ \t\xa0]*=")
_HEAD = 20_000  # characters that are looked at
_AT_ONCE = 16  # hands
_READERS: dict[str, type[site_reader.Reader | pokernow_reader.Reader]] = {
    "site": site_reader.Reader,
    "pokernow": pokernow_reader.Reader,
}


def read(
    path: str | os.PathLike[str], on_error: Callable[[InvalidInput], object] | None = None
) -> Iterator[RecordedHand]:
    """The hands of a file, a zip archive, or all that is in a folder and below it.

    A broken hand or file never hides the others. Its error goes to `on_error`; without that, the
    first error is raised once all the other hands have been yielded.
    """
    check_callback("on_error", on_error)
    errors: list[InvalidInput] = []
    parts = chain.from_iterable(map(parts_of, sources_in([as_path(path)])))
    for outcome in _each_once(or_no_hands(parts, as_path(path))):
        if not isinstance(outcome, InvalidInput):
            yield outcome
        elif on_error:
            on_error(outcome)
        elif not errors:
            errors.append(outcome)
    if errors:
        raise errors[0]


def _each_once(parts: Iterator[Part]) -> Iterator[Outcome]:
    met, outcomes = Met(), (outcome for _, outcome in read_parts(parts))
    while some := [*islice(outcomes, _AT_ONCE)]:
        yield from [one for one in some if isinstance(one, InvalidInput) or not met.before(one)]


class Met:
    """The hands so far. One with no number and time of its own may be there twice on purpose."""

    def __init__(self) -> None:
        self._keys = Keys()

    def before(self, hand: RecordedHand) -> bool:
        return hand._is_dated and not self._keys.is_new(hand._key)


def or_no_hands(parts: Iterable[Part], path: Path) -> Iterator[Part]:
    """The files found in a folder or zip may all turn out to be no histories."""
    part = None
    for part in parts:
        yield part
    if part is None:
        yield Part(path, "phh", error=no_hands(path))


def no_hands(path: Path) -> InvalidInput:
    return InvalidInput("no_hands", "{file} holds no hand histories.", file=repr(str(path)))


def parts_of(source: Source) -> Iterator[Part]:
    """Each hand's text. What is wrong with the file itself comes as one more part."""
    part = None
    try:
        pieces = source.pieces()
        head = next(pieces, "")
        if cut := _cutter(source, head[:_HEAD]):
            for part in cut(source.file, chain([head], pieces)):
                yield part
        if part is None:
            raise no_hands(source.file)
    except InvalidInput as error:
        is_damaged = source.member is not None and error.code != "no_hands"
        if source.named or _is_phh(source) or part or is_damaged:
            yield Part(source.file, "phh", error=error)
        else:
            warnings.warn(Caveat(error.code, error.template, **error.params), stacklevel=2)


def _cutter(source: Source, head: str) -> Callable[..., Iterable[Part]] | None:
    if _PHH_FIELD.search("\n" + head):
        return phh_reader.cut
    if "entry" in head.lower() and pokernow_reader.HEADER.search(head):
        return pokernow_reader.cut
    if site_heading.START.search(head):
        return site_reader.cut
    return phh_reader.cut if _is_phh(source) else None


def _is_phh(source: Source) -> bool:
    return source.file.suffix.lower() in (".phh", ".phhs")


def read_part(part: Part) -> Outcome:
    return next(filter(None, _stages(part)))


def read_parts(parts: Iterable[Part]) -> Iterator[tuple[Part, Outcome]]:
    """A few go through each stage together: one job at a time stays in the processor's caches."""
    parts = iter(parts)
    while some := [*islice(parts, _AT_ONCE)]:
        rounds = zip_longest(*map(_stages, some))
        for part, stages in zip(some, zip(*rounds, strict=True), strict=True):
            yield part, next(filter(None, stages))


def _stages(part: Part, decimals: int = 0) -> Iterator[Outcome | None]:
    """None after each stage but the last."""
    try:
        if part.error:
            yield part.error
        elif part.size > MAX_HAND:
            raise too_long()
        elif part.format == "phh":
            fields = phh_reader.read(part)
            yield None
            yield RecordedHand(fields, part.file, part.name)
        else:
            reader = _READERS[part.format](part, decimals)
            yield None
            transcript = reader.read()
            yield None
            checked = transcript.checked()
            yield None
            yield SiteHand(part, transcript.play(checked))
    except Finer as finer:  # no site states its smallest chip
        yield from _stages(part, finer.decimals)
    except AtLine as bad:
        yield named(bad.error, part, part.line_of(bad.line))
    except HolecardError as error:
        yield named(error, part, part.line)
