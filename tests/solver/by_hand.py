"""A solution's worth, worked out the slow way: every pair of hands on every card, by the engine.

It reads only what a user can, and knows nothing of equivalent suits.
"""

from functools import cache

import numpy as np

from holecard import holdem

PLAYERS = ("oop", "ip")


@cache
def strength(hand, board):
    return holdem.rank(hand + "".join(board))


class Audit:
    def __init__(self, solution):
        self.solution = solution
        hands = [solution.node().hands(player) for player in PLAYERS]
        self.names = [list(some) for some in hands]
        self.weights = [np.array([hand.weight for hand in some.values()]) for some in hands]
        self.apart = np.array(
            [[not {a[:2], a[2:]} & {b[:2], b[2:]} for b in self.names[1]] for a in self.names[0]]
        )
        self.pairs = self.weights[0] @ self.apart @ self.weights[1]
        self.node, self.strategy = cache(solution.node), cache(self.strategy)

    def live(self, player, board):
        return np.array(
            [name[:2] not in board and name[2:] not in board for name in self.names[player]]
        )

    def strategy(self, node):
        if len(node.moves) == 1:
            return np.ones((1, 1))
        hands, blocked = node.hands(node.player), np.zeros(len(node.moves))
        names = self.names[PLAYERS.index(node.player)]
        return np.array([hands[name].strategy if name in hands else blocked for name in names]).T

    def meetings(self, hero, board):
        meet = self.apart * np.outer(self.live(0, board), self.live(1, board))
        return meet.T if hero else meet

    def takings(self, hero, node):
        """At a leaf, for each of the hero's hands against each of the rival's, net of all bets."""
        paid = self.solution.spot.stack - node.stacks[hero]
        if node.line[-1] == "fold":
            return node.pot * (node.stacks[hero] < node.stacks[1 - hero]) - paid
        ranks = {
            name: strength(name, tuple(sorted(node.board)))
            for player in (0, 1)
            for name, live in zip(self.names[player], self.live(player, node.board), strict=True)
            if live
        }
        ladder = sorted(ranks.values())
        ours, theirs = (
            np.array([ladder.index(ranks[name]) if name in ranks else -1 for name in self.names[n]])
            for n in (hero, 1 - hero)
        )
        return node.pot * (np.sign(ours[:, None] - theirs) + 1) / 2 - paid

    def values(self, hero, reach, line=(), best=False):
        node = self.node(*line)
        if node.cards:
            each = [self.values(hero, reach, (*line, card), best) for card in node.cards]
            return sum(each) / (len(node.cards) - 4)
        if not node.moves:
            return (self.meetings(hero, node.board) * self.takings(hero, node)) @ reach
        lines, strategy = [(*line, move) for move in node.moves], self.strategy(node)
        if node.player != PLAYERS[hero]:
            pairs = zip(strategy, lines, strict=True)
            return sum(self.values(hero, reach * share, on, best) for share, on in pairs)
        each = np.array([self.values(hero, reach, on, best) for on in lines])
        return each.max(axis=0) if best else (strategy * each).sum(axis=0)

    def ev(self, hero, best=False):
        return (
            self.weights[hero] @ self.values(hero, self.weights[1 - hero], best=best) / self.pairs
        )

    def exploitability(self):
        pot = self.solution.spot.pot
        return 100 * (self.ev(0, best=True) + self.ev(1, best=True) - pot) / 2 / pot
