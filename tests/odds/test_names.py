"""The small public questions: a chart's move, outs, a range's combinations and the presets."""

import pytest

import holecard
from holecard import InvalidInput, blackjack, holdem, odds
from holecard.deal import Option

RULES = blackjack.Rules()


@pytest.mark.parametrize(
    ("hand", "upcard", "legal", "move"),
    [
        ("T 6", "K", None, "surrender"),
        ("T 4 2", "K", None, "hit"),
        (["8s", "8s"], "9h", None, "split"),
        ("8 8", "9", ["hit", "stand"], "hit"),
        ("A 7", "4", None, "double"),
        ("A 7", "4", [Option("hit"), Option("stand")], "stand"),
        ("T T", "A", ["decline", "insure"], "decline"),
    ],
)
def test_the_charts_move_is_among_those_on_offer(hand, upcard, legal, move):
    assert odds.chart_move(RULES, hand, upcard, legal) == move


def test_outs_improve_a_hand_or_against_known_ones_win_more():
    alone = odds.outs("As Ks", "Qs 7s 2d")
    assert {makes: len(cards) for makes, cards in alone.items()} == {"flush": 9, "pair": 6}
    against = odds.outs(["As", "Ks"], "Qs7s2d", against=["QdQc"])
    assert against == {"flush": ("Js", "Ts", "9s", "8s", "6s", "5s", "4s", "3s")}
    assert len(odds.outs("As2s9h9d", "3c7dKh", variant="omaha_hi_lo")["low"]) == 16


def test_a_range_gives_its_combinations_without_the_dead_cards():
    assert odds.combos("AA,AKs:0.5", "As Ah Kc") == {"AdAc": 1, "AdKd": 0.5}
    assert len(odds.combos("random", ["2c", "7d", "7d"])) == 50 * 49 // 2
    assert len(odds.combos("22+", variant="short_deck")) == 9 * 6


def test_the_presets_are_rules_with_the_default_first():
    assert next(iter(holecard.presets("blackjack").values())) == RULES
    assert holecard.presets("holdem")["omaha"] == holdem.Rules(variant="omaha", limit="pot")


@pytest.mark.parametrize(
    ("ask", "code"),
    [
        (lambda: odds.chart_move("casino", "T 6", "K"), "bad_rule"),
        (lambda: odds.chart_move(RULES, "T 6 9", "K"), "bad_hand"),
        (lambda: odds.chart_move(RULES, "T 6", "K", ["bet"]), "bad_rule"),
        (lambda: odds.chart_move(RULES, "T 6", "K", []), "bad_rule"),
        (lambda: odds.outs("AsKs", ""), "bad_hand"),
        (lambda: odds.outs("AsKs", "Qs7s2d", against=["????"]), "bad_hand"),
        (lambda: odds.outs("AsKs", "Qs7s2d", against="QdQc"), "bad_rule"),
        (lambda: odds.outs("AsKs", "As7s2d"), "repeated_card"),
        (lambda: odds.combos("AA", variant="omaha"), "bad_rule"),
        (lambda: holecard.presets("bridge"), "bad_rule"),
    ],
)
def test_a_senseless_question_is_refused(ask, code):
    with pytest.raises(InvalidInput) as refused:
        ask()
    assert refused.value.code == code
