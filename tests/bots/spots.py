"""Hands set up from text, for bots to be asked about."""

import random

from holecard import Deck
from holecard.bots.roster import make_bot
from holecard.bots.terms import new_hand, pack_of, setup_for
from holecard.holdem.actions import action_for
from holecard.table.view_builder import bare_view

RANKS = "AKQJT98765432"
# The 169 starting hands, each with the number of ways to be dealt it.
STARTS = {
    f"{first}s {second}{'s' if i < j else 'h'}": 6 if i == j else 4 if i < j else 12
    for i, first in enumerate(RANKS)
    for j, second in enumerate(RANKS)
}


def spot(hole, moves="", *, board="", players=2, seat=0, rules="cash", **changes):
    """The view of `seat` after moves such as "25 c | x f". The last seat has the button."""
    setup = setup_for("holdem", rules, changes)
    mine, rest = hole.split(), board.split()
    spare = [card for card in map(str, pack_of(setup)) if card not in mine + rest]
    cards = spare[: len(mine) * (players - 1)]
    for turn, card in enumerate(mine):
        cards.insert(seat + turn * players, card)
    deal = new_hand(setup, players, players - 1, Deck.stacked(" ".join(cards + rest)))
    for move in moves.replace("|", "").split():
        plain = {"f": "fold", "x": "check", "c": "call"}.get(move)
        deal.apply(deal.to_act, action_for(plain) if plain else action_for("raise_to", int(move)))
    assert deal.to_act in (seat, None)
    return bare_view(setup, deal, seat)


def bot(kind, seed=1):
    return make_bot("holdem", kind, random.Random(seed))


def share(player, kinds, moves="", **how):
    """The share of all starting hands with which a bot makes one of those kinds of move."""
    picked = (player.act(spot(hole, moves, **how)).type in kinds for hole in STARTS)
    return sum(ways for ways, made in zip(STARTS.values(), picked, strict=True) if made) / 1326
