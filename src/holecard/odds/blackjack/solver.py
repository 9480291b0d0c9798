"""The compiled heart of the exact values: every hand against one upcard.

The hole card is treated as if it were drawn last, which changes no chance. Where the dealer
peeks, a natural pays nothing here: the values are joint with "no natural", and the caller
divides by its chance. A round that runs out of cards is void, and is worth nothing.
"""

import numpy as np

from holecard.odds.blackjack.dealer import BUSTED, CHARLIE, ENDINGS, MOST_DRAWS, NATURAL
from holecard.odds.blackjack.hands import AFTER, BUST, HELD, SIZE, TOTAL
from holecard.odds.kernel import NO_HEAP, inner, kernel

# The columns of the values. In a plan, BEST is the better of hitting and standing.
STAND, HIT, DOUBLE, BEST = range(4)
PLAYED = BEST
_LANES = 128  # hands weighed side by side, few enough to stay in the first-level cache
_VECTOR = 16  # lanes that the processor takes in one turn of a loop


@inner(fastmath={"contract"}, **NO_HEAP)
def _weigh_endings(
    tree: np.ndarray,
    lanes: int,
    left: np.ndarray,
    share: np.ndarray,
    chance: np.ndarray,
    endings: np.ndarray,
) -> None:
    """Add up the chance of each of the dealer's endings, for a shoe in each lane."""
    for row in range(len(tree)):
        depth, rank, ending = tree[row, 0], tree[row, 1], tree[row, 3]
        gone, orders = float(tree[row, 2]), float(tree[row, 4])
        above, cards, ends = chance[depth], left[rank], endings[ending]
        if orders:
            for lane in range(lanes):
                ends[lane] += orders * above[lane] * (cards[lane] - gone)
        if row + 1 < len(tree) and tree[row + 1, 0] > depth:
            below, next_share = chance[depth + 1], share[depth + 1]
            for lane in range(lanes):
                below[lane] = above[lane] * (cards[lane] - gone) * next_share[lane]


@kernel
def dealer_endings(tree: np.ndarray, left: np.ndarray, share: np.ndarray) -> np.ndarray:
    """The chance of each ending from the shoe in each column of `left`.

    `share` has a row for each draw: 1 over the cards then left, or 0 if there are none.
    """
    endings = np.zeros((ENDINGS, left.shape[1]))
    _weigh_endings(tree, left.shape[1], left, share, share.copy(), endings)
    return endings


@inner
def _value_standing(
    tree: np.ndarray, pays: np.ndarray, shoe: np.ndarray, hands: np.ndarray, values: np.ndarray
) -> None:
    left = np.empty((10, _LANES))
    share = np.empty((MOST_DRAWS, _LANES))
    chance = np.empty((MOST_DRAWS, _LANES))
    endings = np.empty((ENDINGS, _LANES))
    for first in range(0, len(hands), _LANES):
        lanes = min(_LANES, (len(hands) - first + _VECTOR - 1) // _VECTOR * _VECTOR)
        for lane in range(lanes):
            hand = hands[min(first + lane, len(hands) - 1)]
            unseen = 0.0
            for rank in range(10):
                left[rank, lane] = shoe[rank] - HELD[hand, rank]
                unseen += left[rank, lane]
            for depth in range(MOST_DRAWS):
                share[depth, lane] = 1 / (unseen - depth) if unseen > depth else 0.0
            for ending in range(ENDINGS):
                endings[ending, lane] = 0.0
            chance[0, lane] = share[0, lane]
        _weigh_endings(tree, lanes, left, share, chance, endings)
        for lane in range(min(_LANES, len(hands) - first)):
            hand = hands[first + lane]
            for ending in range(ENDINGS):
                values[hand, STAND] += endings[ending, lane] * pays[TOTAL[hand], ending]


@inner(**NO_HEAP)
def _value_charlie(
    shoe: np.ndarray, size: float, hole: int, pays: np.ndarray, hand: int, values: np.ndarray
) -> None:
    """The dealer draws nothing to it, and no move is left to change it."""
    unseen = size - SIZE[hand]
    if unseen < 1:
        return
    natural = (shoe[hole] - HELD[hand, hole]) / unseen if hole >= 0 else 0.0
    won = natural * pays[0, CHARLIE, NATURAL] + (1 - natural) * pays[0, CHARLIE, 0]
    for column in range(PLAYED + 1):
        values[hand, column] = won


@inner(**NO_HEAP)
def _value_drawing(
    shoe: np.ndarray, size: float, hole: int, pays: np.ndarray, hand: int, values: np.ndarray
) -> None:
    unseen = size - SIZE[hand]
    if unseen < 2:
        return
    naturals = shoe[hole] - HELD[hand, hole] if hole >= 0 else 0.0
    natural_pays = pays[0, BUSTED, NATURAL]
    hit = double = 0.0
    for rank in range(10):
        cards, after = shoe[rank] - HELD[hand, rank], AFTER[hand, rank]
        if after == BUST:
            natural = (naturals - (rank == hole)) / (unseen - 1)
            lost = cards * (natural * natural_pays - (1 - natural))
            hit += lost
            double += lost
        else:
            hit += cards * values[after, PLAYED]
            double += cards * values[after, STAND]
    values[hand, HIT] = hit / unseen
    handed_back = pays[1, BUSTED, NATURAL] - 2 * natural_pays  # where original bets only are lost
    values[hand, DOUBLE] = (2 * double + naturals * handed_back) / unseen


@inner
def _reach(
    shoe: np.ndarray, plan: np.ndarray, start: int, end: int, played: np.ndarray, stood: np.ndarray
) -> tuple[int, int]:
    """List the hands that the plan plays from `start` to `end`, and those that it may end on."""
    plays, stands = 1, 2
    marks = np.zeros(len(plan), np.uint8)
    marks[start] = plays
    played_count = stood_count = 0
    for hand in range(start, end):
        move = plan[hand] if marks[hand] & plays else STAND
        if marks[hand] & plays:
            played[played_count] = hand
            played_count += 1
        if marks[hand] & stands or (marks[hand] and move in (STAND, BEST)):
            stood[stood_count] = hand
            stood_count += 1
        for rank in range(0 if move == STAND else 10):
            if AFTER[hand, rank] != BUST and shoe[rank] > HELD[hand, rank]:
                marks[AFTER[hand, rank]] |= stands if move == DOUBLE else plays
    return played_count, stood_count


@kernel
def solve(
    tree: np.ndarray,
    pays: np.ndarray,
    hole: int,
    shoe: np.ndarray,
    plan: np.ndarray,
    start: int,
    charlies: int,
) -> np.ndarray:
    """The values of the hands that `plan` leads to from the hand `start`.

    `shoe` lacks the upcard but still holds the hand. `hole` is the rank that gives the dealer a
    natural, or -1. The hands from `charlies` on have won. Only a hand planned as BEST is sure to
    have all of its columns right.
    """
    values = np.zeros((len(plan), 4))
    played, stood = np.empty(len(plan), np.uint16), np.empty(len(plan), np.uint16)
    played_count, stood_count = _reach(shoe, plan, start, charlies, played, stood)
    _value_standing(tree, pays[0], shoe, stood[:stood_count], values)
    size = 0.0
    for rank in range(10):
        size += shoe[rank]
    for hand in range(charlies, len(plan)):
        _value_charlie(shoe, size, hole, pays, hand, values)
    for at in range(played_count - 1, -1, -1):
        hand = played[at]
        _value_drawing(shoe, size, hole, pays, hand, values)
        best = max(values[hand, STAND], values[hand, HIT])
        values[hand, PLAYED] = best if plan[hand] == BEST else values[hand, plan[hand]]
    return values
