import math

import numpy as np
import pytest

from holecard import odds
from holecard.blackjack import Rules
from holecard.odds.blackjack.counter import Habits
from holecard.odds.blackjack.outlook import Plans, outlook
from holecard.odds.blackjack.results import Simulation
from holecard.odds.blackjack.simulation import Simulator
from holecard.odds.blackjack.spreads import spread_of

GOOD = Rules(decks=1, penetration=0.6)


def test_n0_and_score_follow_from_the_win_and_the_deviation():
    winner, loser, even = (Simulation(10**8, 1, ev, 0, 3, 2, ()) for ev in (0.01, -0.01, 0))
    assert (winner.n0, winner.score) == pytest.approx((22_500, 1e6 / 22_500))
    assert winner.n0_error == pytest.approx(0.03 * 22_500, rel=0.001)
    assert (loser.n0, loser.score) == (winner.n0, -winner.score)
    assert (even.n0, even.score) == (None, 0)


def test_the_bankroll_for_a_risk_has_that_risk_and_kellys_is_13_5_percent():
    result = Simulation(10**8, 1, 0.01, 0, 3, 2, ())
    ahead = outlook(result, Plans(bankroll=900, session=22_500, per_hour=80, risk=0.05))
    assert result.risk_of_ruin(ahead.bankroll_for_risk) == pytest.approx(0.05)
    assert result.risk_of_ruin(900 / ahead.kelly_scale) == pytest.approx(math.exp(-2))
    assert ahead.won_per_hour == pytest.approx(1.6)
    assert ahead.session_ahead == pytest.approx(0.8413, abs=1e-4)  # one deviation, at N0


def test_19_trips_in_20_end_in_the_range():
    simulator = Simulator(Rules(), Habits(8), 1)
    low, high = outlook(simulator.run(5_000_000), Plans(200, 2000, 100, 0.05)).session_range
    ends = [simulator.session(player, 2000).sum() for player in range(100, 2100)]
    assert np.mean([low < end < high for end in ends]) == pytest.approx(0.95, abs=0.015)


def test_no_change_to_one_of_the_best_bets_raises_the_score():
    simulator = Simulator(Rules(), Habits("25-300"), 1)
    tally = simulator.tally(20_000_000)
    best = tally.best_bets(simulator.counter.spread)
    score, bets = tally.result(best).score, {count: best.bet(count) for count in tally.counts}
    assert (best.least, best.top) == (25, 300)
    assert score > tally.result(simulator.counter.spread).score
    for count, change in ((count, change) for count in range(5) for change in (-20, 20)):
        other = bets | {count: min(max(bets[count] + change, 25), 300)}
        assert tally.result(spread_of(other)).score <= score


def test_a_run_left_to_itself_stops_once_the_win_is_known_to_2_percent():
    one, two = (odds.simulate(GOOD, None, 1, spread=3, threads=threads) for threads in (1, 2))
    assert one == two
    assert one.rounds > 20_000_000
    assert 0.017 < one.standard_error / one.ev <= 0.02


def test_sitting_out_or_leaving_bad_shoes_gives_a_flat_bet_an_edge():
    flat, watching, leaving = (
        odds.simulate(Rules(), 10**7, 1, **habit) for habit in ({}, {"sit_out": 0}, {"leave": -1})
    )
    assert flat.ev < leaving.ev - 0.003
    assert watching.ev > 0.005
    assert all((row.bet == 0) == (row.true_count <= 0) for row in watching.by_true_count)
    played = sum(row.rounds for row in watching.by_true_count if row.bet)
    assert watching.average_bet == pytest.approx(played / watching.rounds)


def test_two_boxes_share_the_dealers_luck():
    one, two = (odds.simulate(Rules(), 2 * 10**6, 1, boxes=boxes) for boxes in (1, 2))
    assert two.average_bet == 2
    assert two.deviation**2 / 2 - one.deviation**2 == pytest.approx(0.48, abs=0.03)  # published


def test_side_bets_win_their_exact_values_and_stay_out_of_the_result():
    rules = Rules(side_bets=["perfect_pairs", "21+3"])
    result = odds.simulate(rules, 5 * 10**6, 1)
    assert result.ev == odds.simulate(Rules(), 5 * 10**6, 1).ev
    assert [side.name for side in result.side_bets] == list(rules.side_bets)
    for side in result.side_bets:
        assert abs(side.ev - odds.side_bet_ev(rules, side.name)) < 3 * side.standard_error < 0.01


@pytest.mark.parametrize("changes", [{"surrender": "early"}, {"charlie": 5}])
def test_a_rarer_rule_earns_its_exact_edge(changes):
    rules = Rules(penetration=0, **changes)
    result = odds.simulate(rules, 20_000_000, seed=1)
    assert abs(odds.round_ev(rules) - result.ev) < 3 * result.standard_error


def test_a_player_who_never_plays_wins_nothing():
    result = odds.simulate(Rules(), 1000, 1, sit_out=99)
    assert (result.ev, result.deviation, result.n0, result.risk_of_ruin(1)) == (0, 0, None, 0)
