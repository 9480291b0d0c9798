import io
import re
from types import SimpleNamespace

import pytest
import typer

from holecard.cli.parsing import build_app
from holecard.errors import HolecardError
from holecard.terminal import kept_rules
from holecard.terminal.kept_method import method_file
from holecard.terminal.kept_progress import progress_file
from tests.terminal.session import errors, screen_on


@pytest.fixture
def practice(tmp_path, monkeypatch):
    """`reply` is given all that is on the screen, and returns a line or None to stop."""
    monkeypatch.setattr(kept_rules, "user_data_path", lambda *_, **__: tmp_path / "data")

    def run(*words, reply=lambda shown: None):
        page = io.StringIO()
        keyboard = iter(lambda: reply(page.getvalue()), None)
        monkeypatch.setattr("holecard.terminal.language.standard_screen", lambda _: screen_on(page))
        monkeypatch.setattr("holecard.terminal.keyboard.standard_keyboard", lambda: keyboard)
        command = typer.main.get_command(build_app("practice"))
        command.main(["practice", *words, "--seed", "1"], standalone_mode=False)
        return page.getvalue()

    return run


def learner(*first, rounds=12, counts=()):
    """Types `first`, then stands on everything and answers quizzes from `counts`."""
    lines, counts = iter(first), iter(counts)

    def reply(shown):
        question = shown.splitlines()[-1]
        if f"## Round {rounds}" in shown:
            return None
        if question.startswith("What is"):
            return next(counts, "0")
        return next(lines, "y" if question.startswith("Play again") else "n")

    return reply


def test_the_rules_are_remembered_changed_and_replaced(practice):
    assert "with 6 decks" in practice()
    practice("--set", "decks=2", "--set", "natural_pays=6:5")
    assert "with 2 decks. A natural pays 6:5." in practice("shoe")
    assert "with 4 decks. A natural pays 6:5." in practice("--set", "decks=4")
    with pytest.raises(HolecardError, match="decks"):
        practice("--set", "decks=40")
    assert "with 4 decks" in practice()
    practice("--rules", "casino")
    assert "with 6 decks. A natural pays 3:2." in practice()


def test_saved_rules_that_are_damaged_or_cannot_be_written_do_not_stop_practice(practice):
    kept_rules.rules_file().parent.write_text("a file where the folder should be")
    assert "could not be saved" in practice("--set", "decks=2")
    kept_rules.rules_file().parent.unlink()
    kept_rules.rules_file().parent.mkdir()
    kept_rules.rules_file().write_text("decks = ")
    shown = practice()
    assert "not valid TOML" in errors(shown)[0] and "with 6 decks" in shown


def test_the_shoe_shows_its_tray_and_counts_and_quizzes_them(practice):
    shown = practice("shoe", reply=learner(counts=["many", "1.5", "99", "−99"]))
    assert re.search(r"Discards: \[###.\|(....\|){4}....\]  Running count [-+]?\d+, true", shown)
    assert errors(shown) == [
        "[ERROR] 'many' is not a number.",
        "[ERROR] '1.5' is not a whole number.",
    ]
    assert "Wrong. The running count is" in shown and "Wrong. The true count is" in shown
    assert "Luck" in shown.partition("## The account")[2]


def test_the_counts_can_be_hidden_and_the_quizzes_turned_off(practice):
    shown = practice("shoe", reply=learner("count", "quiz")).partition("Quizzes are off.")[2]
    assert "Discards: [#" in shown and "Running count" not in shown and "What is" not in shown


def typing(*lines):
    left = iter(lines)
    return lambda shown: next(left, None)


def test_the_count_and_spread_are_remembered_and_a_bad_one_changes_nothing(practice):
    practice("bet", "--count", "zen", "--spread", "1=25,4=300")
    with pytest.raises(HolecardError, match="ten tags"):
        practice("deck", "--count", "1,2", "--spread", "1-2")
    assert "Your count, zen: +2 for 4 5 6; +1 for 2 3 7; 0 for 8 9;" in practice("deck")
    assert "At +3 or less, bet 25.\nFrom +4 up, bet 300." in practice("bet")


def test_a_file_of_indices_is_drilled_and_remembered_once_it_is_gone(practice, tmp_path):
    own = tmp_path / "mine.csv"
    own.write_text("hand;up;index;above;below\n88;6;7;stand;split\n", encoding="utf-16")
    practice("tray", "--indices", str(own))
    own.unlink()
    shown = practice("indices", reply=typing("x", "Hit"))
    assert re.search(r"You have 8., 8. against 6.\.\nWhat is your play\? \[h\] Hit", shown)
    assert errors(shown) == ["[ERROR] Answer with one of: h, s, d, p, r."]
    assert re.search(r"Wrong. The play: \w+. 8 8 against 6: Stand from \+7 up", shown)


def test_an_unbalanced_count_is_never_asked_for_a_true_count(practice):
    shown = practice("shoe", "--count", "ko", reply=learner())
    assert "Start at -20" in shown and "What is the running count?" in shown
    assert "What is the true" not in shown and ", true count" not in shown
    with pytest.raises(HolecardError, match="ko is unbalanced"):
        practice("true-count")


def test_the_shoe_grades_by_the_learners_indices_until_another_standard_is_asked_for(practice):
    assert "Right by your count" in practice("shoe", "--indices", "0", reply=learner("mycount"))
    assert "Right by exact play" in practice("shoe", reply=learner("mycount", "exact"))


def test_a_deck_is_timed_from_its_first_card_to_the_answer(practice, monkeypatch):
    clock = SimpleNamespace(monotonic=iter([100, 124]).__next__)
    monkeypatch.setattr("holecard.terminal.quizzes.time", clock)

    def reply(shown):
        ranks = re.findall(r"(\w+)[♣♦♥♠]", shown)
        running = sum((rank in "23456") - (rank in "10JQKA") for rank in ranks)
        return None if "[Coach]" in shown else str(running) if "What is" in shown else ""

    shown = practice("deck", reply=reply)
    pace = 24 * 52 / len(re.findall("[♣♦♥♠]", shown))
    assert "Right. The running" in shown and f"Your fastest: {pace:.1f} seconds." in shown


def test_progress_adds_up_over_sittings_and_is_graphed(practice):
    assert "no progress" in practice("progress")

    def judge(shown):
        tray = re.findall(r"\[(#* *)\]", shown)[-1]
        return None if shown.count("Right.") == 10 else str(round(12 * tray.count(" ") / 64) / 2)

    practice("tray", reply=typing(*["9"] * 10))
    practice("tray", reply=judge)
    shown = practice("progress")
    assert "## tray\nRight so far: 10 of 20." in shown
    assert "  100 |    ###\n" in shown and "   10 |    ###\n    0 +--------\n" in shown


def test_damage_to_one_kept_thing_loses_no_other(practice):
    practice("tray", "--count", "zen", "--set", "decks=4", reply=typing("9"))
    progress_file().write_text(progress_file().read_text().replace("{", '{"bet": [1], ', 1))
    assert "progress in this drill is damaged" in errors(practice("bet", reply=typing("1")))[0]
    shown = practice("progress")
    assert "## tray" in shown and "## bet" in shown and not errors(shown)

    progress_file().write_text('{"tray": {"bl')
    shown = practice("shoe")
    assert "practice-progress.damaged' is damaged" in errors(shown)[0]
    assert "zen" in shown and "with 4 decks" in shown

    method_file().write_text('{"count": "luck"}')
    shown = practice("shoe")
    assert "practice-count.json' is damaged" in errors(shown)[0]
    assert "hi-lo" in shown and "with 4 decks" in shown


def test_the_real_command_grades_a_hard_hand_and_ends_with_the_input(holecard):
    done = holecard("practice", "--seed", 1, typed="s\n")
    assert done.returncode == 0 and "[ERROR]" not in done.stderr
    assert "[Coach] Stand cost 1.71 on average. The chart says: Double." in done.stdout
