"""The queue for the coach's workers: bounded, and fair to each guest."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable, Coroutine, Hashable, Iterable
from contextlib import asynccontextmanager
from typing import Any, TypeVar
from weakref import WeakKeyDictionary, WeakValueDictionary

from holecard.server.limits import OverLimit
from holecard.table.view import View

Answer = TypeVar("Answer")

# Questions that may wait at once.
WAITING_FOR_A_GUEST = 8
WAITING_IN_ALL = 256
_VIEWS_PUT_BY = 32  # for each seat
_ANSWERS_KEPT = 256
_GAP = 0.002  # seconds between two questions' first steps


class Questions:
    def __init__(self) -> None:
        self._waiting: list[str] = []  # a guest for each question
        self._turns: WeakValueDictionary[tuple[str, str], asyncio.Lock] = WeakValueDictionary()
        self._put_by: WeakKeyDictionary[object, dict[str, deque[View]]] = WeakKeyDictionary()
        self._door = asyncio.Lock()
        self._answers: dict[Hashable, asyncio.Task[Any]] = {}

    async def once(
        self, question: Hashable, work_out: Callable[[], Coroutine[Any, Any, Answer]]
    ) -> Answer:
        """All who ask the same, together or soon after, share one answer. No failure is kept."""
        if question not in self._answers:
            if len(self._answers) >= _ANSWERS_KEPT:
                del self._answers[next(iter(self._answers))]
            self._answers[question] = asyncio.create_task(work_out())
        try:
            answer: Answer = await asyncio.shield(self._answers[question])
        except Exception:
            self._answers.pop(question, None)
            raise
        return answer

    async def give_way(self) -> None:
        """Questions that come at once go in one by one, so that moves get through between them."""
        await self._door.acquire()
        asyncio.get_running_loop().call_later(_GAP, self._door.release)

    def put_by(self, table: object, player: str, view: View) -> None:
        """A view that the coach should see before the player's next question."""
        views = self._put_by.setdefault(table, {}).setdefault(player, deque(maxlen=_VIEWS_PUT_BY))
        if not views or views[-1].seq != view.seq:
            views.append(view)

    def take_put_by(self, table: object, player: str) -> Iterable[View]:
        return self._put_by.get(table, {}).pop(player, ())

    @asynccontextmanager
    async def turn(self, guest: str, lane: str) -> AsyncIterator[None]:
        """A guest has one question in a lane at a time, so others wait for one of them at most."""
        waiting = self._waiting
        if len(waiting) >= WAITING_IN_ALL or waiting.count(guest) >= WAITING_FOR_A_GUEST:
            raise OverLimit("coach_busy", "The coach is busy. Try again in a moment.")
        waiting.append(guest)
        try:
            async with self._turns.setdefault((guest, lane), asyncio.Lock()):
                yield
        finally:
            waiting.remove(guest)
