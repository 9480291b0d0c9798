import gc
import subprocess
import sys
import weakref

import pytest

from holecard.server.collector import Collector
from tests.room import ROOT

ROUNDS = 25


class Knot:
    """Only a collection can free it."""

    def __init__(self):
        self.itself = self


@pytest.fixture
def collector(monkeypatch):
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: 1000)
    gc.disable()
    yield Collector([])
    gc.enable()


def test_young_garbage_goes_at_the_next_collection(collector):
    knot = weakref.ref(Knot())
    assert knot()
    collector.collect()
    assert not knot()


@pytest.mark.skipif(sys.version_info >= (3, 14), reason="its collector may reach old objects early")
def test_old_garbage_goes_once_memory_has_grown_by_half_for_each_connection(collector, monkeypatch):
    def survives(blocks, connections=0):
        collector._connections[:] = range(connections)
        held = Knot()
        knot = weakref.ref(held)
        collector.collect()
        del held
        monkeypatch.setattr(sys, "getallocatedblocks", lambda: blocks)
        for _ in range(ROUNDS - 1):
            collector.collect()
        return knot() is not None

    assert [survives(blocks) for blocks in (1400, 1500, 2200, 2300)] == [True, False, True, False]
    assert [survives(23_000, connections) for connections in (9000, 5000)] == [True, False]


def test_closed_connections_and_tables_that_leave_memory_need_no_collection(tmp_path):
    command = [sys.executable, "-m", "tests.server.cycles", tmp_path / "room.db"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.stdout == "left:\n", done.stderr
