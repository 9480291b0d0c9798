"""`solve`, `push-fold` and `icm`. Most run in this process, which has the kernels loaded."""

import itertools
import json
import re
import shlex
import signal
from collections import namedtuple
from pathlib import Path

import pytest

from holecard import solver

RANGES = 'oop = "AA,98s,65s"\nip = "JJ"\npot = 100\n'
POLAR = RANGES + 'board = "KsQd7h4c2s"\nstack = 100\nbets = ["allin"]'
TURN = RANGES + 'board = "KsQd7h4c"\nstack = 400\nbets = ["33%", "75%", "150%", "allin"]'
Printed = namedtuple("Printed", "out err")


@pytest.fixture
def run(in_process):
    Path("polar.toml").write_text(POLAR)
    Path("turn.toml").write_text(TURN)

    def run(line, status=0):
        done = in_process(*shlex.split(line))
        assert done.returncode == status, done.stderr
        return Printed(done.stdout, done.stderr)

    return run


def bars(text):
    """The marks under each hand of the first grid."""
    lines = text[text.index("AA    AKs") :].splitlines()
    return {
        name[0]: lines[row + 1][name.start() :][:5].strip()
        for row in range(0, 26, 2)
        for name in re.finditer(r"\S+", lines[row])
    }


def test_solve_prints_json_alone_and_says_first_what_memory_it_needs(run):
    out, err = run("solve polar.toml --accuracy 0.01 --json")
    answer = json.loads(out)
    assert answer["ev"] == pytest.approx([450 / 7, 250 / 7], abs=0.02)
    assert answer["root"] == pytest.approx({"check": 5 / 14, "bet 100": 9 / 14}, abs=0.005)
    assert answer["exploitability"] <= 0.01
    assert not answer["stopped"]
    assert re.match(r"This tree needs [\d.,]+ (MB|bytes) of memory", err)


def test_the_grid_reads_without_colour(run):
    out = run("solve polar.toml --accuracy 0.01").out
    marks = bars(out)
    assert len(marks) == 169
    assert {name: bar for name, bar in marks.items() if bar} == {
        "AA": "BBBBB",
        "98s": "xxxBB",
        "65s": "xxxBB",
    }
    assert re.search(r"^BBBBB +64\.\d%  bet 100$", out, re.M)
    assert "\x1b" not in out


def test_a_terminal_gets_the_same_marks_in_colour_unless_it_wants_none(run, monkeypatch):
    plain = run("solve turn.toml").out
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.delenv("NO_COLOR", raising=False)
    coloured = run("solve turn.toml").out
    assert len(set(re.findall(r"\x1b\[[\d;]*48;[\d;]*m", coloured))) == 5
    assert bars(re.sub(r"\x1b\[[\d;]*m", "", coloured)) == bars(plain)
    monkeypatch.setenv("NO_COLOR", "1")
    assert "48;" not in run("solve turn.toml").out


def test_any_node_is_given_with_each_hands_strategy_and_values(run):
    node = json.loads(run("solve turn.toml --at 'check, Bet 33,call, jh' --json").out)["node"]
    wanted = solver.solve(solver.read_spot("turn.toml")).node("check", "bet 33", "call", "Jh")
    assert (node["line"], node["pot"], node["player"]) == (list(wanted.line), 166, "oop")
    assert node["frequencies"] == wanted.frequencies
    assert node["hands"]["oop"]["AsAh"]["values"] == list(wanted.hands("oop")["AsAh"].values)
    assert sorted(node["hands"]["ip"]) == ["JdJc", "JsJc", "JsJd"]


def test_a_hand_is_shown_by_combination(run):
    out = run("solve polar.toml --accuracy 0.01 --at 'bet 100' --hand JsJh,AA").out
    heading, row = (line.split() for line in out.splitlines()[-3:-1])
    assert heading == ["IP", "Weight", "Value", "fold", "Value", "call", "Value"]
    assert row[0] == "JsJh"
    assert [float(cell.rstrip("%")) for cell in row[1:]] == pytest.approx(
        [100, 0, 50, 0, 50, 0], abs=1
    )


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        ("", "44444"),
        ("--hand AA", "bet 400"),
        ("--hand 32o", "OOP holds none"),
        ("--at check,check", "A card is due"),
        ("--at 'bet 33, fold' --hand JJ", "The betting is over"),
    ],
)
def test_every_kind_of_node_fits_80_columns(run, asked, words):
    out = run(f"solve turn.toml {asked}").out
    assert words in out
    assert max(map(len, out.splitlines())) < 80


def test_a_saved_solution_stands_in_for_its_spot(run):
    solved = run("solve turn.toml --save kept --at check --json").out
    assert run("solve kept --at check --json") == (solved, "")
    assert "over --memory" in run("solve kept --memory 1K", 2).err
    Path("cut").write_bytes(Path("kept").read_bytes()[:500])
    assert "damaged" in run("solve cut", 2).err


def test_ctrl_c_prints_and_saves_what_there_is(run, monkeypatch):
    solve = solver.solve

    def pressed_midway(spot, accuracy, threads, *, memory, progress, stop):
        iterations = itertools.count(1)

        def press(share):
            if next(iterations) == 3:
                signal.raise_signal(signal.SIGINT)

        return solve(spot, accuracy, threads, memory=memory, progress=press, stop=stop)

    monkeypatch.setattr(solver, "solve", pressed_midway)
    usual = signal.getsignal(signal.SIGINT)
    out, err = run("solve turn.toml --save kept --json")
    answer = json.loads(out)
    assert (answer["stopped"], answer["iterations"]) == (True, 4)
    assert "Stopped" in err
    assert solver.load("kept").exploitability == answer["exploitability"] > 0.5
    assert signal.getsignal(signal.SIGINT) is usual


def test_a_full_disk_costs_the_file_and_not_the_answer(run, monkeypatch):
    def fill(self, path):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(solver.Solution, "save", fill)
    out, err = run("solve polar.toml --save kept --json", 2)
    assert json.loads(out)["exploitability"] <= 0.5
    assert "No space left" in err
    assert sorted(path.name for path in Path().iterdir()) == ["polar.toml", "turn.toml"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solve turn.toml --memory 1K", "--memory allows 1,000 bytes"),
        ("solve turn.toml --memory lots", "'lots'"),
        ("solve turn.toml --accuracy nan", "accuracy"),
        ("solve turn.toml --threads 0", "threads"),
        ("solve turn.toml --save polar.toml", "exists already"),
        ("solve turn.toml --save no/folder", "cannot be written"),
        ("solve turn.toml --at 'check, bet 34'", "bet 33"),
        ("solve turn.toml --hand AZ", "AZ"),
        ("solve missing.toml", "missing.toml"),
        ("push-fold 10", "2 to 9"),
        ("push-fold 10 7,5", "'7,5'"),
        ("push-fold 10 10 --ante nan", "ante"),
        ("push-fold 10 10 --at push,call", "1 at most"),
        ("push-fold 10 10 --at limp", "'limp'"),
        ("icm 5 3", "--payouts"),
        ("icm 5 3 --payouts 1,000,600", "1000,600"),
        ("icm 5 3 --payouts 70, 30", "'70,'"),
        ("icm 5 1e999 --payouts 1", "inf"),
    ],
)
def test_bad_input_gets_one_line_before_any_work(run, line, cause):
    out, err = run(line, 2)
    assert out == ""
    assert re.fullmatch(r"\[ERROR\] .+\n", err)
    assert cause in err


def test_push_fold_prints_ranges_and_grids_and_says_that_two_are_exact(run):
    out = run("push-fold 2bb 2").out
    assert out.splitlines()[1].split()[:4] == ["SB", "2", "89.4%", "+0.0095"]
    assert "BB calls 100.0%: random" in out
    assert (bars(out)["54o"], bars(out)["32o"], out.count("AA    AKs")) == ("PPPPP", "-----", 2)
    assert "are exact" in out
    assert max(map(len, out.splitlines())) < 80


def test_push_fold_gives_the_value_of_each_move(run):
    out = run("push-fold 2 2 --ante 10% --at push --hand AA").out
    assert re.search(r"^AA +100% +\+1\.\d+ +-1\.1000 +\+2\.\d+$", out, re.M)


def test_push_fold_as_json_says_what_is_sampled(run, monkeypatch):
    monkeypatch.setattr("holecard.solver.preflop.push_fold._SAMPLES_A_SEAT", 5000)
    answer = json.loads(run("push-fold 8 3 5 --payouts 65,35 --at push,call --json").out)
    assert [len(answer[key]) for key in ("push", "call", "ev")] == [2, 2, 3]
    assert sum(answer["ev"]) == pytest.approx(100)
    assert not answer["exact"]
    assert "sampled" in answer["basis"]
    assert [(one["seat"], one["after"]) for one in answer["ranges"]] == [
        (0, []),
        (1, [0]),
        (2, [0]),
        (1, []),
        (2, [1]),
    ]
    assert (answer["node"]["after"], len(answer["node"]["all_in"])) == ([0, 1], 169)


@pytest.mark.parametrize(
    "line",
    [
        "5000 3000 2000 --payouts 5000,3000,2000",
        "5,000 3k ２０００ --payouts '$5,000 $3,000 $2,000'",
        "50% 30% 20% --payouts '5,000, 3,000, 2,000'",
        ".5 0.3 2e-1 --payouts 5k/3k/2k",
    ],
)
def test_icm_reads_amounts_as_people_type_them(run, line):
    out, err = run(f"icm {line} --json")
    assert json.loads(out) == {"values": pytest.approx([3839.2857, 3275, 2885.7143])}
    assert err == ""


def test_icm_prints_a_table_and_warns_of_payouts_that_are_left_out(holecard):
    done = holecard("icm", 3000, 1000, "--payouts", "50,30,20")
    assert done.stdout.splitlines()[:3] == [
        "Player  Stack  Of chips    Value  Of prizes",
        "1       3,000    75.00%  45.0000     56.25%",
        "2       1,000    25.00%  35.0000     43.75%",
    ]
    assert "[WARNING] There are more payouts than players" in done.stderr
