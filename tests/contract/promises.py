"""What other people's programs may rely on is written out in promised/.

After adding to it on purpose, rewrite those files, and read the diff before you commit it:

    UPDATE_PROMISES=1 ./run test tests/contract
"""

import difflib
import os
from pathlib import Path

import pytest

PROMISED = Path(__file__).parent / "promised"
ADVICE = """
Removing or changing a line (-) breaks a promise to people's programs: put it back.
A new line (+) is a new promise. If it is meant to be public, record it with
    UPDATE_PROMISES=1 ./run test tests/contract
"""


def assert_as_promised(name, lines):
    file = PROMISED / f"{name}.txt"
    found = "\n".join(lines).strip() + "\n"
    if os.environ.get("UPDATE_PROMISES"):
        file.write_text(found, encoding="utf-8", newline="\n")
    promised = file.read_text(encoding="utf-8")
    changes = difflib.unified_diff(
        promised.splitlines(), found.splitlines(), file.name, "the code", n=0, lineterm=""
    )
    if report := "\n".join(changes):
        pytest.fail(f"{report}\n{ADVICE}", pytrace=False)
