"""A blackjack bot that plays the basic chart, and bets more when many small cards have gone.

holecard play blackjack --bot examples/blackjack_bot.py --hands 5
holecard match examples/blackjack_bot.py chart
"""

from holecard import blackjack, odds


def act(view):
    if (bet := view.legal[0]).type == "bet":
        ace, *seen, ten = view.shoe.seen
        true_count = (sum(seen[:5]) - ace - ten) / (view.shoe.left / 52)
        return "bet", min(bet.min * (4 if true_count >= 2 else 1), bet.max)
    hand = view.deal.players[view.deal.seat].hands[view.deal.active_hand]
    upcard = view.deal.dealer.cards[0]
    return odds.chart_move(blackjack.Rules(**view.rules), hand.cards, upcard, view.legal)
