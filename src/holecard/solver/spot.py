"""What is to be solved: a board, two ranges, the chips, and the sizes that may be bet."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import force_setattr

from holecard.cards.card import parse_cards, plain
from holecard.deal import check_choice, check_kind, check_whole
from holecard.errors import InvalidInput, quoted

Player = Literal["oop", "ip"]
Street = Literal["flop", "turn", "river"]
PLAYERS: tuple[Player, ...] = get_args(Player)
STREETS: tuple[Street, ...] = get_args(Street)
FLOP = 3  # cards
MAX_SIZES = 20
MAX_LOCKS = 100

_PERCENTAGE = re.compile(r"([0-9]{1,6}(?:[.,][0-9]{1,6})?) ?%")


class Sizes(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Other sizes for one street, one player or both. What is left out stays as it was."""

    street: Street | None = None
    player: Player | None = None
    bets: Sequence[str] | None = None
    raises: Sequence[str] | None = None

    def __post_init__(self) -> None:
        for name, choices in (("street", STREETS), ("player", PLAYERS)):
            if getattr(self, name) is not None:
                check_choice(name, getattr(self, name), choices)
        for name in ("bets", "raises"):
            if getattr(self, name) is not None:
                _fix_sizes(self, name)


class Lock(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Play that is given, not solved: a range for each move, at the node that a line leads to.

    A hand makes the moves in proportion to its weights. One that is in no range plays freely.
    """

    at: Sequence[str] = ()
    strategy: Mapping[str, str]

    def __post_init__(self) -> None:
        _fix_list(self, "at", str, "a list of moves and cards", 1000)
        check_kind("strategy", self.strategy, Mapping, "a range for each move")
        for text in (*self.strategy, *self.strategy.values()):
            check_kind("Each move and range of a lock", text, str, "text")
        force_setattr(self, "strategy", dict(self.strategy))


class Spot(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """`pot` and each player's `stack` are whole chips, as the street begins."""

    board: str
    oop: str  # the range of the player out of position, who acts first
    ip: str
    pot: int
    stack: int
    bets: Sequence[str]
    raises: Sequence[str] = ()
    sizes: Sequence[Sizes] = ()  # where two apply, the later stands
    locks: Sequence[Lock] = ()

    def __post_init__(self) -> None:
        for name in ("board", *PLAYERS):
            check_kind(name, getattr(self, name), str, "text")
        _check_board(self.board)
        check_whole("pot", self.pot, 1)
        check_whole("stack", self.stack, 1)
        _fix_sizes(self, "bets")
        _fix_sizes(self, "raises")
        _fix_list(self, "sizes", Sizes, "a list of Sizes", MAX_SIZES)
        _fix_list(self, "locks", Lock, "a list of Locks", MAX_LOCKS)


def shares_for(spot: Spot, street: Street, player: Player, name: str) -> list[Fraction | None]:
    """A player's `bets` or `raises` on a street."""
    sizes = getattr(spot, name)
    for other in spot.sizes:
        applies = other.street in (None, street) and other.player in (None, player)
        if applies and getattr(other, name) is not None:
            sizes = getattr(other, name)
    return [_share(size) for size in sizes]


def _share(size: str) -> Fraction | None:
    """Of the pot. All-in is None."""
    text = plain(size).strip().lower()
    if text in ("allin", "all-in", "all in"):
        return None
    if found := _PERCENTAGE.fullmatch(text):
        return Fraction(found[1].replace(",", ".")) / 100
    raise InvalidInput(
        "bad_size",
        "{text} is not a size. Write a percentage of the pot, such as 50%, or allin.",
        text=quoted(size),
    )


def _check_board(board: str) -> None:
    cards = parse_cards(board)
    if not FLOP <= len(cards) < FLOP + len(STREETS) or len(set(cards)) < len(cards):
        raise InvalidInput(
            "bad_board",
            "The board must be three to five different cards, not {text}.",
            text=quoted(board),
        )


def _fix_sizes(value: Struct, name: str) -> None:
    _fix_list(value, name, str, 'a list of sizes, such as ["50%", "allin"]', MAX_SIZES)
    for size in getattr(value, name):
        _share(size)


def _fix_list(value: Struct, name: str, kind: type, wanted: str, most: int) -> None:
    """Check a field, and make it a tuple."""
    items = getattr(value, name)
    check_kind(name, items, list | tuple, wanted)
    check_whole(f"The number of {name}", len(items), 0, most)
    for item in items:
        check_kind(name, item, kind, wanted)
    force_setattr(value, name, tuple(items))
