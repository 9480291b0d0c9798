"""The blackjack bots: one plays by the chart, and one counts cards. Each bets on one box."""

from typing import cast

from holecard.blackjack.rules import Rules
from holecard.blackjack.view import View as RoundView
from holecard.bots.bot import Choice, HouseBot
from holecard.odds.blackjack.exact import could_run_out, insurance_value, move_evs
from holecard.odds.blackjack.shoe import unseen_in
from holecard.odds.blackjack.spreads import read_spread
from holecard.odds.blackjack.strategy import basic_chart
from holecard.odds.blackjack.systems import HI_LO
from holecard.table.view import View

_SPREAD = read_spread("1-8", HI_LO, Rules())  # in least bets


class Chart(HouseBot):
    """Bets the least, and plays the basic chart for the table's rules."""

    def play(self, view: View) -> Choice:
        cards, upcard = _in_play(cast(RoundView, view.deal))
        legal = [entry.type for entry in view.legal]
        return Choice(basic_chart(Rules(**view.rules)).move(cards, upcard, legal))


class Counter(Chart):
    """Raises its bet with the Hi-Lo count, and makes the best move for the cards still unseen."""

    def bet(self, view: View) -> int:
        shoe = view.shoe
        if shoe is None or shoe.shuffle_next:
            return view.settings.min_bet
        return view.settings.min_bet * _SPREAD.bet(HI_LO.reading(shoe.seen, view.rules["decks"]))

    def play(self, view: View) -> Choice:
        if view.shoe is None:
            return super().play(view)
        rules, deal = Rules(**view.rules), cast(RoundView, view.deal)
        unseen = unseen_in(rules.decks, view.shoe.seen)
        if deal.phase == "insurance":
            return Choice("insure" if insurance_value(unseen) > 0 else "decline")
        cards, upcard = _in_play(deal)
        if could_run_out(cards, upcard, unseen):
            return super().play(view)
        held = deal.players[deal.to_act or 0].hands
        hands = [hand for hand in held if hand.box == held[deal.active_hand or 0].box]
        waiting = sum(len(hand.cards) == 1 for hand in hands)
        legal = [entry.type for entry in view.legal]
        evs = move_evs(rules, cards, upcard, unseen, legal, hands=len(hands), waiting=waiting)
        return Choice(max(evs, key=evs.__getitem__))


def _in_play(deal: RoundView) -> tuple[tuple[str, ...], str]:
    """The cards of the hand to act, and the upcard."""
    hand = deal.players[deal.to_act or 0].hands[deal.active_hand or 0]
    return hand.cards, deal.dealer.cards[0]
