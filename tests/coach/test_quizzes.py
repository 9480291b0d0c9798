import math
import random
import re

import pytest

from holecard.blackjack import Rules
from holecard.blackjack.hand import count as total_of
from holecard.cards import parse_cards
from holecard.coach.blackjack.method import MAX_TEXT, Method, resolve
from holecard.coach.practice.progress import Progress
from holecard.coach.practice.quizzes import QUIZZES
from holecard.errors import HolecardError, InvalidInput

HALVES = dict(zip("A23456789TJQK", [-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, *[-1] * 4], strict=True))
HEAD = "hand,up,index,above,below\n"


def quiz_on(name, rules=None, **method):
    return QUIZZES[name](resolve(Method(**method), rules or Rules()), str.format)


def questions(quiz, number=40):
    rng = random.Random(1)
    return [quiz.ask(Progress([]), rng) for _ in range(number)]


def is_right(quiz, question, answer):
    return quiz.mark(question.topic, question.seed, str(answer), 30, Progress([])).right


def numbers_in(question):
    return [float(word) for word in re.findall(r"[-+]?\d+(?:\.\d+)?", question.lead)]


def test_a_deck_has_cards_held_back_so_that_its_count_varies():
    quiz, counts = quiz_on("deck", count="halves"), set()
    for question in questions(quiz):
        assert 44 <= len(set(question.deck)) == len(question.deck) < 52
        counts.add(running := sum(HALVES[card[0]] for card in question.deck))
        assert is_right(quiz, question, running) and not is_right(quiz, question, running + 0.5)
    assert len(counts) > 8


@pytest.mark.parametrize(("decks", "penetration", "step"), [(8, 0.8, 0.5), (1, 0, 0.25)])
def test_the_tray_is_judged_to_the_nearest_half_or_in_a_small_shoe_quarter(
    decks, penetration, step
):
    quiz = quiz_on("tray", Rules(decks=decks, penetration=penetration))
    for question in questions(quiz):
        left = step * round((decks - question.tray.discards / 52) / step)
        assert is_right(quiz, question, left) and not is_right(quiz, question, left - step)
    assert len(quiz.topics) == (12 if decks == 8 else 3)


@pytest.mark.parametrize(("count", "decks"), [("hi-lo", 6), ("halves", 2), ("zen", 1)])
def test_the_true_count_is_rounded_down(count, decks):
    quiz, trues = quiz_on("true-count", Rules(decks=decks), count=count), []
    for question in questions(quiz):
        running, left = numbers_in(question)
        trues.append(true := math.floor(running / left))
        assert is_right(quiz, question, true) and not is_right(quiz, question, true + 1)
    assert min(trues) < 0 < max(trues)


@pytest.mark.parametrize(("count", "decks"), [("hi-lo", 6), ("hi-lo", 1), ("ko", 6)])
def test_the_bet_follows_the_spread(count, decks):
    quiz, bets = quiz_on("bet", Rules(decks=decks), count=count, spread="0=25,1=50,4=300"), set()
    for question in questions(quiz):
        running, left, *_ = *numbers_in(question), 1
        bets.add(bet := 300 if running / left >= 4 else 50 if running / left >= 1 else 25)
        assert [one for one in question.choices if is_right(quiz, question, one)] == [str(bet)]
    assert len(bets) == 3


@pytest.mark.parametrize(
    ("surrender", "line", "cards", "below"),
    [
        ("none", "16,T,2,stand,hit", 2, "hit"),
        ("late", "16,T,2,stand,hit", 3, "hit"),
        ("early", "16,T,2,stand,hit", 3, "hit"),
        ("late", "14,T,2,surrender,hit", 2, "hit"),
        ("early_ten", "13,T,2,surrender,hit", 2, "decline"),
        ("late", "TT,6,2,split,stand", 2, "stand"),
        ("late", "A8,6,2,double,stand", 2, "stand"),
        ("late", "insurance,A,2,insure,decline", 2, "decline"),
    ],
)
def test_an_index_is_asked_on_both_sides_with_a_hand_that_turns_on_it(
    surrender, line, cards, below
):
    hand, up, _, above, _ = line.split(",")
    quiz, counts = quiz_on("indices", Rules(surrender=surrender), indices=HEAD + line), set()
    for question in questions(quiz, 20):
        counts.add(count := numbers_in(question)[0])
        right = [move for move in question.choices if is_right(quiz, question, move)]
        assert right == [above if count >= 2 else below]
        assert len(question.hand) == cards and question.upcard[0] in {"T": "TJQK"}.get(up, up)
        assert not hand.isdigit() or total_of(parse_cards(question.hand)) == (int(hand), False)
    assert counts == {0, 1, 2, 3}


def test_the_best_eighteen_are_all_asked_and_a_miss_comes_back_after_three_others():
    quiz, progress, rng, asked = quiz_on("indices"), Progress([]), random.Random(1), []
    for number in range(80):
        question = quiz.ask(progress, rng)
        asked.append(question.topic)
        move = next(
            one for one in question.choices if is_right(quiz, question, one) == (number > 0)
        )
        quiz.mark(question.topic, question.seed, move, 0, progress)
    assert len(set(asked)) == 18 and "insurance A insure" in asked
    assert [at for at in range(20) if asked[at] == asked[0]] == [0, 4, 13]


@pytest.mark.parametrize(
    ("name", "method", "words"),
    [
        ("true-count", {"count": "ko"}, "no true count"),
        ("bet", {"spread": "5-5"}, "only one bet"),
        ("indices", {"indices": 0}, "no index"),
        ("indices", {"indices": HEAD + "14,T,3,surrender,hit"}, "no index"),
        ("indices", {"indices": -1}, "whole number"),
        ("indices", {"indices": "x" * (MAX_TEXT + 1)}, "at most 16,000"),
    ],
)
def test_a_method_that_leaves_nothing_to_ask_is_told_why(name, method, words):
    with pytest.raises(HolecardError, match=words):
        quiz_on(name, Rules(surrender="none"), **method)


@pytest.mark.parametrize(("name", "answer"), [("tray", "1.3"), ("deck", "lots"), ("bet", "3")])
def test_an_answer_that_makes_no_sense_is_not_held_against_the_learner(name, answer):
    quiz, progress = quiz_on(name), Progress([])
    question = quiz.ask(progress, random.Random(1))
    with pytest.raises(InvalidInput):
        quiz.mark(question.topic, question.seed, answer, 1, progress)
    assert not progress.asked
