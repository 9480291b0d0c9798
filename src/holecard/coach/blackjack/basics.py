"""What follows from the rules alone: the house edge and the basic chart."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from holecard.blackjack import Rules
from holecard.blackjack.view import PlayerView
from holecard.coach.blackjack.method import Scheme
from holecard.coach.report import ChartSheet, Section, Translate
from holecard.errors import N_
from holecard.odds.blackjack.chart import COLUMNS, Chart, Row
from holecard.odds.blackjack.exact import round_ev
from holecard.odds.blackjack.indices import Indices
from holecard.odds.blackjack.side_bets import side_bet_ev
from holecard.odds.blackjack.strategy import basic_chart

_TITLES = {"hard": N_("Hard totals"), "soft": N_("Soft totals"), "pair": N_("Pairs")}
_TOTALS = {"hard": N_("Hard {total}"), "soft": N_("Soft {total}")}
_SIDE_BETS = {"perfect_pairs": N_("Perfect Pairs")}  # any other goes by its own name


def chart_for(rules: Rules) -> Chart:
    return basic_chart(_off_the_top(rules))


def house_edge(rules: Rules) -> float:
    return -_round_ev(_off_the_top(rules))


def side_bets_cost(rules: Rules, player: PlayerView) -> float:
    """In units, on average, off the top of a shoe."""
    placed = (side for box in player.boxes for side in box.side_bets)
    return -sum(side.bet * side_bet_ev(rules, side.name) for side in placed)


def chart_sheet(rules: Rules, tr: Translate, scheme: Scheme | None = None) -> ChartSheet:
    chart, edge = chart_for(rules), house_edge(rules)
    indices, notes = (scheme.indices, index_notes(scheme, tr)) if scheme else (Indices(), ())
    return ChartSheet(
        edge=edge,
        summary=tr("House edge: {percent}", percent=f"{edge:.2%}"),
        columns=tuple(map(in_figures, COLUMNS)),
        sections=tuple(_section(rows, indices, tr) for rows in chart.sections()),
        legend={code: tr(meaning) for code, meaning in chart.legend().items()},
        notes=(*notes, *(_side_bet_note(rules, name, tr) for name in rules.side_bets)),
    )


def index_notes(scheme: Scheme, tr: Translate) -> Iterator[str]:
    """How to read a chart that is marked with them."""
    yield tr(
        "Indices for {name}: S>=4 is to stand from +4 up, and H<0 to hit below 0.",
        name=scheme.system.name,
    )
    yield tr("Where you can, surrender or double before you stand by an index.")
    yield reading_line(scheme, tr)
    if (index := scheme.indices.insurance) and scheme.rules.insurance:
        when = (
            N_("Insure from {count} up.")
            if index.above == "insure"
            else N_("Insure below {count}.")
        )
        yield tr(when, count=signed(index.whole))


def reading_line(scheme: Scheme, tr: Translate) -> str:
    if scheme.system.balanced:
        return tr("The true count is the running count over the decks left, rounded down.")
    return tr(
        "This count is unbalanced, so it has no true count. "
        "Start at {start}, and play and bet by the running count.",
        start=signed(scheme.system.start(scheme.rules.decks)),
    )


def _section(rows: list[Row], indices: Indices, tr: Translate) -> Section:
    if cards := rows[0].cards:
        lines = tuple((tr(_TOTALS[row.kind], total=row.label), *row.cells) for row in rows)
        return Section(tr("With {n} cards", n=cards), lines)
    lines = tuple((in_figures(row.label), *_marked(row, indices)) for row in rows)
    return Section(tr(_TITLES[rows[0].kind]), lines)


def _marked(row: Row, indices: Indices) -> Iterator[str]:
    for code, marks in zip(row.cells, indices.marks(row), strict=True):
        yield " ".join([code, *marks])


def _side_bet_note(rules: Rules, name: str, tr: Translate) -> str:
    bet, percent = tr(_SIDE_BETS.get(name, name)), f"{-side_bet_ev(rules, name):.2%}"
    return tr("House edge on {bet}: {percent}", bet=bet, percent=percent)


def in_figures(ranks: str) -> str:
    return ranks.replace("T", "10")


def signed(count: float) -> str:
    return f"{count:+g}" if count else "0"


def _off_the_top(rules: Rules) -> Rules:
    """Tables that differ only in these have the same chart and edge, and share the work."""
    return replace(rules, penetration=0, insurance=False, side_bets=())


@lru_cache(maxsize=64)
def _round_ev(rules: Rules) -> float:
    return round_ev(rules, threads=1)
