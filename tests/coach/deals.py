"""Hands for the coach to look at. The last seat has the button, and the blinds are 5 and 10."""

from msgspec.structs import replace

from holecard import Deck, holdem
from holecard.holdem.deal import deal_on
from holecard.holdem.terms import as_bomb_pot, terms_under
from holecard.table.presets import preset

SETUP = preset("holdem")


def rules(**changes):
    return replace(SETUP.rules, **changes)


def play(deal, *actions):
    for action in actions:
        deal.apply(deal.to_act, action)
    return deal


def played(stacks, *actions, cards="", rules=SETUP.rules):
    deck = Deck.stacked(cards)
    return play(holdem.Deal(rules, stacks=stacks, button=len(stacks) - 1, deck=deck), *actions)


def bomb_pot(stacks, cards="", boards=2, **changes):
    terms = terms_under(rules(**changes), stacks, len(stacks) - 1)
    return deal_on(as_bomb_pot(terms, 20, boards), Deck.stacked(cards))
