"""A split on a shoe that its hands could use up.

The round is then void, so what one hand wins depends on how many cards the others take, and they
can no longer be valued apart. Here they are played out together. All orders of the same cards are
equally likely, so it is enough to count the orders that lead to each set of cards.
"""

from collections import Counter
from functools import cache
from typing import NamedTuple

import numpy as np

from holecard.errors import InvalidInput
from holecard.odds.blackjack.dealer import BUSTED, CHARLIE, ENDINGS, MOST_DRAWS, NATURAL
from holecard.odds.blackjack.hands import AFTER, BUST, HELD, TOTAL, place_of
from holecard.odds.blackjack.shoe import Counts, points_in, without
from holecard.odds.blackjack.solver import DOUBLE, STAND, dealer_endings
from holecard.odds.blackjack.upcard import Against, most_hands

# The most points, with aces as 1, that a split hand can take, and on which the dealer draws.
HAND_TAKES, DEALER_DRAWS_ON = 30, 16
_POINTS = np.arange(1, 11)
_ONE_CARD = np.eye(10, dtype=np.int16)
# Pairs of plays in one step, which keeps it to about a second and 300 MB.
_MOST_TRIED, _MOST_KEPT = 100_000_000, 3_000_000


class _Plays(NamedTuple):
    """The ways in which some hands can be played out, a row for each set of cards drawn."""

    cards: np.ndarray  # ten counts
    contested: np.ndarray  # whether the dealer must play on for any hand
    orders: np.ndarray
    won: np.ndarray  # by the dealer's ending, added up over the orders


class ToTheLastCard(Against):
    """Its first splits are exact on any shoe, where running out of cards voids the round."""

    shoe: Counts  # whole cards only

    def _split(self, rank: int, hands: int, waiting: int) -> float:
        assert hands == 1, "the seat's earlier hands are not known here"
        most = min(most_hands(self.rules, rank), self.shoe[rank])
        # The shoe can run out only if the hands can take this many points.
        danger = points_in(self.shoe) + self.upcard + 1 - DEALER_DRAWS_ON
        if danger > most * HAND_TAKES:
            return super()._split(rank, hands, waiting)
        left = np.array(without(self.shoe, [rank, rank]), np.int16)
        plan = self._plan_after_split(rank)
        seconds = [self._hand(self._added_pays, rank, second, plan, left) for second in range(10)]
        hand_takes = rank + 1 + (_either(*seconds).cards @ _POINTS).max(initial=0)
        if danger > most * hand_takes:
            return super()._split(rank, hands, waiting)
        first = seconds
        if self._first_differs:
            first = [self._hand(self._pays, rank, second, plan, left) for second in range(10)]
        return self._settled(_all_hands(rank, first, seconds, most, left), left)

    def _plan_after_split(self, rank: int, margin: float = 1e-12) -> np.ndarray:
        """On a few cards moves often tie, and rounding must not be what chooses between them."""
        return super()._plan_after_split(rank, margin)

    def _hand(
        self, pays: np.ndarray, rank: int, second: int, plan: np.ndarray, left: np.ndarray
    ) -> _Plays:
        """One hand from its second card on. A row's cards leave out the pair's own."""
        ends = []
        drawing = Counter({(place_of([rank, second]), 0): 1} if left[second] else {})
        while drawing:
            hand, doubled = min(drawing)
            orders, cards = drawing.pop((hand, doubled)), HELD[hand] - _ONE_CARD[rank]
            if doubled or plan[hand] == STAND:
                end = CHARLIE if hand >= self._charlies else TOTAL[hand]
                ends.append((cards, end != CHARLIE, orders, orders * pays[doubled, end]))
                continue
            doubled = int(plan[hand] == DOUBLE)
            for card in np.flatnonzero(cards < left):
                if AFTER[hand, card] == BUST:
                    lost = orders * pays[doubled, BUSTED]
                    ends.append((cards + _ONE_CARD[card], False, orders, lost))
                else:
                    drawing[int(AFTER[hand, card]), doubled] += orders
        return _Plays(*map(np.array, zip(*ends, strict=True))) if ends else _drawing(_ONE_CARD[:0])

    def _settled(self, plays: _Plays, left: np.ndarray) -> float:
        shoes = np.ascontiguousarray((left - plays.cards).T, float)
        unseen = shoes.sum(axis=0) - np.arange(MOST_DRAWS)[:, None]
        endings = dealer_endings(self._tree, shoes, (unseen > 0) / np.maximum(unseen, 1))
        # To busts and Charlies the dealer draws nothing, so any ending but a natural will do.
        idle = ~plays.contested
        endings[:NATURAL, idle] = 0
        endings[0, idle] = (unseen[0, idle] > 0) - endings[NATURAL, idle]
        ways = [_falling(count)[plays.cards[:, rank]] for rank, count in enumerate(left)]
        chances = np.prod(ways, axis=0) / _falling(left.sum())[plays.cards.sum(axis=1)]
        return float(chances @ (plays.won * endings.T).sum(axis=1))


def _all_hands(
    rank: int, first: list[_Plays], added: list[_Plays], most: int, left: np.ndarray
) -> _Plays:
    """`first` has the first hand's plays for each second card, and `added` any other hand's."""

    @cache
    def plays(waiting: int, splits_left: int, is_first: bool) -> _Plays:
        if not waiting:
            return _drawing(0 * _ONE_CARD[:1])
        seconds, rest = first if is_first else added, plays(waiting - 1, splits_left, False)
        if not splits_left:
            return _both(_either(*seconds), rest, left)
        unpaired = _either(*seconds[:rank], *seconds[rank + 1 :])
        more = plays(waiting + 1, splits_left - 1, is_first)
        return _either(_both(unpaired, rest, left), _both(_drawing(_ONE_CARD[[rank]]), more, left))

    return plays(2, most - 2, first is not added)


def _drawing(cards: np.ndarray) -> _Plays:
    """These cards drawn, with no hand ended."""
    rows = len(cards)
    return _Plays(cards, np.zeros(rows, bool), np.ones(rows), np.zeros((rows, ENDINGS)))


def _either(*choices: _Plays) -> _Plays:
    return _Plays(*map(np.concatenate, zip(*choices, strict=True)))


def _both(one: _Plays, other: _Plays, left: np.ndarray) -> _Plays:
    """Each play of `one` and then each of `other`, where the shoe has the cards."""
    _check_size(len(one.cards) * len(other.cards), _MOST_TRIED)
    fits = np.ones((len(one.cards), len(other.cards)), bool)
    for taken, room in zip(one.cards.T, (left - other.cards).T.copy(), strict=True):
        fits &= taken[:, None] <= room
    _check_size(np.count_nonzero(fits), _MOST_KEPT)
    a, b = np.nonzero(fits)
    digits = np.cumprod([2, *left[:-1] + 1], dtype=np.int64)
    contested = one.contested[a] | other.contested[b]
    codes = (one.cards @ digits)[a] + (other.cards @ digits)[b] + contested
    _, first, same = np.unique(codes, return_index=True, return_inverse=True)
    ways, other_ways = one.orders[a], other.orders[b]
    won = [
        np.bincount(same, mine[a] * other_ways + ways * theirs[b])
        for mine, theirs in zip(one.won.T, other.won.T, strict=True)
    ]
    cards = one.cards[a[first]] + other.cards[b[first]]
    return _Plays(cards, contested[first], np.bincount(same, ways * other_ways), np.transpose(won))


def _check_size(size: int | np.integer, most: int) -> None:
    if size > most:
        raise InvalidInput(
            "too_large",
            "Split hands could use up this shoe in too many ways to count. "
            "Add cards to it, or lower max_hands.",
        )


def _falling(count: int) -> np.ndarray:
    """The ways to draw 0, 1, 2... of so many cards, in order."""
    return np.cumprod([1.0, *range(count, 0, -1)])
