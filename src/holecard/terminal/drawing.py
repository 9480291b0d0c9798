"""What is read off a view to be shown: cards, chips and names as text."""

from collections.abc import Iterable

from holecard.errors import N_
from holecard.table.chips import as_money, to_chips
from holecard.table.games import GAMES
from holecard.table.view import SeatView, View
from holecard.terminal.screen import Screen, harmless

_SUITS = {"c": N_("{rank}♣"), "d": N_("{rank}♦"), "h": N_("{rank}♥"), "s": N_("{rank}♠")}


def draw_cards(screen: Screen, cards: Iterable[str]) -> str:
    return (" " if screen.colour else ", ").join(_draw_card(screen, card) for card in cards)


def chips(view: View, units: int | None) -> str:
    written = to_chips if GAMES[view.game].whole_bets else as_money
    return written(units or 0, view.decimals)


def gain(screen: Screen, view: View, units: int, plus: str = "+") -> str:
    """A profit in green, or a loss in red."""
    if units > 0:
        return screen.paint(plus + chips(view, units), "good")
    return screen.paint(chips(view, units), "bad") if units else "0"


def dealt_name(view: View, seat: int) -> str:
    """The name of one of the deal's players."""
    return harmless(view.names[seat])


def deal_ended(before: View, view: View) -> bool:
    """Whether `view` is the first to show how its deal came out."""
    if view.deal is None or view.deal.result is None:
        return False
    return view.deal_number != before.deal_number or not (before.deal and before.deal.result)


def changed_tables(before: View, view: View) -> bool:
    """Whether a tournament has given the viewer another seat, so that nothing carries over."""
    was, now = before.tournament, view.tournament
    if was is None or now is None or view.you is None:
        return False
    return (was.table, before.you) != (now.table, view.you)


def own_seat(view: View) -> SeatView | None:
    return None if view.you is None else view.seats[view.you]


def own_name(view: View) -> str:
    seat = own_seat(view)
    return harmless(seat.name) if seat else ""


def _draw_card(screen: Screen, card: str) -> str:
    if card[1:] not in _SUITS:
        return screen.paint("??", "card_back")
    text = screen.tr(_SUITS[card[1]], rank=harmless(card[0]).replace("T", "10"))
    padded = f" {text} " if screen.colour else text
    return screen.paint(padded, "red_card" if card[1] in "dh" else "black_card")
