import os
import subprocess
import sys
import warnings
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from holecard.cli.app import main

ROOT = Path(__file__).parent.parent

# Each test compiles what it needs, and a second compiler would only take a core from the tests.
os.environ["HOLECARD_COMPILE_AHEAD"] = "0"

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def reference():
    """The folder of public test data, which is kept beside the checkout."""
    folder = ROOT.parent / "shared" / "reference"
    if not folder.is_dir():
        pytest.skip("the public test data is not in ../shared/reference")
    return folder


def plain_in(folder):
    return {"LC_ALL": "C.UTF-8", "LANGUAGE": "", "XDG_DATA_HOME": str(folder / "data")}


@pytest.fixture
def holecard(tmp_path):
    """Run the real command in a scratch folder: holecard("edge", "--json", typed="...")."""

    def run(*args, typed="", env=None):
        return subprocess.run(
            [sys.executable, "-m", "holecard", *map(str, args)],
            input=typed,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env=os.environ | plain_in(tmp_path) | (env or {}),
        )

    return run


@pytest.fixture
def in_process(tmp_path, monkeypatch, capsys):
    """The same with no input, in this process, which spares the loading of Numba and SQLAlchemy."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    for name, value in plain_in(tmp_path).items():
        monkeypatch.setenv(name, value)

    def run(*args):
        monkeypatch.setattr(sys, "argv", ["holecard", *map(str, args)])
        with warnings.catch_warnings(), pytest.raises(SystemExit) as ended:
            main()
        return subprocess.CompletedProcess(sys.argv, ended.value.code, *capsys.readouterr())

    return run
