"""Cards, rules and odds for blackjack and poker."""

from typing import TYPE_CHECKING

from holecard.cards import Card, Deck, Hand, Rank, Suit, parse_cards
from holecard.errors import EmptyDeck, HolecardError, IllegalAction, InvalidInput
from holecard.odds.lazy import lazy_names

if TYPE_CHECKING:
    from holecard import blackjack, holdem
    from holecard.table.presets import presets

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
    "presets",
]

# `holecard --help` should not wait for the games. This is hidden from type checkers, as in `odds`.
if not TYPE_CHECKING:
    __getattr__, __dir__ = lazy_names(
        globals(), {"blackjack": None, "holdem": None, "presets": "table.presets"}
    )
