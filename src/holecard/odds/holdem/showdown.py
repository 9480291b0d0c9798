"""A question of equity, checked, and the shape of the work that answers it."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from holecard.cards.card import Cards, as_cards
from holecard.errors import InvalidInput, quoted
from holecard.holdem.variant import VARIANTS
from holecard.odds.holdem.holdings import (
    BITS,
    BOARD,
    COUNT,
    HOLDINGS,
    RENAMED,
    RENAMED_CARDS,
    bits_of,
)
from holecard.odds.holdem.ranges import FULL_WEIGHT, Weights, parse_range
from holecard.odds.holdem.ranking import CARD_NAMES
from holecard.odds.holdem.spans import check_not_omaha, holding_of, holdings_in, repeated

MAX_PLAYERS = 9

_VERSUS = re.compile(r"(?<![^\s,])(?:versus|vs?\.?)(?![^\s,])", re.IGNORECASE)
# Deals counted by who wins them. The index has a bit for each winner.
Tally = NDArray[np.float64]


@dataclass(frozen=True)
class Showdown:
    """`weights` has a row for each player, from which the cards known to be elsewhere are gone."""

    weights: Weights
    board: tuple[int, ...]
    dead: tuple[int, ...]

    @classmethod
    def read(cls, hands: Iterable[Cards], board: Cards, dead: Cards) -> Self:
        listed = sides_of(hands)
        table, gone = (tuple(card.index for card in as_cards(cards)) for cards in (board, dead))
        check_counts("texas", len(listed), len(table), len(gone))
        weights = np.array([weights_of(hand) for hand in listed])
        fixed = np.count_nonzero(weights, axis=1) == 1
        known = [*table, *gone, *HOLDINGS[weights[fixed].argmax(axis=1)].ravel().tolist()]
        check_once(known)
        weights[~fixed] *= BITS & bits_of(known) == 0
        for hand, left in zip(listed, weights, strict=True):
            if not left.any():
                raise all_elsewhere(hand)
        return cls(weights, table, gone)

    @property
    def to_come(self) -> int:
        return BOARD - len(self.board)

    def symmetries(self) -> NDArray[np.intp]:
        """The places in `RENAMINGS` of those that leave the question as it is."""
        alike = np.ones(len(RENAMED), bool)
        for cards in filter(None, (self.board, self.dead)):
            alike &= (np.sort(RENAMED_CARDS[:, cards]) == sorted(cards)).all(axis=1)
        for weights in self.weights:
            held = np.flatnonzero(weights)
            alike &= (weights[RENAMED[:, held]] == weights[held]).all(axis=1)
        return np.flatnonzero(alike)


def sides_of(hands: Iterable[Cards]) -> list[Cards]:
    """The hands, one to an entry, also where they were written as "AsKs vs QQ"."""
    sides: list[Cards] = []
    for hand in hands if isinstance(hands, Iterable) and not isinstance(hands, str) else [hands]:
        if isinstance(hand, str) and _VERSUS.search(hand):
            sides += filter(None, map(str.strip, _VERSUS.split(hand)))
        else:
            sides.append(hand)
    return sides


def weights_of(hand: Cards, named: Callable[[str], slice | list[int]] = holdings_in) -> Weights:
    if isinstance(hand, str):
        return parse_range(hand, named)
    # A view shows a card that nobody knows as ??.
    if isinstance(hand, tuple | list) and "??" in hand:
        return parse_range(" ".join(map(str, hand)), named)
    cards = as_cards(hand)
    check_not_omaha(cards, "bad_hands")
    if len(cards) != 2:
        raise InvalidInput("bad_hands", "A hand is two cards, not {count}.", count=len(cards))
    weights = np.zeros(COUNT, np.int64)
    weights[holding_of(*cards)] = FULL_WEIGHT
    return weights


def check_once(known: list[int]) -> None:
    for place, card in enumerate(known):
        if card in known[:place]:
            raise repeated(CARD_NAMES[card])


def all_elsewhere(hand: Cards) -> InvalidInput:
    return InvalidInput(
        "impossible_ranges",
        "Every hand in {text} needs a card that is elsewhere.",
        text=quoted(hand),
    )


def check_counts(variant: str, players: int, board: int, dead: int) -> None:
    game = VARIANTS[variant]
    most = min(MAX_PLAYERS, game.most_players())
    if not 2 <= players <= most:
        raise InvalidInput(
            "bad_hands",
            "Equity is for 2 to {limit} hands or ranges, not {count}.",
            limit=most,
            count=players,
        )
    if board not in (0, 3, 4, 5):
        raise InvalidInput("bad_board", "A board has 0, 3, 4 or 5 cards, not {count}.", count=board)
    if game.hole_cards * players + BOARD + dead > len(game.pack):
        raise InvalidInput(
            "too_many_dead", "{count} dead cards leave too few to deal from.", count=dead
        )
