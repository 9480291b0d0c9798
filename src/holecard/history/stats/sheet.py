"""Statistics as CSV."""

from collections.abc import Iterable, Iterator
from decimal import Decimal

from msgspec.structs import astuple

from holecard.history.exports.sheets import Row, as_text, csv_lines
from holecard.history.stats.play import STATISTICS
from holecard.history.stats.register import Entry
from holecard.history.stats.totals import Totals, Winnings


def sheet(entries: Iterable[Entry], by: str | None) -> Iterator[str]:
    """A row for each player, or each of a player's groups.

    One with several kinds of money has "all" of them, followed by the winnings in each.
    """
    shares = (column for name in STATISTICS for column in (name, f"{name}_sample"))
    header = ("name", *filter(None, [by]), "money", *Winnings.__struct_fields__, *shares)
    rows = (
        (as_text(entry.name), *([as_text(group)] if by else []), *row)
        for entry in entries
        for group, totals in (entry.groups or {"": entry.totals}).items()
        for row in _rows(totals)
    )
    return csv_lines(header, rows)


def _rows(totals: Totals) -> Iterator[Row]:
    figures = totals.figures()
    won = [_cell(getattr(figures, name)) for name in Winnings.__struct_fields__]
    shares = [
        _cell(n) for name in STATISTICS for n in (getattr(figures, name), figures.samples[name])
    ]
    kinds = [as_text(money) for money in figures.money]
    yield (kinds[0] if len(kinds) == 1 else "all", *won, *shares)
    if len(kinds) > 1:
        for kind, winnings in zip(kinds, figures.money.values(), strict=True):
            yield (kind, *map(_cell, astuple(winnings)), *[""] * len(shares))


def _cell(number: float | Decimal | None) -> str:
    if isinstance(number, float):
        number = Decimal(f"{number:.6f}").normalize() + 0
    return "" if number is None else f"{Decimal(number):f}"
