"""Reading a question of equity for the arithmetic that serves every variant."""

from collections.abc import Iterable
from math import comb

import numpy as np

from holecard.cards.card import Cards, as_cards
from holecard.deal import check_choice
from holecard.errors import InvalidInput, quoted
from holecard.holdem.variant import VARIANTS
from holecard.odds.holdem.holdings import BITS, COUNT, HOLDINGS, bits_of
from holecard.odds.holdem.ranges import FULL_WEIGHT
from holecard.odds.holdem.ranking import CARD_NAMES
from holecard.odds.holdem.showdown import (
    all_elsewhere,
    check_counts,
    check_once,
    sides_of,
    weights_of,
)
from holecard.odds.holdem.spans import cards_in, holdings_in, is_any, is_share
from holecard.odds.job import no_fit
from holecard.odds.variants.spot import Choices, Spot
from holecard.odds.variants.worths import pack_of

_Hands = tuple[Choices | None, ...]

_IN_SHORT_DECK = np.isin(HOLDINGS[:, 1], pack_of("short_deck"))  # by the lower card


def read_spot(hands: Iterable[Cards], board: Cards, dead: Cards, variant: str) -> Spot:
    check_choice("variant", variant, list(VARIANTS))
    listed = sides_of(hands)
    table, gone = (tuple(card.index for card in as_cards(cards)) for cards in (board, dead))
    check_counts(variant, len(listed), len(table), len(gone))
    choices = tuple(_choices(hand, variant) for hand in listed)
    known = [*table, *gone, *_held(choices)]
    check_once(known)
    for card in known:
        if card not in pack_of(variant):
            raise _not_in_pack(CARD_NAMES[card])
    return Spot(variant, _narrowed(listed, choices, [*table, *gone]), table, gone)


def combos(hands: Cards, dead: Cards = "", *, variant: str = "texas") -> dict[str, float]:
    """Each pair of cards in a range, such as "AsKs", with its weight; the highest first.

    Those that hold a `dead` card, such as one of the board's or your own, are left out.
    """
    check_choice("variant", variant, [name for name in VARIANTS if VARIANTS[name].hole_cards == 2])
    weights = weights_of(hands, _in_short_deck if VARIANTS[variant].without else holdings_in)
    gone = bits_of({card.index for card in as_cards(dead)})
    held = np.flatnonzero(weights * (BITS & gone == 0))[::-1]
    return {
        CARD_NAMES[high] + CARD_NAMES[low]: weight / FULL_WEIGHT
        for (high, low), weight in zip(HOLDINGS[held].tolist(), weights[held].tolist(), strict=True)
    }


def combos_in(hand: Cards, variant: str) -> float:
    """By weight, before the cards seen elsewhere are taken out."""
    if variant == "texas":
        return int(weights_of(hand).sum()) / FULL_WEIGHT
    game, choices = VARIANTS[variant], _choices(hand, variant)
    return float(choices.weights.sum() if choices else comb(len(game.pack), game.hole_cards))


def _choices(hand: Cards, variant: str) -> Choices | None:
    game = VARIANTS[variant]
    # A view shows a card that nobody knows as ??.
    unseen = isinstance(hand, tuple | list) and tuple(hand) == game.unseen
    if unseen or (isinstance(hand, str) and (is_any(hand) or _is_unseen(hand, game.unseen))):
        return None
    if game.hole_cards == 2:
        weights = weights_of(hand, _in_short_deck if game.without else holdings_in)
        held = np.flatnonzero(weights)
        return Choices(HOLDINGS[held].T, weights[held] / FULL_WEIGHT)
    cards = cards_in(hand) if isinstance(hand, str) else as_cards(hand)
    if len(cards) != game.hole_cards:
        raise InvalidInput(
            "bad_hands",
            "A hand in {variant} is {count} cards or random, not {text}.",
            variant=variant,
            count=game.hole_cards,
            text=quoted(hand),
        )
    return Choices.only([card.index for card in cards])


def _is_unseen(text: str, unseen: tuple[str, ...]) -> bool:
    return text.replace(" ", "") == "".join(unseen)


def _in_short_deck(term: str) -> list[int]:
    """A span such as 22+ keeps the part of it that the pack holds."""
    if is_share(term):
        raise InvalidInput(
            "bad_range",
            "{text} ranks hands as in texas. In short deck, name them, as in QQ+,AKs.",
            text=quoted(term),
        )
    named = np.arange(COUNT)[holdings_in(term)]
    if len(named) and not _IN_SHORT_DECK[named].any():
        raise _not_in_pack(term)
    return list(named[_IN_SHORT_DECK[named]])


def _not_in_pack(text: str) -> InvalidInput:
    return InvalidInput(
        "bad_card", "{text} is not in a short deck, which has no 2, 3, 4 or 5.", text=quoted(text)
    )


def _held(choices: _Hands) -> list[int]:
    return [card for one in choices if one and one.size == 1 for card in one.cards[:, 0].tolist()]


def _narrowed(hands: list[Cards], choices: _Hands, shown: list[int]) -> _Hands:
    """A range that is down to one holding takes its cards from the other ranges too."""
    held = _held(choices)
    if len(set(held)) < len(held):
        raise no_fit()
    left = tuple(_without(shown + held, *side) for side in zip(hands, choices, strict=True))
    return left if _held(left) == held else _narrowed(hands, left, shown)


def _without(known: list[int], hand: Cards, choices: Choices | None) -> Choices | None:
    if choices is None or choices.size == 1:
        return choices
    clear = ~np.isin(choices.cards, known).any(axis=0)
    if not clear.any():
        raise all_elsewhere(hand)
    return Choices(choices.cards[:, clear], choices.weights[clear])
