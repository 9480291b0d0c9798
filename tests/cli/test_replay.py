import contextlib
import json
import os
import subprocess
import sys

import pytest

from tests.history.hands import CHECKED_DOWN, phh

STORY = """\
## hand.phh
Ann has 50 and As Kh.
[red]Bo has 500 and Ah Qc.
Cy\\x1b (button) has 500 and unknown cards.
  Ann posts the small blind of 5.
  [red]Bo posts the big blind of 10.
  Cy\\x1b raises to 80.
  Ann calls 45 and is all-in.
  [red]Bo calls 70.
Flop: Ad 7c 5h
  [red]Bo bets 100.
  Cy\\x1b folds.
  [red]Bo takes back 100, uncalled.
  [red]Bo shows Ah Qc.
  Ann shows As Kh.
Turn: 3s
River: 2d
  [red]Bo wins 60 from side pot 1.
  Ann wins 150 from the main pot with a pair of aces (king kicker).
Stacks: Ann 150; [red]Bo 480; Cy\\x1b 420.

"""


def test_a_hand_is_told_in_words(holecard, tmp_path):
    text = phh(
        "p3 cbr 80, p1 cc, p2 cc, d db Ad7c5h, p2 cbr 100, p3 f, d db 3s, d db 2d",
        "d dh p1 AsKh, d dh p2 AhQc, d dh p3 ????",
        starting_stacks=[50, 500, 500],
        players='["Ann", "[red]Bo", "Cy\\u001b"]',
    )
    (tmp_path / "hand.phh").write_text(text)
    done = holecard("replay", "hand.phh")
    assert (done.returncode, done.stdout, done.stderr) == (0, STORY, "")


def test_json_has_a_line_for_each_hand_whatever_became_of_it(holecard, tmp_path):
    hands = [
        phh("p3 f, p1 f", starting_stacks=[500.25, 500, 500], finishing_stacks=[1, 2, 3]),
        phh("p1 f"),
        phh("p3 cbr 35"),
    ]
    (tmp_path / "a.phhs").write_text("".join(f"[{n}]\n{hand}" for n, hand in enumerate(hands, 1)))
    done = holecard("replay", "a.phhs", "gone.phh", "--json")
    finished, illegal, unfinished, missing = map(json.loads, done.stdout.splitlines())
    assert finished == {
        "finishing_stacks": [495.25, 505, 500],
        "recorded_stacks": [1, 2, 3],
        "file": "a.phhs",
        "hand": "1",
        "id": None,
        "net": {"p1": -5, "p2": 5, "p3": 0},
        "rake": 0,
        "site": 0,
    }
    reason = "Action 4, 'p1 f': It is p3 who is to act."
    assert illegal["error"] == f"a.phhs, hand 2: {reason} (line 9)"
    assert unfinished.items() >= {"to_act": "p1", "call": 30, "raise_to": [60, 500]}.items()
    assert "gone.phh" in missing["error"]
    warning, *errors = done.stderr.splitlines()
    assert warning.startswith("[WARNING] a.phhs, hand 1: The file's stacks (1, 2, 3) differ")
    assert errors == [f"[ERROR] {illegal['error']}", f"[ERROR] {missing['error']}"]
    assert done.returncode == 2


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a terminal")
def test_long_work_shows_progress_on_the_terminal_and_keeps_it_out_of_the_output(tmp_path):
    hand = phh(CHECKED_DOWN, _padding=repr("x" * 9000))
    (tmp_path / "a.phhs").write_text("".join(f"[{n}]\n{hand}" for n in range(60)))
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "holecard", "replay", tmp_path, "--json"]
    with (tmp_path / "out").open("w") as out:
        child = subprocess.Popen(
            command, stdout=out, stderr=terminal, env=os.environ | {"TERM": "xterm"}
        )
    os.close(terminal)
    drawn = b""
    with contextlib.suppress(OSError):  # Linux's way to say that the terminal has closed
        while piece := os.read(screen, 4096):
            drawn += piece
    os.close(screen)
    assert child.wait() == 0
    assert b"Replaying" in drawn
    assert len([json.loads(line) for line in (tmp_path / "out").read_text().splitlines()]) == 60
