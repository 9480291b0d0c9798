"""A bot for either game that tries each move in made-up deals, and plays each out passively.

holecard play holdem --bot examples/searching_bot.py --hands 3
"""

import random

from holecard.bots import deal_from

DEALS = 40
PASSIVE = ("check", "call", "stand", "decline")


def act(view):
    if view.status != "playing":  # a blackjack bet
        return view.legal[0]
    seat, won = view.deal.seat, {entry.type: 0 for entry in view.legal}
    for _ in range(DEALS):
        deal = deal_from(view, random)
        for move in deal.legal(seat):
            won[move.type] += profit(deal.copy(), seat, move)
    return max(won, key=won.get)


def profit(deal, seat, move):
    deal.apply(seat, move)
    while (turn := deal.to_act) is not None:
        deal.apply(turn, next(option for option in deal.legal(turn) if option.type in PASSIVE))
    return deal.result.profits[seat]
