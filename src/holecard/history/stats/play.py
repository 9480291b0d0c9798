"""The statistics of play: who had the chance of each in a hand, and who took it.

The same definitions stand in words in docs/study.md.
"""

from holecard.holdem.record import HandRecord
from holecard.holdem.terms import DEAD, Terms
from holecard.holdem.view import Acted, BoardDealt, Won

# Each is the times taken over the chances. Aggression alone is no share: its chances are calls.
STATISTICS = (
    *("vpip", "pfr", "three_bet", "fold_to_three_bet", "steal", "cbet", "fold_to_cbet"),
    *("aggression", "aggression_frequency", "went_to_showdown", "won_at_showdown"),
)
POSITIONS = ("EP", "LJ", "HJ", "CO", "BTN", "SB", "BB")

_FROM_BUTTON = POSITIONS[4::-1]
_BLINDS = {"small_blind": "SB", "big_blind": "BB"}
_STEALERS = ("CO", "BTN", "SB")


def positions_in(terms: Terms) -> list[str]:
    """The button keeps its name when it also posts a blind."""
    count, button = len(terms.stacks), terms.button
    positions = [_FROM_BUTTON[min((button - seat) % count, 4)] for seat in range(count)]
    blinds = {kind: seat for seat, kind, _ in reversed(terms.forced) if kind in _BLINDS}
    for kind, seat in blinds.items():
        if seat != button:
            positions[seat] = _BLINDS[kind]
    return positions


class Play:
    """For each seat of a finished hand, the statistics' names, once for each time."""

    def __init__(self, record: HandRecord) -> None:
        seats = range(len(record.names))
        self.positions = positions_in(record.terms)
        self.chances: list[list[str]] = [[] for _ in seats]
        self.taken: list[list[str]] = [[] for _ in seats]
        self._live = set(seats)
        streets, winners = _streets_and_winners(record)
        raiser = self._before_flop(streets[0], record.terms)
        if len(streets) == 1:
            return
        saw_flop = tuple(self._live)
        self._continuation(streets[1], raiser)
        for moves in streets[1:]:
            self._aggression(moves)
        self._showdown(saw_flop, winners)

    def _note(self, seat: int, statistic: str, taken: bool) -> None:
        self.chances[seat].append(statistic)
        if taken:
            self.taken[seat].append(statistic)

    def _before_flop(self, moves: list[Acted], terms: Terms) -> int | None:
        """Returns the last to raise."""
        raises: list[Acted] = []
        entered: set[int] = set()
        for move in moves:
            seat, action = move.seat, move.action
            if not entered and self.positions[seat] in _STEALERS:
                self._note(seat, "steal", action == "raise_to")
            elif len(raises) == 1 and self._can_raise(seat, raises[0].total, terms):
                self._note(seat, "three_bet", action == "raise_to")
            elif len(raises) == 2 and seat == raises[0].seat:
                self._note(seat, "fold_to_three_bet", action == "fold")
            if action == "fold":
                self._live.remove(seat)
            elif action != "check":
                entered.add(seat)
                raises += [move] * (action == "raise_to")
        raisers = {move.seat for move in raises}
        for seat in {move.seat for move in moves}:
            self._note(seat, "vpip", seat in entered)
            self._note(seat, "pfr", seat in raisers)
        return raises[-1].seat if raises else None

    def _can_raise(self, seat: int, price: int, terms: Terms) -> bool:
        """It takes chips beyond the call, and a rival who has some too."""
        reach = list(terms.stacks)
        for payer, kind, amount in terms.forced:
            if kind in DEAD:
                reach[payer] -= amount
        return reach[seat] > price and sum([reach[one] > price for one in self._live]) > 1

    def _continuation(self, flop: list[Acted], raiser: int | None) -> None:
        bet = False
        for move in flop:
            if bet:
                self._note(move.seat, "fold_to_cbet", move.action == "fold")
            elif move.seat == raiser:
                self._note(move.seat, "cbet", move.action == "raise_to")
            if move.action == "raise_to":
                if bet or move.seat != raiser:
                    return
                bet = True

    def _aggression(self, moves: list[Acted]) -> None:
        for move in moves:
            if move.action == "check":
                continue
            self._note(move.seat, "aggression_frequency", move.action == "raise_to")
            if move.action == "fold":
                self._live.remove(move.seat)
            else:
                side = self.chances if move.action == "call" else self.taken
                side[move.seat].append("aggression")

    def _showdown(self, saw_flop: tuple[int, ...], winners: set[int]) -> None:
        showing = self._live if len(self._live) > 1 else ()
        for seat in saw_flop:
            self._note(seat, "went_to_showdown", seat in showing)
        for seat in showing:
            self._note(seat, "won_at_showdown", seat in winners)


def _streets_and_winners(record: HandRecord) -> tuple[list[list[Acted]], set[int]]:
    streets: list[list[Acted]] = [[]]
    winners = set()
    for event in record.events:
        if type(event) is Acted:
            streets[-1].append(event)
        elif type(event) is BoardDealt and not event.board:
            streets.append([])
        elif type(event) is Won:
            winners.add(event.seat)
    return streets, winners
