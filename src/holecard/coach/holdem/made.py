"""What a hand has made on a board, and what it draws to, in a player's terms."""

from functools import lru_cache
from typing import NamedTuple

from holecard.cards.card import TEXT
from holecard.holdem.variant import BOARD_CARDS, Cards, Variant
from holecard.holdem.view import MadeHand

# Each from the best.
KINDS = (
    *("set", "trips", "both_cards"),
    *("overpair", "top_pair", "second_pair", "low_pair", "underpair", "on_the_board"),
)
DRAWS = ("flush_draw", "open_ended", "gutshot", "low_draw")

_RANKS = "23456789TJQKA"


class Made(NamedTuple):
    category: str
    kind: str | None  # one of KINDS, for a pair, two pair or three of a kind
    draws: tuple[str, ...]  # of DRAWS: those that one card would complete, for a better hand


def made_by(variant: Variant, hole: Cards, board: Cards) -> Made:
    """From the flop on."""
    hand = variant.made_hand(hole, board)
    assert hand
    draws = _draws(variant, hole, board, hand.category) if len(board) < BOARD_CARDS else []
    return Made(hand.category, _kind(hand, board), tuple(draws))


def _kind(hand: MadeHand, board: Cards) -> str | None:
    """Where one of two pairs is the board's, the kind is the other's."""
    groups = {"pair": 1, "two_pair": 2, "three_of_a_kind": 1}.get(hand.category)
    if not groups:
        return None
    dealt = [card[0] for card in board]
    size = 3 if hand.category == "three_of_a_kind" else 2
    own = [rank for rank in hand.ranks[:groups] if dealt.count(rank) < size]
    if not own:
        return "on_the_board"
    if size == 3:
        return "set" if dealt.count(own[0]) == 1 else "trips"
    if len(own) == 2:
        return "both_cards"
    above = len({rank for rank in dealt if _RANKS.index(rank) > _RANKS.index(own[0])})
    if own[0] not in dealt:
        return "underpair" if above else "overpair"
    return ("top_pair", "second_pair", "low_pair")[min(above, 2)]


def _draws(variant: Variant, hole: Cards, board: Cards, category: str) -> list[str]:
    draws, better = [], variant.ladder[variant.ladder.index(category) + 1 :]
    if "flush" in better and any(_is_one_short(variant, hole, board, suit) for suit in "cdhs"):
        draws.append("flush_draw")
    if "straight" in better and (ends := _straight_ranks(variant, _ranks(hole), _ranks(board))):
        draws.append("open_ended" if ends > 1 else "gutshot")
    for low in variant.contests[1:]:
        lows = (low.made_hand(hole, (*board, rank + "c")) for rank in _RANKS)
        if not low.made_hand(hole, board) and any(lows):
            draws.append("low_draw")
    return draws


def _is_one_short(variant: Variant, hole: Cards, board: Cards, suit: str) -> bool:
    """Whether one more card of the suit would let the engine make a hand of it alone."""
    own, dealt = (tuple(card for card in cards if card[1] == suit) for cards in (hole, board))
    if not own or len(own + dealt) < 4:
        return False
    more = next(rank + suit for rank in reversed(_RANKS) if rank + suit not in own + dealt)
    return variant.made_hand(own, (*dealt, more)) is not None


@lru_cache(maxsize=256)
def _straight_ranks(variant: Variant, hole: str, board: str) -> int:
    """How many ranks would give these a higher straight than the board's own."""
    ranks = {TEXT[card][0] for card in variant.pack}.difference(board)
    return sum(_top(variant, hole, board + new) > _top(variant, "", board + new) for new in ranks)


def _top(variant: Variant, hole: str, board: str) -> int:
    """A straight's highest rank, or 0. The suits are chosen to make no flush."""
    own = tuple(rank + "cd"[place % 2] for place, rank in enumerate(hole))
    dealt = tuple(rank + "hs"[place % 2] for place, rank in enumerate(board))
    hand = variant.made_hand(own, dealt)
    return _RANKS.index(hand.ranks) if hand and hand.category == "straight" else 0


def _ranks(cards: Cards) -> str:
    return "".join(sorted({card[0] for card in cards}))
