import numpy as np
import pytest

from holecard import odds
from holecard.bots.strong.prospects import prospects
from holecard.bots.strong.ranges import Range
from holecard.bots.strong.standing import possible, standing_of
from holecard.cards.card import indexes_of
from holecard.odds.holdem.holdings import INDEX
from holecard.odds.holdem.outlook import reweigh


def cards(text):
    return tuple(text.split())


@pytest.mark.parametrize(
    ("board", "error"),
    [("", 0.04), ("Kd 8h 5h", 0.06), ("Kd 8h 5h Jc", 1e-5), ("Kd 8h 5h Jc 2h", 1e-5)],
)
@pytest.mark.parametrize("rival", ["Kc Qc", "Ad 7d", "8c 8d"])
def test_the_fortunes_average_to_the_exact_equity(board, error, rival):
    fortunes = prospects(cards("Ah 7h"), cards(board))[:, INDEX[tuple(indexes_of(cards(rival)))]]
    exact = odds.equity(["Ah7h", rival.replace(" ", "")], board=board).shares[0]
    assert fortunes.mean() == pytest.approx(exact, abs=error)


def test_a_draw_has_wider_fortunes_than_a_made_hand_and_both_fare_worse_against_better_hands():
    board = cards("Kd 8h 5h Jc")
    draw, made = (
        Range(possible(hole + board), board, prospects(hole, board))
        for hole in (cards("3h 2h"), cards("8c 7c"))
    )
    assert np.ptp(draw.whole) > 2 * np.ptp(made.whole)
    assert made.best(0.1, 0).mean() < made.best(0.5, 0).mean() < made.whole.mean()
    assert made.best(0.1, 1) == pytest.approx(made.whole)


def test_a_good_draw_stands_between_nothing_and_top_pair():
    holes = ["3c 2d", "7c 4d", "3h 2h", "Kc Qd", "8c 8d"]
    standings = [standing_of(cards(hole), cards("Kd 8h 5h")) for hole in holes]
    assert standings == sorted(set(standings))


def test_reweighing_slices_a_range_by_weight_and_not_by_count():
    weights = np.array([1, 1, 0, 2], np.float32)
    reweigh(weights, np.array([3, 2, 1, 0]), np.array([1, 0.25, 0], np.float32))
    assert weights / weights.sum() == pytest.approx([0.1, 0.1, 0, 0.8])
