"""`holecard chart`: the basic strategy chart for a blackjack table."""

from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from holecard.blackjack.rules import Rules
from holecard.cli.blackjack_odds import describe, read_first_round, read_rules, side_bet_notes
from holecard.cli.counting import CountOption, IndicesOption, number_or_file
from holecard.cli.options import RulesOption, SetOption
from holecard.errors import InvalidInput

if TYPE_CHECKING:
    from holecard.odds.blackjack.chart import Chart
    from holecard.odds.blackjack.indices import Indices


def command(
    rules: RulesOption = None,
    sets: SetOption = None,
    count: CountOption = "",
    indices: IndicesOption = None,
    as_csv: Annotated[
        bool, Option("--csv", help="Print CSV, which `simulate --chart` reads.")
    ] = False,
    plot: Annotated[
        Path | None,
        Option("--plot", metavar="FILE", help="Save it as a .png, .svg or .pdf picture."),
    ] = None,
) -> None:
    """It can also show a count's indices."""
    counts = bool(count or indices)
    chosen = read_rules(rules, sets) if counts else read_first_round(rules, sets)
    if counts and as_csv:
        raise InvalidInput("bad_option", "Indices have their own file: holecard indices --csv.")

    from holecard.odds.blackjack import pictures
    from holecard.odds.blackjack.chartfile import write_chart
    from holecard.odds.blackjack.indices import Indices
    from holecard.odds.blackjack.strategy import basic_chart

    if plot:
        pictures.check_destination(plot)
    chart = basic_chart(chosen)
    marked, notes = _indices(chosen, count or "hi-lo", indices) if counts else (Indices(), [])
    notes += side_bet_notes(chosen)
    if plot:
        pictures.draw_chart(chart, describe(chosen), plot, notes, marked)
    if as_csv:
        print(write_chart(chart), end="")
    elif plot:
        print(f"Saved the chart as {str(plot)!r}.")
    else:
        _show(chart, describe(chosen), notes, marked)


def _indices(rules: Rules, count: str, wanted: str | None) -> tuple["Indices", list[str]]:
    """With the notes that explain them."""
    from holecard.coach.blackjack.basics import index_notes
    from holecard.coach.blackjack.method import Method, resolve
    from holecard.odds.blackjack.indexfile import read_indices

    scheme = resolve(Method(count), rules)
    if wanted is not None:
        chosen = number_or_file(wanted)
        scheme = replace(
            scheme, chosen=read_indices(chosen) if isinstance(chosen, Path) else chosen
        )
    return scheme.indices, list(index_notes(scheme, str.format))


def _show(chart: "Chart", title: str, notes: list[str], indices: "Indices") -> None:
    from rich.console import Console
    from rich.text import Text

    from holecard.odds.blackjack.chart import COLUMNS, colour

    cell = 6 if indices.plays else 3

    def swatch(code: str, text: str | None = None) -> Text:
        return Text(f" {code if text is None else text:<{cell}}", f"#000000 on {colour(code)}")

    console = Console(highlight=False)
    console.print(title)
    heading = "".join(f" {column:<{cell}}" for column in COLUMNS)
    width = 8 if chart.rows()[-1].cards else 4
    for rows in chart.sections():
        hands = f"{rows[0].cards} cards" if rows[0].cards else rows[0].kind.capitalize()
        console.print(f"\n{hands:<{width}} {heading}", style="bold")
        for row in rows:
            label = f"{row.kind} {row.label}" if row.cards else row.label
            console.print(Text.assemble(f"{label:>{width}} ", *map(swatch, row.cells)))
            for marks in zip_longest(*indices.marks(row), fillvalue=""):
                console.print(Text.assemble(" " * (width + 1), *map(swatch, row.cells, marks)))
    console.print()
    for code, meaning in chart.legend().items():
        console.print(Text.assemble(swatch(code), f" {meaning}"))
    for note in notes:
        console.print(note)
