import math
from collections import Counter

import numpy as np
import pytest

from holecard import InvalidInput, odds
from holecard.blackjack import Rules
from holecard.odds.blackjack.chart import PAIR_LINES, TOTAL_LINES, Chart
from holecard.odds.blackjack.chartfile import write_chart
from holecard.odds.blackjack.counter import Habits
from holecard.odds.blackjack.simulation import Simulation, Simulator
from holecard.odds.blackjack.strategy import basic_chart
from tests.odds.blackjack.through_the_engine import BET, Replay

# It makes far more of the rare moves than good play does.
WILD = Chart(
    {
        line: ["Dh", "H", "Ds", "H", "S", "H", "Rh", "H", "Dh", "Rs"]
        if line[1] < 18 or line[0] == "soft"
        else ["S"] * 9 + ["H"]
        for line in TOTAL_LINES
    }
    | {line: ["P"] * 8 + ["Rp", "P"] for line in PAIR_LINES}
)


def play_alike(rules, chart, habits, rounds, tmp_path):
    """Returns how often each of the rarer events was met."""
    file, chart = tmp_path / "chart.csv", chart or basic_chart(rules)
    file.write_text(write_chart(chart))
    simulator, met = Simulator(rules, habits, 1, file), Counter()
    while met["rounds"] < rounds:
        score, shoe = simulator.play(met["shoes"], 200, shoes=1)
        replay = Replay(rules, chart, simulator.counter, shoe)
        assert simulator.winnings(score).tolist() == pytest.approx(replay.won)
        on_the_side = BET * score.sums[..., 3::2].sum(axis=(0, 1))
        assert on_the_side.tolist() == [replay.side_bets[name] for name in rules.side_bets]
        met += replay.met + Counter(rounds=len(replay.won), shoes=1)
    return met


@pytest.mark.parametrize(
    ("changes", "chart", "top", "rounds"),
    [
        ({}, None, 8, 15_000),
        (
            {"decks": 1, "penetration": 1, "dealer_peeks": False, "resplit_aces": True},
            WILD,
            4,
            8000,
        ),
        ({"hit_on_21": True, "hit_split_aces": True, "resplit_aces": True}, WILD, 1, 8000),
        ({"dealer_hits_soft_17": True, "double_on": "9-11", "max_hands": 3}, WILD, 1, 5000),
        ({"double_after_split": False, "max_hands": 2, "natural_pays": "6:5"}, WILD, 1, 3000),
        (
            {"ties": "dealer", "double_on": "none", "max_hands": 1, "surrender": "none"},
            None,
            1,
            3000,
        ),
        ({"decks": 1, "penetration": 0, "insurance": False}, None, 2, 1000),
    ],
)
def test_the_kernel_and_the_real_deal_settle_rounds_alike(changes, chart, top, rounds, tmp_path):
    rules = Rules(**changes)
    met = play_alike(rules, chart, Habits(top), rounds, tmp_path)
    assert (met["reserve"] > 50) == (rules.penetration == 1)


@pytest.mark.parametrize(
    ("changes", "chart", "habits", "events"),
    [
        ({}, None, Habits(8, indices=1000), ["index"]),
        ({"decks": 2}, None, Habits("25-300", "ko", 1000, sit_out=-6), ["index", "sat out"]),
        (
            {"decks": 2, "surrender": "early", "side_bets": ["perfect_pairs", "21+3"]},
            None,
            Habits(8, "halves", 1000, others=2, boxes=2, estimate="half", leave=-4, sit_out=-1),
            ["index", "early", "sat out"],
        ),
        (
            {"decks": 2, "charlie": 5, "surrender": "early_ten", "hit_on_21": True},
            None,
            Habits(8, "zen", 1000, estimate="whole"),
            ["index", "early", "charlie"],
        ),
        (
            {"dealer_peeks": False, "original_bets_only": True, "charlie": 6, "double_on": "9-12"},
            WILD,
            Habits(boxes=3),
            ["returned", "charlie"],
        ),
        ({"dealer_peeks": False, "surrender": "early", "double_on": "11"}, WILD, Habits(), []),
        (
            {"decks": 1, "penetration": 1, "side_bets": ["21+3"]},
            WILD,
            Habits(others=4, boxes=3),
            ["reserve"],
        ),
    ],
)
def test_they_agree_on_counts_indices_boxes_and_the_rarer_rules(
    changes, chart, habits, events, tmp_path
):
    rounds = 6000 // (habits.others + habits.boxes)
    met = play_alike(Rules(**changes), chart, habits, rounds, tmp_path)
    assert all(met[event] for event in events), met


def test_a_round_that_uses_up_the_discards_too_is_void(monkeypatch):
    simulator = Simulator(Rules(decks=1), Habits(others=4, boxes=3))
    fifteen = simulator.play(0, 0)[1]._replace(size=15, cut=0)
    monkeypatch.setattr(simulator, "_new_shoe", lambda: fifteen)
    assert simulator.session(0, 100).tolist() == [0] * 100


def test_a_seed_deals_the_cards_that_it_did_in_the_first_release():
    assert odds.simulate(Rules(), 5_000_000, seed=1).ev == pytest.approx(-0.0034531)


@pytest.mark.parametrize(
    ("changes", "cost"),
    [({}, 0.0001), ({"decks": 1, "ties": "dealer", "dealer_peeks": False}, 0.0008)],
)
def test_a_fresh_shoe_each_round_gives_the_exact_edge_less_the_charts_cost(changes, cost):
    rules = Rules(penetration=0, **changes)
    result = odds.simulate(rules, 20_000_000, seed=1)
    margin = 3 * result.standard_error
    assert -margin < odds.round_ev(rules) - result.ev < cost + margin
    assert [row.true_count for row in result.by_true_count] == [0]


def test_every_card_is_as_likely_in_every_place():
    simulator = Simulator(Rules(decks=1, penetration=1), Habits(), seed=2)
    shoes = np.array([simulator.play(stream, 30)[1].cards[:52] for stream in range(3000)])
    seen = np.array([np.bincount(place, minlength=10) for place in shoes.T])
    expected = 3000 * np.array([4] * 9 + [16]) / 52
    assert 350 < ((seen - expected) ** 2 / expected).sum() < 590  # chi-squared, about 468 ± 31


def test_a_seed_gives_the_same_result_on_any_number_of_threads():
    one, three = (odds.simulate(Rules(), 1_700_001, 5, spread=8, threads=n) for n in (1, 3))
    assert one == three
    assert one.rounds == sum(row.rounds for row in one.by_true_count) == 1_700_001
    assert odds.simulate(Rules(), 1_700_001, -5, spread=8).ev != one.ev


def test_a_run_with_no_seed_can_be_repeated_from_the_one_it_reports():
    result = odds.simulate(Rules(), 1000)
    assert odds.simulate(Rules(), 1000, result.seed) == result


def test_counting_turns_the_edge():
    flat, spread = (odds.simulate(Rules(), 10**7, 1, spread=top) for top in (1, 12))
    assert flat.ev < 0 < spread.ev - 3 * spread.standard_error
    assert flat.deviation == pytest.approx(1.14, abs=0.01)
    edge = {row.true_count: row.ev for row in flat.by_true_count}
    assert (edge[3] - edge[-3]) / 6 == pytest.approx(0.005, abs=0.0015)


@pytest.mark.parametrize(
    ("spread", "bets"), [(8, [1, 1, 2, 4, 6, 8, 8]), ([1, 3, 9], [1, 1, 3, 9, 9, 9, 9])]
)
def test_bets_rise_with_the_true_count(spread, bets):
    rows = odds.simulate(Rules(), 100_000, 1, spread=spread).by_true_count
    assert [row.bet for row in rows if 0 <= row.true_count <= 6] == bets


def test_the_standard_error_is_the_scatter_between_runs():
    simulator = Simulator(Rules(), Habits(8), 1)
    results = [Simulator(Rules(), Habits(8), seed).run(20_000) for seed in range(60)]
    scatter = np.std([result.ev for result in results])
    assert scatter == pytest.approx(simulator.run(20_000).standard_error, rel=0.25)


def test_the_risk_of_ruin_is_the_share_of_players_who_go_broke():
    simulator = Simulator(Rules(), Habits(4), 1)
    broke = [simulator.session(player, 3000).cumsum().min() <= -80 for player in range(1500)]
    risk = simulator.run(5_000_000).risk_of_ruin(80, rounds=3000)
    assert risk == pytest.approx(np.mean(broke), abs=0.04)


def test_the_risk_of_ruin_at_the_extremes():
    winner, loser = (Simulation(1, 1, ev, 0, 2, 1, ()) for ev in (0.01, -0.5))
    assert winner.risk_of_ruin(200) == pytest.approx(math.exp(-1))
    assert winner.risk_of_ruin(200, 10**12) == pytest.approx(math.exp(-1))
    assert loser.risk_of_ruin(10**6) == loser.risk_of_ruin(10**6, 10**7) == 1
    assert loser.risk_of_ruin(10**6, 100) == 0


def test_progress_is_told_the_rounds_done_and_can_stop_the_run():
    told = []

    def stop_soon(done):
        told.append(done)
        if len(told) == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        odds.simulate(Rules(), 10**12, 1, threads=2, progress=stop_soon)
    assert told == [told[0], 2 * told[0], 3 * told[0]]


@pytest.mark.parametrize(
    "bad",
    [
        {"rounds": 0},
        {"rounds": 1.5},
        {"rounds": 10**30},
        {"threads": 0},
        {"seed": "x"},
        {"spread": 0},
        {"spread": []},
        {"spread": [1, -2]},
        {"chart": "no such file.csv"},
        {"rules": "casino"},
        {"count": "nonesuch"},
        {"indices": -1},
        {"indices": True},
        {"indices": 1.5},
        {"indices": "no such file.csv"},
        {"boxes": 4},
        {"boxes": 3, "others": 5},
        {"estimate": "quarter"},
        {"sit_out": 0.5},
        {"leave": 10**6},
    ],
    ids=str,
)
def test_bad_input_is_refused(bad):
    with pytest.raises(InvalidInput):
        odds.simulate(**{"rules": Rules(), "rounds": 10} | bad)


@pytest.mark.parametrize("rounds", [200_000, 1_200_000])
def test_each_error_is_about_the_scatter_between_seeds(rounds):
    runs = [odds.simulate(Rules(), rounds, seed, spread=8) for seed in range(40)]
    even = [next(row for row in run.by_true_count if not row.true_count) for run in runs]
    for figures in (
        [(run.average_bet, run.average_bet_error) for run in runs],
        [(run.deviation, run.deviation_error) for run in runs],
        [(run.score, run.score_error) for run in runs],
        [(row.rounds / rounds, row.share_error) for row in even],
    ):
        values, errors = np.transpose(figures)
        assert errors.mean() == pytest.approx(values.std(ddof=1), rel=0.3)
