import json
import signal
import subprocess
import sys

import pytest
from pytest import approx

from holecard import history
from holecard.cli.parsing import build_app
from holecard.errors import HolecardError
from tests.review.hands import POLAR, TO_THE_RIVER, text

CALLED = text(f"{TO_THE_RIVER}, p1 cc, p2 cbr 100, p1 cc", hand=7, starting_stacks=[150] * 3)
FOLDED = text("p3 f, p1 f", "AsAh ???? ????", hand=8, starting_stacks=[80] * 3)
RANGES = [
    f"--range={street}:{name}={hands}"
    for street in ("flop", "turn", "river")
    for name, hands in (POLAR | {"Bo": "AA"}).items()
]


def write(path, *hands):
    path.write_text("".join(f"[{n}]\n{one}\n" for n, one in enumerate(hands, 1)), "utf-8")
    return path


@pytest.fixture
def review(tmp_path, capsys):
    """The command in this process, which has the solver loaded already."""

    def run(hands, *args):
        path = write(tmp_path / "a.phhs", *hands)
        status = build_app("review")(["review", str(path), *args], standalone_mode=False)
        return status or 0, *capsys.readouterr()

    return run


def test_json_is_a_line_a_hand(review):
    _, out, _ = review([CALLED, FOLDED], "--player", "Ann", "--hand", "#7", "--json", *RANGES)
    (line,) = map(json.loads, out.splitlines())
    last = line["decisions"][-1]
    assert (line["id"], last["street"], last["played"]) == ("7", "river", "call")
    assert (last["loss"], last["basis"]) == (approx(10), "solver")
    _, out, _ = review([CALLED, FOLDED], "--player", "Cy", "--json")
    assert [json.loads(line)["decisions"][0]["loss"] for line in out.splitlines()] == [None] * 2


def test_one_hand_is_told_in_full_with_its_ranges(review):
    _, out, _ = review([CALLED], "--player", "Ann", *RANGES)
    assert "pot 20, 10 to call: call. Blunder, costing 10.00; the best is fold (100%).\n" in out
    assert "    Equity 0.0% against the ranges assumed. A call needs 33.3%.\n" in out
    assert "River, Bo: 6 combos, given\n    AA\n" in out
    assert "coarse" in out


def test_an_evening_is_summed_up_and_a_broken_hand_hides_no_other(review):
    hands = [FOLDED, text("p3 cbr 9999"), FOLDED.replace("= 8", "= 9")]
    status, out, err = review(hands, "--player", "Ann")
    assert (status, err.count("[ERROR]")) == (2, 1)
    assert "## Ann: 2 hands, in big blinds\nNet                    -1.00\n" in out
    assert "Hand 9, As Ah: preflop fold, where raise to 8 (all-in) was best\n" in out
    assert "Preflop, folding a hand worth playing: 2 times\n" in out
    summary = json.loads(review(hands, "--player", "Ann", "--summary", "--json")[1])
    assert (summary["hands"], summary["leaks"][0]["count"]) == (2, 2)


def test_a_name_cannot_command_the_terminal(review):
    _, out, _ = review([FOLDED.replace("'Bo'", '"B\\u001bo"')], "--player", "B\x1bo")
    assert "B\\x1bo had no decision" in out


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ([], "Say whose decisions to review with --player, such as 'Ann' or"),
        (["--player", "ann"], "Nobody in these hands is called 'ann'. The nearest: 'Ann'"),
        (["--player", "Ann", "--hand", "3"], "The first is '7', and the last '8'"),
        (["--player", "Ann", "--range", "flop:Bo=AA"], "--range is for one hand"),
        (["--player", "Ann", "--range", "Bo=AA"], "--range takes a street, a name and hands"),
    ],
)
def test_bad_options_are_refused(review, args, words):
    with pytest.raises(HolecardError, match=words):
        review([CALLED, FOLDED], *args)


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_ctrl_c_sums_up_what_is_done(tmp_path):
    path = write(tmp_path / "a.phhs", *[text("p3 f, p1 f")] * 3000)
    command = [sys.executable, "-m", "holecard", "review", path, "--player", "Cy"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as run:
        # The pipe fills long before the last hand.
        run.stdout.readline()
        run.send_signal(signal.SIGINT)
        out, err = run.communicate()
    assert (run.returncode, "## Cy: " in out) == (130, True)
    assert err.startswith("Stopped after ") and err.endswith(" of 3,000 hands.\n")


def test_play_adds_its_finished_hands_to_a_file_for_review(holecard, tmp_path, capsys):
    play = ("play", "holdem", "--bots", 2, "--bot-kind", "raiser", "--save", "my hands.phhs")
    for _ in range(2):
        done = holecard(*play, "--cards", "2c 3d 7h 8s 9c Kd", "--seed", 1, typed="f\n")
        assert done.stdout.endswith("To review them: holecard review 'my hands.phhs'\n")
    hands = list(history.read(tmp_path / "my hands.phhs"))
    assert [one.id for one in hands] == ["1", "2"]
    build_app("review")(
        ["review", str(tmp_path / "my hands.phhs"), "--json"], standalone_mode=False
    )
    line = json.loads(capsys.readouterr().out.splitlines()[0])
    assert (line["player"], line["decisions"][0]["played"]) == ("You", "fold")


@pytest.mark.parametrize(
    ("game", "name", "words"),
    [
        ("holdem", "a.txt", "must end in .phhs"),
        ("holdem", "notes.phhs", "something other than numbered hands"),
        ("holdem", "no/a.phhs", "No such file"),
        ("blackjack", "a.phhs", "Only hands of poker"),
    ],
)
def test_a_file_that_cannot_take_the_hands_is_refused_before_play(
    in_process, tmp_path, game, name, words
):
    (tmp_path / "notes.phhs").write_text("shopping")
    done = in_process("play", game, "--save", name)
    assert (done.returncode, done.stdout, words in done.stderr) == (2, "", True)
