"""The rules, a chart and its indices as a machine that reads cards, filled in by asking the engine.

A hand that is still drawing steps from state to state by a table, a card at a time, and any other
stays as it is. So the simulator can step ahead blindly, with no branch to guess.
"""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from holecard.blackjack.rules import Rules, natural_payout, surrenders_early
from holecard.odds.blackjack import dealer
from holecard.odds.blackjack.chart import Chart
from holecard.odds.blackjack.exact import insurance_value
from holecard.odds.blackjack.hands import HANDS
from holecard.odds.blackjack.indices import Indices
from holecard.odds.blackjack.shoe import ACE, TEN, cards_of
from holecard.odds.blackjack.upcard import asked_before_the_peek, legal_moves

# A hand ends in the state of its total, plus DOUBLED if it was, or else in one of these.
BUST, CHARLIE, NATURAL, SURRENDERED, SPLIT, DOUBLED = 22, 23, 24, 25, 26, 32
LOWEST_STAND, ENDS = 17, 64
# Then come the states in which a hand waits for the count, and from DRAWING on there is a block of
# ENDS states for each way of drawing. Within a block, a hand's place is the sum of its cards with
# aces as 1, plus _HAS_ACE if it holds one.
DRAWING = 48 * ENDS
_DOUBLING, _DEALING, _HITTING = 0, 1, 2  # and a block of hitting for each upcard and size of hand
_HAS_ACE = 32
# States are kept multiplied by this, which makes a step a single look-up.
ROW = 10
# Several cards are looked up as the digits of one number in this base, which is quick to make.
BASE = 16

_ACES, _HARD = np.divmod(np.arange(ENDS), _HAS_ACE)
_SOFT = (_ACES == 1) & (_HARD <= 11)
_TOTALS = np.minimum(_HARD + 10 * _SOFT, BUST)
_RANKS = np.arange(10)
_AFTER = np.minimum(_HARD[:, None] + _RANKS + 1, BUST) + _HAS_ACE * (
    _ACES[:, None] | (_RANKS == ACE)
)
_TWO_CARDS = _AFTER[_AFTER[0]]
_TEXT = tuple(map(str, cards_of(range(10))))


class Playbook(NamedTuple):
    """A `player` is 0 for the counter and 1 for the others. A `spot` is three digits: the upcard,
    the first card and the second."""

    early: np.ndarray  # [player, spot]: the state before the peek, or 0
    openings: np.ndarray  # [player, the splits so far as a digit before the spot]: the hand's state
    steps: np.ndarray  # [player, state + card]: the next state
    answers: np.ndarray  # [a waiting state less ENDS, the count's place]: the next state


class House(NamedTuple):
    """A hand's `end` is its state, plus ENDS * ROW if its bet was added for a split."""

    dealers: np.ndarray  # [the upcard and the hole card as two digits]: the dealer's state
    insurance: np.ndarray  # [likewise]: what it wins
    contested: np.ndarray  # [end]: whether the dealer must play on
    pays: np.ndarray  # [end + the dealer's end less LOWEST_STAND]
    bet: int  # the least on which every payout is whole
    ends_the_round: np.uint64  # the dealer's state that does, at the peek
    asks_early: bool


def make_house(rules: Rules) -> House:
    dealers, insurance = _dealing(rules)[_TWO_CARDS], np.zeros((10, 10))
    dealers[ACE, TEN] = dealers[TEN, ACE] = NATURAL
    insurance[ACE] = [insurance_value(hole) for hole in np.eye(10, dtype=int).tolist()]
    bet = 2 * natural_payout(rules).denominator
    pays = np.concatenate([_pays(rules, added) for added in (False, True)])
    return House(
        dealers=(_by_digits(dealers, 2) * ROW).astype(np.uint16),
        insurance=np.rint(bet * _by_digits(insurance, 2)).astype(np.int16),
        contested=(np.arange(2 * ENDS) % DOUBLED < BUST).repeat(ROW),
        pays=np.rint(bet * pays.ravel()).astype(np.int16),
        bet=bet,
        ends_the_round=np.uint64(NATURAL * ROW if rules.dealer_peeks else 0),
        asks_early=rules.dealer_peeks and surrenders_early(rules),
    )


def make_playbook(
    rules: Rules, chart: Chart, indices: Indices, counts: range, others: Chart | None
) -> Playbook:
    """The counter plays by `chart` and `indices`, and any `others` by their chart alone."""
    *own, answers = _Author(rules, chart, indices, counts).tables()
    theirs = _Author(rules, others, Indices(), counts).tables()[:-1] if others else own
    tables = *map(np.array, zip(own, theirs, strict=True)), answers
    return Playbook(*((table * ROW).astype(np.uint16) for table in tables))


class _Author:
    def __init__(self, rules: Rules, chart: Chart, indices: Indices, counts: range) -> None:
        self._rules, self._chart, self._indices, self._counts = rules, chart, indices, counts
        # The sizes of hand that draw. Without a Charlie, two cards stand for any number.
        self._sizes = range(2, rules.charlie or 3)
        self._waits: dict[tuple[int, ...], int] = {}

    def tables(self) -> tuple[np.ndarray, ...]:
        early, openings = self._first_moves()
        blocks = [_TOTALS + DOUBLED, _dealing(self._rules)]
        blocks += [self._after_a_hit(size, up) for size, up in product(self._sizes, range(10))]
        still = np.arange(DRAWING).repeat(ROW)
        steps = np.concatenate([still, *(states[_AFTER].ravel() for states in blocks)])
        answers = np.array([*self._waits], int).reshape(-1, len(self._counts))
        return _by_digits(early, 3), _by_digits(openings, 3), steps, answers

    def _first_moves(self) -> tuple[np.ndarray, np.ndarray]:
        rules, opening = self._rules, cache(self._state)
        early, openings = np.zeros((10, 10, 10), int), np.zeros((rules.max_hands, 10, 10, 10), int)
        for splits, upcard, first, second in np.ndindex(openings.shape):
            # After a split, the first card says whether these are split aces.
            ranks = (first, second) if splits else (min(first, second), max(first, second))
            legal = legal_moves(rules, ranks, upcard, splits + 1)
            if "surrender" in legal and asked_before_the_peek(rules, ranks, upcard):
                early[upcard, first, second] = opening(ranks, upcard, ("decline", "surrender"))
                legal = tuple(move for move in legal if move != "surrender")
            openings[splits, upcard, first, second] = opening(tuple(sorted(ranks)), upcard, legal)
        openings[0, :, ACE, TEN] = openings[0, :, TEN, ACE] = NATURAL
        return early, openings

    def _after_a_hit(self, size: int, upcard: int) -> np.ndarray:
        """The state at each place for a hand that had `size` cards."""
        if size + 1 == self._rules.charlie:
            return np.where(_TOTALS < BUST, CHARLIE, BUST)
        states = _TOTALS.copy()
        for place, ranks in _examples(size + 1 if self._rules.charlie else 0).items():
            states[place] = self._state(ranks, upcard, legal_moves(self._rules, ranks, upcard))
        return np.asarray(states)

    def _state(self, ranks: tuple[int, ...], upcard: int, legal: tuple[str, ...]) -> int:
        spot = self._chart, [_TEXT[rank] for rank in ranks], _TEXT[upcard], legal
        changes = {index.whole for index in self._indices.bearing_on(*spot).values()}
        starts = sorted({self._counts[0], *changes})
        states = [self._made(self._indices.move(*spot, at), ranks, upcard) for at in starts]
        if len(set(states)) == 1:
            return states[0]
        answers = np.repeat(states, np.diff([*starts, self._counts.stop]))
        return self._waits.setdefault(tuple(answers.tolist()), ENDS + len(self._waits))

    def _made(self, move: str, ranks: Sequence[int], upcard: int) -> int:
        place = _place(ranks)
        if move == "hit":
            size = len(ranks) - 2 if self._rules.charlie else 0
            return _drawing(_HITTING + 10 * size + upcard) + place
        if move == "double":
            return _drawing(_DOUBLING) + place
        return {"split": SPLIT, "surrender": SURRENDERED, "decline": 0}.get(move, _TOTALS[place])


def _by_digits(table: np.ndarray, cards: int) -> np.ndarray:
    """Its last axes are for so many cards."""
    return np.pad(table, [(0, 0)] * (table.ndim - cards) + [(0, BASE - 10)] * cards).ravel()


def _drawing(block: int) -> int:
    return DRAWING + block * ENDS


def _place(ranks: Sequence[int]) -> int:
    return sum(ranks) + len(ranks) + _HAS_ACE * (ACE in ranks)


@cache
def _examples(size: int) -> dict[int, tuple[int, ...]]:
    """A hand of so many cards for each place that has one. With 0, of three or more."""
    return {
        _place(hand): hand for hand in HANDS if len(hand) == size or (not size and len(hand) > 2)
    }


def _dealing(rules: Rules) -> np.ndarray:
    """The dealer's state at each place."""
    hands = zip(np.maximum(_HARD, 2).tolist(), (_ACES == 1).tolist(), strict=True)
    draws = [dealer.draws_on(rules.dealer_hits_soft_17, *hand)[0] for hand in hands]
    return np.where(draws, _drawing(_DEALING) + np.arange(ENDS), _TOTALS)


def _pays(rules: Rules, added: bool) -> np.ndarray:
    """What a bet of 1 wins."""
    endings = [*range(LOWEST_STAND, BUST + 1), NATURAL]
    pays = np.zeros((ENDS, LOWEST_STAND + ROW))
    for first, won in zip((0, DOUBLED), dealer.hand_pays(rules, added), strict=True):
        pays[first : first + len(won), endings] = won
    pays[NATURAL], pays[NATURAL, NATURAL] = natural_payout(rules), dealer.two_naturals_pay(rules)
    pays[SURRENDERED], pays[SURRENDERED, NATURAL] = dealer.surrender_pays(rules)
    return pays[:, LOWEST_STAND:]
