"""The dealer's side as tables, each filled in by asking the engine."""

from functools import cache, lru_cache

import numpy as np

from holecard.blackjack.hand import count
from holecard.blackjack.rules import Rules
from holecard.blackjack.stake import Stake, dealer_draws, judge, profit
from holecard.cards import Card
from holecard.odds.blackjack.shoe import ACE, TEN, cards_of

# How the dealer can end: 17 to 21, then these.
BUSTS, NATURAL = 5, 6
ENDINGS = 7
MOST_DRAWS = 13
# How a hand can end: its total up to 21, then these.
BUSTED, CHARLIE = 22, 23
# A set of cards is packed as their points, four bits each, from the lowest card in the top bits.
# So sorting such numbers puts each set right before those that it begins.
_SHIFTS = 4 * np.arange(MOST_DRAWS, dtype=np.int64)[::-1]


def example(total: int, soft: bool = False) -> tuple[Card, ...]:
    """Some cards with this total that are no natural."""
    if soft:
        return cards_of([ACE] * (total - 10))
    tens, rest = divmod(total - 2, 10)
    return cards_of([TEN] * tens + ([1] if rest == 0 else [rest - 1, 1]))


@lru_cache(maxsize=128)
def hand_pays(rules: Rules, added: bool = False) -> np.ndarray:
    """What a bet of 1 wins, by whether it was doubled, the hand's end and the dealer's ending.

    An `added` bet was put up for a split.
    """
    endings = [*map(example, range(17, 23)), cards_of([ACE, TEN])]
    hands = [*map(example, range(16, CHARLIE)), cards_of([ACE] * rules.charlie)]
    stakes = [Stake(cards, bet, doubled=bet == 2, added=added) for bet in (1, 2) for cards in hands]
    won = [[profit(rules, s, judge(rules, s, ending)) for ending in endings] for s in stakes]
    # Every total under 17 fares alike.
    rows = np.maximum(np.arange(CHARLIE + 1) - 16, 0)
    return np.ascontiguousarray(np.reshape(won, (2, -1, ENDINGS))[:, rows], float)


@lru_cache(maxsize=64)
def surrender_pays(rules: Rules) -> tuple[float, float]:
    """As a rule, and against a natural."""
    stake = Stake(example(16), 2, surrendered=True)
    usual, natural = (
        profit(rules, stake, judge(rules, stake, dealer)) / stake.bet
        for dealer in (example(17), cards_of([ACE, TEN]))
    )
    return usual, natural


def two_naturals_pay(rules: Rules) -> int:
    natural = Stake(cards_of([ACE, TEN]), 1)
    return profit(rules, natural, judge(rules, natural, natural.cards))


@cache
def draws_on(hits_soft_17: bool, hard: int, has_ace: bool) -> tuple[bool, int]:
    """Whether the dealer draws to cards that add up to `hard`, and their best total."""
    soft = has_ace and hard <= 11
    cards = example(hard + 10 * soft, soft)
    return dealer_draws(Rules(dealer_hits_soft_17=hits_soft_17), cards), count(cards)[0]


@cache
def draw_tree(hits_soft_17: bool, upcard: int) -> np.ndarray:
    """Every set of cards that the dealer can end with, as a tree in depth-first order.

    All orders of the same cards are equally likely, so a set is weighed once. A row holds a
    card's depth, its rank, how many of that rank lie above it, the ending, and the number of
    orders in which the dealer ends with just these cards.
    """
    final, endings, orders = _final_draws(hits_soft_17, upcard)
    beginnings = np.sort(final[:, None] >> _SHIFTS << _SHIFTS, axis=None)
    branches = beginnings[np.diff(beginnings, prepend=0) > 0]  # np.unique is five times slower
    cards = branches[:, None] >> _SHIFTS & 15
    depths = np.count_nonzero(cards, axis=1) - 1
    last = cards.max(axis=1)
    tree = np.zeros((len(branches), 5), np.uint32)
    tree[:, :3] = np.transpose([depths, last - 1, (cards == last[:, None]).sum(axis=1) - 1])
    tree[np.searchsorted(branches, final), 3:] = np.transpose([endings, orders])
    return tree


def _final_draws(hits_soft_17: bool, upcard: int) -> np.ndarray:
    """Three rows: each set of cards that the dealer ends with, its ending, and its orders."""
    draws, totals = _by_points(hits_soft_17)
    final: list[np.ndarray] = []
    hands, orders = np.zeros((1, 0), np.int64), np.ones(1, np.int64)
    while len(hands):
        drawn = np.tile(np.arange(1, 11), len(hands))
        hands = np.sort(np.column_stack([hands.repeat(10, axis=0), drawn]))
        packed = (hands << _SHIFTS[: hands.shape[1]]).sum(axis=1)
        sets, first, same = np.unique(packed, return_index=True, return_inverse=True)
        hands, orders = hands[first], np.bincount(same, orders.repeat(10)).astype(np.int64)
        has_ace = (hands[:, 0] == 1) | (upcard == ACE)
        place = has_ace.astype(np.intp), upcard + 1 + hands.sum(axis=1)
        natural = (totals[place] == 21) & (hands.shape[1] == 1)
        endings = np.where(natural, NATURAL, np.minimum(totals[place] - 17, BUSTS))
        final.append(np.array([sets, endings, orders])[:, ~draws[place]])
        hands, orders = hands[draws[place]], orders[draws[place]]
    return np.hstack(final)


@cache
def _by_points(hits_soft_17: bool) -> tuple[np.ndarray, np.ndarray]:
    """`draws_on` as two tables, by whether there is an ace and by the points."""
    answers = np.array(
        [[draws_on(hits_soft_17, max(hard, 2), ace) for hard in range(27)] for ace in (False, True)]
    )
    return answers[..., 0] == 1, answers[..., 1]
