import asyncio
import multiprocessing

import pytest

from holecard.errors import HolecardError
from holecard.server.limits import Limits
from holecard.server.workers.jobs import FOR_AN_OWNER, Jobs
from tests.room import PATIENCE
from tests.server import job_work as work


def with_jobs(test, **limits):
    async def run():
        jobs = Jobs(Limits(**limits))
        try:
            await asyncio.wait_for(test(jobs), PATIENCE)
        finally:
            jobs.stop()

    asyncio.run(run())


async def failure(waited):
    with pytest.raises(HolecardError) as raised:
        await waited
    return raised.value


def test_pieces_come_in_order_and_an_answer_is_kept_but_a_failure_is_not():
    async def test(jobs):
        pieces = asyncio.Queue()
        job = jobs.start("ada", work.count, 3, take=pieces.put)
        process, _ = await job.task
        assert ([pieces.get_nowait() for _ in range(3)], job.progress) == ([1, 2, 3], 1)
        first, again, other = [
            await jobs.answer("bo", work.count, n, patience=60) for n in (1, 1, 2)
        ]
        assert first == again != other and other[0] == process
        one, two = [await failure(jobs.answer("bo", work.refuse, patience=60)) for _ in range(2)]
        assert one.code == "bad_file" and str(one) != str(two)

    with_jobs(test)


def test_a_cancelled_job_ends_its_process_and_owners_take_turns():
    async def test(jobs):
        told = asyncio.Queue()
        long = jobs.start("cy", work.wait, take=told.put)
        process = await told.get()
        own = [jobs.start("ada", work.count, 1) for _ in range(FOR_AN_OWNER)]
        with pytest.raises(HolecardError, match="busy"):
            jobs.start("ada", work.count, 1)
        assert await jobs.answer("bo", work.count, 1, patience=0.01) is None
        assert (long.progress, own[0].progress) == (0.5, None)
        long.task.cancel()
        _, other = await jobs.answer("bo", work.count, 1, patience=60)
        assert (await own[0].task)[1] < other < (await own[1].task)[1]
        assert process not in [child.pid for child in multiprocessing.active_children()]

    with_jobs(test)


def test_a_job_is_stopped_at_its_bound_on_time():
    async def test(jobs):
        assert (await failure(jobs.start("ada", work.wait).task)).code == "too_long"

    with_jobs(test, job_seconds=0.1)


def test_a_job_that_hoards_or_crashes_fails_alone_and_its_text_is_not_logged(caplog):
    async def test(jobs):
        assert (await failure(jobs.start("ada", work.hoard).task)).code == "out_of_memory"
        assert (await failure(jobs.start("ada", work.crash, "secret").task)).code == "fault"
        assert await jobs.start("ada", work.count, 1).task

    with_jobs(test, job_megabytes=180)
    [logged] = caplog.records
    assert "KeyError" in logged.error and "secret" not in logged.error
