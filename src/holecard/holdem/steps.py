"""A hand as a sequence: each event, with the chips and the board before and after it.

Whatever tells a hand, or asks how the betting stood at some point, reads it here.
"""

from collections.abc import Sequence
from operator import add, sub

from msgspec import Struct

from holecard.holdem.betting import Betting
from holecard.holdem.pots import build_pots
from holecard.holdem.terms import DEAD, Terms, from_buttons_left
from holecard.holdem.variant import Cards
from holecard.holdem.view import (
    STREETS,
    Acted,
    BoardDealt,
    Event,
    Posted,
    Pot,
    Returned,
    Street,
    View,
    Voided,
)

Chips = tuple[int, ...]  # for each seat

_BEFORE = {"flop": 0, "turn": 3, "river": 4}  # the cards on the board


class Position(Struct, frozen=True, gc=False):
    """How a hand stands. Winnings are not in it: they are the `won` events."""

    board: Cards
    stacks: Chips  # behind
    bets: Chips  # on this street
    gathered: Chips  # from the finished streets, and antes
    dead: int  # chips in the pot that are nobody's
    live: tuple[int, ...]  # not folded, from the button's left
    price: int  # the bet to match
    raises: int  # bets and raises on this street
    second_board: Cards = ()

    @property
    def street(self) -> Street:
        return STREETS[len(self.board)]

    @property
    def staked(self) -> Chips:
        return tuple(map(add, self.gathered, self.bets))

    @property
    def pot(self) -> int:
        return sum(self.gathered) + sum(self.bets) + self.dead

    @property
    def pots(self) -> tuple[Pot, ...]:
        all_in = [seat for seat in self.live if not self.stacks[seat] and not self.bets[seat]]
        return build_pots(self.gathered, self.dead, self.live, all_in)

    def closed(self, dealt: BoardDealt | None = None) -> "Position":
        """With the bets gathered in, and any cards added to their board."""
        board, second, nothing = self.board, self.second_board, (0,) * len(self.bets)
        if dealt and dealt.board == 1:  # a recorded hand's third run is only in its events
            second = (second or board[: _BEFORE[dealt.street]]) + dealt.cards
        elif dealt and not dealt.board:
            board += dealt.cards
        stacks, staked = self.stacks, self.staked
        return Position(board, stacks, nothing, staked, self.dead, self.live, 0, 0, second)


class Step(Struct, frozen=True, gc=False):
    event: Event
    before: Position
    after: Position

    @property
    def opens(self) -> bool:
        """Whether a `raise_to` here is a bet and not a raise."""
        return not self.before.price


def start_of(terms: Terms) -> Position:
    betting = Betting(terms)
    betting.post()
    return _start(terms.stacks, terms.button, betting.price, terms.added)


def steps_under(terms: Terms, events: Sequence[Event]) -> list[Step]:
    return _follow(start_of(terms), events, terms.trim_antes)


def steps_in(view: View) -> list[Step]:
    """From a view alone, which knows the blinds that were paid and not those that were asked."""
    return _follow(_start(starting_stacks(view), view.button, 0), view.events, trim_antes=True)


def starting_stacks(view: View) -> Chips:
    if view.result:
        return tuple(map(sub, view.result.stacks, view.result.profits))
    stacks = [player.stack for player in view.players]
    for event in view.events:
        if isinstance(event, (Acted, Posted, Returned)):
            stacks[event.seat] += _paid(event)
    return tuple(stacks)


def _start(stacks: Chips, button: int, price: int, dead: int = 0) -> Position:
    nothing, order = (0,) * len(stacks), tuple(from_buttons_left(button, len(stacks)))
    return Position((), stacks, nothing, nothing, dead, order, price, 0)


def _follow(position: Position, events: Sequence[Event], trim_antes: bool) -> list[Step]:
    steps = []
    for event in events:
        before, position = position, _after(position, event, trim_antes)
        steps.append(Step(event, before, position))
    return steps


def _after(now: Position, event: Event, trim_antes: bool) -> Position:
    if type(event) is Voided or (type(event) is Acted and event.action == "check"):
        return now
    board, stacks, bets, gathered = now.board, now.stacks, now.bets, now.gathered
    dead, live, price, raises = now.dead, now.live, now.price, now.raises
    if type(event) is Acted and event.action == "fold":
        live = tuple([seat for seat in live if seat != event.seat])
    elif type(event) is Acted or type(event) is Returned or type(event) is Posted:
        seat, paid = event.seat, _paid(event)
        stacks = _added(stacks, seat, -paid)
        if type(event) is not Posted or event.kind not in DEAD:
            bets = _added(bets, seat, paid)
            price = max(price, bets[seat])
            raises += type(event) is Acted and event.action == "raise_to"
        elif event.kind == "ante" and trim_antes and not event.missed:
            gathered = _added(gathered, seat, paid)
        else:
            dead += paid
    else:
        # Any other event comes once the street's betting is over.
        return now.closed(event if type(event) is BoardDealt else None)
    return Position(board, stacks, bets, gathered, dead, live, price, raises, now.second_board)


def _paid(event: Acted | Posted | Returned) -> int:
    if isinstance(event, Acted):
        return event.cost
    return event.amount if isinstance(event, Posted) else -event.amount


def _added(chips: Chips, seat: int, amount: int) -> Chips:
    return (*chips[:seat], chips[seat] + amount, *chips[seat + 1 :]) if amount else chips
