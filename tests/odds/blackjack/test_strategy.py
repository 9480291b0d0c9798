import pytest

from holecard.blackjack import Rules
from holecard.odds.blackjack.strategy import basic_chart

ALL = ("hit", "stand", "double", "split", "surrender")


def lines(rules):
    return {
        f"{row.kind} {row.label}" + f", {row.cards} cards" * bool(row.cards): " ".join(row.cells)
        for row in basic_chart(rules).rows()
    }


def test_the_casino_chart_is_the_well_known_one():
    known = {
        "hard 9": "H Dh Dh Dh Dh H H H H H",
        "hard 11": "Dh Dh Dh Dh Dh Dh Dh Dh Dh H",
        "hard 12": "H H S S S H H H H H",
        "hard 15": "S S S S S H H H Rh H",
        "hard 16": "S S S S S H H Rh Rh Rh",
        "soft 13": "H H H Dh Dh H H H H H",
        "soft 18": "S Ds Ds Ds Ds S S H H H",
        "pair 4 4": "H H H P P H H H H H",
        "pair 9 9": "P P P P P S P P S S",
    }
    assert known.items() <= lines(Rules()).items()


def test_hitting_soft_17_changes_six_cells():
    stands, hits = lines(Rules()), lines(Rules(dealer_hits_soft_17=True))
    assert {hand: row for hand, row in hits.items() if row != stands[hand]} == {
        "hard 11": "Dh Dh Dh Dh Dh Dh Dh Dh Dh Dh",
        "hard 15": "S S S S S H H H Rh Rh",
        "hard 17": "S S S S S S S S S Rs",
        "soft 18": "Ds Ds Ds Ds Ds S S H H H",
        "soft 19": "S S S S Ds S S S S S",
        "pair 8 8": "P P P P P P P P P Rp",
    }


def test_with_no_peek_nothing_more_is_staked_against_a_likely_natural():
    chart = lines(Rules(dealer_peeks=False, surrender="none"))
    assert chart["hard 11"].endswith("Dh H H")
    assert chart["pair 8 8"].endswith("P H H")
    assert chart["pair A A"].endswith("P P H")


def test_original_bets_only_has_the_chart_of_peeking():
    assert lines(Rules(dealer_peeks=False, original_bets_only=True)) == lines(Rules())


def test_early_surrender_gives_up_more_hands_and_says_that_it_is_early():
    early, ten = lines(Rules(surrender="early")), lines(Rules(surrender="early_ten"))
    assert early["hard 5"].endswith("H H Rh")
    assert early["hard 14"].endswith("H Rh Rh")
    assert early["hard 17"].endswith("S S Rs")
    assert early["pair 8 8"].endswith("P Rp Rp")
    assert ten["hard 16"].endswith("Rh Rh H")
    assert "early" in basic_chart(Rules(surrender="early")).legend()["Rh"]
    assert "early" not in basic_chart(Rules()).legend()["Rh"]


@pytest.mark.parametrize(
    ("surrender", "cards", "upcard", "move"),
    [
        ("early", "Ts 4d", "Kc", "surrender"),
        ("early", "Ts 3d", "Kc", "decline"),
        ("early", "8s 8d", "Ac", "surrender"),
        # This chart surrenders any other 16, but splits these.
        ("late", "8s 8d", "Ac", "decline"),
    ],
)
def test_before_the_peek_the_chart_surrenders_or_declines(surrender, cards, upcard, move):
    chart = basic_chart(Rules(surrender=surrender))
    assert chart.move(cards.split(), upcard, ("decline", "surrender")) == move


def test_a_charlie_adds_only_the_lines_that_differ():
    chart = lines(Rules(charlie=5))
    assert chart["soft 20, 4 cards"] == "H H H H H H H H H H"
    assert chart["hard 16, 4 cards"].startswith("H H S S S")
    assert not {"hard 11, 4 cards", "hard 19, 4 cards", "soft 21, 4 cards"} & set(chart)
    assert "soft 21, 4 cards" in lines(Rules(charlie=5, hit_on_21=True))
    move = basic_chart(Rules(charlie=5)).move
    assert move(["2s", "3s", "4s", "5s"], "6c", ALL[:2]) == "hit"
    assert move(["5s", "4s", "5d"], "6c", ALL[:2]) == "stand"


def test_a_table_of_hit_and_stand_has_a_chart_of_hit_and_stand():
    chart = basic_chart(Rules(decks=1, double_on="none", max_hands=1, surrender="none"))
    assert list(chart.legend()) == ["H", "S"]
    assert {row.kind for row in chart.rows()} == {"hard", "soft"}


@pytest.mark.parametrize(
    ("cards", "upcard", "legal", "move"),
    [
        ("As 7d", "4c", ALL, "double"),
        ("As 3d 4d", "4c", ALL[:2], "stand"),
        ("8s 8d", "Kc", ALL, "split"),
        ("8s 8d", "Kc", ("hit", "stand", "surrender"), "surrender"),
        ("8s 8d", "Kc", ALL[:3], "hit"),
        ("Ks Qd", "6c", ALL, "stand"),
        ("Ks Qd", "Ac", ("decline", "insure"), "decline"),
    ],
)
def test_the_chart_picks_among_the_legal_moves(cards, upcard, legal, move):
    assert basic_chart(Rules()).move(cards.split(), upcard, legal) == move
