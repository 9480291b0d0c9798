"""Stacks and payouts as people type them, and columns of figures."""

import re
import unicodedata
import warnings
from collections.abc import Sequence
from itertools import pairwise

from holecard.errors import Caveat, InvalidInput, quoted

_NUMBER = re.compile(r"[$€£₩¥₹]?((?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[+-]?[0-9]+)?)(k|m|bb|%|)")
_THOUSANDS = re.compile(r"[^0-9]?[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]+)?")
_SCALES = {"k": 1e3, "m": 1e6}


def read_number(name: str, text: str) -> float:
    """Such as 12.5, 10bb, 5,000, 25k or $50."""
    plain = _plain(text)
    found = _NUMBER.fullmatch(plain.replace(",", "") if _THOUSANDS.fullmatch(plain) else plain)
    if not found:
        raise InvalidInput(
            "bad_number",
            "{name} must be a number of 0 or more, such as 12.5, not {value}.",
            name=name,
            value=quoted(text),
        )
    return float(found[1]) * _SCALES.get(found[2], 1)


def read_payouts(text: str, players: int) -> list[float]:
    """Commas part them, unless spaces or other marks do, as in "1,000 600 400"."""
    plain = _plain(text)
    words = re.split(r",?[\s;/]+", plain)
    if len(words) == 1 or any("," in word and not _THOUSANDS.fullmatch(word) for word in words):
        words = re.split(r"\s*,\s*|[\s;/]+", plain)
    # After "--payouts 70, 30" the shell has made the 30 a stack.
    if plain.endswith(",") or any(re.match("0[0-9]", word) for word in words):
        raise InvalidInput(
            "bad_number",
            "Write payouts as 1000,600,400, with one comma between each two, not {value}.",
            value=quoted(text),
        )
    payouts = [read_number("A payout", word) for word in words]
    if any(first < second for first, second in pairwise(payouts)):
        _warn("The payouts are read from first place down, and a later place gets more.")
    if any(payouts[players:]):
        _warn("There are more payouts than players. The lowest places count as paid already.")
    return payouts


def print_columns(rows: Sequence[Sequence[str]]) -> None:
    """The first column is of labels, and the others of figures."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for label, *cells in rows:
        figures = map(str.rjust, cells, widths[1:])
        print("  ".join([label.ljust(widths[0]), *figures]).rstrip())


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip().lower()


def _warn(message: str) -> None:
    warnings.warn(Caveat("odd_payouts", message), stacklevel=3)
