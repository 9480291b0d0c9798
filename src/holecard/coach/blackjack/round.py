"""One seat's round: its decisions, and which of its moves were the player's own."""

from collections.abc import Sequence
from itertools import accumulate, takewhile
from operator import sub

from msgspec.structs import replace

from holecard.blackjack import Rules
from holecard.blackjack import view as seen
from holecard.blackjack.boxes import boxes_of
from holecard.blackjack.rules import cut_card
from holecard.coach.blackjack.account import Played
from holecard.coach.blackjack.advice import Advice, advise, has_decision
from holecard.coach.blackjack.method import Scheme
from holecard.coach.blackjack.own_count import Bets, bet_for, read_count
from holecard.coach.blackjack.retrace import decisions_in, seen_before, stack_before
from holecard.table.games.blackjack import BLACKJACK
from holecard.table.view import View


class Round:
    """`before` is the cards gone before it, where the last round's end was seen."""

    def __init__(self, view: View, before: Sequence[int] | None) -> None:
        self.number, self._rules = view.deal_number, view.rules
        self.rules, self._settings = Rules(**view.rules), view.settings
        self._before = before if cut_card(self.rules) else [0] * 10
        # Both by the move's place in the events.
        self._decisions: dict[int, Advice] = {}
        self._moves: dict[int, str | None] = {}  # None where the table moved for the player

    def played(self, scheme: Scheme | None = None) -> list[Played]:
        known = self._decisions
        return [
            Played(known[at].by_count(scheme), move)
            for at, move in self._moves.items()
            if move and at in known
        ]

    def bets(self, deal: seen.View, scheme: Scheme | None) -> Bets | None:
        """None without a spread to go by, or if the count before the round is not known."""
        if scheme is None or self._before is None:
            return None
        assert deal.seat is not None
        reading, boxes = read_count(scheme, self._before), boxes_of(deal.players[deal.seat])
        stack, earlier = stack_before(deal, deal.seat), (box.staked for box in boxes[:-1])
        spares = accumulate(earlier, sub, initial=stack)
        right = tuple(bet_for(scheme, reading, self._settings, spare) for spare in spares)
        return Bets(tuple(box.bet for box in boxes), right, reading)

    @property
    def by_clock(self) -> int:
        return list(self._moves.values()).count(None)

    @property
    def fully_graded(self) -> bool:
        return len(self.played()) + self.by_clock == len(self._moves)

    def follow(self, view: View, deal: seen.View) -> Advice | None:
        """Take in a view of this round. The advice is for the decision in it, if there is one."""
        self._before = seen_before(view) or self._before
        self._note_moves(deal, _is_absent(view, deal))
        if not self.fully_graded and self._before:
            for place, then in decisions_in(replace(view, rules=self._rules), self._before):
                self._advice(place, then)
        return self._advice(len(deal.events), view) if has_decision(view) else None

    def _advice(self, place: int, view: View) -> Advice:
        if place not in self._decisions:
            self._decisions[place] = advise(view)
        return self._decisions[place]

    def _note_moves(self, deal: seen.View, absent: bool) -> None:
        new = {
            place: event.action
            for place, event in enumerate(deal.events)
            if isinstance(event, seen.Acted)
            and event.seat == deal.seat
            and place not in self._moves
        }
        self._moves |= new
        if absent:
            idle = takewhile(lambda place: new[place] in BLACKJACK.idle_moves, reversed(new))
            self._moves |= dict.fromkeys(idle)


def _is_absent(view: View, deal: seen.View) -> bool:
    """Whether the table moves for this player. No event says who made a move."""
    assert deal.seat is not None
    name = view.names[deal.seat]
    seat = next((seat for seat in view.seats if seat and seat.name == name), None)
    return seat is None or seat.leaving or (seat.away and seat.sitting_out)
