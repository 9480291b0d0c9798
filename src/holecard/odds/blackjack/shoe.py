"""A shoe as ten counts, A 2 .. 9 T, and a card as its place among them."""

import operator
import re
from collections import Counter
from collections.abc import Iterable, Sequence

from holecard.blackjack.hand import points
from holecard.blackjack.rules import Rules
from holecard.cards import Card, Suit, parse_cards
from holecard.cards.card import MAX_TEXT, Cards, check_script, plain
from holecard.errors import InvalidInput, quoted

Counts = tuple[int, ...]

RANKS = "A23456789T"
ACE, TEN = 0, 9
MAX_COUNT = 100_000

_BARE_RANK = re.compile(r"10|[2-9TJQKA]")
_STAND_INS = tuple(Card(rank + 1, Suit.SPADES) for rank in range(10))


def full_shoe(decks: int) -> Counts:
    return (4 * decks,) * 9 + (16 * decks,)


def unseen_in(decks: int, seen: Sequence[int]) -> Counts:
    return tuple(whole - gone for whole, gone in zip(full_shoe(decks), seen, strict=True))


def points_in(shoe: Sequence[int]) -> int:
    """With each ace as 1."""
    return sum((rank + 1) * count for rank, count in enumerate(shoe))


def rank_of(card: str | Card) -> int:
    return points(Card.parse(card) if isinstance(card, str) else card) - 1


def cards_of(ranks: Iterable[int]) -> tuple[Card, ...]:
    """Cards of these ranks, to put a question to the engine."""
    return tuple(_STAND_INS[rank] for rank in ranks)


def read_shoe(rules: Rules, shoe: Iterable[int] | None) -> Counts:
    """The caller's counts, checked, or else a full shoe."""
    if not isinstance(rules, Rules):
        raise InvalidInput(
            "bad_rule", "These odds need blackjack rules, not {value}.", value=quoted(rules)
        )
    if shoe is None:
        return full_shoe(rules.decks)
    counts = _whole_numbers(shoe)
    if len(counts) != len(RANKS) or not all(0 <= count <= MAX_COUNT for count in counts):
        raise InvalidInput(
            "bad_shoe",
            "A shoe is ten whole numbers from 0 to {limit}, for A, 2 to 9 and T, not {value}.",
            limit=MAX_COUNT,
            value=quoted(shoe),
        )
    if not any(counts):
        raise InvalidInput("empty_shoe", "The shoe is empty.")
    if sum(counts) < 4:
        raise InvalidInput("short_shoe", "A round needs a shoe of at least four cards.")
    return counts


def _whole_numbers(shoe: Iterable[int]) -> Counts:
    # Iterating a Counter or a dict would give its keys, which look like counts.
    if hasattr(shoe, "keys"):
        return ()
    try:
        return tuple(map(operator.index, shoe))
    except TypeError:
        return ()


def read_ranks(decks: int | None, *groups: Cards) -> list[list[int]]:
    """The ranks in each group, written with suits or without: "T 6", "K6", "10♣ 6h".

    A card with a suit may come once for each of `decks`, where that is known.
    """
    read = [[item for word in _words(group) for item in _read_word(word)] for group in groups]
    suited = Counter(item for items in read for item in items if isinstance(item, Card))
    for card, times in suited.items():
        if decks is not None and times > decks:
            raise InvalidInput(
                "repeated_card", "{card} comes more often than the deck holds it.", card=str(card)
            )
    return [[rank_of(item) if isinstance(item, Card) else item for item in items] for items in read]


def one_upcard(ranks: Sequence[int]) -> int:
    if len(ranks) != 1:
        raise InvalidInput("bad_card", "The upcard is one card, such as T or A.")
    return ranks[0]


def _words(cards: Cards) -> list[str]:
    several = isinstance(cards, Iterable) and not isinstance(cards, str)
    text = " ".join(map(str, cards)) if several else str(cards)  # type: ignore[arg-type]
    if len(text) > MAX_TEXT:
        raise InvalidInput(
            "too_long", "A list of cards is at most {limit} characters long.", limit=MAX_TEXT
        )
    return re.findall(r"""[^-\s,;+&/|\[\](){}"']+""", plain(text))


def _read_word(word: str) -> Sequence[int | Card]:
    letters = _BARE_RANK.findall(word.upper())
    if "".join(letters) == word.upper():
        return [RANKS.index(letter) if letter in RANKS else TEN for letter in letters]
    check_script(word)
    try:
        return parse_cards(word)
    except InvalidInput:
        raise InvalidInput(
            "bad_card",
            "{text} is not a card. Write each card's rank: A, 2 to 10, J, Q or K.",
            text=quoted(word),
        ) from None


def without(shoe: Counts, ranks: Iterable[int]) -> Counts:
    left = list(shoe)
    for rank in ranks:
        left[rank] -= 1
        if left[rank] < 0:
            raise InvalidInput(
                "not_in_shoe",
                "These cards need more of the rank {rank} than the {count} in the shoe.",
                rank=RANKS[rank],
                count=shoe[rank],
            )
    return tuple(left)
