import random
from collections import defaultdict
from functools import partial
from itertools import combinations, product
from math import prod

import pytest

from holecard import Card, odds
from holecard.holdem.variant import VARIANTS
from holecard.odds.holdem.equities import total_of
from holecard.odds.holdem.spots import read_spot
from holecard.odds.variants import breakdown, counting
from tests.odds.holdem.brute import holdings
from tests.odds.variants.test_equity import all_but, cuts, pack, texts


def by_the_engine(variant, sides, board, live):
    """The weight of the deals and each player's pots, by card to come and by player's holding."""
    sums = defaultdict(lambda: [0, 0])
    for matchup in product(*(side.items() for side in sides)):
        holes, weights = zip(*matchup, strict=True)
        used = [*board, *(card for hole in holes for card in hole)]
        if len(set(used)) < len(used) or not set(used) <= set(live):
            continue
        for coming in combinations(sorted(set(live) - set(used)), 5 - len(board)):
            for seat, cut in enumerate(cuts(variant, holes, (*board, *coming))):
                held = [frozenset(holes[seat])] * (len(holes[seat]) == 2)
                for key in (*held, *(coming if board else ())):
                    sums[seat, key][0] += prod(weights)
                    sums[seat, key][1] += prod(weights) * cut
    totals = defaultdict(int)
    for (seat, key), (deals, _) in sums.items():
        totals[seat, type(key)] += deals
    return {
        (seat, key): (float(deals / totals[seat, type(key)]), float(won / deals))
        for (seat, key), (deals, won) in sums.items()
    }


def parts_of(spot, job, live):
    found, parts = breakdown.Breakdown(spot, total_of(job, 1, None), job.exact), {}
    index = {card: Card.parse(card).index for card in live}
    for seat in range(len(spot.hands)):
        parts |= {(seat, card): found.on_card(seat, index[card]) for card in live}
        for two in combinations(live, 2):
            parts[seat, frozenset(two)] = found.with_holdings(seat, [[*map(index.get, two)]])
    return {key: part for key, part in parts.items() if part}


def side(variant, hand, live):
    if VARIANTS[variant].hole_cards == 2:
        return {texts(cards): weight for cards, weight in holdings(hand).items()}
    size = VARIANTS[variant].hole_cards
    return dict.fromkeys(combinations(live, size), 1) if hand == "random" else {texts(hand): 1}


def check(variant, hands, board, live, way):
    spot = read_spot(hands, board, all_but(variant, live), variant)
    expected = by_the_engine(variant, [side(variant, one, live) for one in hands], board, live)
    found = parts_of(spot, way(spot), live)
    assert found.keys() == expected.keys()
    for key, (chance, share) in expected.items():
        assert found[key] == pytest.approx((chance, share, 0), abs=1e-12)


@pytest.mark.parametrize("variant", ["texas", "short_deck"])
@pytest.mark.parametrize("dealt", [0, 3, 4, 5])
@pytest.mark.parametrize("way", [breakdown._by_sweep, breakdown.exact_job])
def test_two_weighted_ranges_break_down_as_the_engine_deals_them(variant, dealt, way):
    rng = random.Random(f"{variant} {dealt}")
    live = rng.sample([card for card in pack(variant) if card[1] in "hs" or card[0] in "AK"], 11)
    twos = ["".join(two) for two in combinations(live[dealt:], 2)]
    weighted = ",".join(f"{two}:{rng.choice([1, 0.5, 0.123])}" for two in rng.sample(twos, 8))
    check(variant, [weighted, "random"], tuple(live[:dealt]), live, way)


@pytest.mark.parametrize(
    ("variant", "hands", "board", "others"),
    [
        ("texas", ["AsKs", "QQ:0.5,JJ", "random"], "2s7sTd", "AsKs QhQdQs JhJdJs 3s 9c"),
        ("omaha", ["AsKsQhJh", "random"], "2s7sTd", "AsKsQhJh 3s9c8cKd TsThAd"),
        (
            "omaha_hi_lo",
            ["As2sKhKd", "Ah2h3d4d", "random"],
            "5s8dKc",
            "As2sKhKd Ah2h3d4d 3s6c7c5d4c2c",
        ),
        ("omaha_five", ["AsKsQhJh2c", "9c9d8c7d6d"], "2s7sTd9s", "AsKsQhJh2c 9c9d8c7d6d 9hTs3c"),
    ],
)
def test_any_players_in_any_variant_break_down_as_the_engine_deals(variant, hands, board, others):
    check(variant, hands, texts(board), texts(board + others), breakdown.exact_job)


def test_matchups_before_the_flop_break_down_as_the_engine_deals_them():
    def way(spot):
        return counting.matchups_job(spot, partial(breakdown._tally_matchups, spot))

    live = texts("AsKs AhKh QhQdQs JhJd Ts 2s3s4d")
    check("texas", ["AsKs", "QQ,AK:0.25", "JJ"], (), live, way)


def test_the_parts_of_wide_ranges_add_up_to_the_whole():
    hands, board, live = ["40%", "random,AA:0.5"], "Qs7s2d3h", pack("texas")
    spot = read_spot(hands, board, "", "texas")
    whole = defaultdict(float)
    for (seat, key), part in parts_of(spot, breakdown.exact_job(spot), live).items():
        whole[type(key), seat] += part.chance * part.share
    shares = odds.equity(hands, board).shares
    assert whole == pytest.approx(
        {(kind, n): shares[n] for kind in (str, frozenset) for n in (0, 1)}
    )


def test_sampled_parts_miss_the_exact_ones_by_their_standard_errors():
    spot, live = read_spot(["AsKs,AhKh,T9s", "15%"], "Qs7s2d", "", "texas"), pack("texas")
    exact = parts_of(spot, breakdown.exact_job(spot), live)
    sampled = parts_of(spot, breakdown.sampled_job(spot, 200_000, seed=1), live)
    misses = [(one.share - exact[key].share) / one.standard_error for key, one in sampled.items()]
    assert sampled.keys() == exact.keys()
    assert 0.7 < sum(miss**2 for miss in misses) / len(misses) < 1.3
