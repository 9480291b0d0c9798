import numpy as np
import pytest

from holecard import odds
from holecard.odds.holdem.holdings import BITS
from holecard.odds.holdem.ranges import parse_range
from holecard.solver import Sizes, Spot, solve
from holecard.solver.quick.options import CALL, CHECK, FOLD, Move
from holecard.solver.quick.products import times
from holecard.solver.quick.sizes import depth_of
from holecard.solver.quick.sketch import Grain
from holecard.solver.quick.street import method_for, opened, solve_line

CALLER = "22-TT,A2s-AJs,K9s+,Q9s+,J9s+,T8s+,97s+,86s+,75s+,65s,A9o-AQo,KJo+,QJo"
RAISER = "22+,A2s+,K9s+,Q9s+,J9s+,T9s,98s,ATo+,KJo+,QJo"
GRAIN = Grain(classes=128, rivers=48, iterations=200)


def ranges(*texts):
    return np.array([parse_range(text) for text in texts], float)


def over(text, numbers):
    return numbers @ parse_range(text) / parse_range(text).sum()


def bet(total):
    return Move("raise_to", total)


def first_players_value(board, stack, menu):
    method = method_for(board.split(), GRAIN)._replace(menu=menu)
    held = ranges(CALLER, RAISER) * method.sketch.possible
    options = opened(method, 100, stack, 1, held).options
    weights = held[0] * ((BITS[:, None] & BITS == 0) @ held[1])
    return (options.strategy * options.values).sum(axis=0) @ weights / weights.sum()


def half_pot_or_all_in(betting):
    if not betting.owed:
        return [CHECK, bet(betting.pot // 2)]
    return [FOLD, CALL, *([bet(depth_of(betting))] if betting.raises() else [])]


def test_the_product_is_numpys():
    left, right = np.random.default_rng(1).random((2, 48, 48))
    assert times(left[:8, :5], right[:5]) == pytest.approx(left[:8, :5] @ right[:5], rel=1e-5)


@pytest.mark.parametrize(("stack", "bluffs", "calls"), [(100, 1 / 2, 1 / 2), (300, 3 / 4, 1 / 4)])
def test_nuts_or_air_against_a_bluff_catcher_play_as_theory_says(stack, bluffs, calls):
    board, held = ["2c", "2d", "7h", "8s", "3d"], ranges("AA,55", "JJ")
    lead, answer = solve_line(board, 100, stack, 1, held, [bet(stack)])
    assert over("AA", lead.strategy[-1]) > 0.98
    assert over("55", lead.strategy[-1]) == pytest.approx(bluffs, abs=0.03)
    assert over("JJ", answer.strategy[1]) == pytest.approx(calls, abs=0.03)
    assert over("JJ", answer.values[1]) == pytest.approx(0, abs=2)
    assert over("AA", lead.values[-1]) == pytest.approx(100 + calls * stack, rel=0.04)


@pytest.mark.parametrize("board", ["Ks 7s 2d", "9s 8s 6d 2c", "Qh Qd 5h 9c Jh"])
def test_with_no_betting_left_a_range_is_worth_its_equity(board):
    exact = odds.equity([CALLER, RAISER], board=board).shares[0]
    value = first_players_value(board, 1, lambda betting: [CHECK])
    assert value == pytest.approx(100 * exact, abs=0.6)


@pytest.mark.parametrize("board", ["Ks 7h 2d 9s", "9s 8s 6d 2c", "Qh Qd 5h 9c Jh"])
def test_a_range_is_worth_what_the_full_solver_finds(board):
    river = [Sizes(street="river", bets=["90%"])] if board.count(" ") == 3 else []
    sizes = {"bets": ["50%"], "raises": ["all-in"], "sizes": river}
    spot = Spot(board=board, oop=CALLER, ip=RAISER, pot=100, stack=300, **sizes)
    exact = solve(spot, accuracy=0.2, threads=1).ev[0]
    assert first_players_value(board, 300, half_pot_or_all_in) == pytest.approx(exact, abs=1.2)


def test_a_bet_of_any_size_is_weighed_and_changes_nothing_before_it():
    board, held = ["Ks", "7h", "2d"], ranges(CALLER, RAISER)
    small, large = (solve_line(board, 100, 900, 1, held, [CHECK, bet(size)]) for size in (7, 611))
    assert np.array_equal(small[0].strategy, large[0].strategy)
    assert bet(7) in small[1].moves and bet(611) in large[1].moves
    assert bet(7) not in large[1].moves
    assert over("55", small[2].strategy[0]) < 0.1 < 0.9 < over("55", large[2].strategy[0])


def test_a_bet_takes_the_place_of_a_usual_one_that_is_much_like_it():
    board, held = ["Ks", "7h", "2d"], ranges(CALLER, RAISER)
    options = solve_line(board, 100, 900, 1, held, [CHECK, bet(40)])[1]
    assert options.moves == (CHECK, bet(40), bet(75), bet(150))
    assert over(RAISER, options.strategy[1]) > 0.2


def test_a_hand_outside_the_range_is_played_well_too():
    board = ["Ks", "7h", "2d"]
    answer = solve_line(board, 100, 900, 1, ranges(CALLER, RAISER), [CHECK, bet(75)])[-1]
    assert answer.strategy.sum(axis=0) == pytest.approx(1)
    assert over("Kc7c", answer.strategy[0]) < 0.01 and over("Kc7c", answer.values[1]) > 100
    assert over("9c4h", answer.strategy[0]) > 0.99
