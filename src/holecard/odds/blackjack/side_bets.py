"""The side bets' exact values off the top of a full shoe, by counting with the engine's pays."""

from functools import cache
from itertools import product, starmap

import numpy as np

from holecard.blackjack.rules import Rules
from holecard.blackjack.side_bets import SIDE_BETS
from holecard.cards.card import PACK
from holecard.deal import check_choice
from holecard.odds.blackjack.shoe import read_shoe


def side_bet_ev(rules: Rules, name: str) -> float:
    """What 1 staked on a side bet wins on average from the rules' decks, offered or not."""
    read_shoe(rules, None)
    check_choice("side_bet", name, list(SIDE_BETS))
    return _average_pay(name, rules.decks)


@cache
def _average_pay(name: str, decks: int) -> float:
    first, second, upcard = np.indices(pay_table(name).shape)
    ways = decks * (decks - (second == first)) * (decks - (upcard == first) - (upcard == second))
    return float(np.average(pay_table(name), weights=ways))


@cache
def pay_table(name: str) -> np.ndarray:
    """By the first card, the second and the upcard, each as its place in a pack."""
    pays = starmap(SIDE_BETS[name], product(PACK, repeat=3))
    return np.fromiter(pays, np.int8).reshape([len(PACK)] * 3)
