"""A hand that was played, at a table, in a match or in a file."""

from collections.abc import Collection, Sequence
from functools import cached_property
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from holecard.holdem.showdown import award, judge
from holecard.holdem.steps import Position, Step, start_of, steps_under
from holecard.holdem.terms import Terms, from_buttons_left
from holecard.holdem.variant import BOARD_CARDS, VARIANTS, Cards, Variant
from holecard.holdem.view import (
    Acted,
    BoardDealt,
    Event,
    Mucked,
    PlayerView,
    Result,
    Shown,
    View,
    Won,
    shown_in,
)


class HandRecord(Struct, frozen=True, kw_only=True, omit_defaults=True, dict=True):
    """It is stored as it is, so a new field needs a default. Amounts are in units.

    Its events and result are kept, never worked out again, so a fix to the rules rewrites no
    history. The actions and the board are among the events.
    """

    terms: Terms
    names: tuple[str, ...]
    holes: tuple[Cards, ...]  # "??" is a card that is not known
    events: tuple[Event, ...]
    result: Result | None  # None where the record stops early
    to_act: int | None = None  # and then, whose turn it is
    decimals: int = 0  # a unit is 10^-decimals chips
    rake: int = 0  # which is no part of the `won` events
    from_site: tuple[int, ...] = ()  # the part of each profit that is a cash-out
    agreed: tuple[int, ...] = ()  # to run it twice
    to_come: Cards = ()  # the next cards of the deck, where they may be asked for: secret
    rabbit: bool = False  # they have been

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.terms.variant]

    @property
    def boards(self) -> list[Cards]:
        """Each is whole, with any cards that it shares with the first."""
        own: dict[int, Cards] = {}
        for event in self.events:
            if type(event) is BoardDealt:
                own[event.board] = own.get(event.board, ()) + event.cards
        return [own[0][: max(len(own[0]) - len(cards), 0)] + cards for cards in own.values()]

    def steps(self) -> list[Step]:
        return steps_under(self.terms, self.events)

    def view(self, seat: int | None = None) -> View:
        """What a seat saw at the end. None is a spectator."""
        return self._from(seat, self._ending)

    def views_before(self, seat: int | None) -> list[View]:
        """What a seat saw before each event."""
        views = []
        for count, step in enumerate(self.steps()):
            to_act = step.event.seat if type(step.event) is Acted else None
            public = _view(self, step.before, self.events[:count], to_act, None)
            views.append(self._from(seat, public))
        return views

    def draws(self, seats: Collection[int]) -> list[tuple[str, int | str]]:
        """Each card in the order drawn and who got it, for someone who saw these seats' cards."""
        holes = self.known_to(seats).holes
        order = from_buttons_left(self.terms.button, len(holes))
        dealt = [(holes[seat][n], seat) for n in range(self.variant.hole_cards) for seat in order]
        boards = [
            (card, "the second board" if event.board else "the board")
            for event in self.events
            if type(event) is BoardDealt
            for card in event.cards
        ]
        return [*dealt, *boards, *((card, "nobody") for card in self.to_come if self.rabbit)]

    def known_to(self, seats: Collection[int]) -> Self:
        """With no cards but these seats' and those that were shown."""
        holes = [
            self.holes[seat] if seat in seats else player.cards or self.variant.unseen
            for seat, player in enumerate(self._ending.players)
        ]
        return replace(self, holes=tuple(holes), to_come=self.to_come if self.rabbit else ())

    def with_cards_to_come(self, deck: Cards) -> Self:
        """Given the whole deck that the hand was dealt from."""
        wanted = (BOARD_CARDS - len(self._ending.board)) * self.terms.boards
        return replace(self, to_come=deck[len(self.draws(())) :][:wanted])

    def with_shown(self, seat: int) -> Self:
        """Once a seat has chosen to show. A kicker that beat its hand can then be named."""
        events = (*self.events, Shown(seat, self.holes[seat]))
        if Mucked(seat) not in events:
            return replace(self, events=events)
        shown, end = shown_in(events), self._ending
        hidden = [place for place in range(len(self.holes)) if place not in shown]
        again = award(end.pots, hidden, judge(self.variant, shown, end.board, end.second_board))
        wins = {replace(won, kicker=None): won for won in again or ()}
        named = [wins.get(replace(e, kicker=None), e) if type(e) is Won else e for e in events]
        return replace(self, events=tuple(named))

    @cached_property
    def _ending(self) -> View:
        steps = self.steps()
        position = steps[-1].after if steps else start_of(self.terms)
        position = position.closed() if self.to_act is None else position
        view = _view(self, position, self.events, self.to_act, self.result)
        cards, boards = self.to_come if self.rabbit else (), self.terms.boards
        rabbit = tuple([card for board in range(boards) for card in cards[board::boards]])
        return replace(view, agreed=self.agreed, rabbit=rabbit)

    def _from(self, seat: int | None, public: View) -> View:
        return public if seat is None else as_seat(self.variant, public, seat, self.holes[seat])


def as_seat(variant: Variant, view: View, seat: int, hole: Cards) -> View:
    """A spectator's view as the seat that holds `hole` sees it."""
    if not view.board:
        return replace(view, seat=seat, hole=hole)
    hand = variant.made_hand(hole, view.board)
    others = variant.other_hands(hole, view.board, view.second_board)
    return replace(view, seat=seat, hole=hole, hand=hand, other_hands=others)


def with_shown_hands(
    variant: Variant,
    players: list[PlayerView],
    events: Sequence[Event],
    board: Cards,
    second: Cards,
) -> tuple[PlayerView, ...]:
    for seat, cards in shown_in(events).items():
        hand, others = variant.made_hand(cards, board), variant.other_hands(cards, board, second)
        players[seat] = replace(players[seat], cards=cards, hand=hand, other_hands=others)
    return tuple(players)


def _view(
    record: HandRecord,
    now: Position,
    events: Sequence[Event],
    to_act: int | None,
    result: Result | None,
) -> View:
    void = bool(result and result.void)
    stacks, pots = list(result.stacks if result else now.stacks), [] if void else list(now.pots)
    for won in () if result else events:
        if type(won) is Won:
            stacks[won.seat] += won.amount
            pots[won.pot] = replace(pots[won.pot], amount=pots[won.pot].amount - won.amount)
    players = [
        PlayerView(
            stack=stacks[seat],
            bet=0 if result else now.bets[seat],
            folded=seat not in now.live,
            all_in=not now.stacks[seat] and not void,
            cards=None,
            hand=None,
        )
        for seat in range(len(stacks))
    ]
    return View(
        seat=None,
        hole=None,
        hand=None,
        to_act=to_act,
        button=record.terms.button,
        street=now.street,
        board=now.board,
        pot=sum([pot.amount for pot in pots]) + (0 if result else sum(now.bets)),
        pots=tuple([pot for pot in pots if pot.amount]),
        players=with_shown_hands(record.variant, players, events, now.board, now.second_board),
        events=tuple(events),
        result=result,
        price=0 if result else now.price,
        variant=record.terms.variant,
        limit=record.terms.limit,
        bomb_pot=record.terms.bomb_pot,
        second_board=now.second_board,
    )
