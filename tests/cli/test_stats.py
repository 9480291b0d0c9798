import csv
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.history.hands import phh
from tests.history.stats.stars import ALL_IN, STEAL, hand, write

RAZZ = hand(9).replace("Hold'em No Limit", "Razz Limit")


def words(text):
    return [" ".join(line.split()) for line in text.splitlines()]


def test_json_has_everyone_and_what_was_left_out(holecard, tmp_path):
    write(tmp_path / "a.txt", hand(1, owner="Ann"), hand(2, ALL_IN, owner="Ann"), RAZZ)
    write(tmp_path / "b.txt", hand(1, owner="Bo"))
    done = holecard("stats", ".", "--json", "--by", "position")
    told = json.loads(done.stdout)
    ann, bo = told.pop("players").values()
    assert [ann[key] for key in ("hands", "net", "bb_per_100", "vpip", "pfr")] == [
        *(2, -9.9, -4950, 1, 0.5)
    ]
    assert (ann["expected_net"], bo["net"], bo["expected_net"]) == (9, 9.7, -9.2)
    assert (bo["cbet"], bo["samples"]["cbet"], list(bo["by"])) == (None, 0, ["BB"])
    assert (told["hands"], told["repeated"], list(told["other_games"].values())) == (2, 1, [1])
    assert done.returncode == 0


def test_the_text_is_about_the_owners_in_every_hand_they_played(in_process, tmp_path):
    write(tmp_path / "a.txt", hand(1, owner="Ann"), hand(2, b="Cy", owner="Ann"))
    write(tmp_path / "b.txt", hand(1, owner="Bo"), hand(3, owner="Bo"))
    lines = words(in_process("stats", "a.txt", "b.txt").stdout)
    assert [line for line in lines if line.endswith(" hands") and ":" in line] == [
        *("Ann: 3 hands", "Bo: 2 hands")
    ]
    assert "USD 3 +0.30 +100.0 ± 0.0 +0.30 +100.0 ± 0.0 0" in lines
    assert "Steal 100.0% in 3 chances" in lines
    assert lines[-1] == "Hands read: 3. Met again: 1."


def test_with_no_owner_the_text_lists_players_with_their_names_made_safe(in_process, tmp_path):
    write(tmp_path / "a.txt", hand(1), hand(2, b="Cy\x1b[2J", currency="EUR"))
    text = in_process("stats", "a.txt").stdout
    assert [line.split()[:4] for line in text.splitlines()[1:5]] == [
        ["Ann", "EUR", "1", "+0.10"],
        ["Ann", "USD", "1", "+0.10"],
        ["Bo", "USD", "1", "-0.10"],
        ["Cy\\x1b[2J", "EUR", "1", "-0.10"],
    ]
    assert "\x1b" not in text


def test_broken_hands_are_named_up_to_a_point_and_the_rest_are_counted(in_process, tmp_path):
    broken = STEAL.replace("collected {sign}0.20", "collected {sign}7")
    write(tmp_path / "a.txt", *(hand(n, broken) for n in range(1, 26)), hand(30))
    done = in_process("stats", "a.txt", "--player", "Bo", "--json")
    told, errors = json.loads(done.stdout), done.stderr.splitlines()
    assert (list(told["players"]), told["hands"], told["unreadable"]) == (["Bo"], 1, 25)
    assert (done.returncode, len(errors)) == (2, 21)
    assert "a.txt" in errors[0] and "5 more" in errors[-1]


def test_odd_hands_are_warned_of_once_as_replay_does_and_are_counted(in_process, tmp_path):
    short = STEAL.replace("0.20 to {sign}0.30", "0.05 to $0.15").replace("({sign}0.20", "($0.05")
    # With two owners, the files are read twice.
    write(tmp_path / "a.txt", hand(1, short, owner="Ann") * 2, hand(2, owner="Bo"))
    write(tmp_path / "b.phh", phh("p3 f, p1 f", finishing_stacks=[500, 500, 500]))
    done, replayed = (in_process(command, "a.txt", "b.phh") for command in ("stats", "replay"))
    forbidden, differing = done.stderr.splitlines()
    assert "the rules forbid" in forbidden and "differ from the replay's" in differing
    assert (done.returncode, done.stderr) == (0, replayed.stderr)
    assert done.stdout.endswith("Hands read: 3. Met again: 1.\n")


def test_a_player_whose_hands_are_all_cut_out_has_none(in_process, tmp_path):
    write(tmp_path / "a.txt", hand(1))
    done = in_process("stats", "a.txt", "--player", "Bo", "--since", "2026-02-01")
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, "Bo: 0 hands")


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (["--player", "ann"], "The nearest: 'Ann', 'Bo'."),
        (["--until", "soon"], "--until takes a day"),
        (["--threads", "0"], "--threads"),
        (["--csv", "a.txt"], "a new file"),
    ],
)
def test_a_mistake_gets_one_clear_line(in_process, tmp_path, args, said):
    write(tmp_path / "a.txt", hand(1))
    done = in_process("stats", "a.txt", *args)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert said in done.stderr


def test_a_sheet_keeps_money_apart_and_a_formula_as_text(in_process, tmp_path):
    write(tmp_path / "a.txt", hand(1, a="=1+1"), hand(2, ALL_IN, a="=1+1", currency="EUR"))
    in_process("stats", "a.txt", "--csv", "out.csv", "--player", "=1+1")
    rows = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    columns = ("name", "money", "net", "expected_net", "pfr", "pfr_sample")
    assert [[row[column] for column in columns] for row in rows] == [
        ["'=1+1", "all", "", "", "0.5", "2"],
        ["'=1+1", "EUR", "-10", "8.9", "", ""],
        ["'=1+1", "USD", "0.1", "0.1", "", ""],
    ]


def test_with_no_owner_the_plot_is_of_the_player_with_most_hands(holecard, tmp_path):
    pytest.importorskip("matplotlib")
    write(tmp_path / "a.txt", hand(1, b="Z$^$"), hand(2, ALL_IN, a="Cy", b="Z$^$"))
    done = holecard("stats", "a.txt", "--plot", "out.svg")
    assert (done.returncode, done.stderr) == (0, "")
    assert "Z$^$: winnings" in (tmp_path / "out.svg").read_text("utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="it finds the processes in /proc")
def test_ctrl_c_leaves_no_traceback_and_no_process(tmp_path):
    path = write(tmp_path / "a.txt", hand(1) * 40_000)
    command = [sys.executable, "-m", "holecard", "stats", path, "--threads", "2"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, start_new_session=True, **pipes) as run:
        children = Path(f"/proc/{run.pid}/task/{run.pid}/children")
        while run.poll() is None and len(children.read_text().split()) < 2:
            time.sleep(0.01)
        os.killpg(run.pid, signal.SIGINT)
        # The pipes end only once every process that inherited them has.
        assert run.communicate(timeout=60) == (b"", b"")
    assert run.returncode == 130
