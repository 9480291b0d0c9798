"""Statistics as text for a terminal."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal

from rich.cells import cell_len

from holecard.history.stats.play import STATISTICS
from holecard.history.stats.totals import Figures, Winnings
from holecard.printable import printable

# Each one's name, and what its sample counts.
_LABELS = {
    "vpip": ("VPIP", "hand"),
    "pfr": ("PFR", "hand"),
    "three_bet": ("3-bet", "chance"),
    "fold_to_three_bet": ("Fold to 3-bet", "chance"),
    "steal": ("Steal", "chance"),
    "cbet": ("Continuation bet", "chance"),
    "fold_to_cbet": ("Fold to c-bet", "chance"),
    "aggression": ("Aggression factor", "call"),
    "aggression_frequency": ("Aggression frequency", "move"),
    "went_to_showdown": ("Went to showdown", "flop"),
    "won_at_showdown": ("Won at showdown", "showdown"),
}
_NONE = "-"
_SPLITS = (STATISTICS[:5], STATISTICS[5:8], STATISTICS[8:])  # so that each fits a terminal


def card(name: str, figures: Figures) -> Iterator[str]:
    """All of one player's figures."""
    yield f"{printable(name)}: {counted(figures.hands, 'hand')}"
    if not figures.hands:
        return
    yield ""
    yield from _winnings_table("", {"": figures})
    yield ""
    rows = [
        (label, _value(figures, key), f"in {counted(figures.samples[key], unit)}")
        for key, (label, unit) in _LABELS.items()
    ]
    yield from aligned(rows, left=(0, 2))


def tables(heading: str, rows: Mapping[str, Figures]) -> Iterator[str]:
    """Players, or one player's groups, side by side. Samples are in brackets."""
    yield from _winnings_table(heading, rows)
    for keys in _SPLITS:
        cells = [
            (name, *(f"{_value(one, key)} ({one.samples[key]:,})" for key in keys))
            for name, one in rows.items()
        ]
        yield ""
        yield from aligned([(heading, *(_LABELS[key][0] for key in keys)), *cells], left=(0,))
    yield "In brackets is each figure's sample."


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _winnings_table(heading: str, rows: Mapping[str, Figures]) -> Iterator[str]:
    header = (heading, "Money", "Hands", "Net", "bb/100", "Expected", "bb/100", "All-ins")
    cells = [
        (name, money, *_winnings(winnings))
        for name, figures in rows.items()
        for money, winnings in figures.money.items()
    ]
    start = 0 if heading else 1
    return aligned([row[start:] for row in (header, *cells)], left=range(2 - start))


def _winnings(won: Winnings) -> tuple[str, ...]:
    net = Decimal(won.net or 0)
    places = max(-int(net.as_tuple().exponent), 2) if net % 1 else 0
    return (
        f"{won.hands:,}",
        f"{net:+,.{places}f}",
        _rate(won.bb_per_100, won.margin),
        f"{won.expected_net:+z,.{max(places, 2) if won.all_ins else places}f}",
        _rate(won.expected_bb_per_100, won.expected_margin),
        f"{won.all_ins:,}",
    )


def _rate(rate: float | None, margin: float | None) -> str:
    return f"{rate:+z,.1f}" + ("" if margin is None else f" ± {margin:,.1f}")


def _value(figures: Figures, key: str) -> str:
    value = getattr(figures, key)
    return _NONE if value is None else format(value, ".2f" if key == "aggression" else ".1%")


def aligned(rows: Sequence[Sequence[str]], left: Sequence[int]) -> Iterator[str]:
    safe = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*safe, strict=True)]
    for row in safe:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        cells = [cell + gaps[n] if n in left else gaps[n] + cell for n, cell in enumerate(row)]
        yield "  ".join(cells).rstrip()
