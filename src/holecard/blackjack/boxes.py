"""What a player puts up before the cards come: a bet on each box, and any side bets."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from holecard.blackjack.rules import Rules
from holecard.blackjack.view import BoxView, PlayerView, SideBet
from holecard.deal import LISTS, check_kind, check_whole
from holecard.errors import InvalidInput, quoted

MOST_BOXES = 3  # for one player
BOXES_IN_ALL = 7  # as on a casino's table, and no more than a full one of single boxes

# One seat's: a single value for one box, or a list with a value for each.
Bets = int | Sequence[int]
SideBets = Mapping[str, int] | Sequence[Mapping[str, int]]


class Box(Struct, frozen=True):
    """It is stored as it is, so a new field needs a default."""

    bet: int
    side_bets: dict[str, int] = {}

    @property
    def staked(self) -> int:
        return self.bet + sum(self.side_bets.values())


def boxes_of(player: PlayerView) -> tuple[Box, ...]:
    """What a player put up in the round of a view."""
    return tuple(Box(box.bet, {s.name: s.bet for s in box.side_bets}) for box in player.boxes)


def wagers(seats: Sequence[Sequence[Box]]) -> dict[str, Any]:
    """The `bets` and `side_bets` of a `Deal`, from each seat's boxes."""
    return {
        "bets": [[box.bet for box in boxes] for boxes in seats],
        "side_bets": [[box.side_bets for box in boxes] for boxes in seats],
    }


def read_boxes(
    rules: Rules, bets: Sequence[Bets], side_bets: Sequence[SideBets], stacks: Sequence[int]
) -> list[tuple[BoxView, ...]]:
    """Each seat's boxes before the first card, from the arguments of a `Deal`."""
    check_kind("bets", bets, LISTS, "list[int]")
    check_kind("stacks", stacks, LISTS, "list[int]")
    check_kind("side_bets", side_bets, (list, tuple), "list[dict[str, int]]")
    if not bets or len(bets) != len(stacks):
        raise InvalidInput("bad_bets", "A round needs at least one bet, and a stack for each.")
    seats = zip(bets, _one_for_each(side_bets, bets), stacks, strict=True)
    return [_read_seat(rules, *seat) for seat in seats]


def _read_seat(rules: Rules, bets: Bets, side_bets: SideBets, stack: int) -> tuple[BoxView, ...]:
    check_whole("stack", stack, 1, 2**62)
    each = _listed(bets)
    check_whole("boxes", len(each), 1, MOST_BOXES)
    boxes = []
    for bet, named in zip(each, _one_for_each(side_bets and _listed(side_bets), each), strict=True):
        check_whole("bet", bet, 1, stack)
        sides = _read_side_bets(rules, named, stack - bet) if named else ()
        boxes.append(BoxView(bet, 0, sides))
        stack -= bet + sum([side.bet for side in sides])
    return tuple(boxes)


def _read_side_bets(rules: Rules, named: Mapping[str, int], spare: int) -> tuple[SideBet, ...]:
    check_kind("side_bets", named, Mapping, "dict[str, int]")
    for name, amount in named.items():
        if name not in rules.side_bets:
            raise InvalidInput(
                "bad_bets", "These rules have no side bet {name}.", name=quoted(name)
            )
        check_whole(name, amount, 1, spare)
        spare -= amount
    return tuple(SideBet(name, named[name], None) for name in rules.side_bets if name in named)


def _listed(value: Any) -> Sequence[Any]:
    return value if isinstance(value, (list, tuple)) else (value,)


def _one_for_each(side_bets: Any, bets: Sequence[object]) -> Sequence[Any]:
    if side_bets and len(side_bets) != len(bets):
        raise InvalidInput(
            "bad_bets", "Side bets need an entry for each bet, if only an empty one."
        )
    return side_bets or [{}] * len(bets)
