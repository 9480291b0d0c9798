import random
from fractions import Fraction

import pytest

from holecard.coach.holdem.made import made_by
from holecard.holdem.variant import VARIANTS
from holecard.odds.next_cards import gaining_cards
from tests.odds.variants.test_equity import all_but, cuts, pack, texts


@pytest.mark.parametrize(
    ("variant", "hole", "board", "expected"),
    [
        ("texas", "AsAh", "Kd7c2h", "pair overpair"),
        ("texas", "AsKh", "Kd7c2h", "pair top_pair"),
        ("texas", "As7h", "Kd7c2h", "pair second_pair"),
        ("texas", "As2s", "Kd7c2h", "pair low_pair"),
        ("texas", "9s9h", "Kd7c2h", "pair underpair"),
        ("texas", "AsQh", "Kd7c7h", "pair on_the_board"),
        ("texas", "AsKh", "Kd7c7h", "two_pair top_pair"),
        ("texas", "Ks7h", "Kd7c2h", "two_pair both_cards"),
        ("texas", "2s2h", "KdKc7h7d", "two_pair on_the_board"),
        ("texas", "7s7h", "Kd7c2h", "three_of_a_kind set"),
        ("texas", "As7s", "Kd7c7h", "three_of_a_kind trips"),
        ("texas", "9s8s", "7s6s2h", "high_card flush_draw open_ended"),
        ("texas", "9s7h", "Jd8c5h", "high_card open_ended"),
        ("texas", "As2h", "3d4cKh", "high_card gutshot"),
        ("texas", "Ah2h", "9s8s7s6s", "high_card"),
        ("texas", "9s8s", "7s6s2hKdKc", "pair on_the_board"),
        ("short_deck", "As6h", "7d8cKh", "high_card gutshot"),
        ("short_deck", "KsQs", "KhQhQdKd", "full_house"),
        ("omaha", "AsKhQd2c", "9s7s3s", "high_card"),
        ("omaha_hi_lo", "As2sKhKd", "7s8sQd", "pair overpair flush_draw low_draw"),
    ],
)
def test_a_hand_is_told_as_a_player_would(variant, hole, board, expected):
    category, kind, draws = made_by(VARIANTS[variant], texts(hole), texts(board))
    assert " ".join(filter(None, (category, kind, *draws))) == expected


def dealt(rng, name, players):
    size, cards = VARIANTS[name].hole_cards, rng.sample(pack(name), 20)
    holes = [tuple(cards[4:][seat * size :][:size]) for seat in range(players)]
    return holes, tuple(cards[: rng.choice([3, 4])])


@pytest.mark.parametrize("name", ["texas", "short_deck", "omaha"])
def test_a_draw_is_one_that_some_next_card_completes(name):
    variant, rng, seen = VARIANTS[name], random.Random(name), set()
    for _ in range(100):
        [hole], board = dealt(rng, name, 1)
        made, ends, flushes = made_by(variant, hole, board), set(), False
        if variant.ladder.index(made.category) >= variant.ladder.index("straight"):
            continue
        for card in all_but(name, hole + board):
            own, shared = (variant.made_hand(cards, (*board, card)) for cards in (hole, ()))
            if set(own.cards) & set(hole) and not (shared and shared.name == own.name):
                flushes |= own.category.endswith("flush")
                ends |= {card[0]} if own.category.startswith("straight") else set()
        straight = [[], ["gutshot"], ["open_ended"]][min(len(ends), 2)]
        assert made.draws == (*["flush_draw"] * flushes, *straight), (hole, board)
        seen.update(made.draws)
    assert len(seen) == 3


@pytest.mark.parametrize("name", VARIANTS)
def test_an_out_is_a_card_that_raises_a_hands_share(name):
    rng = random.Random(name)
    for players in (2, 2, 3, 3):
        holes, board = dealt(rng, name, players)
        left, now = all_but(name, sum(holes, board)), cuts(name, holes, board)
        then = {card: cuts(name, holes, (*board, card)) for card in left}
        for seat, groups in enumerate(gaining_cards(VARIANTS[name], holes, board, left)):
            found = {card: share for (_, share), cards in groups.items() for card in cards}
            assert found == {card: cut[seat] for card, cut in then.items() if cut[seat] > now[seat]}


def test_outs_are_named_by_what_they_make_and_a_low_wins_half():
    holes, board = [texts("As2s3hKd"), texts("AhAd9c4c")], texts("4s5hKc")
    ours, theirs = gaining_cards(VARIANTS["omaha_hi_lo"], holes, board, texts("8d Kh 6d Qs"))
    assert [*ours.items()] == [
        (("straight", 1), ["6d"]),
        (("three_of_a_kind", 1), ["Kh"]),
        (("low", Fraction(1, 2)), ["8d"]),
    ]
    assert theirs == {}
