import csv
import random
import statistics
from collections import Counter
from fractions import Fraction
from functools import partial
from itertools import combinations, product
from math import comb, prod

import numpy as np
import pytest

from holecard import odds, parse_cards
from holecard.errors import InvalidInput
from holecard.holdem.variant import VARIANTS
from holecard.odds.holdem.equities import quick_job, read_question, run
from holecard.odds.variants import counting
from holecard.odds.variants.counting import known_shares
from holecard.odds.variants.pots import tally_deals
from tests.odds.holdem.brute import holdings

NEW = [name for name in VARIANTS if name != "texas"]


def texts(cards):
    return tuple(map(str, parse_cards(cards)))


def pack(variant):
    return texts(VARIANTS[variant].pack)


def all_but(variant, cards):
    return [card for card in pack(variant) if card not in texts(cards)]


def cuts(variant, holes, board):
    """Each hand's part of the pot, by the engine's rankings."""
    worths = [one.worths(dict(enumerate(holes)), board) for one in VARIANTS[variant].contests]
    halves = [[n for n in w if w[n] == max(w.values())] for w in worths if any(w.values())]
    return [
        sum(Fraction(seat in half, len(half) * len(halves)) for half in halves)
        for seat in range(len(holes))
    ]


def by_the_engine(variant, sides, board, dead):
    """Shares, wins, ties and deals. A side has a weight for each holding."""
    deals = Counter()
    for matchup in product(*(side.items() for side in sides)):
        holes, weights = zip(*matchup, strict=True)
        used = [*board, *dead, *(card for hole in holes for card in hole)]
        if len(set(used)) == len(used):
            for coming in combinations(all_but(variant, used), 5 - len(board)):
                deals[tuple(cuts(variant, holes, (*board, *coming)))] += prod(weights)

    def summed(worth):
        return [float(sum(worth(c[seat]) * n for c, n in deals.items())) for seat in seats]

    seats, total = range(len(sides)), float(deals.total())
    wins, ties = summed(lambda cut: cut == 1), summed(lambda cut: 0 < cut < 1)
    return [*summed(lambda cut: cut / total), *wins, *ties, total]


def figures(result):
    return pytest.approx([*result.shares, *result.wins, *result.ties, result.deals])


def random_spot(rng, variant, dealt, live):
    """Cards of few suits or ranks come first, so that flushes, lows and ties are common."""
    size, favoured = VARIANTS[variant].hole_cards, rng.choice(["", "s", "hd", "A2345678", "A6789"])
    cards = sorted(pack(variant), key=lambda card: rng.random() - 0.6 * bool({*card} & {*favoured}))
    players = rng.choice([2, 2, 3, 4, 7])
    used, dead = cards[: players * size + dealt + live], cards[players * size + dealt + live :]
    rng.shuffle(used)
    holes = [tuple(used[n * size : n * size + size]) for n in range(players)]
    return holes, tuple(used[len(used) - dealt :]), dead


def test_every_reference_matchup_is_exact(reference):
    with (reference / "holdem" / "variant-equity.csv").open() as file:
        rows = list(csv.DictReader(file))
    assert {row["variant"] for row in rows} == set(NEW)
    for row in rows:
        result = odds.equity(row["hands"].split(), row["board"], variant=row["variant"])
        assert result.shares == pytest.approx(list(map(float, row["shares"].split())), abs=1e-9)
        assert (result.deals, result.exact) == (int(row["deals"]), True)


@pytest.mark.parametrize("variant", NEW)
def test_known_hands_are_counted_as_the_engine_ranks_them(variant):
    rng = random.Random(variant)
    for dealt, live in [(0, 7), (3, 6), (4, 9), (5, 0)] * 6:
        holes, board, dead = random_spot(rng, variant, dealt, live)
        expected = by_the_engine(variant, [{hole: 1} for hole in holes], board, dead)
        assert expected == figures(odds.equity(holes, board, variant=variant, dead=dead))


@pytest.mark.parametrize("variant", NEW)
def test_counting_boards_by_class_agrees_with_dealing_each(variant):
    rng = random.Random(variant)
    for _ in range(15):
        holes, _, dead = random_spot(rng, variant, 0, 16)
        spot = read_question(holes, "", dead, variant)
        each = counting.deals_job(spot, partial(tally_deals, variant))
        whole = counting.matchups_job(spot, lambda hands, weights, tallies: tallies[0])
        assert np.array_equal(whole.tally(0, 1), each.tally(0, each.size))


@pytest.mark.parametrize("board", ["", "2c7s9s", "2c7s9sTs"])
def test_the_tables_agree_with_the_compiled_kernels_on_texas(board):
    hands = ["AsKs", "QdQc", "8s3h", "AhKd"]
    *holes, table, dead = (tuple(c.index for c in parse_cards(t)) for t in [*hands, board, "Js"])
    expected = odds.equity(hands, board, dead="Js").shares
    assert known_shares("texas", holes, table, dead) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(
    ("variant", "hands", "board", "shares"),
    [
        # One spade is no flush, and four on the board make no straight.
        ("omaha", ["AsKdKc2h", "3s4s9d9c"], "5s8sJsQs2d", (0, 1)),
        ("omaha", ["Td2c2d3h", "KhKc4d4s"], "6s7d8c9hQs", (0, 1)),
        # Both have the best low, so the high hand takes three quarters.
        ("omaha_hi_lo", ["As2dKhKc", "Ah2cQdJd"], "3s4h8cKdTs", (0.75, 0.25)),
        ("omaha_hi_lo", ["As2dQhJc", "KhKc9d9s"], "3s4hTcKdTs", (0, 1)),
        ("short_deck", ["As7s", "KhKd"], "Ks9s9d6sJh", (1, 0)),
        ("short_deck", ["As7d", "9h9d"], "6c8s9cKhQd", (1, 0)),
    ],
)
def test_each_variant_keeps_its_own_rules(variant, hands, board, shares):
    assert odds.equity(hands, board, variant=variant).shares == shares


def test_in_hi_lo_a_win_is_a_scoop_and_a_tie_is_any_smaller_part():
    result = odds.equity(["As2d5h6c", "KhKc9d9s"], "3s4h8cKdTs", variant="omaha_hi_lo")
    assert (result.wins, result.ties) == ((0, 0), (1, 1))
    result = odds.equity(["As2d5h6c", "KhKc9d9s"], "3s4h7cKdTs", variant="omaha_hi_lo")
    assert (result.wins, result.ties) == ((1, 0), (0, 0))


def test_a_random_omaha_hand_is_counted_over_every_holding():
    hole, board = texts("As2s3hKd"), texts("4s7sKc9d")
    dead = all_but("omaha", [*hole, *board, "Ah 2c 5s 6s Kh 9c 8d Ts"])
    anything = dict.fromkeys(combinations(all_but("omaha", [*hole, *board, *dead]), 4), 1)
    result = odds.equity([hole, "random"], board, variant="omaha_hi_lo", dead=dead)
    assert by_the_engine("omaha_hi_lo", [{hole: 1}, anything], board, dead) == figures(result)


@pytest.mark.parametrize(
    ("hands", "board", "live"),
    [
        (["AsKs", "KK+,AKo:0.5", "T9s"], "6s7s8dQh", "AsKsAhAdKhKdTs9sTh9h6s7s8dQhJs6d"),
        (["AA,AKs:0.25", "KK"], "", "AsAhAdKsKhKdQsJsTs6d"),
        # The second range is down to one holding, which leaves the third with two.
        (["AsAh", "AA", "AdKd,KcQc,KhQh"], "6s7s8d", "AsAhAdAcKdKcQcKhQh6s7s8d9dTd"),
    ],
)
def test_short_deck_takes_weighted_ranges(hands, board, live):
    dead, sides = all_but("short_deck", live), map(holdings, hands)
    sides = [{texts(cards): weight for cards, weight in side.items()} for side in sides]
    expected = by_the_engine("short_deck", sides, texts(board), dead)
    assert expected == figures(odds.equity(hands, board, variant="short_deck", dead=dead))
    sampled = odds.equity(hands, board, variant="short_deck", dead=dead, samples=50_000, seed=1)
    assert sampled.shares == pytest.approx(expected[: len(hands)], abs=0.008)


def test_ranges_before_the_flop_are_their_matchups_by_weight():
    def share(other):
        return odds.equity(["AsKs", other], variant="short_deck").shares[0]

    assert share("QhQd,Ts9s:0.5,AsQs") == pytest.approx((2 * share("QhQd") + share("Ts9s")) / 3)
    assert share("22-77") == share("66,77")


@pytest.mark.parametrize(
    ("variant", "hands", "board"),
    [
        ("omaha", ["AsKsQhJh", "9c9d8c7d"], ""),
        ("omaha_five", ["AsKsQhJh2d", "9c9d8c7d6h", "AcAd3s4s5h"], "2s7s8h"),
        ("omaha_hi_lo", ["random", "As2s3hKd"], "4s7sKc9d8d"),
        ("omaha_five_hi_lo", ["As2s3hKdKc", "Ah2h4c5c9d"], ""),
        ("short_deck", ["random", "QQ+,AKs:0.5", "JsTs"], "6s7d9sKh"),
    ],
)
def test_samples_agree_with_the_count_within_their_errors(variant, hands, board):
    exact = odds.equity(hands, board, variant=variant, dead="6c")
    result = odds.equity(hands, board, variant=variant, dead="6c", samples=200_000, seed=1)
    assert (result.deals, result.exact) == (200_000, False)
    for share, error, right in zip(
        result.shares, result.standard_errors, exact.shares, strict=True
    ):
        assert abs(share - right) < 4 * error < 0.005


def test_a_full_table_of_random_hands_is_fair_to_every_seat():
    result = odds.equity(["random"] * 9, variant="omaha_five_hi_lo", samples=50_000, seed=1)
    assert result.shares == pytest.approx([1 / 9] * 9, abs=4 * result.standard_errors[0])


def test_the_standard_error_is_the_spread_between_seeds():
    results = [
        odds.equity(["As2s3hKd", "random"], variant="omaha_hi_lo", samples=500, seed=seed)
        for seed in range(200)
    ]
    spread = statistics.stdev(result.shares[0] for result in results)
    assert results[0].standard_errors[0] == pytest.approx(spread, rel=0.15)


def test_a_seed_gives_the_same_result_on_any_number_of_threads():
    def sampled(seed, threads):
        hands = ["AsKs", "TT+", "AQ", "random"]
        return odds.equity(hands, variant="short_deck", samples=70_001, seed=seed, threads=threads)

    assert sampled(1, 1) == sampled(1, 3) != sampled(2, 1)


def test_a_quick_question_is_counted_and_a_slow_one_is_sampled():
    def job(*hands):
        return quick_job(read_question(hands, "", "", "omaha"), 1)

    assert run(job("AsKsQhJh", "9c9d8c7d"), 1).deals == comb(44, 5)
    assert not job("AsKsQhJh", "random").exact


@pytest.mark.parametrize(
    ("variant", "hands", "more", "code", "words"),
    [
        ("texas", ["AsKsQhJh", "9c9d8c7d"], {}, "bad_range", "--variant omaha."),
        ("texas", [["As", "Ks", "Qh", "Jh", "2c"], "AA"], {}, "bad_hands", "--variant omaha_five"),
        ("plo", ["AA", "KK"], {}, "bad_rule", "one of texas, omaha"),
        ("omaha", ["AsKs", "random"], {}, "bad_hands", "4 cards or random, not 'AsKs'"),
        ("omaha", ["QQ+", "random"], {}, "bad_hands", "4 cards or random"),
        ("omaha_five", ["AsKsQhJh", "random"], {}, "bad_hands", "5 cards or random"),
        ("omaha", ["AsKsQhJh", "As9d8c7d"], {}, "repeated_card", "As is given twice"),
        ("omaha", ["AsKsQhQh", "random"], {}, "repeated_card", "Qh is given twice"),
        ("omaha", ["AsKsQhJh", "random"], {"board": "2c3c"}, "bad_board", "not 2"),
        ("omaha", ["AsKsQhJh", "random"], {}, "too_large", "--samples N"),
        ("omaha_five", ["random"] * 10, {}, "bad_hands", "2 to 9"),
        ("omaha_five", ["random"] * 9, {"dead": "2c3c4c"}, "too_many_dead", "3 dead cards"),
        ("short_deck", ["As2s", "KK"], {}, "bad_card", "'As2s' is not in a short deck"),
        ("short_deck", ["AA,55", "KK"], {}, "bad_card", "'55' is not in a short deck"),
        ("short_deck", [["As", "2s"], "KK"], {}, "bad_card", "'2s' is not in a short deck"),
        ("short_deck", ["AA", "KK"], {"board": "5c6c7c"}, "bad_card", "'5c' is not"),
        ("short_deck", ["AsKsQhJh", "KK"], {}, "bad_range", "two cards, not 4"),
        ("short_deck", ["15%", "KK"], {}, "bad_range", "ranks hands as in texas"),
        ("short_deck", ["AsAh", "AdKd", "AA"], {}, "impossible_ranges", "elsewhere"),
        ("short_deck", ["AsAh", "AA", "AA"], {}, "impossible_ranges", "at once"),
        ("short_deck", ["AA"] * 3, {}, "impossible_ranges", "at once"),
        ("short_deck", ["AA"] * 3, {"samples": 10}, "impossible_ranges", "at once"),
    ],
)
def test_bad_input_is_refused_with_its_cause(variant, hands, more, code, words):
    with pytest.raises(InvalidInput) as refused:
        odds.equity(hands, variant=variant, **more)
    assert refused.value.code == code and words in str(refused.value)
