import json

from holecard import history
from holecard.bots import match

NOISY = (
    "print('loading')\n"
    "def act(view):\n    print('thinking')\n    return view.legal[9] if view.you else 'fold'\n"
)


def test_json_is_the_librarys_result_and_a_bots_prints_stay_out_of_it(holecard, tmp_path):
    (tmp_path / "noisy.py").write_text(NOISY)
    ran = holecard("match", "noisy.py", "easy", "--hands", 40, "--seed", 5, "--json")
    told, result = json.loads(ran.stdout), match([tmp_path / "noisy.py", "easy"], hands=40, seed=5)
    assert (told["bb_per_100"], told["margin"]) == ([*result.bb_per_100], [*result.margin])
    assert ran.returncode == 0 and "thinking" in ran.stderr
    assert "[ERROR] noisy, deal 1: IndexError" in ran.stderr and told["faults"][0] > 0


def test_strict_stops_with_the_authors_line(holecard, tmp_path):
    (tmp_path / "noisy.py").write_text(NOISY)
    ran = holecard("match", "noisy", "raiser", "--strict", "--json")
    assert (ran.returncode, ran.stdout) == (2, "")
    assert ran.stderr.splitlines()[-1].startswith("[ERROR]") and "noisy.py, line 4" in ran.stderr


def test_the_table_names_the_winner_and_hands_are_saved_under_the_given_rules(holecard, tmp_path):
    (tmp_path / "[red]x.py").write_text("def act(view): return 'fold'")
    blinds = ["--set", "small_blind=0.25", "--set", "big_blind=0.5"]
    ran = holecard("match", "[red]x.py", "raiser", "--hands", 9, *blinds, "--save", "all.phhs")
    lines = [line.split() for line in ran.stdout.splitlines()]
    assert ["[red]x", "-75.0", "±", "0.0"] in lines and lines[0][:2] == ["10", "hands,"]
    assert ran.stdout.endswith("Winning by more than the margin: raiser.\n")
    stacks = [sorted(map(float, hand.stacks)) for hand in history.read(tmp_path / "all.phhs")]
    assert len(stacks) == 10 and [999.75, 1000.25] in stacks


def test_what_needs_a_table_is_refused_and_not_ignored(holecard):
    ran = holecard("match", "easy", "steady", "--rules", "PLO 1/2", "--set", "bomb_every=5")
    assert (ran.returncode, ran.stdout) == (2, "")
    assert ran.stderr.startswith("[ERROR]") and "Only a table has: bomb_every." in ran.stderr


def test_a_blackjack_bot_is_told_its_gap_from_the_last_bot(holecard, tmp_path):
    (tmp_path / "first.py").write_text("def act(view): return view.legal[0]")
    ran = holecard("match", "first.py", "chart", "--hands", 200, "--seed", 1, "--rules", "2D H17")
    assert ran.stdout.startswith("200 hands, seed 1. Winnings are in least bets.")
    assert ran.stdout.splitlines()[-1].startswith("first against chart, on the same cards: -")
    alone = holecard("match", "first.py", "--game", "blackjack", "--hands", 5, "--json")
    assert json.loads(alone.stdout)["names"] == ["first"]
