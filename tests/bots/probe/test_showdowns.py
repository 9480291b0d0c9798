import numpy as np
import pytest

from holecard import odds
from holecard.bots.probe.showdowns import Showdowns, meetings, starting_edges
from holecard.bots.strong.standing import possible
from holecard.odds.holdem.holdings import place_of
from holecard.odds.holdem.ranges import FULL_WEIGHT, parse_range

RANGE = "TT+,AQs+,KJo:0.5,76s"


def equity_by(edges, hole, board):
    weights = parse_range(RANGE) / FULL_WEIGHT * (possible(board) if board else 1)
    row = place_of(tuple(hole.split()))
    return (1 + edges(weights)[row] / meetings(weights)[row]) / 2


def true_equity(hole, board):
    return odds.equity([hole.replace(" ", ""), RANGE], board="".join(board)).shares[0]


@pytest.mark.parametrize("board", ["Ks 7h 2h Td", "Ks 7h 2h Td Qh", "Ks Kh Kd Kc 2c"])
@pytest.mark.parametrize("hole", ["Ah Jh", "Ac Qd", "6c 5c"])
def test_the_turn_and_river_are_exact_with_ties_and_shared_cards(hole, board):
    board = tuple(board.split())
    edges = Showdowns(board, 1, np.random.default_rng(1)).edges
    assert equity_by(edges, hole, board) == pytest.approx(true_equity(hole, board))


@pytest.mark.parametrize("board", [(), ("Ks", "7h", "2h")])
def test_a_sample_of_runouts_nears_the_exact_equity(board):
    edges = Showdowns(board, 4000, np.random.default_rng(1)).edges
    assert equity_by(edges, "Ah Jh", board) == pytest.approx(true_equity("Ah Jh", board), abs=0.015)


def test_starting_hands_are_exact():
    assert equity_by(starting_edges, "Ah Jh", ()) == pytest.approx(true_equity("Ah Jh", ()))
