"""Uploads from their arrival to their deletion.

All that is known of one is in the database, so any server can tell of it or delete it.
"""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from pickle import PickleBuffer
from typing import Any

from msgspec.structs import replace
from sqlalchemy import Connection

from holecard.errors import HolecardError
from holecard.server.faults import fault
from holecard.server.limits import Limits
from holecard.server.study.importing import Unpacked, read_upload
from holecard.server.study.space import MEGABYTE, Space, check_count, space_for
from holecard.server.workers.jobs import Job, Jobs, busy
from holecard.store import uploads
from holecard.store.errors import Unavailable
from holecard.store.store import Store
from holecard.store.uploads import LEAST_SIZE, Batch, Failure, Summary, Upload

_ENVELOPE = 256_000  # bytes of a form that are not its files
_UPLOADS_IN_MEMORY = 4  # of the largest size
_PULSE_SECONDS = 0.5

_log = logging.getLogger(__name__)


class Shelf:
    def __init__(self, store: Store, limits: Limits) -> None:
        self._store, self._limits = store, limits
        self._jobs = Jobs(limits)
        self._readings: dict[str, asyncio.Task[None]] = {}
        self._in_memory = 0  # bytes that are arriving, waiting or being read

    async def look(self, guest: str) -> tuple[list[Upload], Space]:
        if await self._store.read(uploads.any_silent, time.time()):
            await self._store.write(uploads.give_up_silent, time.time())
            await self._sweep()
        own = await self._store.read(uploads.list_of, guest)
        return own, space_for(await self._store.read(uploads.usage, guest), self._limits)

    async def add(
        self, guest: str, chunks: AsyncIterator[bytes], declared: int, boundary: bytes
    ) -> Upload:
        """It is read in the background. Too large a body is refused before it is asked for."""
        own, space = await self.look(guest)
        check_count(len(own))
        space.check(_least_unpacked(declared))
        most = _UPLOADS_IN_MEMORY * (self._limits.megabytes_per_upload * MEGABYTE + _ENVELOPE)
        body = bytearray()
        try:
            async for chunk in chunks:
                body += chunk
                self._in_memory += len(chunk)
                space.check(_least_unpacked(len(body)))
                if self._in_memory > most:
                    raise busy()
            size = _least_unpacked(len(body))
            upload = Upload(secrets.token_hex(12), time.time(), size, "reading", Summary())
            await self._store.write(self._admit, guest, upload)
        except BaseException:
            self._in_memory -= len(body)
            raise
        reading = _Reading(self._store, self._limits, guest, upload.id)
        self._readings[upload.id] = asyncio.create_task(self._read(reading, body, boundary))
        return upload

    async def remove(self, guest: str, upload_id: str | None) -> bool:
        """One, or all of the guest's. A server that is reading one stops at its next pulse."""
        removed = await self._store.write(uploads.remove, guest, upload_id)
        await self._sweep()
        return removed

    def stop(self) -> None:
        for task in self._readings.values():
            task.cancel()
        self._jobs.stop()

    def _admit(self, connection: Connection, guest: str, upload: Upload) -> None:
        usage = uploads.held_usage(connection, guest)
        check_count(usage.own_uploads)
        space_for(usage, self._limits).check(upload.size)
        uploads.add(connection, guest, upload)

    async def _read(self, reading: "_Reading", body: bytearray, boundary: bytes) -> None:
        try:
            # With no database, it falls silent and is given up.
            with suppress(Unavailable):
                await reading.run(self._jobs, body, boundary)
                await self._sweep()
        finally:
            self._in_memory -= len(body)
            del self._readings[reading.id]

    async def _sweep(self) -> None:
        while await self._store.write(uploads.sweep):
            pass


def _least_unpacked(body_size: int) -> int:
    return max(body_size - _ENVELOPE, LEAST_SIZE)


class _Reading:
    """One upload's job, whose progress and pieces go to the database."""

    def __init__(self, store: Store, limits: Limits, guest: str, upload_id: str) -> None:
        self.id = upload_id
        self._store, self._limits, self._guest = store, limits, guest
        self._summary, self._size = Summary(), LEAST_SIZE

    async def run(self, jobs: Jobs, body: bytearray, boundary: bytes) -> None:
        try:
            job = jobs.start(
                self._guest, read_upload, PickleBuffer(body), boundary, take=self._take
            )
            if await self._see_through(job):
                summary, problems = job.task.result()
                size = max(self._size, sum([len(problem.message) for problem in problems]))
                await self._note(state="ready", body=summary, problems=problems, size=size)
        except HolecardError as error:
            await self._fail(error)
        except Exception as error:
            _log.error("upload_fault", extra={"error": type(error).__name__})
            await self._fail(fault())

    async def _see_through(self, job: Job) -> bool:
        """False if the upload was deleted meanwhile."""
        try:
            while not (await asyncio.wait([job.task], timeout=_PULSE_SECONDS))[0]:
                if not await self._note(body=replace(self._summary, progress=job.progress)):
                    return False
            return True
        finally:
            job.task.cancel()

    async def _take(self, piece: Unpacked | Batch) -> None:
        if isinstance(piece, Batch):
            await self._store.write(uploads.add_batch, self.id, time.time(), piece)
        else:
            self._summary, self._size = piece.summary, max(piece.size, LEAST_SIZE)
            await self._store.write(self._resize)

    def _resize(self, connection: Connection) -> None:
        usage = uploads.held_usage(connection, self._guest, but=self.id)
        space_for(usage, self._limits).check(self._size)
        uploads.update(connection, self.id, time.time(), {"size": self._size})

    async def _fail(self, error: HolecardError) -> None:
        params = {name: str(value) for name, value in error.params.items()}
        summary = replace(self._summary, failure=Failure(error.code, error.template, params))
        await self._note(state="failed", body=summary, size=LEAST_SIZE)

    async def _note(self, **changes: Any) -> bool:
        return await self._store.write(uploads.update, self.id, time.time(), changes)
