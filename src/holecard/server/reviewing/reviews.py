"""A server's reviews: those under way, and the hands that are graded already.

Each hand is a job of its own, and guests take turns. So one hand never waits for a whole evening,
and an evening that is stopped keeps what it has.
"""

import asyncio
import secrets
import time
import zlib
from collections.abc import Coroutine, Sequence
from dataclasses import dataclass, field

from holecard.errors import HolecardError
from holecard.review.evening import Evening
from holecard.server.faults import Fault
from holecard.server.limits import Limits
from holecard.server.reviewing.hands import Graded, Listed, Subject, grade
from holecard.server.workers.jobs import Job, Jobs, OutOfBounds
from holecard.store.errors import NotFound

_HANDS_KEPT = 3000
_UNWATCHED_SECONDS = 120  # until a review that nobody asks after is dropped


@dataclass(eq=False)
class Reviewing:
    """Of one hand; or with an `evening`, of many."""

    count: int
    table: str | None  # that the hands are from
    evening: Evening | None = None
    id: str = field(default_factory=lambda: secrets.token_hex(12))
    asked_at: float = field(default_factory=time.monotonic)
    job: Job | None = None  # of the hand in hand
    done: int = 0
    review: bytes | None = None  # of the one hand, as JSON
    player: str = ""  # whose evening it is
    rows: list[dict[str, object]] = field(default_factory=list)  # of those in the `evening`
    task: asyncio.Task[HolecardError | None] = field(init=False)

    @property
    def state(self) -> str:
        if not self.task.done():
            begun = self.done or (self.job and self.job.progress is not None)
            return "reviewing" if begun else "waiting"
        return "stopped" if self.task.cancelled() else "failed" if self.failure else "ready"

    @property
    def failure(self) -> HolecardError | None:
        return self.task.result() if self.task.done() and not self.task.cancelled() else None

    @property
    def progress(self) -> float:
        return (self.done + ((self.job and self.job.progress) or 0)) / self.count


class Reviews:
    """A guest has one review of a hand and one of an evening. A new one takes its place."""

    def __init__(self, limits: Limits) -> None:
        self._jobs = Jobs(limits)
        self._open: dict[tuple[str, bool], Reviewing] = {}
        # By guest too, or a quick answer would confirm a guess at what someone else held.
        # Then by table. The least lately used is first.
        self._graded: dict[tuple[str, str | None, Subject], Graded] = {}

    def of_hand(self, guest: str, subject: Subject, table: str | None = None) -> Reviewing:
        reviewing = Reviewing(1, table)
        return self._begin(guest, reviewing, self._one(guest, reviewing, subject))

    def of_evening(
        self, guest: str, hands: Sequence[Listed], table: str | None = None
    ) -> Reviewing:
        reviewing = Reviewing(len(hands), table, Evening())
        return self._begin(guest, reviewing, self._many(guest, reviewing, hands))

    def find(self, guest: str, review_id: str) -> Reviewing:
        for is_evening in False, True:
            if (found := self._open.get((guest, is_evening))) and found.id == review_id:
                found.asked_at = time.monotonic()
                return found
        raise NotFound("no_review", "The room no longer has that review. Start it again.")

    def forget_old(self) -> None:
        oldest = time.monotonic() - _UNWATCHED_SECONDS
        for key in [key for key, one in self._open.items() if one.asked_at < oldest]:
            self._open.pop(key).task.cancel()

    def forget(self, owner: str) -> None:
        """All that is kept for a guest, or of a table."""
        self._graded = {key: one for key, one in self._graded.items() if owner not in key[:2]}
        for key in [key for key, one in self._open.items() if owner in (key[0], one.table)]:
            self._open.pop(key).task.cancel()

    def stop(self) -> None:
        for reviewing in self._open.values():
            reviewing.task.cancel()
        self._jobs.stop()

    def _begin(
        self, guest: str, reviewing: Reviewing, work: Coroutine[None, None, HolecardError | None]
    ) -> Reviewing:
        key = guest, reviewing.evening is not None
        if old := self._open.get(key):
            old.task.cancel()
        reviewing.task = asyncio.create_task(work)
        self._open[key] = reviewing
        return reviewing

    async def _one(
        self, guest: str, reviewing: Reviewing, subject: Subject
    ) -> HolecardError | None:
        try:
            graded = await self._grade(guest, reviewing, subject)
        except HolecardError as error:
            return error
        reviewing.review, reviewing.done = zlib.decompress(graded.packed), 1
        return None

    async def _many(
        self, guest: str, reviewing: Reviewing, hands: Sequence[Listed]
    ) -> HolecardError | None:
        assert reviewing.evening
        for hand in hands:
            try:
                graded = await self._grade(guest, reviewing, hand.subject)
            except (OutOfBounds, Fault):
                pass  # it is left out, and must not cost the rest
            except HolecardError as error:
                return error
            else:
                reviewing.evening.add(graded.brief)
                reviewing.player = graded.brief.player
                reviewing.rows.append(hand.row)
            reviewing.done += 1
            await asyncio.sleep(0)  # hands that are graded already wait for nothing else
        return None

    async def _grade(self, guest: str, reviewing: Reviewing, subject: Subject) -> Graded:
        key = guest, reviewing.table, subject
        graded = self._graded.pop(key, None)
        if graded is None:
            reviewing.job = self._jobs.start(guest, grade, subject)
            try:
                graded = await reviewing.job.task
            finally:
                reviewing.job = None
        self._graded[key] = graded
        if len(self._graded) > _HANDS_KEPT:
            del self._graded[next(iter(self._graded))]
        return graded
