"""The coach, grading against the learner's own count."""

import pytest

from holecard.blackjack import Rules
from holecard.coach.blackjack.method import Method, resolve
from holecard.coach.blackjack.own_count import Reading, bet_for
from holecard.coach.blackjack.tutor import Tutor
from holecard.table.presets import preset
from tests.coach.test_blackjack import BET, Lesson, low_cards_out, values

# A round that one player stands on, which leaves one deck at a Hi-Lo true count of +5.
LOW_ROUND = "2s 6h 3d 5c 6d"
ONE_DECK = {"decks": 1, "min_bet": BET}


def method(*lines, count="hi-lo", spread="1-8"):
    return Method(count, "\n".join(["hand,up,index,above,below", *lines]), spread)


@pytest.mark.parametrize(
    ("index", "move", "text"),
    [
        (3, "stand", "Stand: right. True count +3, index +3."),
        (4, "hit", "Hit: right. True count +3, index +4."),
        (3, "hit", "Hit cost 0.67 on average. Right: Stand. True count +3, index +3."),
        (4, "stand", "Stand cost nothing here. Right: Hit. True count +3, index +4."),
    ],
)
def test_a_move_is_right_if_the_index_calls_for_it_at_that_count(index, move, text):
    lesson = low_cards_out(against=method(f"16,T,{index},stand,hit"))
    before = lesson.report
    assert f"Stand from +{index} up; otherwise Hit." in before.advice.notes
    (grade,) = lesson.play(move).grades
    assert grade.text == text
    assert grade.right == ("right." in text) == (move not in before.warnings)


def test_with_no_index_the_chart_is_right_and_an_unbalanced_count_is_the_running_one():
    advice = low_cards_out(against=method(count="ko")).report.advice
    assert advice.summary == "Your count says: Hit. Running count +3."


def test_an_index_that_the_play_never_got_to_is_not_given_as_its_reason():
    own = method("16,T,-9,surrender,hit", "16,T,0,stand,hit")
    advice = Lesson("Ts Kh 6d 7c", against=own).report.advice
    assert advice.summary == "Your count says: Surrender. True count -1, index -9."


def test_insurance_and_an_early_surrender_go_by_their_indices():
    own = method("insurance,A,-1,insure,decline", "16,A,2,surrender,hit")
    lesson = Lesson("Ts Ah 6d 7c", against=own, surrender="early")
    assert lesson.report.advice.summary.startswith("Your count says: Play on.")
    assert lesson.play("decline").advice.summary.startswith("Your count says: Insure.")


def test_a_bet_is_graded_at_the_count_before_its_cards_came():
    lesson = Lesson(f"{LOW_ROUND} Ts Kh Td Qc", against=method(spread="25-100"), **ONE_DECK)
    assert [one.text for one in lesson.report.bets] == ["Bet 10: right. True count 0."]
    assert lesson.play("stand").advice.summary == "Your spread says: bet 40. True count +5."
    lesson.deal([("bet", BET)])
    report = lesson.play("stand")
    assert report.bets[0].text == "Bet 10. Your spread says: 40. True count +5."
    assert not report.bets[0].right
    assert "1 of 2" in [figure.text for figure in report.account.figures]


def test_each_box_is_a_bet():
    boxes = [("bet", BET), ("add_box", 2 * BET)]
    (remark,) = Lesson(against=method(), boxes=2, min_bet=BET, bets=boxes).report.bets
    assert remark.text == "Bet 10 / 20. Your spread says: 10 / 10. True count 0."


@pytest.mark.parametrize(
    ("spread", "limits", "spare", "bet"),
    [
        ("1-8", {}, 10**6, 8000),
        ("1-8", {"max_bet": 5000}, 10**6, 5000),
        ("1-8", {}, 3250, 3200),
        ("1-8", {"stack": None}, -500, 8000),
        ("0=3,5=5", {}, 10**6, 1700),
    ],
)
def test_the_right_bet_is_one_that_can_be_placed(spread, limits, spare, bet):
    settings = preset("blackjack", None, {"min_bet": BET} | limits).settings
    scheme = resolve(method(spread=spread), Rules())
    assert bet_for(scheme, Reading(9, True), settings, spare) == bet


def test_its_account_has_only_the_rounds_graded_by_it_and_is_kept():
    lesson = Lesson("Ts 6h 9d Tc 9s  Ts 6h 9d Tc 2h 9s")
    lesson.play("stand")
    lesson.deal()
    lesson.against = method()
    account, saved = lesson.play("hit").account, lesson.tutor.save()
    assert account.summary == "Right by your count: 0 of 1."
    assert account.notes[1].startswith("This account covers 1 of the table's 2 rounds.")
    lesson.tutor = Tutor()
    lesson.tutor.resume(saved, None)
    assert lesson.report.account == account


def test_doing_as_it_says_is_always_right():
    own = Method("zen", 50, "1-6")
    lesson, bets = Lesson(against=own, decks=2, surrender="early", charlie=6, min_bet=BET), set()
    for _ in range(60):
        while lesson.view.status == "playing":
            (right,) = {option.type for option in lesson.view.legal} - {*lesson.report.warnings}
            lesson.move(right)
        bets.add(bet := int(lesson.report.advice.summary.split()[4].rstrip(".")))
        lesson.deal([("bet", 100 * bet)])
    account = lesson.report.account
    assert len(bets) > 2 and values(account)["mistakes"] == 0
    assert values(account)["right_bets"] == values(account)["rounds"] >= 60
    by_chart = lesson.tutor.report(lesson.view, "chart", str.format).account
    assert values(by_chart)["result"] == values(account)["result"]
