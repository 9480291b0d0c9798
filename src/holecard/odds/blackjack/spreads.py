"""A counter's bets: how much to stake at each count."""

import math
import re
from collections.abc import Sequence
from itertools import groupby

from msgspec import Struct

from holecard.blackjack.rules import Rules
from holecard.deal import check_whole
from holecard.errors import InvalidInput, quoted
from holecard.odds.blackjack.sheets import as_typed
from holecard.odds.blackjack.systems import System

MAX_BET = 10_000
MAX_COUNT = 999
_MOST_LISTED, _MOST_NAMED = 10, 200
_MAX_TEXT = 4000
_RAMP = range(1, 6)  # the Hi-Lo true counts over which a range of bets rises

_BET, _COUNT = r"[0-9]{1,9}", r"[-+]?[0-9]{1,3}"
_RANGE = re.compile(rf"(?:({_BET}) ?(?:[-:]|to) ?)?({_BET})")
_LIST = re.compile(rf"{_BET}(?:[, ]+{_BET})+")
_STEP = rf"({_COUNT}) ?= ?({_BET})"
_STEPS = re.compile(rf"{_STEP}(?:[, ]+{_STEP})*")


class Spread(Struct, frozen=True):
    """Each step is a count and the bet from there up. The first also takes in all below it."""

    steps: tuple[tuple[int, int], ...]

    def bet(self, count: int) -> int:
        return next((bet for at, bet in reversed(self.steps) if at <= count), self.steps[0][1])

    @property
    def least(self) -> int:
        return min(bet for _, bet in self.steps)

    @property
    def top(self) -> int:
        return max(bet for _, bet in self.steps)

    def __str__(self) -> str:
        """As `read_spread` takes it."""
        return ",".join(f"{count}={bet}" for count, bet in self.steps)


def spread_of(bets: dict[int, int]) -> Spread:
    """From the bet at each of some counts."""
    runs = [list(run) for _, run in groupby(sorted(bets.items()), key=lambda step: step[1])]
    first, *rises = (run[0] for run in runs)
    return Spread(((rises[0][0] - 1 if rises else 0, first[1]), *rises))


def read_spread(spread: int | str | Sequence[int], system: System, rules: Rules) -> Spread:
    """A top bet, a range such as "25-300", the bets from +1 up, or steps such as "1=25,3=100"."""
    if not isinstance(spread, Sequence):
        return _ramp(1, spread, system, rules)
    if isinstance(spread, str):
        return _read_text(spread, system, rules)
    return _listed(spread, system, rules)


def lists_bets(text: str) -> bool:
    return bool(_LIST.fullmatch(_plain(text)))


def _plain(text: str) -> str:
    return re.sub("[$€£]", "", as_typed(text[:_MAX_TEXT])).strip()


def _read_text(text: str, system: System, rules: Rules) -> Spread:
    plain = _plain(text)
    if (ends := _RANGE.fullmatch(plain)) and 0 < int(ends[1] or 1) <= max(int(ends[2]), 1):
        return _ramp(int(ends[1] or 1), int(ends[2]), system, rules)
    if _LIST.fullmatch(plain):
        return _listed([int(bet) for bet in re.findall(_BET, plain)], system, rules)
    steps = re.findall(_STEP, plain)
    bets = {int(count): int(bet) for count, bet in steps}
    if _STEPS.fullmatch(plain) and len(bets) == len(steps) <= _MOST_NAMED:
        return _checked(bets)
    raise InvalidInput(
        "bad_spread",
        "A spread is a range such as 1-8 or 25-300, bets such as 1,2,4,8, "
        "or a bet for each count such as 1=25,2=50,4=100; not {text}.",
        text=quoted(text),
    )


def _ramp(least: int, top: int, system: System, rules: Rules) -> Spread:
    """The least bet up to a Hi-Lo true count of +1, then in even steps to the top at +5."""
    check_whole("spread", top, 1, MAX_BET)
    steps = [max(math.ceil(top * (count - 1) / (4 * least)), 1) for count in _RAMP]
    return _at_hi_lo_counts([min(least * step, top) for step in steps], system, rules)


def _listed(bets: Sequence[int], system: System, rules: Rules) -> Spread:
    if not 1 <= len(bets) <= _MOST_LISTED:
        raise InvalidInput("bad_spread", "A spread lists 1 to {limit} bets.", limit=_MOST_LISTED)
    if system.balanced:
        return _checked(dict(enumerate(bets, 1)))
    return _at_hi_lo_counts(bets, system, rules)


def _at_hi_lo_counts(bets: Sequence[int], system: System, rules: Rules) -> Spread:
    rises = {system.like_hi_lo(count, rules): bet for count, bet in enumerate(bets[1:], 2)}
    return _checked({min(rises, default=1) - 1: bets[0]} | rises)


def _checked(bets: dict[int, int]) -> Spread:
    for bet in bets.values():
        check_whole("A bet in a spread", bet, 1, MAX_BET)
    return spread_of(bets)
