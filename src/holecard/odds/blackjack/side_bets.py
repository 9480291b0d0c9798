"""The side bets' exact values off the top of a full shoe, by counting with the engine's pays."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement

from holecard.blackjack.rules import Rules
from holecard.blackjack.side_bets import SIDE_BETS
from holecard.cards.card import PACK
from holecard.deal import check_choice
from holecard.odds.blackjack.shoe import read_shoe


def side_bet_ev(rules: Rules, name: str) -> float:
    """What 1 staked on a side bet wins on average from the rules' decks, offered or not."""
    size, decks = sum(read_shoe(rules, None)), rules.decks
    check_choice("side_bet", name, list(SIDE_BETS))
    ways = {3: decks**3, 2: decks**2 * (decks - 1), 1: decks * (decks - 1) * (decks - 2)}
    won = sum(ways[different] * gain for different, gain in _gains(name).items())
    return won / (size * (size - 1) * (size - 2))


@cache
def _gains(name: str) -> Counter[int]:
    """Added up over every three cards in order, by how many different ones they are."""
    pays, gains = SIDE_BETS[name], Counter[int]()
    for first, second in combinations_with_replacement(PACK, 2):
        orders = len({first, second})
        for upcard in PACK:
            gains[len({first, second, upcard})] += orders * pays(first, second, upcard)
    return gains
