import re
import subprocess
import sys

import pytest
import typer

from holecard.cli.catalogue import COMMANDS, OPTIONS
from holecard.cli.parsing import build_app

HEAVY = {"numba", "llvmlite", "numpy", "holecard.server", "starlette", "uvicorn", "sqlalchemy"}


def imported(stderr):
    """Python's own list, which has each package as well as its modules."""
    return set(re.findall(r"^import time:.*\| +(\S+)$", stderr, re.MULTILINE))


def test_importing_the_library_loads_nothing_heavy():
    code = "import holecard, holecard.odds, holecard.bots, holecard.history; holecard.holdem.Deal"
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-c", code], capture_output=True, text=True, check=True
    )
    assert "holecard.holdem.deal" in imported(done.stderr)
    assert not HEAVY & imported(done.stderr)


@pytest.mark.parametrize(
    "args", ["play --help", "play blackjack --lang ko", "play holdem --seed 1"]
)
def test_help_and_the_first_prompt_load_nothing_heavy(holecard, args):
    done = holecard(*args.split(), env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert done.returncode == 0
    assert done.stdout
    assert "typer" in imported(done.stderr)
    assert not HEAVY & imported(done.stderr)


@pytest.mark.parametrize("args", [[], ["--help"]])
def test_the_list_of_commands_loads_none_of_them_and_fits_a_terminal(holecard, args):
    done = holecard(*args, env={"PYTHONPROFILEIMPORTTIME": "1", "COLUMNS": "80"})
    loaded, lines = imported(done.stderr), done.stdout.splitlines()
    assert "holecard.cli.catalogue" in loaded
    assert not loaded & {*HEAVY, "typer", "rich", "holecard.holdem.deal", "holecard.cli.options"}
    assert all(f"  {name:<9}  {line}" in lines for name, (_, line) in COMMANDS.items())
    assert (done.returncode, max(map(len, lines)) < 80) == (0, True)


def test_the_list_has_every_option_that_comes_before_a_command():
    root = typer.main.get_command(build_app("icm"))
    flags = {flag for one in root.params for flag in one.opts} | {"-h", "--help"}
    assert {flag for flags in OPTIONS for flag in flags.split(", ")} == flags


def test_a_shell_still_gets_its_completions(holecard):
    asked = {"_HOLECARD_COMPLETE": "complete_bash", "COMP_WORDS": "holecard p", "COMP_CWORD": "1"}
    assert holecard(env=asked).stdout.split() == ["play", "practice", "push-fold"]
