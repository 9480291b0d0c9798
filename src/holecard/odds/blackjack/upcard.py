"""The exact value of every move against one upcard, from one shoe."""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from itertools import combinations_with_replacement

import numpy as np

from holecard.blackjack.moves import early_options, hand_options
from holecard.blackjack.rules import Rules, natural_payout
from holecard.blackjack.stake import Stake
from holecard.odds.blackjack.dealer import (
    NATURAL,
    draw_tree,
    hand_pays,
    surrender_pays,
    two_naturals_pay,
)
from holecard.odds.blackjack.hands import AFTER, TOTAL, first_charlie, place_of
from holecard.odds.blackjack.shoe import ACE, TEN, cards_of
from holecard.odds.blackjack.solver import BEST, DOUBLE, HIT, PLAYED, STAND, solve

TWO_CARDS = list(combinations_with_replacement(range(10), 2))
_COLUMNS = {"stand": STAND, "hit": HIT, "double": DOUBLE}
_MOST_DRAWN = 5  # a split's value needs shoes short of up to four more of the pair's rank


@lru_cache(maxsize=4096)
def legal_moves(
    rules: Rules, ranks: tuple[int, ...], upcard: int, hands: int = 1
) -> tuple[str, ...]:
    """The engine's moves for one of a seat's `hands`, with a surrender that comes before the peek.

    A hand that is not asked stands.
    """
    stake, (up,) = Stake(cards_of(ranks), 1, split=hands > 1), cards_of([upcard])
    options = hand_options(rules, stake, up, hands, spare=1) + early_options(rules, stake, up)[1:]
    return tuple(option.type for option in options) or ("stand",)


def asked_before_the_peek(rules: Rules, ranks: Sequence[int], upcard: int) -> bool:
    """Whether this unsplit hand may surrender while the dealer has yet to look for a natural."""
    return bool(early_options(rules, Stake(cards_of(ranks), 1), *cards_of([upcard])))


def most_hands(rules: Rules, rank: int) -> int:
    """How many hands a pair may be split into."""
    return rules.max_hands if "split" in legal_moves(rules, (rank, rank), TEN, 2) else 2


def ways_to_hold(shoe: Sequence[float], first: int, second: int) -> float:
    if first == second:
        return shoe[first] * (shoe[first] - 1)
    return 2 * shoe[first] * shoe[second]


class Against:
    """Hands against `upcard`, from a shoe that lacks it but still holds the hand's cards.

    Where the dealer peeks, a value leaves out the bet that a natural takes. So it is the value
    after the peek times the chance of no natural, and an early surrender counts the half bet that
    it saves. Only `start` and the hands that grow from it are worked out. An average shoe may hold
    fractions of cards.
    """

    def __init__(
        self, rules: Rules, upcard: int, shoe: Sequence[float], start: Sequence[int] = ()
    ) -> None:
        self.rules, self.upcard, self.shoe = rules, upcard, shoe
        self._hole = {ACE: TEN, TEN: ACE}.get(upcard, -1)
        self._tree = draw_tree(rules.dealer_hits_soft_17, upcard)
        self._charlies = first_charlie(rules.charlie)
        self._pays, self._added_pays = _pays(rules, added=False), _pays(rules, added=True)
        # Only an unpeeked natural that takes original bets only tells a split's hands apart.
        self._first_differs = self._hole >= 0 and not np.array_equal(self._pays, self._added_pays)
        self._plan = np.where((TOTAL < 21) | rules.hit_on_21, BEST, STAND).astype(np.uint8)
        self._start = start
        self._splits: dict[tuple[int, int, int], float] = {}  # each takes several solves
        self._values = self._solve(self._pays, shoe, self._plan, start)

    def natural_chance(self, ranks: Sequence[int]) -> float:
        if self._hole < 0:
            return 0.0
        return (self.shoe[self._hole] - ranks.count(self._hole)) / (sum(self.shoe) - len(ranks))

    def value(self, move: str, ranks: Sequence[int], hands: int = 1, waiting: int = 0) -> float:
        """One of a seat's `hands`, of which `waiting` have yet to get their second card."""
        if move == "split":
            if (pair := (ranks[0], hands, waiting)) not in self._splits:
                self._splits[pair] = self._split(*pair)
            return self._splits[pair]
        if move == "surrender":
            usual, natural = surrender_pays(self.rules)
            return self._unless_natural(ranks, usual, natural + self.rules.dealer_peeks)
        if hands == 1 and sorted(ranks) == [ACE, TEN]:
            tie = 0 if self.rules.dealer_peeks else two_naturals_pay(self.rules)
            return self._unless_natural(ranks, float(natural_payout(self.rules)), tie)
        is_added = self._first_differs and hands > waiting + 1
        values = self._added_values if is_added else self._values
        return float(values[place_of(ranks), _COLUMNS[move]])

    def each_hand(self, move: str) -> np.ndarray:
        """The value of standing, hitting or doubling for each of HANDS, as an unsplit hand."""
        return self._values[:, _COLUMNS[move]]

    def dealt_value(self, ranks: tuple[int, int]) -> float:
        """What two cards are worth when well played, before the dealer peeks."""
        best = max(self.value(move, ranks) for move in legal_moves(self.rules, ranks, self.upcard))
        if not self.rules.dealer_peeks:
            return best
        lost = two_naturals_pay(self.rules) if ranks == (ACE, TEN) else -1
        return best + self._unless_natural(ranks, 0, lost)

    def _unless_natural(self, ranks: Sequence[int], usual: float, otherwise: float) -> float:
        chance = self.natural_chance(ranks)
        return float((1 - chance) * usual + chance * otherwise)

    @cached_property
    def _added_values(self) -> np.ndarray:
        return self._solve(self._added_pays, self.shoe, self._plan, self._start)

    def _solve(
        self, pays: np.ndarray, shoe: Sequence[float], plan: np.ndarray, start: Sequence[int]
    ) -> np.ndarray:
        counts = np.array(shoe, float)
        return solve(self._tree, pays, self._hole, counts, plan, place_of(start), self._charlies)

    def _split(self, rank: int, hands: int, waiting: int) -> float:
        # A resplit uses up a hand that those waiting might have had, and is charged for it.
        left = most_hands(self.rules, rank) - hands
        weights = _split_weights(waiting + 2, left - 1) - _split_weights(waiting, left)
        plan = self._plan_after_split(rank)
        if not self._first_differs or hands > waiting + 1:
            return self._weigh(self._added_pays, rank, plan, weights)
        first = _first_hand_weights(left - 1)
        added = self._weigh(self._added_pays, rank, plan, weights - first)
        return added + self._weigh(self._pays, rank, plan, first)

    def _weigh(self, pays: np.ndarray, rank: int, plan: np.ndarray, weights: np.ndarray) -> float:
        shoe = list(self.shoe)
        shoe[rank] -= 1
        value, chance, one, pair = 0.0, 1.0, place_of([rank]), place_of([rank, rank])
        for any_card, pair_card in weights.tolist():
            unseen = sum(shoe) - 1
            if unseen < 2 or not chance:
                break
            pairs_again = (shoe[rank] - 1) / unseen
            if any_card or pair_card:
                values = self._solve(pays, shoe, plan, [rank])
                value += chance * any_card * values[one, PLAYED]
                value += chance * pair_card * pairs_again * values[pair, PLAYED]
            chance *= pairs_again
            shoe[rank] -= 1
        return float(value)

    def _plan_after_split(self, rank: int, margin: float = 0) -> np.ndarray:
        """Each hand does as the same cards would unsplit, drawing where that gains `margin`."""
        values = self._values
        hits = (values[:, HIT] > values[:, STAND] + margin) & (self._plan == BEST)
        plan = np.where(hits, HIT, STAND).astype(np.uint8)
        one = place_of([rank])
        plan[one] = HIT
        for second, hand in enumerate(AFTER[one].tolist()):
            moves = legal_moves(self.rules, (rank, second), self.upcard, 2)
            if "hit" not in moves or TOTAL[hand] == 21:
                plan[hand] = STAND
            elif "double" in moves and values[hand, DOUBLE] > values[hand, PLAYED] + margin:
                plan[hand] = DOUBLE
        return plan


@lru_cache(maxsize=128)
def _pays(rules: Rules, added: bool) -> np.ndarray:
    pays = hand_pays(rules, added).copy()
    if rules.dealer_peeks:
        pays[..., NATURAL] = 0
    return pays


def _first_hand_weights(splits_left: int) -> np.ndarray:
    """The first hand's part in `_split_weights`. It stays the first however often it is resplit."""
    weights = np.zeros((_MOST_DRAWN, 2))
    weights[: splits_left + 1, 0] = 1
    weights[:splits_left, 1] = -1
    return weights


@cache
def _split_weights(waiting: int, splits_left: int) -> np.ndarray:
    """The value of `waiting` one-card hands, as a sum over shoes with 0, 1, 2... pair cards gone.

    Cards that other hands draw change no expectation, except that the resplits reveal whether
    each second card was a pair card. "Not a pair card" is "any card" less "a pair card", so
    only two values are needed from each shoe: a hand that draws any second card, and the part of
    that in which it draws a pair card. These are their multiples, a row for each shoe.
    """
    weights = np.zeros((_MOST_DRAWN, 2))
    if waiting == 0 or splits_left <= 0:
        weights[0, 0] = waiting
        return weights
    resplit = _split_weights(waiting + 1, splits_left - 1)
    others = _split_weights(waiting - 1, splits_left)
    weights[0] = 1, -1
    weights += others
    weights[1:] += (resplit - others)[:-1]
    return weights
