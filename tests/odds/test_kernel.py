import os
import subprocess
import sys
import threading
import tomllib
from importlib.metadata import version

import pytest
from packaging.requirements import Requirement
from packaging.version import Version

from holecard import InvalidInput, odds
from holecard.odds import notice
from holecard.odds.kernel import run_chunks, thread_count
from holecard.odds.notice import NOTICE
from tests.conftest import ROOT

CALLER = """
from callee import step
from holecard.odds.kernel import kernel
from holecard.odds.notice import compile_notice

@kernel
def after(number):
    return step(number)

with compile_notice():
    print(after(1))
"""
CALLEE = """
from holecard.odds.kernel import inner

@inner
def step(number):
    return number + {}
"""


def test_a_kernel_is_compiled_once_and_again_when_its_callee_or_its_cache_changes(tmp_path):
    source, cache = tmp_path / "source", tmp_path / "cache"
    source.mkdir()
    (source / "caller.py").write_text(CALLER)
    (source / "callee.py").write_text(CALLEE.format(1))
    # As in a read-only install, nothing can be kept beside the source.
    (source / "__pycache__").touch()
    env = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"}
    env |= {"XDG_CACHE_HOME": str(cache), "HOME": str(cache), "PYTHONUTF8": "1"}

    def run():
        command = [sys.executable, source / "caller.py"]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", env=env)
        return done.stdout.strip(), done.stderr.strip()

    assert run() == ("2", NOTICE)
    (source / "callee.py").write_text(CALLEE.format(10))
    assert run() == ("11", NOTICE)
    (index,) = cache.rglob("*.nbi")
    index.write_bytes(index.read_bytes()[:40])
    assert run() == ("11", NOTICE)
    assert run() == ("11", "")


def test_a_compile_in_the_background_is_told_only_once_it_is_waited_for(capsys):
    begun, told = threading.Event(), threading.Event()

    def compile_slowly():
        notice.note_compile(begins=True)
        begun.set()
        told.wait(60)
        notice.note_compile(begins=False)

    with notice.compile_notice():
        notice.note_wait()
        (thread := threading.Thread(target=compile_slowly, daemon=True)).start()
        assert begun.wait(60) and capsys.readouterr().err == ""
        notice.note_wait()
        notice.note_wait()
        told.set()
        notice.wait_for(thread)
    assert capsys.readouterr() == ("", NOTICE + "\n")


def test_no_newer_numba_is_allowed_than_the_one_whose_cache_is_tested_here():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needs = map(Requirement, project["dependencies"])
    [allowed] = [
        need.specifier for need in needs if need.name == "numba" and need.marker.evaluate()
    ]
    tested = Version(version("numba"))
    assert tested in allowed
    assert f"{tested.major}.{tested.minor + 1}" not in allowed


def test_importing_the_package_loads_no_numba():
    code = "import sys, holecard.odds; sys.exit('numba' in sys.modules or 'numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_the_package_has_its_names_and_no_others():
    assert all(callable(getattr(odds, name)) for name in odds.__all__)
    assert not hasattr(odds, "round_evs")


def test_results_keep_their_order_when_the_first_chunk_ends_last():
    second_done = threading.Event()

    def work(chunk):
        if chunk == 0:
            assert second_done.wait(60)
        second_done.set()
        return chunk

    assert list(run_chunks(work, range(20), threads=2)) == list(range(20))


def test_only_a_few_chunks_are_in_hand_and_the_rest_are_dropped_on_a_stop():
    begun = []
    results = run_chunks(begun.append, range(10**12), threads=2)
    next(results)
    results.close()
    assert 1 <= len(begun) <= 5


@pytest.mark.parametrize("threads", [0, -1, 1.5, 10_000])
def test_a_senseless_number_of_threads_is_refused(threads):
    with pytest.raises(InvalidInput, match="threads"):
        thread_count(threads)
