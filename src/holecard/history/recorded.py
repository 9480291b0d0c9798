"""A hand from a file, which has been played again through the same `Deal` as a live one."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from holecard.deal import MAX_AMOUNT
from holecard.history.amounts import Number, as_chips, as_sum
from holecard.history.heading import PastHand
from holecard.history.replay import Moves
from holecard.history.sameness import key_of
from holecard.holdem import Deal, Script
from holecard.holdem.deal import deal_on, record_of
from holecard.holdem.record import HandRecord


class RecordedHand(ABC):
    """One hand of a file, whose actions are known to be legal. Seat 0 is on the button's left.

    Its deals count in units of 10^-`decimals` chips, and take no rake. `name` is the hand's heading
    in a PHH file of many, or the site's number. What has an underscore is for the rest of holecard.
    """

    file: Path
    name: str | None
    players: tuple[str, ...]
    decimals: int
    actions: Moves
    recorded_stacks: tuple[Number | None, ...] | None = None
    _oddity: str | None = None  # a rule of the card room that the site did not keep
    _script: Script
    _end: Deal

    @property
    @abstractmethod
    def fields(self) -> Mapping[str, Any]:
        """All that the file says, as PHH has it."""

    @property
    @abstractmethod
    def _past(self) -> PastHand:
        """With the amounts that were really paid."""

    @property
    def _is_dated(self) -> bool:
        """Whether it has a number and a time, by which to know it again."""
        heading = self._past.heading
        return bool(heading.id and heading.when)

    @property
    def _record(self) -> HandRecord:
        """That of which `stacks` is the end."""
        return self._past.record

    def start(self) -> Deal:
        """The hand at its first decision. Applying `actions` to it plays it as recorded."""
        return deal_on(record_of(self._end, ()).terms, self._script)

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
        return False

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

    @property
    def _key(self) -> int:
        return key_of(self._past, self.name or "")

    def __repr__(self) -> str:
        return f"<RecordedHand {place(self.file, self.name)}>"


def place(file: Path, name: str | None) -> str:
    return str(file) if name is None else f"{file}, hand {name[:60]}"
