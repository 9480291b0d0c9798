"""What a review finds, as codes and numbers for a face to word. Amounts are big blinds.

What has an underscore is for the page, and is in the JSON without it.
"""

from typing import Literal

from msgspec import Struct, field

from holecard.holdem.view import Street

DIGITS = 4  # after the point

Action = Literal["fold", "check", "call", "bet", "raise"]
# "equity" is for a call of an all-in before the flop, against a range that the caller gave.
Basis = Literal["tables", "push_fold", "solver", "equity", "none"]
Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]
Reason = Literal[
    "multiway",  # the street began with three or more players
    "variant",  # not Texas hold'em
    "limit",  # not no-limit
    "two_boards",
    "hidden_cards",  # the record lacks the player's own cards, or the board's
    "bounty",  # the player's seven-deuce plays for more than the pot
    "off_tables",  # the tables have nothing like this line, or these stacks or blinds
    "stopped",
]
Caveat = Literal[
    "coarse",  # a flop, solved with the turn and river much simplified
    "scaled",  # the nearest stacks and sizes that were solved stand in for the real ones
    "rough_ranges",  # they come through a pot of three, or a line that the tables lack
    "rare_line",  # someone made a move that the solution hardly ever makes
    "outside_range",  # the player's hand is not in the range assumed for them
]
Omission = Literal["rake", "prizes", "bounty"]  # what the hand was played for, and values leave out
LeakKind = Literal["tight_fold", "loose_call", "too_passive", "too_aggressive", "wrong_size"]


class Choice(Struct, frozen=True):
    """A move that was open to the player."""

    action: Action
    amount: float  # the cost of a call, or the total of a bet or raise
    all_in: bool  # it plays for the whole of the shorter stack
    frequency: float  # with this hand
    value: float  # with folding now as 0


class Decision(Struct, frozen=True, kw_only=True):
    """Where it was not graded, `loss` is None and `reason` says why."""

    _event: int = field(name="event")  # its place among the hand's events
    street: Street
    board: tuple[str, ...]
    pot: float  # before the move, with this street's bets
    to_call: float
    played: Action
    amount: float  # as a `Choice` has it
    loss: float | None = None
    basis: Basis = "none"
    reason: Reason | None = None
    caveats: tuple[Caveat, ...] = ()
    grade: Grade | None = None  # "good" loses nothing, but is not the commonest move
    leak: LeakKind | None = None
    best: Choice | None = None
    chosen: Choice | None = None  # the move that was played
    choices: tuple[Choice, ...] = ()
    equity: float | None = None  # the share of the pot at a showdown
    equity_margin: float = 0.0  # of a 95% interval; 0 where every deal was counted
    equity_against: Literal["ranges", "random"] = "random"
    needed: float | None = None  # the equity at which a call breaks even


class Range(Struct, frozen=True, kw_only=True):
    """What a seat is taken to hold as a street begins, or at the last decision before the flop."""

    street: Street
    seat: int
    player: str
    given: bool  # by the caller
    # Before the flop, only the range of a lone opponent who is all-in.
    _editable: bool = field(name="editable")
    combos: float
    text: str  # which, given back, makes the same review
    _grid: dict[str, float] = field(name="grid")  # the mean weight of each starting hand in it


class Review(Struct, frozen=True, kw_only=True):
    id: str | None  # the site's own number for the hand
    player: str
    seat: int
    hole: tuple[str, ...]
    big_blind: float  # in chips
    net: float | None  # None where the record stops early
    luck: float  # the part of `net` that the cards after an all-in gave, by exact equity
    loss: float  # over the decisions that were graded
    leaves_out: tuple[Omission, ...]
    decisions: tuple[Decision, ...]
    ranges: tuple[Range, ...]


class Leak(Struct, frozen=True):
    street: Street
    kind: LeakKind
    count: int
    loss: float


class Costly(Struct, frozen=True):
    number: int  # the hand's place among those summed up, from 1
    id: str | None
    hole: tuple[str, ...]
    loss: float
    worst: Decision


class Summary(Struct, frozen=True, kw_only=True):
    """`net` = `luck` - `loss` + `rest`."""

    hands: int
    decisions: int
    graded: int
    net: float
    luck: float
    loss: float
    rest: float  # the cards dealt, the others' play, the rake, and what was not graded
    grades: dict[Grade, int]
    ungraded: dict[Reason, int]
    costliest: tuple[Costly, ...]
    leaks: tuple[Leak, ...]  # the commonest first
