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


def test_a_variant_is_counted_by_its_own_rules_and_hi_lo_says_what_a_win_is(in_process):
    hands = "As2dKhKc", "Ah2cQdJd"
    done = in_process("equity", *hands, "--board", "3s4h8cKdTs", "--variant", "omaha_hi_lo")
    assert done.stdout.splitlines()[2:] == [
        "As2dKhKc   75.000%    0.000%  100.000%",
        "Ah2cQdJd   25.000%    0.000%  100.000%",
        "Exact, over 1 deal.",
        "A win is the whole pot, and a tie is any smaller part of it.",
        "",
        "As2dKhKc  three of a kind, kings (Kh Kc Kd Ts 8c); a low of 8-4-3-2-A (8c 4h 3s 2d As)",
        "Ah2cQdJd  high card, ace (Ah Kd Qd Ts 8c); a low of 8-4-3-2-A (8c 4h 3s 2c Ah)",
    ]
    assert done.stderr == ""


def test_a_range_in_short_deck_is_a_share_of_that_packs_hands(in_process):
    done = in_process("equity", "22+", "random", "--variant=short_deck", "--samples=10", "--json")
    answer = json.loads(done.stdout)
    assert (answer["combos"], answer["shares_of_hands"]) == ([54, 630], [54 / 630, 1])


def test_a_large_question_is_sampled_and_says_so(in_process):
    lines = in_process("equity", "AsKs", *["random"] * 3, "--dead", "2c").stdout.splitlines()
    assert lines[0] == "Dead: 2c"
    assert lines[1].split() == ["Hand", "Equity", "±", "Wins", "Ties", "Combos", "Of", "hands"]
    assert lines[-1] == "Sampled from 10,000,000 deals. ± is one standard error."


@pytest.mark.parametrize("hands", [["AsKs", "54s+"], ["AsKs", "vs", "54s+"], ["AsKs VS. 54s+"]])
def test_a_range_shows_how_many_hands_it_holds(in_process, hands):
    lines = in_process("equity", *hands, "--board", "[9c 5d 2s] [Kc]").stdout.splitlines()
    assert lines[0] == "Board: 9c 5d 2s Kc"
    rows = [line.split() for line in lines[2:4]]
    assert [(row[0], *row[-2:]) for row in rows] == [("AsKs", "1", "0.08%"), ("54s+", "4", "0.30%")]


def test_json_holds_what_the_library_gives_for_the_same_seed(in_process):
    hands = ["AsKs", "QQ+,AKo:0.5"]
    done = in_process("equity", *hands, "--samples", "5k", "--seed", 3, "--threads", 2, "--json")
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


def test_known_hands_get_their_names_outs_and_equity_on_each_card(in_process):
    done = in_process(
        "equity", "AsKs", "QdQc", "--board", "Qs7s2d3h", "--made", "--outs", "--by-card"
    )
    named, outs, cards = (part.splitlines() for part in done.stdout.split("\n\n")[1:])
    assert named[0] == "AsKs  high card, ace (As Ks Qs 7s 3h); flush draw"
    assert outs[:3] == ["AsKs has 7 outs:", "  flush: Js Ts 9s 8s 6s 5s 4s", "QdQc is ahead."]
    assert (cards[1], cards[-1]) == ("100.00%    0.00%  Js Ts 9s 8s 6s 5s 4s", "Exact.")


def test_a_range_is_sorted_by_what_it_has_made_and_by_equity(in_process):
    done = in_process("equity", "KdKc", "AA,AQs:0.5", "--board", "Qh7s2s3d", "--made", "--by-hand")
    made, hands = (part.splitlines() for part in done.stdout.split("\n\n")[2:])
    assert [line.split() for line in made[1:5]] == [
        ["pair", "7.5", "100.0%"],
        ["overpair", "6", "80.0%"],
        ["top", "pair", "1.5", "20.0%"],
        ["flush", "draw", "0.5", "6.7%"],
    ]
    # Of 44 rivers, these win on 42, 14 and 5.
    assert hands[1:] == [
        "95.45%       6  overpair              AA",
        "31.82%     0.5  top pair, flush draw  AQs: AsQs",
        "11.36%       1  top pair              AQs: AdQd AcQc",
        "Exact.",
    ]


def test_json_gains_the_breakdowns_and_keeps_the_rest(in_process):
    args = "equity", "AsKs", "QQ,JTs", "--board", "Qs7s2d", "--dead", "9s", "--json"
    sampled = *args, "--samples", "2000", "--seed", 1
    plain = json.loads(in_process(*sampled).stdout)
    told = json.loads(in_process(*sampled, "--outs", "--by-card", "--by-hand", "--made").stdout)
    assert {key: told.pop(key) for key in plain} == plain
    assert [hands and hands[0]["name"] for hands in told["best_hands"]] == ["high card, ace", None]
    assert told["made"][1]["hands"]["three_of_a_kind"]["kinds"]["set"] == {
        "combos": 3,
        "share": 3 / 7,
    }
    flush = told["outs"]["players"][0]["groups"][0]
    assert (told["outs"]["basis"], flush["makes"], len(flush["cards"])) == ("category", "flush", 8)
    assert (told["by_card"]["exact"], len(told["by_card"]["cards"])) == (False, 46)
    queens = told["by_hand"]["players"][1]["QdQc"]
    exact = odds.equity(["AsKs", "QdQc"], "Qs7s2d", dead="9s").shares[1]
    assert abs(queens["share"] - exact) < 4 * queens["standard_error"] < 0.15


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["AsKs", "AsQd"], "As is given twice"),
        (["random", "random", "random", "--exact"], "--samples N"),
        (["AA", "KK", "--exact", "--samples", "9"], "not both"),
        (["AA", "KK", "--by-card"], "--by-card needs a --board of 3 or 4 cards"),
        (["AA", "KK", "--board", "2c7s9s", "--outs"], "--outs needs a known hand"),
        (["AsKsQhJh", "random", "--variant", "omaha", "--by-hand"], "Omaha does not take"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(in_process, args, words):
    done = in_process("equity", *args)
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
