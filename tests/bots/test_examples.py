import re
import runpy
import subprocess
import sys

import pytest

from holecard import blackjack, holdem, odds
from holecard.bots import match
from tests.conftest import ROOT

EXAMPLES = ROOT / "examples"


def test_the_small_bot_is_ten_lines_and_beats_a_caller_without_a_fault():
    source = (EXAMPLES / "small_bot.py").read_text()
    assert len(source[source.index("def act") :].splitlines()) <= 10
    result = match([EXAMPLES / "small_bot.py", "caller"], hands=600, seed=1, strict=True)
    assert result.bb_per_100[0] > result.margin[0]


def test_the_typed_bot_satisfies_mypy_and_plays_without_a_fault():
    bot = EXAMPLES / "typed_bot.py"
    mypy = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", bot]
    checked = subprocess.run(mypy, capture_output=True, text=True, cwd=ROOT)
    assert checked.returncode == 0, checked.stdout
    assert match([bot, "raiser"], hands=20, seed=1, strict=True).faults == (0, 0)


def test_the_typed_bot_plays_omaha_and_answers_whether_to_run_it_twice():
    rules = holdem.Rules(variant="omaha_hi_lo", run_twice=True)
    bots = [EXAMPLES / "typed_bot.py", "raiser"]
    assert match(bots, hands=10, seed=1, rules=rules, stack=20, strict=True).faults == (0, 0)


def test_the_learner_gets_nearer_to_the_exact_optimum_with_practice(monkeypatch, capsys):
    shortfalls = []
    for rounds in (100, 2000):
        monkeypatch.setattr(sys, "argv", ["blackjack_learner.py", str(rounds)])
        runpy.run_path(str(EXAMPLES / "blackjack_learner.py"), run_name="__main__")
        optimum, _, short = map(float, re.findall(r"([-+.\d]+)%", capsys.readouterr().out))
        shortfalls.append(short)
    assert optimum == pytest.approx(100 * odds.round_ev(blackjack.Rules(max_hands=1)), abs=0.005)
    assert 0 < shortfalls[1] < shortfalls[0]
