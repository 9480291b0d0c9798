"""One decision: what each legal move is worth, and what choosing it would cost."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from holecard.blackjack import Rules
from holecard.blackjack import view as seen
from holecard.coach.blackjack.basics import chart_for
from holecard.coach.blackjack.method import Scheme
from holecard.coach.blackjack.own_count import Call, call_for
from holecard.coach.blackjack.retrace import ran_out
from holecard.coach.report import AnyStandard
from holecard.odds.blackjack.exact import could_run_out, insurance_value, move_evs
from holecard.odds.blackjack.shoe import Counts, full_shoe, rank_of, unseen_in, without
from holecard.odds.blackjack.systems import HI_LO
from holecard.table.view import View

_ROUNDING = 1e-9  # values closer than this are equal


class Advice(Struct, frozen=True, kw_only=True):
    values: dict[str, float]  # of each legal move, for each unit of the first bet
    usual: str  # the basic chart's move
    best: str
    # Why the best move is not the usual one: this hand's own cards, or the others that are gone.
    reason: Literal["hand", "count"] | None
    true_count: int
    exact: bool  # not when the shoe could run out in this round
    bet: int  # the box's first
    hand: seen.HandView
    upcard: str
    gone: Counts = ()  # the cards seen since the shuffle
    call: Call | None = None  # of the learner's own count, where that is the standard

    @property
    def is_early(self) -> bool:
        """Whether it is the question of a surrender before the peek."""
        return self.values.keys() == {"decline", "surrender"}

    def by_count(self, scheme: Scheme | None) -> "Advice":
        if scheme is None:
            return self
        call = call_for(scheme, self.gone, self.hand.cards, self.upcard, self.values)
        return replace(self, call=call)

    def right_move(self, against: AnyStandard) -> str:
        if self.call:
            return self.call.move
        return self.usual if against == "chart" else self.best

    def is_right(self, move: str, against: AnyStandard) -> bool:
        """A counter is held to the count, even where these very cards would forgive a slip."""
        return move == self.call.move if self.call else not self.cost(move, against)

    def cost(self, move: str, against: AnyStandard) -> float:
        """In units, on average. Leaving the standard for a better move costs nothing."""
        short = self.values[self.right_move(against)] - self.values[move]
        return short * self.bet if short > _ROUNDING else 0.0


def has_decision(view: View) -> bool:
    deal = view.deal
    return bool(view.legal and deal and deal.to_act is not None and deal.to_act == deal.seat)


def advise(view: View) -> Advice:
    """For a view that `has_decision`."""
    deal, rules = view.deal, Rules(**view.rules)
    assert isinstance(deal, seen.View) and deal.seat is not None and view.shoe
    player, upcard = deal.players[deal.seat], deal.dealer.cards[0]
    hand, legal = player.hands[deal.active_hand or 0], [option.type for option in view.legal]
    in_box = [one for one in player.hands if one.box == hand.box]
    hands, waiting = len(in_box), sum(len(one.cards) == 1 for one in in_box)

    def values_with(unseen: Counts) -> dict[str, float]:
        if deal.phase == "insurance":
            return {"decline": 0.0, "insure": insurance_value(unseen)}
        return move_evs(rules, hand.cards, upcard, unseen, legal, hands=hands, waiting=waiting)

    unseen = unseen_in(rules.decks, view.shoe.seen)
    runs_out = deal.phase != "insurance" and could_run_out(hand.cards, upcard, unseen)
    values = values_with(_all_but(rules, [upcard, *_dealt(deal)]) if runs_out else unseen)
    usual = chart_for(rules).move(hand.cards, upcard, legal)
    best = _best(values, usual)
    reason: Literal["hand", "count"] | None = None
    if best != usual:
        fresh = values_with(_all_but(rules, [upcard, *hand.cards]))
        reason = "hand" if _best(fresh, usual) == best else "count"
    splits = min(rules.max_hands - hands, 1 + unseen[rank_of(hand.cards[0])])
    more_hands = waiting + (splits if "split" in legal else 0)
    return Advice(
        values=values,
        usual=usual,
        best=best,
        reason=reason,
        true_count=HI_LO.reading(view.shoe.seen, rules.decks),
        exact=not _may_need_the_discards(deal, hand, unseen, more_hands),
        bet=player.boxes[hand.box].bet,
        hand=hand,
        upcard=upcard,
        gone=view.shoe.seen,
    )


def _may_need_the_discards(
    deal: seen.View, hand: seen.HandView, unseen: Counts, more_hands: int
) -> bool:
    if ran_out(deal):
        return True
    upcard = deal.dealer.cards[0]
    return deal.phase != "insurance" and could_run_out(hand.cards, upcard, unseen, more_hands)


def _best(values: dict[str, float], usual: str) -> str:
    best = max(values, key=values.__getitem__)
    return best if values[best] > values[usual] + _ROUNDING else usual


def _dealt(deal: seen.View) -> list[str]:
    return [event.card for event in deal.events if isinstance(event, seen.Dealt)]


def _all_but(rules: Rules, cards: Iterable[str]) -> Counts:
    return without(full_shoe(rules.decks), map(rank_of, cards))
