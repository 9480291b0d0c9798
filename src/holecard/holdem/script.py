"""The cards of a hand that has already been played."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import dropwhile

from holecard.cards import Card, parse_cards
from holecard.cards.card import Cards as Given
from holecard.deal import check_choice, check_kind, check_whole
from holecard.errors import InvalidInput, quoted
from holecard.holdem.ranking import BITS, UNKNOWN, check_different
from holecard.holdem.variant import BOARD_CARDS, VARIANTS, Cards

Showdown = dict[int, Cards | None]
_PAIRS = re.compile("..?", re.DOTALL)
_PLAIN = frozenset(BITS)  # as files write them, which is quick to read


class Script:
    """Stands in for a deck. Among its cards, `??` is one that nobody knows.

    `holes` has each seat's cards, and `board` up to five. `showdown` says, in order, what
    a seat shows, or None if it mucks; only the cards shown play. Other seats act automatically.
    A `second_board` is whole: it begins with any cards that it shares with the first.
    """

    __slots__ = ("_second_board", "_variant", "board", "holes", "showdown")

    def __init__(
        self,
        holes: Sequence[Given],
        board: Given = "",
        showdown: Mapping[int, Given | None] | None = None,
        *,
        variant: str = "texas",
        second_board: Given = "",
    ) -> None:
        check_choice("variant", variant, list(VARIANTS))
        check_kind("holes", holes, Iterable, "list")
        check_kind("showdown", showdown or {}, Mapping, "dict")
        size = VARIANTS[variant].hole_cards
        known, told = [_read(hole, size, size) for hole in holes], {}
        first, second = _read(board, 0, BOARD_CARDS), _read(second_board, 0, BOARD_CARDS)
        for seat, cards in (showdown or {}).items():
            check_whole("seat", seat, 0, len(known) - 1)
            shown = told[seat] = None if cards is None else _read(cards, size, size)
            known[seat] = revealed(known[seat], shown or ())
        self._hold(variant, known, first, second, told)

    def _hold(
        self, variant: str, holes: list[Cards], board: Cards, second: Cards, showdown: Showdown
    ) -> None:
        self._variant, self.holes, self.showdown = variant, tuple(holes), showdown
        self.board, self._second_board = padded(board, BOARD_CARDS), padded(second, BOARD_CARDS)
        cards = [*sum(holes, board)]
        if second:
            pairs = zip(self.board, second, strict=False)
            cards += [card for _, card in dropwhile(lambda pair: pair[0] == pair[1], pairs)]
        check_cards(variant, cards)


def script_on(
    variant: str, holes: list[Cards], board: Cards, second: Cards, showdown: Showdown
) -> Script:
    """From cards that have been read already. The holes include what is shown."""
    script = object.__new__(Script)
    script._hold(variant, holes, board, second, showdown)
    return script


def check_cards(variant: str, cards: list[str]) -> None:
    """That one pack of this variant holds them all."""
    check_different(cards)
    without = VARIANTS[variant].without
    for card in cards if without else ():
        if card[0] in without:
            raise InvalidInput("bad_card", "{card} is not in this game's pack.", card=card)


def _read(cards: Given, least: int, most: int) -> Cards:
    if not isinstance(cards, str):
        listed = cards if isinstance(cards, Iterable) else [cards]
        cards = " ".join(one if isinstance(one, str) else str(Card.parse(one)) for one in listed)
    return read_cards(cards, least, most)


# A long file names the same few thousand holdings again and again.
@lru_cache(maxsize=2048)
def read_cards(text: str, least: int, most: int) -> Cards:
    cards = text.split(" ", most) if " " in text else _PAIRS.findall(text, 0, 2 * most + 1)
    if not _PLAIN.issuperset(cards):
        first, *rest = text.split(UNKNOWN, most + 1)
        cards = [*map(str, parse_cards(first))]
        for part in rest:
            cards += [UNKNOWN, *map(str, parse_cards(part))]
    if not least <= len(cards) <= most:
        raise InvalidInput("bad_hand", "{cards} is the wrong number of cards.", cards=quoted(text))
    return tuple(cards)


def padded(cards: Cards, size: int) -> Cards:
    return cards if len(cards) == size else (cards + (UNKNOWN,) * size)[:size]


def revealed(hole: Cards, shown: Cards) -> Cards:
    """A seat's cards, with what it has shown in place of unknown ones."""
    if shown == hole:
        return hole
    new = [card for card in shown if card != UNKNOWN and card not in hole]
    if len(new) > hole.count(UNKNOWN):
        raise InvalidInput(
            "bad_hand",
            "{shown} is shown, but {dealt} was dealt.",
            shown="".join(shown),
            dealt="".join(hole),
        )
    return tuple(new.pop(0) if card == UNKNOWN and new else card for card in hole)
