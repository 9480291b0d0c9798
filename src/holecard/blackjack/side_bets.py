"""Bets on a box's first two cards and the upcard, whatever becomes of the hand."""

from collections.abc import Callable

from holecard.cards import Card, Suit

_LOST = -1
_RED = (Suit.DIAMONDS, Suit.HEARTS)
_ACE_HIGH = [1, 12, 13]


def _perfect_pairs(first: Card, second: Card, upcard: Card) -> int:
    if first.rank is not second.rank:
        return _LOST
    if first.suit is second.suit:
        return 25
    return 12 if (first.suit in _RED) == (second.suit in _RED) else 6


def _three_card_poker(*cards: Card) -> int:
    ranks = sorted(card.rank.value for card in cards)
    straight = ranks in (_ACE_HIGH, [ranks[0], ranks[0] + 1, ranks[0] + 2])
    flush = len({card.suit for card in cards}) == 1
    return 9 if straight or flush or ranks[0] == ranks[2] else _LOST


# What a stake of 1 gains, given the first card, the second and the upcard.
SIDE_BETS: dict[str, Callable[[Card, Card, Card], int]] = {
    "perfect_pairs": _perfect_pairs,
    "21+3": _three_card_poker,
}
