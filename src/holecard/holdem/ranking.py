"""The best five of five to seven cards."""

from collections.abc import Iterable, Sequence
from functools import cache, total_ordering

from holecard.cards import Card
from holecard.cards.card import BY_TEXT, TEXT, as_cards
from holecard.errors import InvalidInput
from holecard.holdem.naming import describe

UNKNOWN = "??"
_LETTERS = "23456789TJQKA"
_RANKS = (1 << 13) - 1
_DECIDING = (1 << 26) - 1  # a strength without its category

# A set of cards is the sum of its bits: thirteen for each suit, the two lowest.
BITS = {text: 1 << 13 * (card.index % 4) + card.index // 4 for text, card in BY_TEXT.items()}
BITS[UNKNOWN] = 0

# Weakest first.
CATEGORIES = (
    "high_card",
    "pair",
    "two_pair",
    "three_of_a_kind",
    "straight",
    "flush",
    "full_house",
    "four_of_a_kind",
    "straight_flush",
)
_PAIR, _TWO_PAIR, _TRIPS, _STRAIGHT, _FLUSH, _FULL_HOUSE, _QUADS, _STRAIGHT_FLUSH = (
    place << 26 for place in range(1, 9)
)
SHORT_CATEGORIES = (*CATEGORIES[:5], "full_house", "flush", *CATEGORIES[7:])
_NINE = 1 << _LETTERS.index("9")
_SHORT_WHEEL = sum(1 << _LETTERS.index(letter) for letter in "A6789")


@total_ordering
class Ranking:
    """A hand's strength. The better hand is the greater, and hands that tie are equal."""

    __slots__ = ("_held", "_value")

    def __init__(self, value: int, held: Iterable[Card]) -> None:
        self._value = value
        self._held = tuple(held)

    @property
    def category(self) -> str:
        """From "high_card", "pair" and "two_pair" up to "straight_flush"."""
        return CATEGORIES[self._value >> 26]

    @property
    def ranks(self) -> str:
        """The ranks that decide it, weightiest first: "K5A" for kings and fives with an ace."""
        return in_words(self._value)[1]

    @property
    def name(self) -> str:
        return in_words(self._value)[2]

    @property
    def cards(self) -> tuple[Card, ...]:
        """The best five, weightiest first."""
        held = [TEXT[card] for card in self._held]
        return tuple(BY_TEXT[text] for text in best_five(self.category, self.ranks, held))

    def __eq__(self, other: object) -> bool:
        return self._value == other._value if isinstance(other, Ranking) else NotImplemented

    def __lt__(self, other: "Ranking") -> bool:
        return self._value < other._value if isinstance(other, Ranking) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._value)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<{self.name}: {' '.join(map(str, self.cards))}>"


def rank(cards: str | Iterable[Card]) -> Ranking:
    """Rank five to seven different cards."""
    held = as_cards(cards)
    if not 5 <= len(held) <= 7:
        raise InvalidInput(
            "bad_hand", "A hand is ranked from 5 to 7 cards, not {count}.", count=len(held)
        )
    texts = [TEXT[card] for card in held]
    check_different(texts)
    return Ranking(strength(bits_of(texts)), held)


def check_different(cards: list[str]) -> None:
    different = set(cards)
    if len(different) + (cards.count(UNKNOWN) - 1 if UNKNOWN in different else 0) == len(cards):
        return
    for card in cards:
        if card != UNKNOWN and cards.count(card) > 1:
            raise InvalidInput("repeated_card", "{card} appears twice.", card=card)


def bits_of(cards: Iterable[str]) -> int:
    bits = 0
    for card in cards:  # for so few, quicker than sum
        bits += BITS[card]
    return bits


def strength(cards: int) -> int:
    """The worth of five to seven `BITS`: the category, its own ranks' bits, then the kickers'."""
    c, d, h, s = cards & _RANKS, cards >> 13 & _RANKS, cards >> 26 & _RANKS, cards >> 39
    # Seven cards that hold a flush or a straight have no room for a full house or four of a kind.
    for suit in (c, d, h, s):
        if suit.bit_count() >= 5:
            top = _straight_top(suit)
            return _STRAIGHT_FLUSH | top if top else _FLUSH | _highest(suit, 5)
    ranks = c | d | h | s
    if top := _straight_top(ranks):
        return _STRAIGHT | top
    pairs = (c | d) & (h | s) | c & d | h & s
    if not pairs:
        return _highest(ranks, 5)
    if trips := c & d & (h | s) | h & s & (c | d):
        return _with_trips(ranks, pairs, trips, c & d & h & s)
    if pairs.bit_count() == 1:
        return _PAIR | pairs << 13 | _highest(ranks ^ pairs, 3)
    pairs = _highest(pairs, 2)
    return _TWO_PAIR | pairs << 13 | _highest(ranks ^ pairs, 1)


def short_strength(cards: int) -> int:
    """As `strength`, with A-6-7-8-9 as the lowest straight."""
    c, d, h, s = cards & _RANKS, cards >> 13 & _RANKS, cards >> 26 & _RANKS, cards >> 39
    if (c | d | h | s) & _SHORT_WHEEL != _SHORT_WHEEL:
        return strength(cards)
    suited = any(suit & _SHORT_WHEEL == _SHORT_WHEEL for suit in (c, d, h, s))
    return max(strength(cards), (_STRAIGHT_FLUSH if suited else _STRAIGHT) | _NINE)


def swap_flush(value: int) -> int:
    """From a strength to its place in the short pack's order, or back."""
    category = value & ~_DECIDING
    return value ^ _FLUSH ^ _FULL_HOUSE if category in (_FLUSH, _FULL_HOUSE) else value


@cache
def in_words(value: int) -> tuple[str, str, str]:
    """A strength's category, deciding ranks and name. There are only 7,462 strengths."""
    category, ranks = CATEGORIES[value >> 26], _deciding_ranks(value)
    return category, ranks, describe(category, ranks)


def best_five(category: str, ranks: str, held: Sequence[str]) -> list[str]:
    """The cards that make the hand, weightiest first. Of equal cards, the earlier is taken."""
    if category.endswith("flush"):
        suits = [text[1] for text in held]
        suit = max(suits, key=suits.count)
        held = [text for text in held if text[1] == suit]
    if category.startswith("straight"):
        first = {text[0]: text for text in reversed(held)}
        run = "AKQJT98765432A"[12 - _LETTERS.index(ranks) :][:5]
        return [first.get(letter) or first["A"] for letter in run]  # the short pack has no five
    return [text for letter in ranks for text in held if text[0] == letter][:5]


def deciding_kicker(winner: int, loser: int) -> str | None:
    """The rank that parts two strengths which go by the same name."""
    place = (winner ^ loser).bit_length() - 1
    # Straights, flushes and high cards have only low bits, and are named for the top one.
    if place >= 13 or not (winner & _DECIDING) >> place + 1:
        return None
    return _LETTERS[place] if winner >> 26 != _FULL_HOUSE >> 26 else None


def _with_trips(ranks: int, pairs: int, trips: int, quads: int) -> int:
    if quads:
        return _QUADS | quads << 13 | _highest(ranks ^ quads, 1)
    trips = _highest(trips, 1)
    if pairs != trips:
        return _FULL_HOUSE | trips << 13 | _highest(pairs ^ trips, 1)
    return _TRIPS | trips << 13 | _highest(ranks ^ trips, 2)


def _straight_top(ranks: int) -> int:
    ranks = ranks << 1 | ranks >> 12  # the ace is low as well
    runs = ranks & ranks >> 1 & ranks >> 2 & ranks >> 3 & ranks >> 4
    return 4 << runs.bit_length() if runs else 0


def _highest(ranks: int, count: int) -> int:
    while ranks.bit_count() > count:
        ranks &= ranks - 1
    return ranks


def _deciding_ranks(value: int) -> str:
    letters, bits = "", value & _DECIDING
    while bits:
        top = bits.bit_length() - 1
        letters += _LETTERS[top % 13]
        bits ^= 1 << top
    return letters
