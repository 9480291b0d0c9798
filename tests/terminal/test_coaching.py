import io
import json
import threading

from holecard import parse_cards
from holecard.coach.blackjack.tutor import Tutor
from holecard.table.presets import preset
from holecard.terminal import kept_method
from holecard.terminal.coaching import Coach
from holecard.terminal.house import House
from holecard.terminal.local import LocalGame
from tests.terminal.session import errors, play, screen_on

NINETEEN = 'blackjack --cards "Ts 6h 9d Tc 2h 9s"'


def test_without_the_flag_the_coach_is_silent_until_it_is_asked():
    assert "Coach" not in play(NINETEEN, "Ada", "10", "h")
    assert "[Coach] Best move: Stand." in play(NINETEEN, "Ada", "10", "hint")


def test_a_wrong_move_is_held_back_once_when_warnings_are_on():
    warned, _, rest = play(NINETEEN, "Ada", "10", "warn", "h", "d", "d").partition("> d\n")
    assert "That would cost 12." in warned and "2♥" not in warned
    assert rest.count("That would cost") == 1 and "Ada doubles" in rest


def test_moves_and_bets_are_graded_against_the_count_that_is_kept(monkeypatch, tmp_path):
    kept = tmp_path / "count.json"
    kept.write_text(json.dumps({"count": "ko", "indices": 0}))
    monkeypatch.setattr(kept_method, "method_file", lambda: kept)
    told = play(
        f"{NINETEEN} --set min_bet=10", "Ada", "mycount", "hint", "20", "s", "mycount", "account"
    )
    assert "[Coach] Your spread says: bet 10. Running count -20." in told
    assert told.count("[Coach] Bet 20. Your spread says: 10. Running count -20.") == 1
    assert "[Coach] Stand: right. Running count -20." in told
    assert "[Coach] Right by the chart: 1 of 1." in told


def test_each_person_at_one_keyboard_has_an_account():
    game = 'blackjack --coach --cards "Ts Kd 6h 9d Qd Tc Ks 9s"'
    ada, bo = play(game, "Ada,Bo", "10", "10", "s", "h", "n").split("## The account of ")[1:]
    assert ada.startswith("Ada\n[Coach] Right by the chart: 1 of 1.") and "+10.00" in ada
    assert bo.startswith("Bo\n[Coach] Right by the chart: 0 of 1.") and "-10.00" in bo


def test_what_the_coach_cannot_answer_gets_an_error_and_the_question_again():
    off = play(f"{NINETEEN} --set coach=false", "Ada", "10", "hint", "?")
    assert errors(off) == ["[ERROR] The coach is off at this table."] and "ask the coach" not in off
    assert errors(play(NINETEEN, "Ada", "hint")) == ["[ERROR] Ask when you have a hand to play."]
    chart = play("holdem --seed 3", "chart")
    assert errors(chart) == ["[ERROR] The coach grades only blackjack. Type hint."]


def test_holdem_gives_the_odds_before_each_decision_and_the_outs_on_request():
    game = 'holdem --coach --rules duel --bot-kind caller --cards "Ah 2c Kh 7d 7h 2h 9c"'
    told = play(game, "c", "hint")
    assert told.count("[Coach] Equity about") == 3
    assert "    Flush  Q♥, J♥, 10♥, 9♥, 8♥, 6♥, 5♥, 4♥, 3♥\n" in told


def test_a_person_plays_on_while_the_coach_warms_up_and_is_graded_afterwards(monkeypatch):
    warm, page = threading.Event(), io.StringIO()
    monkeypatch.setattr(Tutor, "warm_up", lambda *_: warm.wait())
    screen = screen_on(page, live=True)
    screen.pause = lambda seconds: None

    def typed():
        yield from ("10", "h")
        warm.set()

    house = House(preset("blackjack"), ["Ada"], cards=parse_cards("Ts 6h 9d Tc 2h 9s"))
    LocalGame(screen, typed(), house, Coach(screen, awake=True)).play()
    assert "[Coach] Hit cost 12." in page.getvalue().partition("Final profits")[2]
