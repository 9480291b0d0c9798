import asyncio
import random

import pytest

from holecard.store.beat import Beat
from tests.faults.world import Loop


def run(scenario):
    with asyncio.Runner(loop_factory=lambda: Loop(random.Random(0))) as runner:
        return runner.run(scenario())


async def change(beat, tables, rate, seconds=2):
    for number in range(int(rate * seconds)):
        beat.note(str(number % tables))
        beat.call()
        await asyncio.sleep(1 / rate)


@pytest.mark.parametrize(
    ("tables", "rate", "period"),
    [(4, 1000, 0), (100, 20, 0), (100, 300, 0.025), (100, 800, 0.015), (1000, 3000, 0.009)],
)
def test_only_a_crowd_of_tables_waits_and_less_the_busier_it_is(tables, rate, period):
    async def scenario():
        beat = Beat(lambda: None)
        await change(beat, tables, rate)
        busy = beat.period
        await change(beat, 1, 2)
        return busy, beat.period

    assert run(scenario) == (pytest.approx(period, rel=0.05), 0)


def test_what_a_held_message_starts_is_in_the_same_commit():
    async def scenario():
        done, commits, inbox = [], [], asyncio.Queue()

        async def listen():
            while True:
                done.append(await inbox.get())
                beat.call()

        beat = Beat(lambda: commits.append(done[:]))
        beat.period, listener = 0.02, asyncio.create_task(listen())
        for word in "call", "fold":
            beat.hold(lambda word=word: inbox.put_nowait(word))
            await asyncio.sleep(0.005)
        assert not done
        await asyncio.sleep(1)
        listener.cancel()
        return commits

    assert run(scenario) == [["call", "fold"]]
