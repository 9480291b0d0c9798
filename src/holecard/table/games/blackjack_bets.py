"""The bets of a blackjack table between rounds. Each goes on the player's newest box."""

from holecard.blackjack.boxes import BOXES_IN_ALL, Box
from holecard.blackjack.rules import Rules
from holecard.deal import MAX_AMOUNT, Option
from holecard.table.settings import Settings
from holecard.table.state import Seat, State


def bet_options(table: State, rules: Rules, seat: Seat) -> tuple[Option, ...]:
    settings, chip = table.settings, table.settings.chip
    limit = settings.max_bet or MAX_AMOUNT
    if not seat.boxes:
        ranges = {"bet": (settings.min_bet, limit)}
    else:
        box = seat.boxes[-1]
        ranges = {"bet": (chip, limit - box.bet)}
        # A side bet may be as large as the bet beside it.
        ranges |= {name: (chip, box.bet - box.side_bets.get(name, 0)) for name in rules.side_bets}
        if len(seat.boxes) < settings.boxes and _has_spare_box(table):
            ranges["add_box"] = (settings.min_bet, limit)
    spare = _spare(settings, seat)
    return tuple(
        Option(kind, least, min(most, spare), chip)
        for kind, (least, most) in ranges.items()
        if least <= min(most, spare)
    )


def with_bet(boxes: tuple[Box, ...], kind: str, amount: int) -> tuple[Box, ...]:
    if kind == "add_box" or not boxes:
        return (*boxes, Box(amount))
    *earlier, box = boxes
    if kind == "bet":
        return (*earlier, Box(box.bet + amount, box.side_bets))
    return (*earlier, Box(box.bet, box.side_bets | {kind: box.side_bets.get(kind, 0) + amount}))


def is_crowded_out(table: State, seat: Seat) -> bool:
    """They sat down after every box was bet on, and wait for the next round."""
    return not seat.boxes and sum(len(one.boxes) for one in table.seated()) >= BOXES_IN_ALL


def _has_spare_box(table: State) -> bool:
    """One is kept for everyone who is not sitting out."""
    taken = sum(len(seat.boxes) or not seat.sitting_out for seat in table.seated())
    return taken < BOXES_IN_ALL


def _spare(settings: Settings, seat: Seat) -> int:
    if settings.stack is None:
        return MAX_AMOUNT - seat.bet
    return seat.stack - seat.stack % settings.chip - seat.bet
