"""A history's amounts, which are chips with decimals, as the engine's whole units, and back."""

import re
from collections.abc import Callable, Iterable
from decimal import Decimal
from functools import cache, lru_cache, partial

from holecard.deal import MAX_AMOUNT
from holecard.errors import InvalidInput, quoted
from holecard.holdem.dealing import MAX_STACK

Number = int | Decimal

MAX_DECIMALS = 8
UNKNOWN_STACK = MAX_STACK
_CENTS, _CENT = 2, Decimal("0.01")
_WRITTEN = re.compile(
    r"[^\d\s.,-]{0,3}([0-9]{1,15}|[1-9][0-9]{0,2}(?:,[0-9]{2,3}){0,4},[0-9]{3})(?:\.([0-9]{1,8}))?"
)


def checked(value: object) -> Number:
    """An amount of either sign, rid of the noise that binary floats leave in the last places."""
    if type(value) is int and abs(value) <= MAX_AMOUNT:
        return value
    if type(value) is Decimal and value.is_finite() and -MAX_AMOUNT <= value <= MAX_AMOUNT:
        noisy = not value.same_quantum(_CENT) and _places(value) > MAX_DECIMALS
        return round(value, MAX_DECIMALS).normalize() if noisy else value
    shown = str(value) if isinstance(value, Decimal) else value
    raise InvalidInput("bad_amount", "{text} is not an amount of chips.", text=quoted(shown))


def decimals_of(amounts: Iterable[Number]) -> int:
    """The smallest chip, which PHH does not state: 1, or else a cent or the finest written."""
    written = [amount for amount in amounts if type(amount) is Decimal]
    if not written:
        return 0
    places = _places(sum(written, Decimal()))  # a sum has the places of its finest term
    # A program that prints floats writes 500.0 for 500.
    if places < _CENTS and all(amount == int(amount) for amount in written):
        return 0
    return max(places, _CENTS)


def as_units(amount: Number, decimals: int) -> int:
    return int(amount * 10**decimals)


class Finer(Exception):
    """An amount has more decimals than it was to be read with."""

    def __init__(self, decimals: int) -> None:
        self.decimals = decimals


@cache
def units_reader(decimals: int) -> Callable[[str], int]:
    return lru_cache(maxsize=4096)(partial(_read_units, decimals))


def _read_units(decimals: int, text: str) -> int:
    """An amount as a site writes it: $1,250.5. A comma that parts no thousands is refused."""
    if text.isdecimal() and len(text) + decimals < 14:
        return int(text + "0" * decimals)
    found = _WRITTEN.fullmatch(text)
    if found and len(found[2] or "") > decimals:
        raise Finer(max(len(found[2]), _CENTS))
    units = found and int(found[1].replace(",", "") + (found[2] or "").ljust(decimals, "0"))
    if units is None or units > MAX_AMOUNT:
        raise InvalidInput("bad_amount", "{text} is not an amount of chips.", text=quoted(text))
    return units


def as_sum(units: int, decimals: int) -> Number:
    whole, part = divmod(units, 10**decimals)
    return Decimal(units).scaleb(-decimals).normalize() if part else whole


def as_chips(units: int, decimals: int) -> Number | None:
    """None stands for what is left of a stack that nobody knows."""
    return None if units > UNKNOWN_STACK // 2 else as_sum(units, decimals)


def _places(amount: Decimal) -> int:
    return max(-int(amount.as_tuple().exponent), 0)
