import json
import os
import signal
import subprocess
import sys

import pytest

from holecard import odds


def test_a_quick_question_is_counted_exactly_and_says_so(holecard):
    done = holecard("equity", "AsKs", "Qd Qc", "--board", "Qs7s2d")
    assert done.stdout.splitlines() == [
        "Board: Qs 7s 2d",
        "Hand     Equity      Wins      Ties",
        "AsKs    25.556%   25.556%    0.000%",
        "Qd Qc   74.444%   74.444%    0.000%",
        "Exact, over 990 deals.",
    ]


def test_a_variant_is_counted_by_its_own_rules_and_hi_lo_says_what_a_win_is(holecard):
    hands = "As2dKhKc", "Ah2cQdJd"
    done = holecard("equity", *hands, "--board", "3s4h8cKdTs", "--variant", "omaha_hi_lo")
    assert done.stdout.splitlines()[2:] == [
        "As2dKhKc   75.000%    0.000%  100.000%",
        "Ah2cQdJd   25.000%    0.000%  100.000%",
        "Exact, over 1 deal.",
        "A win is the whole pot, and a tie is any smaller part of it.",
    ]
    assert done.stderr == ""


def test_a_range_in_short_deck_is_a_share_of_that_packs_hands(holecard):
    done = holecard("equity", "22+", "random", "--variant=short_deck", "--samples=10", "--json")
    answer = json.loads(done.stdout)
    assert (answer["combos"], answer["shares_of_hands"]) == ([54, 630], [54 / 630, 1])


def test_a_large_question_is_sampled_and_says_so(holecard):
    lines = holecard("equity", "AsKs", *["random"] * 3, "--dead", "2c").stdout.splitlines()
    assert lines[0] == "Dead: 2c"
    assert lines[1].split() == ["Hand", "Equity", "±", "Wins", "Ties", "Combos", "Of", "hands"]
    assert lines[-1] == "Sampled from 10,000,000 deals. ± is one standard error."


@pytest.mark.parametrize("hands", [["AsKs", "54s+"], ["AsKs", "vs", "54s+"], ["AsKs VS. 54s+"]])
def test_a_range_shows_how_many_hands_it_holds(holecard, hands):
    lines = holecard("equity", *hands, "--board", "[9c 5d 2s] [Kc]").stdout.splitlines()
    assert lines[0] == "Board: 9c 5d 2s Kc"
    rows = [line.split() for line in lines[2:4]]
    assert [(row[0], *row[-2:]) for row in rows] == [("AsKs", "1", "0.08%"), ("54s+", "4", "0.30%")]


def test_json_holds_what_the_library_gives_for_the_same_seed(holecard):
    hands = ["AsKs", "QQ+,AKo:0.5"]
    done = holecard("equity", *hands, "--samples", "5k", "--seed", 3, "--threads", 2, "--json")
    result = odds.equity(hands, samples=5000, seed=3)
    assert json.loads(done.stdout) == {
        "hands": hands,
        "shares": list(result.shares),
        "standard_errors": list(result.standard_errors),
        "wins": list(result.wins),
        "ties": list(result.ties),
        "deals": 5000,
        "exact": False,
        "combos": [1, 24],
        "shares_of_hands": [1 / 1326, 24 / 1326],
    }


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["AsKs", "AsQd"], "As is given twice"),
        (["random", "random", "random", "--exact"], "--samples N"),
        (["AA", "KK", "--exact", "--samples", "9"], "not both"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(holecard, args, words):
    done = holecard("equity", *args)
    assert (done.returncode, done.stdout) == (2, "")
    [line] = done.stderr.splitlines()
    assert line.startswith("[ERROR]")
    assert words in line


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_ctrl_c_stops_days_of_sampling_once_the_progress_bar_is_up():
    import pty

    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "holecard", "equity", "AA", "KK", "--samples", "1e13"]
    with subprocess.Popen(command, stderr=terminal, env=os.environ | {"TERM": "xterm"}) as process:
        os.close(terminal)
        try:
            shown = b""
            while shown.count(b"Sampling") < 3:
                shown += os.read(screen, 4096)
            process.send_signal(signal.SIGINT)
            assert process.wait(timeout=60) == 130
        finally:
            process.kill()
            os.close(screen)
