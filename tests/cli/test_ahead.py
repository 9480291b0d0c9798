import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from holecard.cli import ahead
from holecard.cli.rehearsals import REHEARSALS
from tests.room import eventually

# For commands and the library alone, which say so when they compile.
LEFT_OUT = {"dealer_endings", "play_shoes", "_rank_rows", "_sweep"}
REHEARSE = """
import pkgutil, holecard
from holecard.cli.rehearsals import REHEARSALS
from holecard.odds.kernel import KERNELS, files_in_use

for rehearse in REHEARSALS.values():
    rehearse()
for module in pkgutil.walk_packages(holecard.__path__, "holecard."):
    if module.name.split(".")[1] in ("odds", "solver", "bots", "coach", "review", "history"):
        __import__(module.name)
print(*(kernel.__name__ for kernel in KERNELS if not kernel.signatures))
print(*files_in_use(), sep="\\n")
"""
START = (
    "from holecard.cli import ahead; ahead._HEAD_START = 0; ahead.compile_ahead('holdem'); input()"
)


@pytest.fixture
def begun(tmp_path, monkeypatch):
    """With an empty cache: the groups that each start would compile."""
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    monkeypatch.delenv(ahead.SWITCH, raising=False)

    def start():
        wanted = []
        monkeypatch.setattr(ahead, "_HEAD_START", 0)
        monkeypatch.setattr(ahead, "_compile", lambda _, groups: wanted.extend(groups))
        before = set(threading.enumerate())
        said = ahead.compile_ahead(*ahead.GROUPS)
        for thread in set(threading.enumerate()) - before:
            thread.join()
        assert said == bool(wanted)
        return wanted

    return start


def test_the_rehearsals_reach_every_kernel_that_a_player_could_wait_for():
    done = subprocess.run([sys.executable, "-c", REHEARSE], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    unused, *files = done.stdout.splitlines()
    # Only other kernels call that one, so it is not loaded where they are cached.
    assert set(unused.split()) - {"_end_of_tie"} == LEFT_OUT and tuple(REHEARSALS) == ahead.GROUPS
    assert {Path(file).suffix for file in files if Path(file).exists()} == {".nbi", ".nbc"}


def test_a_group_is_compiled_once_and_again_if_its_files_or_the_sources_change(
    begun, tmp_path, monkeypatch
):
    (kept := tmp_path / "kernel.nbc").touch()
    assert begun() == ["blackjack", "holdem", "study"]
    ahead.note_done("blackjack", [str(kept)])
    ahead.note_done("study", [])
    assert begun() == ["holdem"]
    kept.unlink()
    assert begun() == ["blackjack", "holdem"]
    (tmp_path / "odds").mkdir()
    monkeypatch.setattr(ahead, "_PACKAGE", tmp_path)
    assert begun() == ["blackjack", "holdem", "study"]
    monkeypatch.setenv(ahead.SWITCH, "0")
    assert begun() == []


def children_of(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for listed in lists for child in listed.read_text().split()]


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].startswith("Z")
    except OSError:
        return True


@pytest.mark.skipif(not Path("/proc/thread-self/children").exists(), reason="it reads /proc")
def test_one_process_compiles_at_the_lowest_priority_and_ends_when_its_parent_is_killed(
    begun, tmp_path
):
    with subprocess.Popen([sys.executable, "-c", START], stdin=subprocess.PIPE) as parent:
        [child] = eventually(lambda: children_of(parent.pid))
        eventually(lambda: os.getpriority(os.PRIO_PROCESS, child) == 19)
        with (tmp_path / "compiling.lock").open() as lock, pytest.raises(BlockingIOError):
            ahead._take(lock)
        parent.kill()
    eventually(lambda: has_ended(child))
    assert "holdem" in begun()
