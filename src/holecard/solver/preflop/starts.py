"""The 169 starting hands in the grid's order, row by row: suited above the pairs, offsuit below."""

from collections.abc import Iterator, Mapping
from itertools import groupby

import numpy as np

from holecard.odds.holdem.holdings import COUNT, HOLDINGS
from holecard.odds.holdem.ranges import parse_range
from holecard.odds.holdem.values import RANKS

_LETTERS = "AKQJT98765432"
STARTS = RANKS * RANKS


def _name(row: int, column: int) -> str:
    kind = "" if row == column else "s" if row < column else "o"
    return _LETTERS[min(row, column)] + _LETTERS[max(row, column)] + kind


NAMES = tuple(_name(*divmod(start, RANKS)) for start in range(STARTS))

_HIGH, _LOW = RANKS - 1 - HOLDINGS.T.astype(np.int64) // 4
_SUITED = HOLDINGS[:, 0] % 4 == HOLDINGS[:, 1] % 4
START_OF = np.where(_SUITED, _HIGH * RANKS + _LOW, _LOW * RANKS + _HIGH)  # for each of `HOLDINGS`
COMBOS = np.bincount(START_OF)
DEALT = COMBOS / COUNT
# Each start's holdings, repeated to make twelve. Suits are alike, so the first can stand for all.
MEMBERS = np.array([np.resize(np.flatnonzero(start == START_OF), 12) for start in range(STARTS)])
# How many cards of each rank a start holds, twos first.
HELD = (HOLDINGS[MEMBERS[:, 0], :, None] // 4 == np.arange(RANKS)).sum(axis=1).astype(np.float64)


def start_of(holding: str) -> str:
    """AKs for AsKs. The higher card comes first."""
    high, suit, low, other = list(holding)
    return high + low + ("" if high == low else "s" if suit == other else "o")


def starts_in(text: str) -> list[str]:
    """Those of which a range holds any part."""
    return [NAMES[start] for start in np.unique(START_OF[parse_range(text) > 0])]


def range_text(weights: Mapping[str, float]) -> str:
    """As `parse_range` reads it: 22+,A2s+,K9s-K7s,QJo:0.4. It is empty where no hand is held."""
    if all(weights[name] == 1 for name in NAMES):
        return "random"
    lines = [[rank + rank for rank in _LETTERS]] + [
        [high + low + kind for low in _LETTERS[place + 1 :]]
        for kind in "so"
        for place, high in enumerate(_LETTERS)
    ]
    return ",".join(term for line in lines for term in _terms(line, weights))


def _terms(line: list[str], weights: Mapping[str, float]) -> Iterator[str]:
    for weight, run in groupby(line, weights.__getitem__):
        best, *rest = run
        span = best if not rest else f"{rest[-1]}+" if best == line[0] else f"{best}-{rest[-1]}"
        if weight:
            yield span if weight == 1 else f"{span}:{weight:g}"
