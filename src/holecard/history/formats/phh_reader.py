"""Reading PHH: cutting a file into hands, and playing each."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from functools import cached_property
from itertools import chain, pairwise
from pathlib import Path
from typing import Any

import toml_rs

from holecard.errors import HolecardError, InvalidInput
from holecard.history.amounts import as_chips
from holecard.history.formats import phh_names as names
from holecard.history.formats.part import MAX_HAND, Part, named
from holecard.history.formats.phh_actions import blame, read_lines, script_of
from holecard.history.formats.phh_details import heading_in, payout_in
from holecard.history.formats.phh_fields import read_fields
from holecard.history.heading import PastHand
from holecard.history.payout import as_paid
from holecard.history.recorded import RecordedHand
from holecard.history.replay import BadLine, Line, Replay
from holecard.holdem.deal import chips_of, deal_on, record_of
from holecard.holdem.record import HandRecord
from holecard.holdem.view import Won

# The parser goes one call deeper for each, and has no limit of its own.
_MAX_BRACKETS = 200
_MAX_DOTS = 2000  # in a line
_LABELS = tuple(f"p{number}" for number in range(1, 100))
# Long strings are matched only to be passed over, since a line in one may look like a heading.
_HEADING = re.compile(
    r"""= *'{3}.*?'{3}|= *"{3}.*?"{3}"""
    r"""|\n[ \t]*\[[ \t]*(?P<name>[\w-]+|"[^"\n]*"|'[^'\n]*')[ \t]*\][ \t]*(?:#[^\n]*)?$""",
    re.MULTILINE | re.DOTALL,
)


class PhhHand(RecordedHand):
    def __init__(self, fields: Mapping[str, Any], file: Path, name: str | None = None) -> None:
        checked = read_fields(fields)
        self._lines = lines = read_lines(checked)
        self.file, self.name, self._fields = file, name, fields
        self.players, self.recorded_stacks = checked.players, checked.finishing_stacks
        self.decimals = decimals = checked.decimals([line.amount for line in lines])
        self._script = script_of(lines, checked)
        self._end = deal = deal_on(checked.terms(decimals), self._script)
        try:
            told = _without_opening_checks(lines) if checked.bomb_pot else lines
            self.actions = Replay(deal, _LABELS, decimals, 10**decimals).run(told)
        except BadLine as bad:
            raise blame(bad.index, checked.actions, bad.error) from None
        self._settled = self._paid() if names.RAKE in fields else None

    @property
    def fields(self) -> Mapping[str, Any]:
        return self._fields

    @property
    def _record(self) -> HandRecord:
        return self._settled or record_of(self._end, self.players, self.decimals)

    @cached_property
    def _past(self) -> PastHand:
        record = self._record
        if "winnings" in self._fields and not self._settled and self._end.to_act is None:
            # PHH lets them rest on a rake or chips that it does not state, so they prove nothing.
            with suppress(InvalidInput):
                record = self._paid()
        return PastHand(record, heading_in(self._fields, record))

    @property
    def _is_dated(self) -> bool:
        return "time" in self._fields and super()._is_dated

    def _paid(self) -> HandRecord:
        behind, pots = chips_of(self._end)
        payout = payout_in(
            self._fields, len(behind), self.decimals, sum(pot.amount for pot in pots)
        )
        return as_paid(record_of(self._end, self.players, self.decimals), behind, pots, payout)

    @property
    def differs(self) -> bool:
        if self.recorded_stacks in (None, self.stacks):
            return False
        view = self._end.view()
        tells_showdown = any(line.verb in ("show", "muck") for line in self._lines)
        if tells_showdown or not any(player.cards for player in view.players):
            return True
        # The record stops short of a showdown, which its known cards have let us finish.
        unpaid = [player.stack for player in view.players]
        for event in view.events:
            if type(event) is Won:
                unpaid[event.seat] -= event.amount
        return self.recorded_stacks != tuple(as_chips(units, self.decimals) for units in unpaid)


def _without_opening_checks(lines: Sequence[Line]) -> list[Line]:
    flop = next((n for n, line in enumerate(lines) if line.verb == "board"), 0)
    return [
        Line("note") if n < flop and line.verb == "stay" else line for n, line in enumerate(lines)
    ]


def read(part: Part) -> RecordedHand | InvalidInput:
    try:
        return PhhHand(_table(part.text, part.name, part.line - 1), part.file, part.name)
    except HolecardError as error:
        return named(error, part, part.line)


def cut(file: Path, pieces: Iterable[str]) -> Iterator[Part]:
    """Hands are parsed apart, so that one's fault spares the rest."""
    part, line, many = Part(file, "phh"), 1, file.suffix.lower() != ".phh"
    for name, text in _at_headings(pieces):
        # After a single hand's first field, a heading is only a table inside it.
        if name is not None and (many or not _is_hand(part) or part.name is not None):
            if _is_hand(part):
                yield part
            part = Part(file, "phh", line, name=name)
        part.add(text)
        line += text.count("\n")
    if _is_hand(part):
        yield part


def _is_hand(part: Part) -> bool:
    if part.name is not None or part.size > MAX_HAND:
        return True
    return bool(re.search(r"^[^\S\n]*[^#\s]", part.text, re.MULTILINE))


def _at_headings(blocks: Iterable[str]) -> Iterator[tuple[str | None, str]]:
    """The text, cut also before each heading. A piece that starts with one comes with its name."""
    before, resume = "\n", 0
    for block, ahead in pairwise(chain(filter(None, blocks), [""])):
        # A heading or a long string may run on into the next block.
        text, end = before + block + ahead[:MAX_HAND], 1 + len(block)
        name, start = None, 1
        for found in _HEADING.finditer(text, resume):
            if (at := found.start() + 1) >= end:
                break
            resume = found.end()
            if found["name"] is not None:
                yield name, text[start:at]
                name, start = found["name"].strip("\"'"), at
        yield name, text[start:end]
        before, resume = block[-1], max(resume - len(block), 0)


def _table(text: str, name: str | None, lines_before: int) -> dict[str, Any]:
    if text.count("[") + text.count("{") > _MAX_BRACKETS or (
        text.count(".") > _MAX_DOTS
        and max(line.count(".") for line in text.split("\n")) > _MAX_DOTS
    ):
        raise InvalidInput("too_large", "It has more brackets or dots than a hand could need.")
    try:
        table = toml_rs.loads(text, parse_float=Decimal)
    except (ValueError, ArithmeticError) as error:
        # Text copied from a web page has spaces that TOML allows only inside a string.
        if "\xa0" in text:
            return _table(text.replace("\xa0", " "), name, lines_before)
        line = re.search(r"at line (\d+)", str(error))
        where = f" at line {int(line[1]) + lines_before}" if line else ""
        reason = str(error).rpartition("\n")[2][:200] + where
        raise InvalidInput(
            "bad_history", "It is not valid TOML: {reason}.", reason=reason
        ) from None
    return table if name is None else next(iter(table.values()))
