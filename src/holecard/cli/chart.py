"""`holecard chart`: the basic strategy chart for a blackjack table."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from holecard.cli.blackjack_odds import describe, read_first_round, side_bet_notes
from holecard.cli.options import RulesOption, SetOption

if TYPE_CHECKING:
    from holecard.odds.blackjack.chart import Chart


def command(
    rules: RulesOption = None,
    sets: SetOption = None,
    as_csv: Annotated[
        bool, Option("--csv", help="Print CSV, which `simulate --chart` reads.")
    ] = False,
    plot: Annotated[
        Path | None,
        Option("--plot", metavar="FILE", help="Save it as a .png, .svg or .pdf picture."),
    ] = None,
) -> None:
    """Show blackjack's basic strategy chart for any rules."""
    chosen = read_first_round(rules, sets)

    from holecard.odds.blackjack import pictures
    from holecard.odds.blackjack.chartfile import write_chart
    from holecard.odds.blackjack.strategy import basic_chart
    from holecard.odds.kernel import compile_notice

    if plot:
        pictures.check_destination(plot)
    with compile_notice():
        chart = basic_chart(chosen)
    if plot:
        pictures.draw_chart(chart, describe(chosen), plot, side_bet_notes(chosen))
    if as_csv:
        print(write_chart(chart), end="")
    elif plot:
        print(f"Saved the chart as {str(plot)!r}.")
    else:
        _show(chart, describe(chosen), side_bet_notes(chosen))


def _show(chart: "Chart", title: str, notes: list[str]) -> None:
    from rich.console import Console
    from rich.text import Text

    from holecard.odds.blackjack.chart import COLUMNS, colour

    def swatch(code: str) -> Text:
        return Text(f" {code:<3}", f"#000000 on {colour(code)}")

    console = Console(highlight=False)
    console.print(title)
    heading = "".join(f" {column:<3}" for column in COLUMNS)
    width = 8 if chart.rows()[-1].cards else 4
    for rows in chart.sections():
        hands = f"{rows[0].cards} cards" if rows[0].cards else rows[0].kind.capitalize()
        console.print(f"\n{hands:<{width}} {heading}", style="bold")
        for row in rows:
            label = f"{row.kind} {row.label}" if row.cards else row.label
            console.print(Text.assemble(f"{label:>{width}} ", *map(swatch, row.cells)))
    console.print()
    for code, meaning in chart.legend().items():
        console.print(Text.assemble(swatch(code), f" {meaning}"))
    for note in notes:
        console.print(note)
