"""What a director decides beyond a table's rules: levels, breaks, entries and prizes."""

import math
from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, force_setattr

from holecard.deal import MAX_AMOUNT, check_kind, check_number, check_whole
from holecard.errors import N_, InvalidInput, nearest, quoted
from holecard.table.formats.levels import TOP_LEVEL
from holecard.table.names import clean_title
from holecard.table.orders import Blinds
from holecard.table.presets import changed, preset
from holecard.table.settings import DAY, SHORTEST_LEVEL, Setup

MOST_PLAYERS = 1000
MOST_ENTRIES = 10  # for each of them
MOST_CHIPS = MAX_AMOUNT // (MOST_PLAYERS * MOST_ENTRIES)  # so that all of them fit in one stack
_USUAL_BUY_IN = 100  # chips


class Level(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    small_blind: int
    big_blind: int
    ante: int = 0
    big_blind_ante: int = 0
    seconds: float  # 0 has no end
    break_seconds: float = 0  # after it

    @property
    def blinds(self) -> Blinds:
        return Blinds(self.small_blind, self.big_blind, self.ante, self.big_blind_ante)

    def check(self) -> None:
        check_whole("big_blind", self.big_blind, 1, MAX_AMOUNT // 2)
        check_whole("small_blind", self.small_blind, 0, self.big_blind)
        check_whole("ante", self.ante, 0)
        check_whole("big_blind_ante", self.big_blind_ante, 0)
        check_number("seconds", self.seconds, SHORTEST_LEVEL if self.seconds else 0, DAY)
        check_number("break_seconds", self.break_seconds, 0, DAY)


class Plan(Struct, frozen=True, kw_only=True):
    """It is stored as it is, so a new field needs a default. Amounts are in units."""

    name: str = ""
    levels: tuple[Level, ...] = ()  # without any, they follow from `length`, or else the settings
    length: float = 0  # of the evening, in seconds
    late_levels: int = 0  # during which people may still enter
    reentries: int = 0  # for each player, in that time
    buy_in: int = 0  # the play chips that each entry adds to the prizes
    shares: tuple[float, ...] = ()  # per cent for each place; without any, by the size of the field


def first_plan(setup: Setup, changes: Mapping[str, Any]) -> Plan:
    return changed_plan(Plan(buy_in=_USUAL_BUY_IN * setup.settings.chip), changes)


def changed_plan(plan: Plan, changes: Mapping[str, Any]) -> Plan:
    for key in changes.keys() - set(Plan.__struct_fields__):
        guess = nearest(key, Plan.__struct_fields__)
        raise InvalidInput(
            "unknown_rule",
            N_("A tournament's plan has no {name}. Did you mean {nearest}?")
            if guess
            else N_("A tournament's plan has no {name}."),
            name=quoted(key),
            nearest=guess,
        )
    new = Plan(**asdict(plan) | dict(changes))
    check_kind("name", new.name, str, "str")
    check_number("length", new.length, 0, DAY)
    check_whole("late_levels", new.late_levels, 0, TOP_LEVEL)
    check_whole("reentries", new.reentries, 0, MOST_ENTRIES - 1)
    check_whole("buy_in", new.buy_in, 0, MOST_CHIPS)
    force_setattr(new, "name", new.name and clean_title(new.name))
    force_setattr(new, "levels", _read_levels(new.levels))
    force_setattr(new, "shares", _read_shares(new.shares))
    return new


def _read_levels(given: object) -> tuple[Level, ...]:
    try:
        levels = msgspec.convert(given, tuple[Level, ...])
    except msgspec.ValidationError:
        raise InvalidInput(
            "bad_rule",
            "Each level needs {needed}, and may have {others}. All are numbers.",
            needed="small_blind, big_blind, seconds",
            others="ante, big_blind_ante, break_seconds",
        ) from None
    check_whole("len(levels)", len(levels), 0, TOP_LEVEL)
    for level in levels:
        level.check()
    return levels


def _read_shares(shares: tuple[float, ...]) -> tuple[float, ...]:
    check_kind("shares", shares, (list, tuple), "list[float]")
    for share in shares:
        check_number("shares", share, 0.01, 100)
    # Three shares of 33.3 are meant as thirds.
    if shares and not math.isclose(sum(shares), 100, abs_tol=0.5):
        raise InvalidInput(
            "bad_rule", "The shares add up to {total}, and not to 100.", total=f"{sum(shares):g}"
        )
    if list(shares) != sorted(shares, reverse=True):
        raise InvalidInput("bad_rule", "No place can win more than the one above it.")
    return tuple(shares)


def first_setup(changes: Mapping[str, Any]) -> Setup:
    return _checked(preset("holdem", "tournament", changes))


def changed_setup(setup: Setup, changes: Mapping[str, Any]) -> Setup:
    return _checked(changed(setup, changes))


def _checked(setup: Setup) -> Setup:
    check_whole("big_blind", asdict(setup.rules)["big_blind"], 1, MAX_AMOUNT // 2)
    check_whole("stack", setup.settings.stack, 1, MOST_CHIPS)
    for name in ("rebuys", "approval"):
        if getattr(setup.settings, name):
            raise InvalidInput("bad_rule", "A tournament cannot have {name}.", name=name)
    return setup
