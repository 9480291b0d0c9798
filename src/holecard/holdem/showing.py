"""Adding one player's cards to what a spectator sees."""

from functools import lru_cache

from msgspec.structs import replace

from holecard.holdem.ranking import UNKNOWN, best_five, bits_of, in_words, strength
from holecard.holdem.view import MadeHand, Shown, View


def as_seat(view: View, seat: int, hole: tuple[str, ...]) -> View:
    """A spectator's view as the seat that holds `hole` sees it."""
    hand = made_hand(hole, view.board) if view.board else None
    return replace(view, seat=seat, hole=hole, hand=hand)


def with_shown(view: View, seat: int, hole: tuple[str, ...]) -> View:
    """A finished hand once a seat has chosen to show. Showing again changes nothing."""
    if view.players[seat].cards == hole:
        return view
    players = list(view.players)
    players[seat] = replace(players[seat], cards=hole, hand=made_hand(hole, view.board))
    return replace(view, players=tuple(players), events=(*view.events, Shown(seat, hole)))


# Every move on a street asks again for the same hands, and a full server has over 10,000 in play.
@lru_cache(maxsize=16_384)
def made_hand(hole: tuple[str, ...], board: tuple[str, ...]) -> MadeHand | None:
    cards = [card for card in hole + board if card != UNKNOWN]
    if len(cards) < 5:
        return None
    category, ranks, name = in_words(strength(bits_of(cards)))
    return MadeHand(category, ranks, name, tuple(best_five(category, ranks, cards)))
