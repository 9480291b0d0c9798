"""Values by brute force: every order of a tiny shoe, played out through the real Deal."""

from collections import defaultdict

from msgspec.structs import replace

from holecard import Card, Deck, blackjack
from holecard.blackjack.actions import ACTIONS

RANKS = "A23456789T"
_CARDS = {rank: Card.parse(rank + "s") for rank in RANKS}


def counts(cards):
    return [cards.count(rank) for rank in RANKS]


class Brute:
    """A world is the cards drawn so far, with its chance. The player cannot tell some apart."""

    def __init__(self, rules, shoe):
        self.rules, self.shoe = rules, shoe
        self._unsplit = {}

    def round_ev(self):
        return self._value([("", 1.0)], ())

    def action_evs(self, hand, upcard, moves=(), drawn=""):
        """The values after `moves`, which drew the cards `drawn`."""
        seen = hand[0] + upcard + hand[1] + drawn
        worlds = [
            (seen[:3] + hole + drawn, self.shoe.count(hole) - seen.count(hole)) for hole in RANKS
        ]
        live = [world for world in worlds if world[1] and not self._play(world[0], moves).result]
        chance = sum(weight for _, weight in live)
        legal = self._play(live[0][0], moves).legal(0)
        return {it.type: self._value(live, (*moves, it.type)) / chance for it in legal}

    def _play(self, cards, moves):
        deck = Deck(cards=[_CARDS[rank] for rank in cards])
        deal = blackjack.Deal(self.rules, bets=[100], stacks=[10_000], deck=deck)
        for move in moves:
            if not deal.result:
                deal.apply(0, ACTIONS[move])
        return deal

    def _value(self, worlds, moves):
        total, undecided, worlds = 0.0, defaultdict(list), list(worlds)
        while worlds:
            cards, chance = worlds.pop()
            deal = self._play(cards, moves)
            if not deal.result:
                undecided[cards[:3] + cards[4:]].append((cards, chance))
            elif deal.result.void:
                worlds += self._with_one_more(cards, chance)
            else:
                total += chance * deal.result.profits[0] / 100
        for alike in undecided.values():
            choices = self._choices(self._play(alike[0][0], moves))
            total += max(self._value(alike, (*moves, move)) for move in choices)
        return total

    def _with_one_more(self, cards, chance):
        left = {rank: self.shoe.count(rank) - cards.count(rank) for rank in set(self.shoe)}
        return [(cards + r, chance * n / sum(left.values())) for r, n in left.items() if n]

    def _choices(self, deal):
        """Any move for an unsplit hand. After a split: resplit, or do as if unsplit."""
        view, legal = deal.view(), [option.type for option in deal.legal(0)]
        if "insure" in legal:
            return ["decline"]
        if len(view.players[0].hands) == 1:
            return legal
        hand = view.players[0].hands[view.active_hand]
        if "split" in legal or (hand.total, len(hand.cards)) == (21, 2):
            return ["split" if "split" in legal else "stand"]
        evs = self._as_unsplit("".join(card[0] for card in hand.cards), view.dealer.cards[0][0])
        return [max(sorted(legal, reverse=True), key=lambda move: round(evs[move], 12))]

    def _as_unsplit(self, hand, upcard):
        if (hand, upcard) not in self._unsplit:
            rules = replace(self.rules, max_hands=1, insurance=False, surrender="none")
            plain = Brute(rules, self.shoe)
            moves = ("hit",) * len(hand[2:])
            self._unsplit[hand, upcard] = plain.action_evs(hand, upcard, moves, hand[2:])
        return self._unsplit[hand, upcard]
