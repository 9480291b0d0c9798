import re

import pytest

from holecard.cli.catalogue import COMMANDS


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        *(([name, "--nonsense"], "--nonsense") for name in COMMANDS),
        (["--nonsense"], "--nonsense"),
        (["--"], "command"),
        (["plya"], "plya"),
        (["play"], "game"),
        (["play", "bridge"], "bridge"),
        (["play", "holdem", "--bots", "many"], "many"),
        (["edge", "--rules"], "--rules"),
        (["edge", "--json=yes"], "--json"),
        (["edge", "one\ntwo\x1b[2J"], "two"),
        (["advise", "T 6"], "--up"),
        (["serve", "--port", "65536"], "65536"),
        (["serve", "--lan", "--share"], "--share"),
        (["equity", "AA", "KK", "--exact", "--samples", "5"], "--exact"),
    ],
)
def test_a_usage_error_is_one_line_that_names_its_cause(args, cause, in_process):
    done = in_process(*args)
    assert (done.returncode, done.stdout) == (2, "")
    assert re.fullmatch(r"\[ERROR\] [ -~]+\n", done.stderr)
    assert cause in done.stderr.lower()
