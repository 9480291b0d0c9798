import random
from pathlib import Path

import pytest
from msgspec.structs import replace

from holecard import blackjack, odds, parse_cards
from holecard.coach.blackjack.basics import chart_sheet
from holecard.coach.blackjack.tutor import Tutor
from holecard.table.commands import Move, Sit, Tick
from holecard.table.presets import preset
from holecard.table.table import Table
from holecard.terminal.house import House

BET = 1000


class Lesson:
    """Ada in the first seat of a real table, with a tutor who sees each of her views."""

    def __init__(self, cards="", others=0, seed=1, against="chart", bets=(("bet", BET),), **rules):
        names = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"][: others + 1]
        setup = preset("blackjack", None, {"stack": None} | rules)
        self.house = House(setup, names, seed=seed, cards=parse_cards(cards))
        self.tutor, self.against = Tutor(), against
        self.deal(bets)

    @property
    def view(self):
        return self.house.view(self.house.people[0])

    @property
    def report(self):
        return self.tutor.report(self.view, self.against, str.format)

    def deal(self, bets=(("bet", BET),)):
        for guest in self.house.people:
            for kind, amount in bets:
                self.move(kind, amount, guest)
            self.move("deal", None, guest)
        return self.report

    def move(self, kind, amount=None, guest="person-0"):
        self.house.apply(guest, Move(kind, self.house.view(guest).turn, amount))

    def play(self, *moves):
        for move in moves:
            assert self.report.advice
            self.move(move)
        return self.report


def values(brief):
    return {figure.key: figure.value for figure in brief.figures}


def test_every_legal_move_has_its_value_and_the_best_comes_first():
    advice = Lesson("8s Td 8d 7c").report.advice
    assert values(advice) == pytest.approx(odds.action_evs(blackjack.Rules(), "8 8", "T"))
    assert [figure.key for figure in advice.figures][:2] == ["split", "surrender"]
    assert advice.summary == "Best move: Split."


def test_the_tables_own_rules_decide():
    assert Lesson("Ts Ad 5d 7c").play("decline").advice.summary == "Best move: Hit."
    hits = Lesson("Ts Ad 5d 7c", dealer_hits_soft_17=True)
    assert hits.play("decline").advice.summary == "Best move: Surrender."


def test_the_hole_card_and_the_undealt_cards_change_no_advice():
    one, other = Lesson("Ts 9h 6d Kc 5s", seed=1), Lesson("Ts 9h 6d 2c Qs", seed=2)
    assert one.report.advice and one.report == other.report


def low_cards_out(**options):
    return Lesson("Ts 5c 5d Kh 6d 5h 4c 7c", others=2, decks=1, surrender="none", **options)


def test_it_says_when_the_cards_seen_have_changed_the_usual_play():
    advice = low_cards_out().report.advice
    rules = blackjack.Rules(decks=1, surrender="none")
    shoe = (4, 4, 4, 3, 1, 4, 4, 4, 4, 16)
    assert values(advice) == pytest.approx(odds.action_evs(rules, "T 6", "T", shoe))
    assert advice.summary == "Best move: Stand. The count has changed the usual play (Hit)."
    assert "The Hi-Lo true count is +3." in advice.notes


def test_an_exception_that_comes_from_the_hand_itself_is_not_put_down_to_the_count():
    summary = Lesson("Ts 4h 2d 9c").report.advice.summary
    assert summary == "Best move: Hit, with these very cards. The chart says: Stand."


@pytest.mark.parametrize(
    ("against", "move", "right", "text"),
    [
        ("chart", "hit", True, "Hit: right by the chart. The count favoured: Stand."),
        ("chart", "stand", True, "Stand: off the chart, but good with these cards."),
        ("exact", "stand", True, "Stand: right."),
        ("exact", "hit", False, "Hit cost {cost:.2f} on average. Best move: Stand."),
    ],
)
def test_a_move_is_graded_against_the_chart_or_exact_play(against, move, right, text):
    lesson = low_cards_out(against=against)
    worth, warnings = values(lesson.report.advice), lesson.report.warnings
    (grade,) = lesson.play(move).grades
    assert grade.text == text.format(cost=10 * (worth["stand"] - worth["hit"]))
    assert grade.right == right == (move not in warnings)


def test_insurance_follows_the_share_of_tens_among_the_unseen_cards():
    alone = Lesson("9s Ah 8d 7c", decks=1)
    assert values(alone.report.advice) == pytest.approx({"decline": 0, "insure": -1 / 98})
    grade = alone.play("insure").grades[0]
    assert grade.text == "Insure cost 0.10 on average. The chart says: No insurance."
    crowded = Lesson("9s 2c 3c Ah 8d 4c 5c 7c", others=2, decks=1).report.advice
    assert values(crowded)["insure"] == pytest.approx(1 / 30)
    assert crowded.summary.startswith("Best move: Insure. The count has changed")


def test_after_a_split_an_ace_and_a_ten_are_no_natural_and_the_other_hand_is_seen():
    lesson = Lesson("Ts 6h Td 9c Ah", decks=1, hit_on_21=True)
    worth = values(lesson.play("split").advice)
    assert worth.keys() == {"hit", "stand", "double"} and 0.85 < worth["stand"] < 1
    lesson = Lesson("8s 6h 8d 9c 3h", decks=1, surrender="none")
    shoe = (4, 4, 4, 4, 4, 4, 4, 3, 4, 16)
    expected = odds.action_evs(blackjack.Rules(decks=1, surrender="none"), "8 3", "6", shoe)
    assert values(lesson.play("split").advice) == pytest.approx(expected)


def test_the_account_parts_a_lucky_mistake_from_its_luck():
    lesson = Lesson("Ts 6h 9d Tc 2h 9s")
    worth = values(lesson.report.advice)
    lesson.play("hit")
    account, cost = lesson.report.account, BET * (worth["stand"] - worth["hit"])
    edge = BET * odds.round_ev(blackjack.Rules())
    assert values(account) == pytest.approx(
        {"rounds": 1, "edge": edge, "mistakes": -cost, "luck": BET + cost - edge, "result": BET}
    )
    assert account.summary == "Right by the chart: 0 of 1."
    assert account.notes[0].startswith("10 9 against 6: Hit cost 12.")


def test_moves_that_the_coach_hears_of_late_are_graded_as_they_would_have_been():
    prompt, late = Lesson("5s 6h 4d Tc 2h 9s"), Lesson("5s 6h 4d Tc 2h 9s")
    late.tutor = Tutor()
    late.move("hit")
    late.move("stand")
    assert late.report == prompt.play("hit", "stand")
    assert [grade.right for grade in late.report.grades] == [False, False]


@pytest.mark.parametrize(
    ("rules", "bets"),
    [
        ({"penetration": 0}, [("bet", BET)]),
        ({"decks": 1, "dealer_peeks": False}, [("bet", BET)]),
        (
            {"surrender": "early", "charlie": 5, "side_bets": ["21+3"], "boxes": 2, "stack": 10**6},
            [("bet", BET), ("21+3", 500), ("add_box", 2 * BET)],
        ),
    ],
)
def test_a_coach_that_sees_only_the_end_of_each_round_keeps_the_same_account(rules, bets):
    lesson, late, rng = Lesson(others=2, bets=bets, **rules), Tutor(), random.Random(3)
    for _ in range(25):
        while lesson.view.status == "playing":
            guest = next(g for g in lesson.house.people if lesson.house.view(g).legal)
            assert lesson.report.account
            lesson.move(rng.choice(lesson.house.view(guest).legal).type, None, guest)
        assert late.report(lesson.view, "chart", str.format) == lesson.report
        lesson.deal(bets)
    assert values(lesson.report.account)["rounds"] >= 25


def test_before_the_peek_playing_on_is_weighed_against_surrender():
    lesson = Lesson("Ts Kh 4d Ac", surrender="early")
    exact = odds.action_evs(blackjack.Rules(surrender="early"), "T 4", "T")
    assert values(lesson.report.advice) == pytest.approx(
        {"surrender": -0.5, "decline": exact["hit"]}
    )
    (grade,) = lesson.play("decline").grades
    cost = 10 * (-0.5 - exact["hit"])
    assert grade.text == f"Play on cost {cost:.2f} on average. The chart says: Surrender."


def test_one_card_short_of_a_charlie_the_chart_and_the_values_both_draw():
    lesson = Lesson("As 6h 2d Tc 2h 4s", charlie=5)
    advice = lesson.play("hit", "hit").advice
    assert advice.summary == "Best move: Hit." and values(advice)["hit"] == pytest.approx(1)


def test_each_box_is_advised_by_its_own_hands_and_costed_by_its_own_bet():
    boxes = [("bet", BET), ("add_box", 3 * BET)]
    lesson = Lesson("Ts 8s 6h 9d 8d Tc", boxes=2, bets=boxes, max_hands=3)
    worth = values(lesson.play("stand").advice)
    shoe = (24,) * 8 + (23, 95)
    assert worth == pytest.approx(odds.action_evs(blackjack.Rules(max_hands=3), "8 8", "6", shoe))
    account = values(lesson.play("stand").account)
    assert account["mistakes"] == pytest.approx(3 * BET * (worth["stand"] - worth["split"]))
    assert account["edge"] == pytest.approx(4 * BET * odds.round_ev(blackjack.Rules(max_hands=3)))


def test_a_side_bet_is_told_its_cost_and_has_a_line_in_the_account():
    bets = [("bet", BET), ("perfect_pairs", 500)]
    lesson = Lesson("Ts 6h Ts Tc 9s", side_bets=["perfect_pairs"], bets=bets)
    assert [one.text for one in lesson.report.bets] == ["Side bets cost 0.31 on average."]
    lines = values(lesson.play("stand").account)
    assert lines["side_bets"] == pytest.approx(500 * -0.061093248)
    assert lines.pop("result") == BET + 25 * 500
    assert sum(lines.values()) - lines["rounds"] == pytest.approx(BET + 25 * 500)


def test_an_account_that_the_first_release_stored_still_opens():
    lesson = Lesson("Ts 6h 9d Tc 2h 9s")
    played, lesson.tutor = lesson.play("hit").account, Tutor()
    lesson.tutor.resume(Path(__file__).with_name("stored_account.json").read_text(), None)
    assert lesson.tutor.save()
    account = lesson.report.account
    assert (values(account), account.notes) == (pytest.approx(values(played)), played.notes)


def test_an_account_goes_on_from_its_saved_form_and_says_what_it_left_out():
    lesson = Lesson("Ts 6h 9d Tc 2h 9s  Ts 6h 9d Tc 9s  Ts 6h 9d Tc 9s")
    first, saved = lesson.play("hit").account, lesson.tutor.save()
    lesson.tutor = Tutor()
    lesson.tutor.resume(saved, BET)
    assert lesson.report.account == first
    lesson.deal()
    lesson.move("stand")
    lesson.deal()
    lesson.tutor.resume(saved, 3 * BET)
    account = lesson.play("stand").account
    assert (values(account)["result"], values(account)["left_out"]) == (2 * BET, BET)
    assert (
        "This account covers 2 of the table's 3 rounds. The others are left out." in account.notes
    )


def test_the_clocks_moves_are_not_graded_and_those_before_them_are():
    table, _ = Table.open(preset("blackjack"), "ada", 0, "0".__str__)
    table.put_on_top(parse_cards("8s 6h 8d Tc 2h 3h 9s"))
    table.apply("ada", Sit("Ada"), 0, "0".__str__)
    for kind, amount in (("bet", BET), ("deal", None), ("split", None)):
        table.apply("ada", Move(kind, table.view("ada", 0).turn, amount), 0, "0".__str__)
    table.apply(None, Tick(), table.due, "0".__str__)
    report = Tutor().report(table.view("ada", 0), "chart", str.format)
    assert [grade.text for grade in report.grades] == ["Split: right."]
    assert values(report.account)["mistakes"] == 0 and values(report.account)["result"] == 2 * BET
    assert "Moves made by the clock are not graded: 2." in report.account.notes


def test_a_view_from_an_earlier_round_is_not_counted_again():
    lesson = Lesson("Ts 6h 9d Tc 9s 5c 9h 5d")
    lesson.play("stand")
    ended = lesson.view
    lesson.deal()
    lesson.tutor.report(ended, "chart", str.format)
    assert values(lesson.report.account)["rounds"] == 1


def test_random_play_to_the_last_card_is_always_advised_and_the_account_matches_the_chips():
    lesson, rng = Lesson(others=4, decks=1, penetration=1), random.Random(5)
    estimates = 0
    for _ in range(40):
        while lesson.view.status == "playing":
            guest = next(g for g in lesson.house.people if lesson.house.view(g).legal)
            legal = [option.type for option in lesson.house.view(guest).legal]
            if guest == "person-0":
                advice = lesson.report.advice
                assert values(advice).keys() == set(legal)
                ran_out = any(event.type == "reshuffled" for event in lesson.view.deal.events)
                assert "estimates" in advice.notes[0] or not ran_out
                estimates += "estimates" in advice.notes[0]
            lesson.move(rng.choice(legal), None, guest)
        account = values(lesson.report.account)
        assert account["result"] == lesson.view.seats[0].stack
        lesson.deal()
    assert estimates and account["rounds"] == 40 and account["mistakes"] < 0


def test_the_chart_and_the_edge_are_those_of_the_rules():
    casino = chart_sheet(blackjack.Rules(), str.format)
    assert casino.summary == "House edge: 0.33%"
    assert ("16", "S", "S", "S", "S", "S", "H", "H", "Rh", "Rh", "Rh") in casino.sections[0].rows
    mean = chart_sheet(replace(blackjack.Rules(), natural_pays="6:5", max_hands=1), str.format)
    assert mean.edge > casino.edge + 0.013
    assert [section.title for section in mean.sections] == ["Hard totals", "Soft totals"]


def test_the_chart_has_the_lines_for_a_charlie_and_the_side_bets_edges():
    sheet = chart_sheet(blackjack.Rules(charlie=5, side_bets=["21+3"]), str.format)
    assert sheet.sections[-1].title == "With 4 cards"
    assert ("Soft 20", *"H" * 10) in sheet.sections[-1].rows
    assert sheet.notes == ("House edge on 21+3: 3.24%",)
