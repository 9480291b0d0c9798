"""The 52 cards, and the ways in which people write them."""

import re
import unicodedata
from collections.abc import Iterable
from enum import IntEnum, StrEnum
from typing import Any, NoReturn

from holecard.errors import InvalidInput, quoted

MAX_TEXT = 10_000


class Rank(IntEnum):
    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13


class Suit(StrEnum):
    CLUBS = "c"
    DIAMONDS = "d"
    HEARTS = "h"
    SPADES = "s"


class Card:
    """One playing card. There are only 52 objects, so equal cards are the same object.

    `index` is 4 * (0 for a two .. 12 for an ace) + the suit's place in "cdhs".
    """

    __slots__ = ("_text", "index", "rank", "suit")
    rank: Rank
    suit: Suit
    index: int
    _text: str

    def __new__(cls, rank: Rank | int, suit: Suit | str) -> "Card":
        if not isinstance(rank, int) or isinstance(rank, bool) or not 1 <= rank <= 13:
            raise InvalidInput(
                "bad_rank", "A rank is from 1 (ace) to 13 (king), not {rank}.", rank=quoted(rank)
            )
        if not isinstance(suit, str) or suit not in _SUITS:
            raise InvalidInput("bad_suit", "A suit is c, d, h or s, not {suit}.", suit=quoted(suit))
        return BY_TEXT[_RANK_LETTERS[rank - 1] + suit]

    @staticmethod
    def parse(text: "str | Card") -> "Card":
        """Read one card: "Tc", "10c", "10♣" and "♣10" are the same."""
        if isinstance(text, str) and text in BY_TEXT:
            return BY_TEXT[text]
        cards = as_cards(text)
        if len(cards) != 1:
            raise _not_a_card(text)
        return cards[0]

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A card cannot be changed.")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("A card cannot be changed.")

    def __reduce__(self) -> tuple[type["Card"], tuple[int, str]]:
        return Card, (self.rank.value, self.suit.value)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Card.parse({self._text!r})"


def _print_card(rank: Rank, suit: Suit) -> Card:
    card = object.__new__(Card)
    object.__setattr__(card, "rank", rank)
    object.__setattr__(card, "suit", suit)
    object.__setattr__(card, "index", 4 * ((rank - 2) % 13) + _SUITS.index(suit))
    object.__setattr__(card, "_text", _RANK_LETTERS[rank - 1] + suit)
    return card


_RANK_LETTERS = "A23456789TJQK"
_SUITS = tuple(Suit)

# Factory order: clubs, diamonds, hearts, spades, each from the ace to the king.
PACK = tuple(_print_card(rank, suit) for suit in Suit for rank in Rank)
BY_TEXT = {str(card): card for card in PACK}
TEXT = {card: text for text, card in BY_TEXT.items()}

# Text, a card, or any collection of either: a `Hand`, a `Deck`, a view's `hole` or `board`.
Cards = str | Card | Iterable[str | Card]

# Phones add a variation selector after a suit, and web pages add marks that have no width.
_PLAIN = str.maketrans(
    "♣♧♦♢♥♡❤♠♤–—−、", "ccddhhhss---,", "\ufe0e\ufe0f\ufeff\u200b\u200e\u200f\u2060\xad"
)
_WORD = re.compile(r"""[^-\s,;/|\[\](){}"'“”‘’]+""")
_WRITTEN = re.compile(r"(10|[2-9tjqka])([cdhs])|([cdhs])(10|[2-9tjqka])")


def indexes_of(cards: Iterable[str]) -> list[int]:
    """Of cards as the engine writes them, which need no checking."""
    return [BY_TEXT[card].index for card in cards]


def parse_cards(text: Cards) -> list[Card]:
    """Read cards that are run together, or parted by spaces, commas, dashes or brackets."""
    return as_cards(text)


def as_cards(cards: Cards) -> list[Card]:
    """Cards given as text or as objects, checked."""
    if isinstance(cards, str):
        return _read_text(cards)
    try:
        items = iter(cards)  # type: ignore[arg-type]
    except TypeError:
        return _read_item(cards)
    listed: list[Any] = list(items)
    for item in listed:
        if type(item) is not Card:
            return [card for one in listed for card in _read_item(one)]
    return listed


def plain(text: str) -> str:
    """Text about cards, with suits as letters and other signs as a plain keyboard has them."""
    return unicodedata.normalize("NFKC", text).translate(_PLAIN)


def check_script(word: str, code: str = "bad_card") -> None:
    """A Cyrillic с looks like a c, so a refusal that only quoted it would explain nothing."""
    for sign in word:
        if not sign.isascii() and sign.isprintable():
            raise InvalidInput(
                code,
                "{text} is not a card, since it holds {sign}. Use Latin letters, as in Ac.",
                text=quoted(word),
                sign=f"{sign} (U+{ord(sign):04X} {unicodedata.name(sign, '?')})",
            )


def _read_item(item: object) -> list[Card]:
    if type(item) is Card:
        return [item]
    if not isinstance(item, str):
        raise _not_a_card(item)
    return _read_text(item)


def _read_text(text: str) -> list[Card]:
    if text in BY_TEXT:
        return [BY_TEXT[text]]
    if len(text) > MAX_TEXT:
        raise InvalidInput(
            "too_long", "A list of cards is at most {limit} characters long.", limit=MAX_TEXT
        )
    return [card for word in _WORD.findall(plain(text)) for card in _read_word(word)]


def _read_word(word: str) -> list[Card]:
    found = _WRITTEN.findall(word.lower())
    if sum(len(part) for parts in found for part in parts) != len(word):
        check_script(word)
        raise _not_a_card(word)
    return [BY_TEXT[(a or d).replace("10", "t").upper() + (b or c)] for a, b, c, d in found]


def _not_a_card(text: object) -> InvalidInput:
    return InvalidInput(
        "bad_card",
        "{text} is not a card. Write a rank and a suit, such as As, Td or 10♣.",
        text=quoted(text),
    )
