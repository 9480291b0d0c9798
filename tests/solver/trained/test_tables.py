import random

import numpy as np
import pytest

from benchmarks.preflop import first_decisions
from holecard import holdem
from holecard.holdem.terms import terms_under
from holecard.odds.holdem.holdings import COUNT
from holecard.odds.holdem.ranges import parse_range
from holecard.solver import push_fold
from holecard.solver.preflop.starts import DEALT, STARTS
from holecard.solver.quick.game import Game
from holecard.solver.quick.options import CALL, CHECK, FOLD, Move
from holecard.solver.quick.tree import Tree
from holecard.solver.trained import starting, tables, training
from holecard.solver.trained.lookup import opening

PLAIN = {"f": FOLD, "x": CHECK, "c": CALL}


def point(moves="", players=6, stack=10_000, **rules):
    """After moves such as "f 250 c", with blinds of 50 and 100."""
    rules = holdem.Rules(**{"small_blind": 50, "big_blind": 100, **rules})
    stacks = stack if isinstance(stack, list) else [stack] * players
    here = opening(terms_under(rules, stacks, len(stacks) - 1))
    for move in moves.split():
        _, here = here.play(PLAIN.get(move) or Move("raise_to", int(move)))
    return here


def stays(moves="", hands="random", **how):
    weights = parse_range(hands)
    return 1 - point(moves, **how).chart().options.strategy[0] @ weights / weights.sum()


def test_the_tables_are_small_and_all_there():
    assert tables.FILE.stat().st_size < 10**7
    for kind in tables.KINDS:
        table = tables.table_of(kind)
        parts = np.add.reduceat(table.strategy.astype(int), table.firsts[:-1])
        assert np.abs(parts - tables.PARTS).max() <= 2
        assert table.codes.max() == kind.depth * tables.BLIND


def test_training_again_gives_the_table_that_ships():
    kind = tables.Kind(2, 100, 0)
    again, shipped = training.train(kind, tables.sketch()), tables.table_of(kind)
    assert again.moves(0) == shipped.moves(0)
    assert again.values(0) @ DEALT == pytest.approx(shipped.values(0) @ DEALT, rel=0.02)
    assert again.strategy[:4] @ DEALT == pytest.approx(shipped.strategy[:4] @ DEALT, abs=2)


def test_a_few_flops_give_nearly_the_sketch_that_ships():
    few, shipped = starting.sketch_by_sampling(30, seed=2), tables.sketch()
    assert few.sight[:, : 2 * len(few.sight)] == pytest.approx(
        shipped.sight[:, : 2 * len(few.sight)]
    )
    assert np.median(np.abs(few.onward - shipped.onward).sum(axis=2)) < 0.25


@pytest.mark.parametrize("players", [2, 3])
def test_held_to_all_in_or_fold_the_training_finds_the_exact_solution(players):
    def menu(betting):
        return [FOLD, CALL if betting.price > 100 else Move("raise_to", 1000)]

    tree = Tree(point(players=players, stack=1000).betting, menu)
    game = Game(tree, tables.sketch(), np.ones((players, COUNT)))
    game.learn(300)
    strategy, values = (part[:, :STARTS] for part in game.by_class(0))
    exact = push_fold([10] * players)
    assert strategy[1] @ DEALT == pytest.approx(exact.push[0], abs=0.015)
    won = (strategy * values).sum(axis=0) @ DEALT / 100 - (0.5 if players == 2 else 0)
    assert won == pytest.approx(exact.ev[0], abs=0.01)


@pytest.mark.parametrize("stack", [1000, 3000, 10_000, 20_000])
def test_later_seats_and_antes_open_more_hands(stack):
    shares = [stays("f " * folds, players=9, stack=stack) for folds in (0, 3, 5, 6, 7)]
    assert shares == sorted(shares) and 0.08 < shares[0] < 0.17 and 0.3 < shares[3] < 0.55
    assert stays("f f f", stack=stack, big_blind_ante=100) > shares[3] + 0.03
    assert stays("", "AA", stack=stack) > 0.99 > 0.01 > stays("", "72o", stack=stack)


def test_a_small_table_is_a_full_one_after_folds():
    assert stays(players=4) == stays("f f f f f", players=9) == stays("f f f f f f", players=10)


def test_a_larger_raise_is_called_less_often():
    for line in ("{} f f", "f f f {} f"):
        shares = [stays(line.format(total)) for total in (200, 230, 300, 450)]
        assert shares == sorted(shares, reverse=True) and shares[0] > 1.25 * shares[-1]


@pytest.mark.parametrize(
    ("moves", "how", "fit"),
    [
        ("230", {}, "close"),
        ("350", {}, "scaled"),
        ("1100", {}, "loose"),
        ("", {"stack": 300_000}, "loose"),
        ("f f f 1100 f", {}, "close"),  # two are left, so it is solved afresh
        ("c c c c", {}, None),
        ("", {"straddle": 200}, None),
    ],
)
def test_a_chart_says_how_well_it_fits(moves, how, fit):
    chart = point(moves, **how).chart()
    assert (chart and chart.fit) == fit


def test_a_short_all_in_is_met_as_at_a_short_table():
    stacks = [10_000, 10_000, 1000, 10_000, 10_000, 10_000]
    assert stays("1000", stack=stacks) == stays("1000", stack=1000) > 1.5 * stays("10000")


def test_a_short_raiser_is_put_all_in_without_staking_a_deep_stack_against_those_behind():
    chart = point("200", stack=[10_000, 10_000, 1400, 10_000, 10_000, 10_000]).chart()
    assert chart.options.moves[-1] == Move("raise_to", 1400)


def test_moves_narrow_a_range_on_the_tables_and_off_them():
    aces, junk = parse_range("AA") > 0, parse_range("72o") > 0
    for moves, seat in (("230", 2), ("c c c c 900", 0)):
        weights = point(moves).ranges[seat]
        assert weights[aces].min() > 20 * weights[junk].max() > 0


@pytest.mark.parametrize("folds", range(4))
def test_a_limp_is_put_down_to_many_playable_hands_however_seldom_the_tables_make_it(folds):
    weights = point("f " * folds + "c").ranges[2 + folds]
    playable, junk = (weights[parse_range(hands) > 0].mean() for hands in ("T9s,KJo,55", "72o"))
    assert weights.sum() > 100 and playable > 3 * junk


@pytest.mark.parametrize("seed", range(25))
def test_any_betting_gives_legal_options_that_hold_the_move_made(seed):
    rng = random.Random(seed)
    stacks = [rng.choice([60, 130, 420, 1500, 9000, 70_000]) for _ in range(rng.randint(2, 9))]
    here = point(stack=stacks, ante=rng.choice([0, 0, 12]))
    while here.betting.turn() is not None:
        totals, stay = here.betting.raises(), CALL if here.betting.owed else CHECK
        raises = [Move("raise_to", total) for total in (*totals[:300:150], *totals[-1:])]
        move = rng.choice([FOLD, FOLD, stay, stay, *raises])
        chart, here = here.play(move)
        assert np.isfinite(here.ranges).all() and (here.ranges.max(axis=1) == 1).all()
        if chart:
            moves, strategy, values = chart.options
            assert moves[chart.played].action == move.action and len(set(moves)) == len(moves)
            assert all(not one.total or 0 < one.total <= totals[-1] for one in moves)
            assert strategy.sum(axis=0) == pytest.approx(1) and np.isfinite(values).all()


def test_nine_in_ten_of_pluribuss_first_decisions_are_ours_too(reference):
    decisions = first_decisions(reference / "holdem" / "phh" / "pluribus.tar.xz")
    assert len(decisions) > 9000
    assert np.mean([(chance or 0) >= 0.1 for _, chance in decisions]) > 0.9
