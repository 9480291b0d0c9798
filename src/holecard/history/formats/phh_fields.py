"""A PHH hand's fields, checked and turned into the terms of a deal.

Players are in position order: the first is on the button's left, and the last has the button.
"""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import lru_cache
from itertools import chain
from operator import gt, sub
from typing import Any

from msgspec import Struct

from holecard.deal import MAX_AMOUNT
from holecard.errors import InvalidInput, quoted
from holecard.history.amounts import (
    MAX_DECIMALS,
    UNKNOWN_STACK,
    Number,
    as_units,
    checked,
    decimals_of,
)
from holecard.history.formats import phh_names as names
from holecard.history.heading import OUR_SITE
from holecard.holdem.terms import Forced, Terms
from holecard.holdem.view import ForcedKind

_UNKNOWN = Decimal("inf")


class Fields(Struct, frozen=True):
    variant: str
    limit: str
    stacks: list[Number | None]
    antes: list[Number]
    blinds: list[Number]  # a negative one is a post
    missed: list[Number]
    min_bet: Number
    big_bet: Number
    dead_blind: Number
    bounty: Number
    added: Number
    any_size: bool
    second_board: str
    run_twice: bool
    bomb_pot: bool
    blind_is_a_bet: bool
    full_straddle: bool
    trim_antes: bool
    trim_shared_ante: bool
    stated_decimals: int | None
    players: tuple[str, ...]
    actions: list[str]
    finishing_stacks: tuple[Number | None, ...] | None

    def decimals(self, raises: Sequence[Number]) -> int:
        singles = self.min_bet, self.big_bet, self.dead_blind, self.bounty, self.added
        rows = filter(None, self.stacks), self.antes, self.blinds, self.missed, singles, raises
        amounts, stated = [*chain(*rows)], self.stated_decimals
        if stated is not None and not any(amount * 10**stated % 1 for amount in amounts):
            return stated
        # The sum is an int only if they all are, as in most hands.
        return 0 if type(sum(amounts)) is int else decimals_of(amounts)

    def terms(self, decimals: int) -> Terms:
        chip = 10**decimals
        stacks = [UNKNOWN_STACK if stack is None else int(stack * chip) for stack in self.stacks]
        if max([0, *filter(None, self.stacks)]) * chip > UNKNOWN_STACK // 64:
            raise bad_field("starting_stacks")
        rows = tuple(self.antes), tuple(self.blinds), tuple(self.missed)
        forced = _forced_in(rows, decimals, self.trim_antes)
        return Terms(
            stacks=tuple(stacks),
            button=len(stacks) - 1,
            forced=forced,
            min_bet=int(self.min_bet * chip),
            straddle=int(max(self.blinds) * chip) if self.full_straddle else 0,
            trim_antes=self.trim_antes or self.trim_shared_ante,
            variant=self.variant,
            limit=self.limit,
            big_bet=int(self.big_bet * chip),
            blind_is_a_bet=self.blind_is_a_bet,
            dead_blind=int(self.dead_blind * chip),
            bomb_pot=self.bomb_pot,
            boards=2 if self.second_board and not self.run_twice else 1,
            run_twice=self.run_twice,
            bounty=int(self.bounty * chip),
            added=int(self.added * chip),
            any_size=self.any_size,
        )


def read_fields(raw: Mapping[str, Any]) -> Fields:
    # Other variants lack some of our fields, which must not take the blame.
    if _field(raw, "variant", str) not in names.GAMES:
        raise InvalidInput(
            "other_variant",
            "Its variant is {variant}. Only hold'em, Omaha and short deck can be read.",
            variant=quoted(raw["variant"]),
            game=quoted(raw["variant"]),
        )
    variant, limit = names.GAMES[raw["variant"]]
    count = len(_field(raw, "starting_stacks", list))
    if count < 2:
        raise InvalidInput("bad_players", "A hand needs at least two players.")
    actions = _field(raw, "actions", list)
    if {*map(type, actions)} - {str}:
        raise bad_field("actions")
    fields = Fields(
        variant=variant,
        limit=limit,
        stacks=_stacks(raw, "starting_stacks", count),
        antes=amounts_at(raw, "antes", count),
        blinds=amounts_at(raw, "blinds_or_straddles", count),
        missed=amounts_at(raw, names.MISSED_BLINDS, count)
        if names.MISSED_BLINDS in raw
        else [0] * count,
        full_straddle=raw.get(names.FULL_STRADDLE) is True or raw.get("venue") == OUR_SITE,
        min_bet=_positive(raw, "small_bet" if limit == "fixed" else "min_bet"),
        big_bet=_positive(raw, "big_bet") if limit == "fixed" else 0,
        dead_blind=_positive(raw, names.DEAD_BLIND) if names.DEAD_BLIND in raw else 0,
        bounty=_positive(raw, names.BOUNTY) if names.BOUNTY in raw else 0,
        added=_positive(raw, names.ADDED) if names.ADDED in raw else 0,
        any_size=raw.get(names.ANY_SIZE) is True,
        second_board=_field(raw, names.SECOND_BOARD, str) if names.SECOND_BOARD in raw else "",
        run_twice=raw.get(names.RUN_TWICE) is True,
        bomb_pot=raw.get(names.BOMB_POT) is True,
        blind_is_a_bet=raw.get(names.BLIND_IS_A_BET) is True,
        trim_antes="ante_trimming_status" in raw and _field(raw, "ante_trimming_status", bool),
        trim_shared_ante=raw.get(names.TRIM_SHARED_ANTE) is True,
        stated_decimals=_stated_decimals(raw),
        players=_players(raw, count),
        actions=actions,
        finishing_stacks=(
            tuple(_stacks(raw, "finishing_stacks", count)) if "finishing_stacks" in raw else None
        ),
    )
    _check_signs(fields)
    return fields


def _stated_decimals(raw: Mapping[str, Any]) -> int | None:
    decimals = raw.get(names.DECIMALS)
    return decimals if type(decimals) is int and 0 <= decimals <= MAX_DECIMALS else None


def _check_signs(fields: Fields) -> None:
    if min(fields.antes) < 0:
        raise bad_field("antes")
    if min(fields.missed) < 0 or any(map(gt, fields.missed, fields.antes)):
        raise bad_field(names.MISSED_BLINDS)
    for stack in fields.stacks:
        if stack is not None and stack <= 0:
            raise bad_field("starting_stacks")


@lru_cache(maxsize=256)  # the hands of a file have much the same
def _forced_in(
    rows: tuple[tuple[Number, ...], ...], decimals: int, trim: bool
) -> tuple[Forced, ...]:
    antes, blinds, missed = ([as_units(n, decimals) for n in row] for row in rows)
    antes = list(map(sub, antes, missed))
    if trim:  # what nobody matches is not paid
        antes = [min(ante, sorted(antes)[-2]) for ante in antes]
    return _forced(antes, blinds, missed)


def _forced(
    antes: Sequence[int], blinds: Sequence[int], missed: Sequence[int]
) -> tuple[Forced, ...]:
    # Heads-up, both lists begin with the button.
    seats = [1, 0] if len(antes) == 2 else range(len(antes))
    shared = sorted(antes)[-2]
    payer = antes.index(max(antes))
    is_big_blind_ante = shared == min(antes) and (blinds[payer] > 0 or not any(blinds))
    extra = antes[payer] - shared if is_big_blind_ante else 0
    bets: list[Forced] = [(seat, "missed_blind", n) for seat, n in zip(seats, missed, strict=True)]
    bets += [
        (seat, "ante", shared if extra else ante) for seat, ante in zip(seats, antes, strict=True)
    ]
    live = list(zip(seats, _kinds(blinds), blinds, strict=True))
    # The betting opens on the left of the largest, which therefore comes last.
    bets += sorted(live, key=lambda bet: bet[2])
    bets.append((seats[payer], "big_blind_ante", extra))
    bets += [(seat, "post", -blind) for seat, _, blind in live]
    return tuple(bet for bet in bets if bet[2] > 0)


def _kinds(blinds: Sequence[int]) -> list[ForcedKind]:
    kinds: list[ForcedKind] = ["straddle"] * len(blinds)
    if len(blinds) > 2 and blinds[1] <= 0 < blinds[-1] and not 0 < blinds[0] <= blinds[-1]:
        kinds[-1] = "big_blind"  # on the button, as in short deck
    else:
        kinds[:2] = "small_blind" if blinds[1] > 0 else "big_blind", "big_blind"
    return kinds


def _field(raw: Mapping[str, Any], name: str, kind: type) -> Any:
    if name not in raw:
        raise InvalidInput("bad_history", "The field {name} is missing.", name=name)
    if not isinstance(value := raw[name], kind):
        raise bad_field(name)
    return value


def _row(raw: Mapping[str, Any], name: str, count: int) -> list[Any]:
    row: list[Any] = _field(raw, name, list)
    if len(row) != count:
        raise InvalidInput(
            "bad_history",
            "The field {name} has {found} values for {count} players.",
            name=name,
            found=len(row),
            count=count,
        )
    return row


def _amount(name: str, value: object) -> Number:
    try:
        return checked(value)
    except InvalidInput:
        raise bad_field(name) from None


def _positive(raw: Mapping[str, Any], name: str) -> Number:
    amount = _amount(name, _field(raw, name, object))
    if amount <= 0:
        raise bad_field(name)
    return amount


def amounts_at(raw: Mapping[str, Any], name: str, count: int) -> list[Number]:
    row = _row(raw, name, count)
    return row if _is_plain(row) else [_amount(name, value) for value in row]


def _is_plain(row: list[Any]) -> bool:
    """As nearly every row is, and quicker to check as a whole."""
    for value in row:  # noqa: SIM110 - quicker than all
        if type(value) is not int or not 0 <= value <= MAX_AMOUNT:
            return False
    return True


def _stacks(raw: Mapping[str, Any], name: str, count: int) -> list[Number | None]:
    row = _row(raw, name, count)
    return row if _is_plain(row) else [None if n == _UNKNOWN else _amount(name, n) for n in row]


def _players(raw: Mapping[str, Any], count: int) -> tuple[str, ...]:
    given = _row(raw, "players", count) if "players" in raw else [""] * count
    if {*map(type, given)} != {str}:
        raise bad_field("players")
    return tuple(given if all(given) else [name or f"p{n}" for n, name in enumerate(given, 1)])


def bad_field(name: str) -> InvalidInput:
    return InvalidInput("bad_history", "The field {name} holds a value that it cannot.", name=name)
