"""Charts and bankrolls as pictures. Matplotlib is an extra, and is loaded only to draw."""

import textwrap
from collections.abc import Iterable, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from holecard.errors import InvalidInput
from holecard.odds.blackjack.chart import COLUMNS, Chart, Row, colour
from holecard.odds.blackjack.indices import Indices

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_KINDS = (".png", ".svg", ".pdf")
_POINTS = 1000  # on a bankroll's line


def check_destination(path: Path) -> None:
    """Refuse now what could not be saved after the work."""
    if not find_spec("matplotlib"):
        raise InvalidInput(
            "missing_extra",
            "Pictures need matplotlib, which comes with holecard's plot extra. "
            "Install it with: pip install matplotlib",
        )
    if path.suffix.lower() not in _KINDS:
        raise InvalidInput(
            "bad_file",
            "A picture's name ends in .png, .svg or .pdf, unlike {file}.",
            file=_quoted(path),
        )
    if not path.parent.is_dir():
        raise InvalidInput("bad_file", "There is no folder {folder}.", folder=_quoted(path.parent))


def draw_chart(
    chart: Chart, title: str, path: Path, notes: Sequence[str], indices: Indices
) -> None:
    from matplotlib.patches import Patch

    hard, *others = chart.sections()
    usual = [rows for rows in others if not rows[0].cards]
    columns = [column for column in ([hard], usual, others[len(usual) :]) if column]
    figure = new_figure(title, 5 * len(columns), 7.5)
    grid = figure.add_gridspec(1, len(columns))
    for place, column in enumerate(columns):
        # A short column keeps its cells about as tall as those of the hard totals.
        heights = [len(rows) for rows in column]
        spare = len(hard) - sum(heights) - 2 * (len(column) - 1)
        heights += [spare] if spare > 0 else []
        panels = grid[place].subgridspec(len(heights), 1, height_ratios=heights)
        for at, rows in enumerate(column):
            _draw_section(figure.add_subplot(panels[at]), rows, indices)
    key = [Patch(color=colour(code), label=f"{code}: {it}") for code, it in chart.legend().items()]
    figure.legend(
        handles=key, loc="outside lower center", ncols=4, frameon=False, title="\n".join(notes)
    )
    save_figure(figure, path)


def _draw_section(axes: "Axes", rows: list[Row], indices: Indices) -> None:
    from matplotlib.patches import Rectangle

    for y, row in enumerate(rows):
        for x, (code, marks) in enumerate(zip(row.cells, indices.marks(row), strict=True)):
            axes.add_patch(Rectangle((x - 0.5, y - 0.5), 1, 1, fc=colour(code), ec="white"))
            axes.text(x, y - 0.2 * bool(marks), code, ha="center", va="center")
            if small := " ".join(marks).replace(">=", "≥"):
                size = 6.5 if len(marks) == 1 else 4.5
                axes.text(x, y + 0.27, small, ha="center", va="center", size=size, weight="bold")
    axes.set(xlim=(-0.5, len(COLUMNS) - 0.5), ylim=(len(rows) - 0.5, -0.5), frame_on=False)
    axes.set_xticks(range(len(COLUMNS)), COLUMNS)
    axes.set_yticks(
        range(len(rows)), [f"{row.kind} {row.label}" if row.cards else row.label for row in rows]
    )
    axes.tick_params(length=0, labeltop=True, labelbottom=False)
    hands = f"With {rows[0].cards} cards" if rows[0].cards else rows[0].kind.capitalize()
    axes.set_title(f"{hands}, against the dealer's upcard", fontsize="medium")


def draw_bankrolls(
    sessions: Iterable[np.ndarray], bankroll: int, drift: float, title: str, path: Path
) -> None:
    """A line for each session's winnings, round by round. It stops where the bankroll is gone."""
    figure = new_figure(title, 9, 5.5)
    axes = figure.subplots()
    ruined = rounds = 0
    for won in sessions:
        rounds = len(won)
        held = bankroll + np.concatenate([[0], np.cumsum(won)])
        broke = bool((held <= 0).any())
        last = int(np.argmax(held <= 0)) if broke else rounds
        shown = np.linspace(0, last, _POINTS).astype(int)
        axes.plot(shown, held[shown], color="#c0392b" if broke else "#2a6fb0", lw=0.8, alpha=0.6)
        ruined += broke
    outcome = f"{ruined} of {len(axes.lines)} players went broke"
    axes.plot([0, rounds], [bankroll, bankroll + drift * rounds], "k--", label="Expected")
    axes.set(xlabel="Rounds", ylabel="Bankroll, in least bets", xlim=(0, rounds), ylim=(0, None))
    axes.legend(title=outcome, loc="upper left")
    save_figure(figure, path)


def new_figure(title: str, width: float, height: float) -> "Figure":
    from matplotlib.figure import Figure

    figure = Figure(figsize=(width, height), dpi=130, layout="constrained")
    figure.suptitle(textwrap.fill(title, 90), fontsize="medium")
    return figure


def save_figure(figure: "Figure", path: Path) -> None:
    try:
        figure.savefig(path)
    except OSError as error:
        raise InvalidInput(
            "bad_file", "Cannot write {file}: {reason}.", file=_quoted(path), reason=error.strerror
        ) from None


def _quoted(path: Path) -> str:
    return repr(str(path))
