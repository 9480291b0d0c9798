import copy

import numpy as np
import pytest

from holecard.bots.bot import Choice
from holecard.bots.mix import Mix
from holecard.bots.probe.ledger import Ledger
from holecard.bots.probe.readers import Played
from holecard.bots.probe.worth import Question, Stakes, best_moves
from holecard.bots.spot import CALL, FOLD
from holecard.bots.strong.standing import possible
from holecard.odds.holdem.holdings import BITS, COUNT, place_of
from holecard.odds.holdem.ranking import CARD_NAMES

TURN = ("Ks", "7h", "2h", "Td")
APART = BITS[:, None] & BITS == 0
MIX = Mix(
    (FOLD, CALL, Choice("raise_to", 200)), np.random.default_rng(2).dirichlet([1, 1, 1], COUNT).T
)


def ledger_on(board):
    """With ranges that are far from even."""
    rng = np.random.default_rng(1)
    ledger = Ledger(rng.random(COUNT) ** 30, rng)
    ledger.probe = (rng.random(COUNT) < 0.1) * 1.0
    ledger.dealt(board, 0)
    return ledger


def assert_averages_zero(ledger, changes):
    """Each outcome is as likely as the pairs of holdings that lead to it are heavy."""
    lucks, weights = [], []
    for change in changes:
        change(after := copy.copy(ledger))
        lucks.append(after.luck)
        weights.append(after.bot @ APART[:, after.probe > 0].sum(axis=1))
    assert np.std(lucks) > 1
    assert np.average(lucks, weights=weights) == pytest.approx(0, abs=1e-9)


def test_the_luck_of_the_river_averages_zero():
    rivers = [(*TURN, card) for card in CARD_NAMES.values() if card not in TURN]
    assert_averages_zero(ledger_on(TURN), [lambda it, b=b: it.dealt(b, 100) for b in rivers])


def test_the_luck_of_the_bots_move_averages_zero():
    plays, stakes = map(Played, MIX.moves, [MIX] * 3, MIX.chances), Stakes(30, 90, 30)
    assert_averages_zero(
        ledger_on(TURN), [lambda it, p=p: it.bot_moved(p, stakes, 0) for p in plays]
    )


def test_the_luck_of_the_probes_move_averages_zero():
    moves, stakes, raises = (
        np.arange(COUNT) % 3,
        Stakes(30, 50, 30),
        [None, None, Question(Stakes(50, 90, 30), MIX)],
    )
    assert_averages_zero(
        ledger_on(TURN),
        [lambda it, m=m: it.probe_moved(moves, m, stakes, raises) for m in range(3)],
    )


def moves_on_the_river(stakes, raises, *holes, checked=None):
    ledger = ledger_on((*TURN, "3c"))
    moves = best_moves(
        possible((*TURN, "3c")) * 1.0, ledger.showdowns.edges, stakes, [checked, None, *raises]
    )
    return [moves[place_of(tuple(hole.split()))] for hole in holes]


def test_the_probe_calls_by_the_price():
    # Against any two cards, jack high wins about a sixth of the time.
    assert moves_on_the_river(Stakes(100, 110, 100), [], "Js 8c", "5c 4d") == [0, 1]
    assert moves_on_the_river(Stakes(100, 900, 100), [], "Js 8c", "Kc 4d") == [1, 0]


def test_the_probe_bluffs_the_size_that_is_folded_to_and_bets_for_value_the_one_that_is_called():
    folded, called = (Mix((move,), np.ones((1, COUNT))) for move in (FOLD, CALL))
    raises = [Question(Stakes(10, 20, 10), folded), Question(Stakes(10, 50, 10), called)]
    assert moves_on_the_river(Stakes(10, 10, 10), raises, "5c 4d", "Kc Kd") == [2, 3]


def test_the_probe_checks_a_strong_hand_to_a_bot_that_will_bet_and_would_have_folded():
    folded, bets = (Mix((move,), np.ones((1, COUNT))) for move in (FOLD, Choice("raise_to", 50)))
    raises, checked = [Question(Stakes(10, 20, 10), folded)], Question(Stakes(10, 10, 10), bets)
    assert moves_on_the_river(Stakes(10, 10, 10), raises, "5c 4d", "Kc Kd", checked=checked) == [
        2,
        0,
    ]
