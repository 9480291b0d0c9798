import csv
import tracemalloc

import pytest
from msgspec.structs import replace
from pytest import approx

from holecard import InvalidInput, odds, solver
from holecard.solver import Lock, Sizes, Spot
from holecard.solver.solving import solve_in_steps
from tests.solver.by_hand import Audit
from tests.solver.spots import POLAR, RIVER, TURN

FLOP = Spot(
    board="Jh7h2h",
    oop="JJ,AKs,T9s",
    ip="QQ,AJs:0.5",
    pot=60,
    stack=90,
    bets=["allin"],
    sizes=[Sizes(street="river", bets=[]), Sizes(street="turn", player="ip", bets=[])],
)
LOPSIDED = replace(TURN, board="Ks8s3s2s", oop="AhAd,AsKd,QQ:0.3,76s", ip="AKo,JJ,8h8c:0.5")
SPOTS = "flop-monotone flop-three-bet river-polar river-rounding river-wide turn-shove"


@pytest.mark.parametrize("name", [*SPOTS.split(), "turn-weights", "turn-wide"])
def test_the_value_is_the_peers(name, reference):
    with (reference / "solver" / "expected.csv").open() as file:
        (row,) = (row for row in csv.DictReader(file) if row["spot"] == f"{name}.toml")
    spot = solver.read_spot(reference / "solver" / row["spot"])
    accuracy = 0.5 if name.startswith("flop") else 0.1
    solution = solver.solve(spot, accuracy)
    assert solution.exploitability <= accuracy
    slack = 2 * (solution.exploitability + float(row["exploitability"])) * spot.pot / 100
    assert solution.ev == approx((float(row["ev_oop"]), float(row["ev_ip"])), abs=slack)


def test_a_polar_range_bluffs_a_third_of_its_bets_and_is_called_half_the_time():
    solution = solver.solve(POLAR, accuracy=0.002)
    assert solution.ev == approx((450 / 7, 250 / 7), abs=0.005)
    assert solution.node().frequencies == approx({"check": 5 / 14, "bet 100": 9 / 14}, abs=0.001)
    assert solution.node("bet 100").frequencies == approx({"fold": 0.5, "call": 0.5}, abs=0.001)
    hands = solution.node().hands("oop")
    assert hands["AsAh"].values == approx((100, 150), abs=0.1)
    assert hands["9s8s"].values == approx((0, 0), abs=0.1)


@pytest.mark.parametrize(
    ("spot", "accuracy"),
    [(RIVER, 0.5), (RIVER, 0.02), (TURN, 1), (LOPSIDED, 3), (FLOP, 1)],
    ids=["river", "fine", "turn", "lopsided", "flop"],
)
def test_the_figures_are_those_of_every_pair_of_hands_on_every_card(spot, accuracy):
    solution = solver.solve(spot, accuracy)
    audit = Audit(solution)
    assert audit.ev(0) == approx(solution.ev[0], abs=1e-3)
    assert audit.exploitability() == approx(solution.exploitability, abs=1e-3)
    assert 0 < solution.exploitability <= accuracy


@pytest.mark.parametrize("river", ["Ad", "As", "Qc", "Qh"])
@pytest.mark.parametrize("hero", [0, 1])
def test_each_hands_value_deep_in_the_tree_is_what_it_takes_from_there_on(river, hero):
    solution = solver.solve(TURN)
    audit, player = Audit(solution), ("oop", "ip")[hero]
    node = solution.node("check", "bet 60", "call", river, "check")
    rivals = node.hands(("ip", "oop")[hero])
    reach = [rivals[name].weight if name in rivals else 0 for name in audit.names[1 - hero]]
    sums, met = audit.values(hero, reach, node.line), audit.meetings(hero, node.board) @ reach
    right = {name: sums[n] / met[n] + 60 for n, name in enumerate(audit.names[hero]) if met[n]}
    assert {name: hand.value for name, hand in node.hands(player).items()} == approx(
        right, abs=0.02
    )


def test_with_no_betting_the_value_is_the_equity():
    spot = replace(FLOP, oop="22+,AKs:0.5", ip="KhQh,T9s,AJo", bets=[], sizes=[])
    equity = odds.equity([spot.oop, spot.ip], board=spot.board).shares
    assert solver.solve(spot).ev == approx([60 * share for share in equity], abs=1e-3)


def test_suits_that_are_alike_are_solved_once():
    alike, apart = (replace(TURN, board="Ks8s3s2s", oop=oop) for oop in ("AA,QQ", "AA,QQ,7h6d"))
    assert solver.memory_needed(alike, threads=1) < 0.7 * solver.memory_needed(apart, threads=1)
    solution = solver.solve(alike)
    hearts, clubs = (solution.node("check", "check", card).hands("oop") for card in ("Jh", "Jc"))
    assert hearts["AsAh"].strategy == clubs["AsAc"].strategy
    assert hearts["AsAc"].strategy == clubs["AsAh"].strategy


@pytest.mark.parametrize("spot", [TURN, replace(FLOP, sizes=[])], ids=["turn", "flop"])
def test_threads_change_no_figure(spot):
    one, *more = (solver.solve(spot, threads=threads) for threads in (1, 2, 5))
    for other in more:
        assert (other.ev, other.exploitability) == (one.ev, one.exploitability)
        assert other.node("check").hands("ip") == one.node("check").hands("ip")


def test_a_locked_player_who_folds_too_often_is_always_bluffed():
    lock = Lock(at=["bet 100"], strategy={"fold": "JJ:0.7", "call": "JJ:0.3"})
    solution = solver.solve(replace(POLAR, locks=[lock]), accuracy=0.01)
    assert solution.node("bet 100").frequencies == approx({"fold": 0.7, "call": 0.3})
    assert solution.node().frequencies["bet 100"] == approx(1, abs=0.001)
    assert solution.ev[0] == approx((6 * 130 + 8 * 40) / 14, abs=0.02)


def test_hands_that_a_lock_leaves_out_play_freely():
    solution = solver.solve(replace(POLAR, locks=[Lock(strategy={"check": "65s"})]), 0.1)
    hands = solution.node().hands("oop")
    assert hands["6s5s"].strategy == approx((1, 0), abs=1e-6)
    assert sum(hands[f"9{suit}8{suit}"].strategy[1] for suit in "cdhs") == approx(3, abs=0.05)


def test_a_lock_after_one_card_leaves_the_card_of_an_equivalent_suit_free():
    line = ["check", "check", "2h"]
    solution = solver.solve(replace(TURN, locks=[Lock(at=line, strategy={"bet 60": "random"})]))
    assert solution.node(*line).frequencies["bet 60"] == approx(1)
    assert solution.node("check", "check", "2c").frequencies["bet 60"] < 0.95
    assert Audit(solution).ev(0) == approx(solution.ev[0], abs=1e-3)


def test_a_solve_that_is_stopped_gives_what_it_has_and_how_good_that_is():
    told = []
    solution = solve_in_steps(RIVER, 0.5, None, None, told.append, lambda: len(told) == 2)
    assert [step.iterations for step in told] == [1, 2, 3]
    assert solution.iterations == 3
    assert 5 < solution.exploitability == told[-1].exploitability
    assert Audit(solution).exploitability() == approx(solution.exploitability, abs=1e-3)


def test_progress_never_goes_back_and_ends_whole():
    shares = []
    solver.solve(RIVER, 0.01, progress=shares.append)
    assert shares == sorted(shares)
    assert (shares[0] > 0, shares[-2] < 1, shares[-1]) == (True, True, 1)


@pytest.mark.parametrize("accuracy", [50, 0.05])
def test_the_memory_foretold_is_what_is_taken(accuracy):
    spot = replace(TURN, board="Ks8d3c2h", oop="30%", ip="20%", stack=500, raises=["60%"])
    solver.solve(spot, accuracy, stop=lambda: True)
    tracemalloc.start()
    solver.solve(spot, accuracy, threads=2, stop=lambda: True)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak == approx(solver.memory_needed(spot, accuracy, threads=2), rel=0.03)


def test_a_tree_past_the_memory_allowed_is_refused():
    needed = solver.memory_needed(TURN)
    assert solver.solve(TURN, memory=needed).iterations
    with pytest.raises(InvalidInput, match=r"needs 0\.\d MB") as refusal:
        solver.solve(TURN, memory=needed - 1)
    assert refusal.value.code == "too_large"


@pytest.mark.parametrize(
    "changes",
    [
        {"pot": 1, "stack": 1},
        {"pot": 10**14, "stack": 10**14},
        {"pot": 2, "stack": 100, "bets": ["50%", "allin"], "raises": ["300%"]},
        {"pot": 10, "stack": 10_000, "bets": ["50%", "allin"], "raises": ["300%"]},
        {"oop": "AsKs,AsQs:0.000001,76s:0.0001", "ip": "AsTs,AsJs,99:0.00001"},
    ],
    ids=str,
)
def test_spots_at_the_extremes_are_solved(changes):
    solution = solver.solve(replace(RIVER, **changes))
    assert solution.iterations < 20_000
    assert Audit(solution).exploitability() < 0.51


def test_a_deep_stack_is_solved_finely_without_stalling():
    spot = replace(RIVER, pot=100, stack=5000, bets=["75%", "allin"], raises=["allin"])
    told = []
    solution = solver.solve(spot, 0.1, progress=told.append, stop=lambda: len(told) > 3000)
    assert solution.exploitability <= 0.1


@pytest.mark.parametrize(
    "asked",
    [{"accuracy": 0}, {"accuracy": float("nan")}, {"threads": 0}, {"memory": "2G"}, {"stop": 1}],
    ids=str,
)
def test_a_bad_argument_is_named(asked):
    with pytest.raises(InvalidInput, match=next(iter(asked))):
        solver.solve(POLAR, **asked)
