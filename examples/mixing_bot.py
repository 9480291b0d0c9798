"""A bot that gives its probabilities: holecard exploit examples/mixing_bot.py"""

import random


def chances(view):
    moves = {entry.type: entry for entry in view.legal}
    stay, give_up = ("check", "check") if "check" in moves else ("call", "fold")
    if not view.deal.hand or "raise_to" not in moves:
        return {stay: 1}
    bet = ("raise_to", moves["raise_to"].min)
    if view.deal.hand.category == "high_card":
        return {give_up: 0.8, bet: 0.2}
    return {stay: 0.4, bet: 0.6}


def act(view):
    mix = chances(view)
    return random.choices(list(mix), list(mix.values()))[0]
