"""Plays that change with the count, and a chart as they change it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from holecard.odds.blackjack.chart import COLUMNS, MOVES, Chart, Line, Row, total_line
from holecard.odds.blackjack.shoe import RANKS, rank_of

# A counter asks these in turn, and hits if the answer to each is no. An index answers one.
QUESTIONS = ("surrender", "split", "double", "stand")
LETTERS = {"hit": "H", "stand": "S", "double": "D", "split": "P", "surrender": "R"}
MOST_INDICES = 1000  # that may be asked for, which is more than there are
INSURANCE = "insurance"  # in place of a hand


@dataclass(frozen=True)
class Index:
    """From the count `whole` up, `above` is played, and under it `below`.

    `index` is the count at which the two are worth the same. `gain` is what playing by it adds to
    the chart, in least bets for each 100 rounds; it is 0 where that is not known.
    """

    hand: str  # a hard total such as 16, a soft hand such as A8, a pair such as TT, or "insurance"
    up: str
    above: str
    below: str
    index: float
    whole: int
    gain: float = 0.0

    def move(self, count: int) -> str:
        return self.above if count >= self.whole else self.below


@dataclass(frozen=True)
class Indices:
    """With no `insurance` index, insurance is never taken. `plays` are the most valuable first."""

    insurance: Index | None = None
    plays: tuple[Index, ...] = ()

    def ranked(self) -> list[Index]:
        """All of them, insurance too, by what each gains."""
        every = [self.insurance, *self.plays] if self.insurance else self.plays
        return sorted(every, key=lambda index: -index.gain)

    def best(self, number: int) -> "Indices":
        kept = self.ranked()[:number]
        insurance = self.insurance if self.insurance in kept else None
        return replace(self, insurance=insurance, plays=tuple(i for i in kept if i != insurance))

    def insures(self, count: int) -> bool:
        return self.insurance is not None and self.insurance.move(count) == "insure"

    def move(
        self, chart: Chart, cards: Sequence[str], upcard: str, legal: Collection[str], count: int
    ) -> str:
        """The choice among the `legal` types of move."""
        if "insure" in legal:
            return "insure" if self.insures(count) else "decline"
        left, indices = set(legal), self.bearing_on(chart, cards, upcard, legal)
        for move in (move for move in QUESTIONS if move in legal):
            index = indices.get(move)
            if (index.move(count) if index else chart.move(cards, upcard, left)) == move:
                return move
            left.remove(move)
        return left.pop() if left else "stand"

    def bearing_on(
        self, chart: Chart, cards: Sequence[str], upcard: str, legal: Collection[str]
    ) -> dict[str, Index]:
        """The indices for this decision, each by the move that it says yes or no to, in turn."""
        if "insure" in legal:
            return {"insure": self.insurance} if self.insurance else {}
        ranks, up = [rank_of(card) for card in cards], RANKS[rank_of(upcard)]
        if not self.plays or chart.goes_by_cards(ranks):
            return {}
        found = dict(self._by_spot.get((hand_name(total_line(ranks)), up), {}))
        if len(ranks) == 2 and ranks[0] == ranks[1]:
            # 8 8 is not surrendered as a 16 is.
            if "surrender" in found and chart.move(cards, upcard, ("split", "hit")) == "split":
                del found["surrender"]
            found |= self._by_spot.get((hand_name(("pair", ranks[0])), up), {})
        return {move: found[move] for move in QUESTIONS if move in found and move in legal}

    def marks(self, row: Row) -> list[list[str]]:
        """When to leave each cell of a chart: S>=4 stands from +4 up, and H<0 hits below 0."""
        number = RANKS.index(row.label[0]) if row.kind == "pair" else int(row.label)
        hand = (
            "" if row.cards or (row.kind, number) == ("soft", 12) else hand_name((row.kind, number))
        )
        return [
            [_mark(index, cell) for index in self._by_spot.get((hand, up), {}).values()]
            for up, cell in zip(COLUMNS, row.cells, strict=True)
        ]

    @cached_property
    def _by_spot(self) -> dict[tuple[str, str], dict[str, Index]]:
        spots: dict[tuple[str, str], dict[str, Index]] = {}
        for index in self.plays:
            spots.setdefault((index.hand, index.up), {})[question_of(index)] = index
        return spots


def _mark(index: Index, cell: str) -> str:
    question = question_of(index)
    if (question in MOVES[cell]) == (question == index.above):
        return f"{LETTERS[index.below]}<{index.whole}"
    return f"{LETTERS[index.above]}>={index.whole}"


def question_of(index: Index) -> str:
    return next(move for move in ("insure", *QUESTIONS) if move in (index.above, index.below))


def hand_name(line: Line) -> str:
    kind, number = line
    if kind == "hard":
        return str(number)
    return 2 * RANKS[number] if kind == "pair" else "A" + RANKS[number - 12]
