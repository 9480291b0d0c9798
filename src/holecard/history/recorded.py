"""A hand from a file, which has been played again through the same `Deal` as a live one."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from holecard.deal import MAX_AMOUNT
from holecard.errors import InvalidInput
from holecard.history.amounts import Number, as_chips, as_sum
from holecard.history.formats import phh_names as names
from holecard.history.formats.part import place
from holecard.history.formats.phh_actions import blame, read_lines, script_of
from holecard.history.formats.phh_details import heading_in, payout_in
from holecard.history.formats.phh_fields import read_fields
from holecard.history.heading import PastHand
from holecard.history.payout import as_paid
from holecard.history.replay import BadLine, Line, Moves, Replay
from holecard.history.sameness import key_of
from holecard.holdem import Deal
from holecard.holdem.deal import chips_of, deal_on, record_of
from holecard.holdem.record import HandRecord
from holecard.holdem.view import Won

_LABELS = tuple(f"p{number}" for number in range(1, 100))


class RecordedHand:
    """One hand of a file, whose actions are known to be legal. Seat 0 is on the button's left.

    Its deals count in units of 10^-`decimals` chips, and take no rake. `fields` is all that the
    file says, as PHH has it. `name` is the hand's heading in a PHH file of many, or the site's
    number. What has an underscore is for the rest of holecard.
    """

    file: Path
    name: str | None
    fields: Mapping[str, Any]
    players: tuple[str, ...]
    decimals: int
    actions: Moves
    recorded_stacks: tuple[Number | None, ...] | None = None
    _oddity: str | None = None  # a rule of the card room that the site did not keep

    def __init__(self, fields: Mapping[str, Any], file: Path, name: str | None = None) -> None:
        checked = read_fields(fields)
        self._lines = lines = read_lines(checked)
        self.file, self.name, self.fields = file, name, fields
        self.players, self.recorded_stacks = checked.players, checked.finishing_stacks
        self.decimals = decimals = checked.decimals([line.amount for line in lines])
        self._script = script_of(lines, checked)
        self._end = deal = deal_on(checked.terms(decimals), self._script)
        try:
            told = _without_opening_checks(lines) if checked.bomb_pot else lines
            self.actions = Replay(deal, _LABELS, decimals, 10**decimals).run(told)
        except BadLine as bad:
            raise blame(bad.index, checked.actions, bad.error) from None
        self._record = record_of(deal, self.players, decimals)  # of which `stacks` is the end
        if names.RAKE in fields:
            self._record = self._paid()

    def start(self) -> Deal:
        """The hand at its first decision. Applying `actions` to it plays it as recorded."""
        return deal_on(self._record.terms, self._script)

    def end(self) -> Deal:
        """The hand after its last action. If the record stops early, it has no result."""
        return self._end.copy()

    def __iter__(self) -> Iterator[Deal]:
        """The hand at its start and after each action, each an independent copy."""
        deal = self.start()
        yield deal.copy()
        for seat, action in self.actions:
            deal.apply(seat, action)
            yield deal.copy()

    @property
    def stacks(self) -> tuple[Number | None, ...]:
        """The stacks where the record ends, computed, in chips. None is an unknown stack."""
        record = self._record
        units = record.result.stacks if record.result else [p.stack for p in record.view().players]
        if not self.decimals and max(units) <= MAX_AMOUNT:
            return tuple(units)
        return tuple([as_chips(stack, self.decimals) for stack in units])

    @property
    def differs(self) -> bool:
        """Whether the file records other stacks than those computed."""
        if self.recorded_stacks is None or self.recorded_stacks == self.stacks:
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

    @property
    def id(self) -> str | None:
        """The site's own number for the hand."""
        return self._past.heading.id or None

    @property
    def net(self) -> dict[str, Number] | None:
        """What each player won or lost, in chips, unless the record stops early."""
        if not (result := self._past.record.result):
            return None
        units = dict.fromkeys(self.players, 0)
        for name, profit in zip(self.players, result.profits, strict=True):
            units[name] += profit
        return {name: as_sum(profit, self.decimals) for name, profit in units.items()}

    @property
    def rake(self) -> Number:
        return as_sum(self._past.record.rake, self.decimals)

    @property
    def site(self) -> Number:
        """What the site itself paid or took, as in a cash-out: the sum of the nets and the rake."""
        record = self._past.record
        return as_sum(sum(record.from_site) + record.terms.added, self.decimals)

    @cached_property
    def _past(self) -> PastHand:
        """With the amounts that were really paid."""
        record = self._record
        if "winnings" in self.fields and names.RAKE not in self.fields and record.to_act is None:
            # PHH lets them rest on a rake or chips that it does not state, so they prove nothing.
            with suppress(InvalidInput):
                record = self._paid()
        return PastHand(record, heading_in(self.fields, record))

    @property
    def _is_dated(self) -> bool:
        """Whether it has a number and a time, by which to know it again."""
        return "time" in self.fields and self._past.heading.is_dated

    @property
    def _key(self) -> int:
        return key_of(self._past, self.name or "")

    def _paid(self) -> HandRecord:
        behind, pots = chips_of(self._end)
        payout = payout_in(self.fields, len(behind), self.decimals, sum(pot.amount for pot in pots))
        return as_paid(self._record, behind, pots, payout)

    def __repr__(self) -> str:
        return f"<RecordedHand {place(self.file, self.name)}>"


def _without_opening_checks(lines: Sequence[Line]) -> list[Line]:
    flop = next((n for n, line in enumerate(lines) if line.verb == "board"), 0)
    return [
        Line("note") if n < flop and line.verb == "stay" else line for n, line in enumerate(lines)
    ]
