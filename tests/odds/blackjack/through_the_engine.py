"""A shoe of the simulator's, played again through the real Deal by a player who counts."""

import math
from collections import Counter
from fractions import Fraction

from holecard import Deck, blackjack
from holecard.blackjack.actions import ACTIONS
from holecard.blackjack.hand import tally
from holecard.blackjack.rules import cut_card
from holecard.blackjack.view import Dealt, Reshuffled, face_up
from holecard.cards.card import PACK
from holecard.odds.blackjack.indices import Indices
from holecard.odds.blackjack.shoe import cards_of
from holecard.odds.blackjack.strategy import basic_chart

BET = 100


class Replay:
    """`won` is each round's gain in the spread's units, and `met` counts the rarer events."""

    def __init__(self, rules, chart, counter, shoe):
        self.rules, self.chart, self.counter, self.habits = rules, chart, counter, counter.habits
        self.won, self.side_bets, self.met = [], Counter(), Counter()
        size, start = 52 * rules.decks, 0
        cards = [PACK[face] for face in shoe.faces] or cards_of(shoe.cards.tolist())
        assert tally(cards[:size]) == [size // 13] * 9 + [4 * size // 13]
        deck, self.seen = Deck(cards=cards[:size]), tally(())
        while not start or (start < cut_card(rules) and not self._is_at(self.habits.leave)):
            reserve = cards[size : size + start] if start > size - 80 else ()
            view = self._play_round(deck, reserve)
            if Reshuffled() in view.events:
                self.met["reserve"] += 1
                assert tally(reserve) == tally(cards[:start])
            start += len(view.dealer.cards) + sum(type(event) is Dealt for event in view.events)
            start += size * view.result.void
            self.seen = tally(cards[:start])

    def _count(self, showing=()):
        system, decks, seen = self.counter.system, self.rules.decks, tally(showing, self.seen)
        if self.habits.estimate == "exact":
            return system.reading(seen, decks)
        step = Fraction(1, 2) if self.habits.estimate == "half" else 1
        left = max(math.floor(Fraction(52 * decks - sum(seen), 52) / step + Fraction(1, 2)), 1)
        return math.floor(Fraction(system.running(seen, decks)) / (left * step))

    def _is_at(self, count):
        return count is not None and self._count() <= count

    def _play_round(self, deck, reserve):
        boxes = 0 if self._is_at(self.habits.sit_out) else self.habits.boxes
        others = self.habits.others or int(not boxes)
        bets = [BET] * others + [[BET] * boxes] * bool(boxes)
        on_the_side = [dict.fromkeys(self.rules.side_bets, BET), *[{}] * (boxes - 1)]
        deal = blackjack.Deal(
            self.rules,
            bets=bets,
            stacks=[100 * BET] * len(bets),
            side_bets=[{}] * others + [on_the_side] * bool(boxes),
            deck=deck,
            reserve=reserve,
        )
        while not deal.result:
            deal.apply(deal.to_act, ACTIONS[self._move(deal, deal.to_act == others)])
        view = deal.view()
        sides = {side.name: side.profit or 0 for side in view.players[-1].boxes[0].side_bets}
        self.side_bets.update(sides)
        won = (view.result.profits[-1] - sum(sides.values())) * bool(boxes)
        self.won.append(self.counter.spread.bet(self._count()) * won / BET)
        self.met.update(hand.special for hand in view.players[-1].hands)
        self.met.update({"void": view.result.void, "sat out": not boxes})
        return view

    def _move(self, deal, counts):
        view, legal = deal.view(), [option.type for option in deal.legal(deal.to_act)]
        spot = view.players[deal.to_act].hands[view.active_hand].cards, view.dealer.cards[0], legal
        if not counts:
            return basic_chart(self.rules).move(*spot)
        move = self.counter.indices.move(self.chart, *spot, self._count(face_up(view)))
        self.met["index"] += move != Indices().move(self.chart, *spot, 0)
        self.met["early"] += view.early and move == "surrender"
        return move
