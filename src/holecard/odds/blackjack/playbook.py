"""The rules and a chart as a machine that reads cards, filled in by asking the engine.

A hand that is still drawing steps from state to state by a table, a card at a time, and a hand
that has ended stays as it is. So the simulator can step ahead blindly, with no branch to guess.
"""

from typing import NamedTuple

import numpy as np

from holecard.blackjack.rules import Rules
from holecard.odds.blackjack import dealer
from holecard.odds.blackjack.chart import Chart
from holecard.odds.blackjack.shoe import ACE, TEN, rank_of
from holecard.odds.blackjack.upcard import legal_moves

# A hand ends in the state of its total, plus DOUBLED if it was, or else in one of these.
BUST, NATURAL, SURRENDERED, SPLIT, DOUBLED = 22, 23, 24, 25, 32
# From here on states come in blocks, one for each way of drawing. Within a block, a hand's place
# is the sum of its cards with aces as 1, plus _HAS_ACE if it holds one.
DRAWING = 64
_DOUBLING, _DEALING, _HITTING = 1, 2, 3  # and a block of hitting for each further upcard
_HAS_ACE = 32
# States are kept multiplied by this, which makes a step a single look-up.
ROW = 16
# Results are in half bets, with this added where a natural is to be paid.
PAID_NATURAL = 36

_ACES, _HARD = np.divmod(np.arange(DRAWING), _HAS_ACE)
_SOFT = (_ACES == 1) & (_HARD <= 11)
_TOTALS = np.minimum(_HARD + 10 * _SOFT, BUST)
_RANKS = np.arange(10)
_AFTER = np.minimum(_HARD[:, None] + _RANKS + 1, BUST) + _HAS_ACE * (
    _ACES[:, None] | (_RANKS == ACE)
)
_TWO_CARDS = _AFTER[_AFTER[0]]


class Playbook(NamedTuple):
    openings: np.ndarray  # [splits so far, upcard, first card, second card]: the hand's state
    dealers: np.ndarray  # [upcard, hole card]: the dealer's state
    steps: np.ndarray  # [state + card]: the next state
    contested: np.ndarray  # [a hand's end]: whether the dealer must play on
    pays: np.ndarray  # [a hand's end, the dealer's end]: the result
    peeks: bool


def make_playbook(rules: Rules, chart: Chart) -> Playbook:
    dealing = _entries(_DEALING, _dealer_draws(rules))
    hitting = [_entries(_HITTING + up, hits) for up, hits in enumerate(_hits(rules, chart))]
    steps = np.zeros((_HITTING + 10, DRAWING, ROW), np.uint16)
    steps[0] = np.arange(DRAWING)[:, None]
    steps[1:, :, :10] = [ends[_AFTER] for ends in (_TOTALS + DOUBLED, dealing, *hitting)]
    dealers = dealing[_TWO_CARDS].astype(np.uint16)
    dealers[ACE, TEN] = dealers[TEN, ACE] = NATURAL
    return Playbook(
        openings=_openings(rules, chart) * ROW,
        dealers=dealers * ROW,
        steps=steps.ravel() * ROW,
        contested=np.arange(DRAWING) % DOUBLED < BUST,
        pays=_pays(rules),
        peeks=rules.dealer_peeks,
    )


def _entries(block: int, draws: np.ndarray) -> np.ndarray:
    """The state for a hand at each place: in this block if it draws again, or else its end."""
    return np.where(draws, block * DRAWING + np.arange(DRAWING), _TOTALS)


def _dealer_draws(rules: Rules) -> np.ndarray:
    hands = zip(np.maximum(_HARD, 2).tolist(), (_ACES == 1).tolist(), strict=True)
    return np.array([dealer.draws_on(rules.dealer_hits_soft_17, *hand)[0] for hand in hands])


def _hits(rules: Rules, chart: Chart) -> np.ndarray:
    """Whether three or more cards take another, by upcard and place."""
    hits = np.zeros((10, DRAWING), bool)
    for place in np.flatnonzero((_HARD >= 3) & (_TOTALS >= 4) & (_TOTALS < BUST)):
        ranks = tuple(map(rank_of, dealer.example(int(_TOTALS[place]), _SOFT[place])))
        legal = {"hit", "stand"}.intersection(legal_moves(rules, ranks, TEN))
        hits[:, place] = [move == "hit" for move in chart.choices(ranks, legal, paired=False)]
    return hits


def _openings(rules: Rules, chart: Chart) -> np.ndarray:
    states = np.zeros((rules.max_hands, 10, 10, 10), np.uint16)
    for splits, first, second in np.ndindex(rules.max_hands, 10, 10):
        moves = chart.choices((first, second), legal_moves(rules, (first, second), TEN, splits + 1))
        place = int(_TWO_CARDS[first, second])
        states[splits, :, first, second] = [_opening(m, up, place) for up, m in enumerate(moves)]
    states[0, :, ACE, TEN] = states[0, :, TEN, ACE] = NATURAL
    return states


def _opening(move: str, upcard: int, place: int) -> int:
    if move in ("hit", "double"):
        return (_HITTING + upcard if move == "hit" else _DOUBLING) * DRAWING + place
    return {"split": SPLIT, "surrender": SURRENDERED}.get(move) or int(_TOTALS[place])


def _pays(rules: Rules) -> np.ndarray:
    pays = np.zeros((DRAWING, NATURAL + 1), np.int8)
    pays[: BUST + 1, 17:] = 2 * dealer.payoffs(rules.ties)
    pays[DOUBLED:] = 2 * pays[:DOUBLED]
    pays[NATURAL], pays[SURRENDERED] = PAID_NATURAL, -1
    pays[NATURAL, NATURAL] = 2 * dealer.two_naturals_pay(rules)
    pays[SURRENDERED, NATURAL] = pays[BUST, NATURAL]
    return pays
