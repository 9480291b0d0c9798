"""What a player puts up before the cards come: a bet on each box, and any side bets."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from holecard.blackjack.rules import Rules
from holecard.blackjack.view import PlayerView
from holecard.deal import LISTS, check_kind, check_whole
from holecard.errors import InvalidInput, quoted

MOST_BOXES = 3  # for one player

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
) -> tuple[tuple[Box, ...], ...]:
    """Each seat's boxes, from the arguments of a `Deal`."""
    check_kind("bets", bets, LISTS, "list[int]")
    check_kind("stacks", stacks, LISTS, "list[int]")
    check_kind("side_bets", side_bets, (list, tuple), "list[dict[str, int]]")
    if not bets or len(bets) != len(stacks):
        raise InvalidInput("bad_bets", "A round needs at least one bet, and a stack for each.")
    seats = zip(bets, _one_for_each(side_bets, bets), stacks, strict=True)
    return tuple([_read_seat(rules, *seat) for seat in seats])


def _read_seat(rules: Rules, bets: Bets, side_bets: SideBets, stack: int) -> tuple[Box, ...]:
    check_whole("stack", stack, 1, 2**62)
    each = _listed(bets)
    check_whole("boxes", len(each), 1, MOST_BOXES)
    boxes = []
    for bet, sides in zip(each, _one_for_each(side_bets and _listed(side_bets), each), strict=True):
        boxes.append(_read_box(rules, bet, sides, stack))
        stack -= boxes[-1].staked
    return tuple(boxes)


def _read_box(rules: Rules, bet: int, side_bets: Mapping[str, int], spare: int) -> Box:
    check_whole("bet", bet, 1, spare)
    check_kind("side_bets", side_bets, (dict, Mapping), "dict[str, int]")
    spare -= bet
    for name, amount in side_bets.items():
        if name not in rules.side_bets:
            raise InvalidInput(
                "bad_bets", "These rules have no side bet {name}.", name=quoted(name)
            )
        check_whole(name, amount, 1, spare)
        spare -= amount
    return Box(bet, {name: side_bets[name] for name in rules.side_bets if name in side_bets})


def _listed(value: Any) -> Sequence[Any]:
    return value if isinstance(value, list | tuple) else (value,)


def _one_for_each(side_bets: Any, bets: Sequence[object]) -> Sequence[Any]:
    if side_bets and len(side_bets) != len(bets):
        raise InvalidInput(
            "bad_bets", "Side bets need an entry for each bet, if only an empty one."
        )
    return side_bets or [{}] * len(bets)
