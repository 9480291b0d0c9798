"""Cards, rules and odds for blackjack and poker."""

from holecard import blackjack, holdem
from holecard.cards import Card, Deck, Hand, Rank, Suit, parse_cards
from holecard.errors import EmptyDeck, HolecardError, IllegalAction, InvalidInput

__all__ = [
    "Card",
    "Deck",
    "EmptyDeck",
    "Hand",
    "HolecardError",
    "IllegalAction",
    "InvalidInput",
    "Rank",
    "Suit",
    "blackjack",
    "holdem",
    "parse_cards",
]
