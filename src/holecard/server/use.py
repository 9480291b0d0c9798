"""Whether tables and tournaments are in use, on this server or another."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress

from holecard.store.errors import Unavailable
from holecard.store.peers import Notice
from holecard.store.store import Store

ANSWER_SECONDS = 1.5  # that another server may take
_ASK, _USED = "used?", "used"


class Use:
    def __init__(self, store: Store, is_used: Callable[[str], bool]) -> None:
        self._store, self._is_used = store, is_used
        self._vouched: set[str] = set()
        self._answers: set[asyncio.Task[None]] = set()

    async def among(self, log_ids: Sequence[str]) -> set[str]:
        """Those that are. One question at a time."""
        self._vouched.clear()
        if self._store.shared and log_ids:
            await self._store.tell(*((log_id, _ASK) for log_id in log_ids))
            await asyncio.sleep(ANSWER_SECONDS)
        return self._vouched | set(filter(self._is_used, log_ids))

    def heard(self, notices: Sequence[Notice]) -> None:
        self._vouched.update(log_id for log_id, word in notices if word == _USED)
        if used := [log_id for log_id, word in notices if word == _ASK and self._is_used(log_id)]:
            task = asyncio.create_task(self._vouch(used))
            self._answers.add(task)
            task.add_done_callback(self._answers.discard)

    async def _vouch(self, log_ids: Sequence[str]) -> None:
        with suppress(Unavailable):
            await self._store.tell(*((log_id, _USED) for log_id in log_ids))
