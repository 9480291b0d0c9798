import pytest

from holecard import HolecardError
from tests.terminal.session import play

NOTING = """
import random

def act(view):
    entry = random.choice(view.legal)
    return entry.type, entry.max if entry.type == "raise_to" else entry.min

def see(view):
    print("saw", view.deal_number, bool(view.deal.result))
"""


@pytest.mark.parametrize(("game", "title"), [("holdem", "Hand"), ("blackjack", "Round")])
def test_a_bot_plays_so_many_deals_unasked_and_a_seed_repeats_them(game, title, tmp_path, capsys):
    (tmp_path / "mine.py").write_text(NOTING)
    command = f"{game} --bot '{tmp_path / 'mine.py'}' --hands 12 --seed 2 --strict"
    shown = play(command)
    assert f"## {title} 12\n" in shown and f"## {title} 13" not in shown
    assert "\nmine " in shown.partition("## The whole game")[2]
    assert "Type ?" not in shown and "called off" not in shown
    assert capsys.readouterr().out == "".join(f"saw {n} True\n" for n in range(1, 13))
    assert play(command) == shown


def test_a_fault_is_told_and_play_goes_on_unless_strict(tmp_path, capsys):
    (tmp_path / "mine.py").write_text("def act(view):\n    return view.nonsense\n")
    command = f"holdem --bot '{tmp_path / 'mine.py'}' --hands 2 --seed 1"
    assert play(command).count("mine folded") == 2
    assert "[ERROR] mine, deal 2: AttributeError" in capsys.readouterr().err
    with pytest.raises(HolecardError, match=r"mine\.py, line 2"):
        play(f"{command} --strict")


def test_a_bot_that_is_knocked_out_ends_the_game(tmp_path):
    (tmp_path / "mine.py").write_text("def act(view):\n    return 'fold'\n")
    shown = play(
        f"holdem --bot '{tmp_path / 'mine.py'}' --rules tournament --set stack=40 --seed 1"
    )
    assert "mine went out" in shown and shown.endswith("Thanks for playing.\n")


def test_a_person_is_not_asked_to_go_on_after_the_last_round():
    shown = play("blackjack --hands 1 --cards 'Ts 9h Td 9c'", "Ann", "10", "s", "y")
    assert "Ann: 10" in shown and "Play again?" not in shown
