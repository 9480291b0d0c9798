"""A strategy chart: the move for each total or pair against each upcard."""

from collections.abc import Collection, Mapping, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from holecard.blackjack.hand import count
from holecard.errors import N_
from holecard.odds.blackjack.shoe import ACE, RANKS, cards_of, rank_of

Kind = Literal["hard", "soft", "pair"]
Line = tuple[Kind, int]  # a total, or a pair's rank
Cells = Mapping[Line, Sequence[str]]

UPCARDS = (*range(1, 10), ACE)  # in the order of a chart's columns
COLUMNS = tuple(RANKS[rank] for rank in UPCARDS)
TOTAL_LINES: tuple[Line, ...] = (
    *(("hard", total) for total in range(4, 22)),
    *(("soft", total) for total in range(12, 22)),
)
PAIR_LINES: tuple[Line, ...] = tuple(("pair", rank) for rank in UPCARDS)

# A cell's moves, in order of preference. A pair that cannot be split is played by its total.
MOVES = {
    "H": ("hit",),
    "S": ("stand",),
    "Dh": ("double", "hit"),
    "Ds": ("double", "stand"),
    "P": ("split",),
    "Rh": ("surrender", "hit"),
    "Rs": ("surrender", "stand"),
    "Rp": ("surrender", "split"),
}
LEGEND = {
    "H": N_("Hit"),
    "S": N_("Stand"),
    "Dh": N_("Double, or else hit"),
    "Ds": N_("Double, or else stand"),
    "P": N_("Split"),
    "Rh": N_("Surrender, or else hit"),
    "Rs": N_("Surrender, or else stand"),
    "Rp": N_("Surrender, or else split"),
}
_EARLY = {
    "Rh": N_("Surrender early, or else hit"),
    "Rs": N_("Surrender early, or else stand"),
    "Rp": N_("Surrender early, or else split"),
}
# Pale enough for black letters, which say the same thing to those who cannot tell colours apart.
_COLOURS = {"H": "#f4f4f4", "S": "#ffd966", "D": "#8fd19e", "P": "#8ec5f2", "R": "#f2a0a0"}


class Row(NamedTuple):
    kind: Kind
    label: str  # "16", or a pair's "8 8"
    cells: tuple[str, ...]  # under COLUMNS
    cards: int = 0  # where it is only for hands of so many cards


class Chart:
    """`cells` has every line of totals, and any lines of pairs, each in the order of COLUMNS.

    `by_cards` has the lines that differ for a hand of some number of cards, on its way to a
    Charlie. `early` is whether a surrender is.
    """

    def __init__(
        self, cells: Cells, by_cards: Mapping[int, Cells] | None = None, *, early: bool = False
    ) -> None:
        self._parts = {
            cards: {line: tuple(row) for line, row in lines.items()}
            for cards, lines in sorted({0: cells, **(by_cards or {})}.items())
        }
        self._meanings = LEGEND | _EARLY if early else LEGEND

    def move(self, cards: Sequence[str], upcard: str, legal: Collection[str]) -> str:
        """The chart's choice among the `legal` types of move. It never insures."""
        rows = self._rows_for([rank_of(card) for card in cards])
        return _first_legal(rows, rank_of(upcard), legal)

    def goes_by_cards(self, ranks: Sequence[int]) -> bool:
        """Whether this hand has a line of its own, for its number of cards."""
        return total_line(ranks) in self._parts.get(len(ranks), ())

    def _rows_for(self, ranks: Sequence[int]) -> list[tuple[str, ...]]:
        line, usual = total_line(ranks), self._parts[0]
        rows = [self._parts.get(len(ranks), {}).get(line), usual.get(line)]
        if len(ranks) == 2 and ranks[0] == ranks[1]:
            rows.insert(0, usual.get(("pair", ranks[0])))
        return [row for row in rows if row]

    def rows(self) -> list[Row]:
        return [
            Row(line[0], _label(line), lines[line], cards)
            for cards, lines in self._parts.items()
            for line in TOTAL_LINES + PAIR_LINES
            if line in lines
        ]

    def sections(self) -> list[list[Row]]:
        """Hard totals, soft totals and pairs, and then the lines for each number of cards."""
        return [list(rows) for _, rows in groupby(self.rows(), lambda row: row.cards or row.kind)]

    def legend(self) -> dict[str, str]:
        """What each code in this chart means."""
        used = {cell for row in self.rows() for cell in row.cells}
        return {code: meaning for code, meaning in self._meanings.items() if code in used}


def colour(code: str) -> str:
    return _COLOURS[code[0]]


def _label(line: Line) -> str:
    kind, number = line
    return f"{RANKS[number]} {RANKS[number]}" if kind == "pair" else str(number)


def total_line(ranks: Sequence[int]) -> Line:
    total, soft = count(cards_of(ranks))
    return "soft" if soft else "hard", total


def _first_legal(rows: list[tuple[str, ...]], upcard: int, legal: Collection[str]) -> str:
    wishes = [move for row in rows for move in MOVES[row[UPCARDS.index(upcard)]]]
    if "decline" in legal:
        # Before the peek a split is not yet legal, and must not be passed over for that.
        return "surrender" if wishes[0] == "surrender" and "surrender" in legal else "decline"
    return next((move for move in wishes if move in legal), "stand")
