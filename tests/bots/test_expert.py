from itertools import combinations

import numpy as np
import pytest

from holecard.bots.bot import Choice
from holecard.bots.expert import reading
from holecard.bots.probe.run import probe
from holecard.odds.holdem.ranges import parse_range
from tests.bots.spots import bot, spot

BOARD = "Ah Kh 9h 8c 3d"
TO_THE_RIVER = "23 c | x x | x x |"


def chance(view, hands, kind):
    mix, weights = bot("expert").mix(view), parse_range(hands)
    rows = [move.type == kind for move in mix.moves]
    return mix.chances[rows].sum(axis=0) @ weights / weights.sum()


def test_its_probabilities_depend_on_neither_its_cards_nor_what_it_has_played():
    first = bot("expert").mix(spot("Qc Qd", "31 c | x 44", board=BOARD))
    reading._point.cache_clear()
    second = bot("expert", 2).mix(spot("7s 2s", "31 c | x 44", board=BOARD))
    assert first.moves == second.moves and np.array_equal(first.chances, second.chances)
    assert first.chances.sum(axis=0) == pytest.approx(1)


def test_it_mixes_its_play_as_often_as_it_says():
    view = spot("Qc Qd", TO_THE_RIVER, board=BOARD)
    holes = [f"{high}s {low}s" for high, low in combinations("AKQJT98765432", 2)]
    bets = {hole: chance(view, hole.replace(" ", ""), "raise_to") for hole in holes}
    hole = min(bets, key=lambda hole: abs(bets[hole] - 0.5))
    assert 0.2 < bets[hole] < 0.8
    player, view = bot("expert"), spot(hole, TO_THE_RIVER, board=BOARD)
    made = [player.act(view).type == "raise_to" for _ in range(400)]
    assert np.mean(made) == pytest.approx(bets[hole], abs=0.08)


def test_it_calls_a_river_bet_less_often_the_larger_it_is():
    views = [spot("Qc Qd", f"{TO_THE_RIVER} x {size}", board=BOARD) for size in (10, 41, 177, 977)]
    folds = [chance(view, "K2s-K7s,Q9o,J9o,T9o,JTo", "fold") for view in views]
    assert folds == sorted(folds) and folds[0] < 0.3 < 0.8 < folds[-1]
    assert all(chance(view, "QhJh", "fold") == 0 for view in views)


def test_it_calls_an_all_in_with_more_hands_the_shorter_the_stacks():
    stacks = (30, 100, 330, 1000, 20_000)
    calls = [chance(spot("Qc Qd", str(stack), stack=stack), "random", "call") for stack in stacks]
    assert calls == sorted(calls, reverse=True) and calls[0] > 0.8 and 0 < calls[-1] < 0.02


@pytest.mark.parametrize(
    ("moves", "how"),
    [
        ("25 f f c f c | 40 c", {"players": 6, "seat": 5}),
        ("c c c c", {"players": 6}),
        ("30", {"rules": "duel", "seat": 1}),
    ],
)
def test_it_leaves_to_strong_what_it_cannot_solve(moves, how):
    view = spot("Qc Qd", moves, board=BOARD, **how)
    assert bot("expert").act(view) == bot("strong").act(view)


def test_it_solves_a_pot_that_two_of_six_contest():
    view = spot("Qh Jh", "f f f 25 f c | x 30", board=BOARD, players=6, seat=1)
    assert chance(view, "QhJh", "fold") == 0 and chance(view, "5c4c", "fold") > 0.8
    assert bot("expert").act(view) != Choice("fold")


def test_the_probe_wins_less_from_it_than_from_a_bot_that_always_folds():
    *_, found = probe("expert", hands=50, seed=1, street="turn")
    assert found.bb_per_100 + found.margin < 75
