"""A solved game of all-in or fold, and each decision in it."""

from collections.abc import Collection
from dataclasses import dataclass, field

from msgspec import Struct

from holecard.deal import check_kind, check_whole
from holecard.errors import InvalidInput
from holecard.solver.preflop.game import seats_in
from holecard.solver.preflop.icm import Floats
from holecard.solver.preflop.starts import COMBOS, NAMES, range_text


class Decision(Struct, frozen=True):
    """One seat's choice. The dicts are by starting hand, such as "AKs", in the grid's order."""

    seat: int
    after: tuple[int, ...]  # the earlier seats that are in; the others have folded
    move: str  # "push", "call", or "stay" where the seat is in without a choice
    chance: float  # that a deal comes to this
    share: float  # of the 1,326 hands, that go in
    range: str
    strategy: dict[str, float]  # how often it goes in
    all_in: dict[str, float]  # what going in is worth, as `PushFold.ev` counts
    fold: dict[str, float]  # empty where there is no choice


@dataclass(frozen=True, eq=False)
class PushFold:
    """Seats count from 0 in the order of acting. Amounts are big blinds, or else the payouts'."""

    stacks: tuple[float, ...]
    ante: float
    payouts: tuple[float, ...] | None
    push: tuple[float, ...]  # for each but the last: the share of hands that go in first
    call: tuple[float, ...]  # for each but the first: the share that call the first seat alone
    ev: tuple[float, ...]  # big blinds won; with payouts, the prize to expect after the hand
    gains: tuple[float, ...]  # what each could add to that by a best response
    exploitability: float  # the greatest of those
    samples: int  # the showdowns of three or more behind these figures; 0 where all is exact
    _forced: list[list[bool]] = field(repr=False)
    _rows: list[Floats] = field(repr=False)  # by seat: reach, strategy, all-in, fold

    def decision(self, seat: int, after: Collection[int] = ()) -> Decision:
        """When the seats in `after` are all-in and the other earlier ones have folded.

        A seat that had no choice but to stay in need not be listed.
        """
        check_whole("seat", seat, 0, len(self.stacks) - 1)
        check_kind("after", after, Collection, "a list of seats")
        for earlier in after:
            check_whole("after", earlier, 0, len(self.stacks) - 1)
            if earlier >= seat:
                raise InvalidInput(
                    "bad_line",
                    "Seat {other} does not act before seat {seat}.",
                    other=earlier,
                    seat=seat,
                )
        line, chosen = line_to(self._forced, seat, after)
        reach, strategy, all_in, fold = (row[line] for row in self._rows[seat])
        forced = self._forced[seat][line]
        return Decision(
            seat,
            after=seats_in(line, seat),
            move="stay" if forced else "call" if chosen else "push",
            chance=float(reach.sum()),
            share=share_of(strategy),
            range=range_text(_by_name(strategy)),
            strategy=_by_name(strategy),
            all_in=_by_name(all_in),
            fold={} if forced else _by_name(fold),
        )


def line_to(forced: list[list[bool]], seat: int, after: Collection[int]) -> tuple[int, bool]:
    """The line, and whether anyone in it chose to go in."""
    line, chosen = 0, False
    for earlier in range(seat):
        stays = forced[earlier][line]
        chosen |= earlier in after and not stays
        line = 2 * line + (stays or earlier in after)
    return line, chosen


def share_of(strategy: Floats) -> float:
    return float(strategy @ COMBOS / COMBOS.sum())


def _by_name(row: Floats) -> dict[str, float]:
    return dict(zip(NAMES, row.tolist(), strict=True))
