"""The hands in any file, whose format is told by its content."""

import os
import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any

from holecard.errors import Caveat, HolecardError, InvalidInput, check_callback
from holecard.history.amounts import Finer
from holecard.history.formats import phh_reader, pokernow_reader, site_heading, site_reader
from holecard.history.formats.part import MAX_HAND, Part, named, too_long
from holecard.history.recorded import RecordedHand
from holecard.history.sameness import Keys
from holecard.history.site_hand import SiteHand
from holecard.history.sources import Source as Source
from holecard.history.sources import sources_in as sources_in
from holecard.history.transcript import AtLine, Transcript
from holecard.textfile import as_path

Outcome = RecordedHand | InvalidInput
_Parsed = Transcript | dict[str, Any] | InvalidInput

_PHH_FIELD = re.compile(r"\n[ \t]*(variant|actions|starting_stacks)[ \t\xa0]*=")
_HEAD = 20_000  # characters that are looked at
_AT_ONCE = 16  # hands


def read(
    path: str | os.PathLike[str], on_error: Callable[[InvalidInput], object] | None = None
) -> Iterator[RecordedHand]:
    """The hands of a file, a zip archive, or all that is in a folder and below it.

    A broken hand or file never hides the others. Its error goes to `on_error`; without that, the
    first error is raised once all the other hands have been yielded.
    """
    check_callback("on_error", on_error)
    errors: list[InvalidInput] = []
    met = Met()
    parts = chain.from_iterable(map(parts_of, sources_in([as_path(path)])))
    for _, outcome in read_parts(or_no_hands(parts, as_path(path))):
        if not isinstance(outcome, InvalidInput):
            if not met.before(outcome):
                yield outcome
        elif on_error:
            on_error(outcome)
        elif not errors:
            errors.append(outcome)
    if errors:
        raise errors[0]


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
    return _played(part, _parsed(part))


def read_parts(parts: Iterable[Part]) -> Iterator[tuple[Part, Outcome]]:
    """A few are parsed and then played, since one job at a time stays in the processor's caches."""
    parts = iter(parts)
    while some := [*islice(parts, _AT_ONCE)]:
        parsed = [*map(_parsed, some)]
        yield from zip(some, [*map(_played, some, parsed)], strict=True)


def _parsed(part: Part, decimals: int = 0) -> _Parsed:
    if part.error:
        return part.error
    if part.size > MAX_HAND:
        return _placed(too_long(), part)
    try:
        if part.format == "phh":
            return phh_reader.read(part)
        if part.format == "site":
            return site_reader.read(part, decimals)
        return pokernow_reader.read(part, decimals)
    except Finer as finer:  # no site states its smallest chip
        return _parsed(part, finer.decimals)
    except (AtLine, HolecardError) as error:
        return _placed(error, part)


def _played(part: Part, parsed: _Parsed) -> Outcome:
    if isinstance(parsed, InvalidInput):
        return parsed
    try:
        if isinstance(parsed, Transcript):
            return SiteHand(part, parsed.play())
        return RecordedHand(parsed, part.file, part.name)
    except (AtLine, HolecardError) as error:
        return _placed(error, part)


def _placed(error: AtLine | HolecardError, part: Part) -> InvalidInput:
    if isinstance(error, AtLine):
        return named(error.error, part, part.line_of(error.line))
    return named(error, part, part.line)
