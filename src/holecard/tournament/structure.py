"""A tournament's levels: the director's own, a suggestion, or those of a single table."""

import math
from typing import cast

from msgspec.structs import replace

from holecard.deal import MAX_AMOUNT
from holecard.holdem import Rules
from holecard.table.formats.levels import TOP_LEVEL, rules_at
from holecard.table.settings import Setup
from holecard.tournament.plan import Level, Plan

_ROUND = (10, 12, 15, 20, 25, 30, 40, 50, 60, 80, 100)  # and ten times these, and so on
_RISE = 1.4  # from one level to the next
_LAST_BLINDS = 20  # play tends to end when all the chips come to about this many big blinds
_HOUR, _BREAK = 3600, 300


def levels_of(setup: Setup, plan: Plan, entries: int) -> tuple[Level, ...]:
    """All that there can be. Past those that were planned, the blinds go on rising."""
    levels = list(planned_levels(setup, plan, entries))
    while len(levels) < TOP_LEVEL and levels[-1].seconds:
        last = levels[-1]
        levels.append(_raised(last, last.big_blind * _RISE, above=last.big_blind))
    return tuple(levels)


def planned_levels(setup: Setup, plan: Plan, entries: int) -> tuple[Level, ...]:
    if plan.levels:
        return plan.levels
    if plan.length:
        return _suggested(setup, plan.length, entries)
    count = TOP_LEVEL if setup.settings.level_time else 1
    return tuple(_as_at_one_table(setup, number) for number in range(1, count + 1))


def _as_at_one_table(setup: Setup, number: int) -> Level:
    rules = cast(Rules, rules_at(setup.rules, setup.settings, number))
    return Level(
        small_blind=rules.small_blind,
        big_blind=rules.big_blind,
        ante=rules.ante,
        big_blind_ante=rules.big_blind_ante,
        seconds=setup.settings.level_time,
    )


def _suggested(setup: Setup, length: float, entries: int) -> tuple[Level, ...]:
    """Even rises from the first blinds to the last, with a break after about each hour."""
    first, settings = _as_at_one_table(setup, 1), setup.settings
    growth = max((settings.stack or 0) * max(entries, 2) / _LAST_BLINDS / first.big_blind, _RISE)
    count = min(1 + round(math.log(growth, _RISE)), TOP_LEVEL)
    breaks = min(max(math.ceil(length / _HOUR - 1.5), 0), count - 1)
    seconds = _whole((length - breaks * _BREAK) / count)
    rests = {round(count * (number + 1) / (breaks + 1)) for number in range(breaks)}
    levels, level = [], first
    for number in range(1, count + 1):
        if number > 1:
            wanted = first.big_blind * growth ** ((number - 1) / (count - 1))
            level = _raised(first, wanted, above=level.big_blind)
        ante = level.big_blind if 0 < settings.ante_level <= number else level.big_blind_ante
        rest = _BREAK * (number in rests)
        levels.append(replace(level, big_blind_ante=ante, seconds=seconds, break_seconds=rest))
    return tuple(levels)


def _whole(seconds: float) -> float:
    """In minutes, unless those would be too coarse."""
    unit = 60 if seconds >= 600 else 15 if seconds >= 120 else 1
    return max(round(seconds / unit), 1) * unit


def _raised(level: Level, wanted: float, above: int) -> Level:
    """With a round big blind near the one wanted, and the rest in proportion."""
    power = 10 ** max(int(math.log10(wanted)) - 1, 0)
    sizes = {size * scale // 10 for size in _ROUND for scale in (power, 10 * power, 100 * power)}
    # A small blind of half must be round too.
    higher = [size for size in sizes if size > above and size % 2 == 0]
    big = min(min(higher, key=lambda size: abs(math.log(size / wanted))), MAX_AMOUNT // 2)

    def scaled(amount: int) -> int:
        return min(amount * big // level.big_blind, MAX_AMOUNT)

    return Level(
        small_blind=scaled(level.small_blind),
        big_blind=big,
        ante=scaled(level.ante),
        big_blind_ante=scaled(level.big_blind_ante),
        seconds=level.seconds,
    )
