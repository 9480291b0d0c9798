"""What the coach says, already in the learner's language, so that a face only lays it out."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

# What moves are graded against: the basic chart, or the best play for the cards seen.
Standard = Literal["chart", "exact"]
# At a blackjack table there is a third, the learner's own count, which a `Method` spells out.
AnyStandard = Literal[Standard, "count"]
# Gives an English template, filled in, in some language.
Translate = Callable[..., str]


class Figure(Struct, frozen=True):
    """`key` and `value` are for programs, and the rest is for people."""

    key: str
    value: float
    label: str
    text: str
    note: str = ""


class Outs(Struct, frozen=True):
    label: str
    cards: tuple[str, ...]


class Brief(Struct, frozen=True):
    summary: str
    figures: tuple[Figure, ...]
    notes: tuple[str, ...] = ()
    outs: tuple[Outs, ...] = ()


class Remark(Struct, frozen=True):
    right: bool
    text: str


class Report(Struct, frozen=True):
    turn: int  # of the view that it is about
    advice: Brief | None = None
    warnings: dict[str, str] = {}  # for each legal move that would be a mistake
    grades: tuple[Remark, ...] = ()  # of the viewer's moves in this deal
    account: Brief | None = None
    bets: tuple[Remark, ...] = ()  # on what the viewer put up for this deal


class Section(Struct, frozen=True):
    title: str
    rows: tuple[tuple[str, ...], ...]  # a label, then each column's code, with any indices


class ChartSheet(Struct, frozen=True):
    edge: float  # what the house keeps of each first bet, against the best play
    summary: str
    columns: tuple[str, ...]
    sections: tuple[Section, ...]
    legend: dict[str, str]
    notes: tuple[str, ...] = ()
