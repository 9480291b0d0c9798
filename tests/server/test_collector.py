import gc
import sys
import weakref

import pytest

from holecard.server.collector import Collector

ROUNDS = 25


class Knot:
    """Only a collection can free it."""

    def __init__(self):
        self.itself = self


@pytest.fixture
def collector(monkeypatch):
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: 1000)
    gc.disable()
    yield Collector()
    gc.enable()


def test_young_garbage_goes_at_the_next_collection(collector):
    knot = weakref.ref(Knot())
    assert knot()
    collector.collect()
    assert not knot()


@pytest.mark.skipif(sys.version_info >= (3, 14), reason="its collector may reach old objects early")
def test_old_garbage_goes_each_time_that_memory_has_grown_by_half(collector, monkeypatch):
    def survives(blocks):
        held = Knot()
        knot = weakref.ref(held)
        collector.collect()
        del held
        monkeypatch.setattr(sys, "getallocatedblocks", lambda: blocks)
        for _ in range(ROUNDS - 1):
            collector.collect()
        return knot() is not None

    assert [survives(blocks) for blocks in (1400, 1500, 2200, 2300)] == [True, False, True, False]
