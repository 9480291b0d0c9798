import random

import pytest

from holecard.blackjack import Rules
from holecard.coach.blackjack.method import Method
from holecard.coach.practice.counting import Count, mark_quiz
from holecard.coach.practice.drill import HandsDrill, ShoeDrill
from holecard.coach.practice.hard_hands import hard_spots
from holecard.coach.practice.progress import read_progress
from holecard.errors import IllegalAction
from holecard.odds.blackjack.chart import total_line
from holecard.odds.blackjack.shoe import rank_of
from holecard.table.presets import preset

TAGS = dict.fromkeys("23456", 1) | dict.fromkeys("789", 0) | dict.fromkeys("TJQKA", -1)


def finish(drill, wrong=False):
    while drill.view.status == "playing":
        report = drill.report("chart", str.format)
        legal = [option.type for option in drill.view.legal]
        move = next(move for move in legal if (move in report.warnings) == wrong)
        drill.play(move, "chart")
        wrong = False


def spot_of(view):
    ranks = [rank_of(card) for card in view.deal.players[0].hands[0].cards]
    paired = ranks[0] == ranks[1] and view.rules["max_hands"] > 1
    return ("pair", ranks[0]) if paired else total_line(ranks), rank_of(view.deal.dealer.cards[0])


def test_the_hard_hands_are_the_close_calls_under_the_learners_rules():
    spots, ten = hard_spots(Rules()), 9
    assert {(("hard", 12), 2), (("soft", 18), 8), (("pair", 8), 6), (("hard", 15), ten)} <= {*spots}
    assert not {(("hard", 20), 5), (("hard", 5), ten), (("pair", 0), 5)} & {*spots}
    assert (("hard", 11), ten) in spots
    assert (("hard", 10), ten) not in hard_spots(preset("blackjack", "classic").rules)


@pytest.mark.parametrize("name", ["casino", "home"])
def test_every_hard_hand_comes_once_and_has_a_decision(name):
    rules = preset("blackjack", name).rules
    drill, dealt = HandsDrill(rules, "Ada", random.Random(1)), []
    for _ in hard_spots(rules):
        drill.play("deal", "chart")
        assert drill.view.deal.phase == "play"
        dealt.append(spot_of(drill.view))
        finish(drill)
    assert sorted(dealt) == sorted(hard_spots(rules))
    account = drill.report("chart", str.format).account
    assert {one.key: one.value for one in account.figures} == {"rounds": len(dealt), "mistakes": 0}


def test_a_missed_hand_comes_back_after_three_others():
    drill, dealt = HandsDrill(Rules(), "Ada", random.Random(2)), []
    for number in range(6):
        drill.play("deal", "chart")
        dealt.append(spot_of(drill.view))
        finish(drill, wrong=number == 0)
    assert dealt[4] == dealt[0] and len(set(dealt)) == 5


def test_a_missed_hand_comes_back_in_a_later_sitting():
    first, later = (HandsDrill(Rules(), "Ada", random.Random(seed)) for seed in (2, 3))
    first.play("deal", "chart")
    missed = spot_of(first.view)
    finish(first, wrong=True)
    later.progress = read_progress(first.progress.text())
    for _ in range(4):
        later.play("deal", "chart")
        spot = spot_of(later.view)
        finish(later)
    assert spot == missed and "4 of 5" in later.progress.graph(str.format).summary


@pytest.mark.parametrize("name", ["strip", "six_five", "european"])
@pytest.mark.parametrize("kind", [HandsDrill, ShoeDrill])
def test_drills_are_dealt_and_graded_under_the_rules_that_casinos_have(name, kind):
    unusual = {"surrender": "early", "charlie": 5, "side_bets": ["21+3"]}
    drill = kind(preset("blackjack", name, unusual).rules, "Ada", random.Random(4))
    for _ in range(15):
        drill.play("deal", "chart")
        finish(drill)
    account = {one.key: one.value for one in drill.report("chart", str.format).account.figures}
    assert (account["rounds"], account["mistakes"]) == (15, 0)
    assert not drill.view.rules["side_bets"]
    assert all(block.right == block.asked for block in drill.progress.blocks)


@pytest.mark.parametrize(
    ("count", "start", "changed"),
    [("ko", -20, {"7": 1}), ("halves", 0, {"2": 0.5, "5": 1.5, "7": 0.5, "9": -0.5})],
)
def test_the_shoe_is_counted_by_the_learners_system(count, start, changed):
    drill, gone = ShoeDrill(Rules(), "Ada", random.Random(3), Method(count)), []
    while not drill.quiz_is_due:
        drill.play("deal", "chart")
        finish(drill)
        gone += [event.card for event in drill.view.deal.events if hasattr(event, "card")]
    running = start + sum((TAGS | changed)[card[0]] for card in gone)
    true = None if count == "ko" else running * 52 // (312 - len(gone))
    assert (drill.count.running, drill.count.true) == (running, true)
    marks = drill.answer(running, true, str.format)
    assert [mark.right for mark in marks] == [True] * (1 if count == "ko" else 2)


def test_the_shoe_can_grade_plays_by_the_learners_indices_and_leaves_the_flat_bet_alone():
    always = "".join(f"{total},T,-99,stand,hit\n" for total in range(4, 17))
    method = Method(indices="hand,up,index,above,below\n" + always, spread="-99=1,-98=5")
    drill = ShoeDrill(Rules(surrender="none"), "Ada", random.Random(1), method)

    def chart_hits_a_ten():
        report = drill.report("chart", str.format)
        return "stand" in report.warnings and drill.view.deal.dealer.cards[0][0] in "TJQK"

    drill.play("deal", "chart")
    while not chart_hits_a_ten():
        finish(drill)
        drill.play("deal", "chart")
    drill.grade_by_count(True)
    assert "count says: Stand" in drill.report("chart", str.format).warnings["hit"]
    drill.play("stand", "chart")
    report = drill.report("chart", str.format)
    assert report.account.summary == "Right by your count: 1 of 1."
    assert not (report.bets or report.advice or "right_bets" in str(report.account.figures))


def test_the_counts_and_the_tray_follow_the_cards_through_several_shoes():
    drill = ShoeDrill(Rules(decks=1), "Ada", random.Random(3))
    gone, shuffles, quizzes = [], 0, 0
    for _ in range(30):
        drill.play("deal", "chart")
        assert drill.view.deal.result or drill.count.discards == len(gone)
        finish(drill)
        gone += [event.card for event in drill.view.deal.events if hasattr(event, "card")]
        running, left = sum(TAGS[card[0]] for card in gone), 52 - len(gone)
        assert drill.count == Count(running, running * 52 // left, len(gone), left)
        if drill.quiz_is_due:
            marks = drill.answer(running, drill.count.true, str.format)
            assert gone and all(mark.right for mark in marks) and not drill.quiz_is_due
            quizzes += 1
        # The last round's count has stayed, until the next deal clears its cards.
        if len(gone) >= 39:
            gone, shuffles = [], shuffles + 1
    assert shuffles >= 3 and quizzes >= 5


def test_a_shoe_that_is_shuffled_every_round_is_dealt_so_and_the_drill_says_so():
    drill = ShoeDrill(Rules(penetration=0), "Ada", random.Random(3))
    for _ in range(8):
        drill.play("deal", "chart")
        finish(drill)
        cards = [event.card for event in drill.view.deal.events if hasattr(event, "card")]
        assert drill.count.unseen == 312 - len(cards) and not drill.quiz_is_due
    notes = " ".join(drill.report("chart", str.format).account.notes)
    assert "shuffle after every round" in notes and "rounded down" in notes


@pytest.mark.parametrize(
    ("running", "true", "right"),
    [(7, 2, [True, True]), (7, 3, [True, True]), (7, 4, [True, False]), (6, 1, [False, False])],
)
def test_a_true_count_may_be_rounded_either_way_but_a_running_count_is_exact(running, true, right):
    marks = mark_quiz(Count(7, 2, 156, 156), running, true, str.format)
    assert [mark.right for mark in marks] == right


@pytest.mark.parametrize("kind", [HandsDrill, ShoeDrill])
def test_a_drill_takes_only_what_it_has_asked_for(kind):
    drill = kind(Rules(), "Ada", random.Random(1))
    for move in ("hit", "bet", "leave"):
        with pytest.raises(IllegalAction):
            drill.play(move, "chart")
    with pytest.raises(IllegalAction, match="no quiz"):
        drill.answer(0, 0, str.format)
