"""Deleting in the background, in steps so small that no move waits long for one.

What is under way is noted in the database, so a server that starts finishes what one that died
began. Every step can be taken twice.
"""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial

from holecard.server.forgetting import erase_guest
from holecard.server.logs import tag
from holecard.server.use import Use
from holecard.store import expiry, removal, space
from holecard.store.errors import Conflict, Unavailable
from holecard.store.forgetting import guests
from holecard.store.removal import Game
from holecard.store.store import Store

_PATIENCE = 5  # seconds that a caller waits for the work to end
_RESUME_SECONDS = 60
_EXPIRE_SECONDS = 3600
_JOURNAL_TRIES, _JOURNAL_PAUSE = 20, 0.2

_log = logging.getLogger(__name__)


class Upkeep:
    def __init__(self, store: Store, use: Use, keep_seconds: float | None) -> None:
        self._store, self._use, self._keep = store, use, keep_seconds
        self._tasks: dict[str, asyncio.Task[None]] = {}

    async def start(self) -> None:
        if self._keep is not None:
            # Before anyone is let in, since to look at a table is to use it.
            await self._await("expiring", self._expire)
            if unfinished := self._tasks.get("expiring"):
                unfinished.cancel()
                await asyncio.wait([unfinished])
            await self._rebuild()
            pause = max(min(self._keep / 4, _EXPIRE_SECONDS), 1)
            self._begin("expiry", partial(_repeat, self._expire, 0 if unfinished else pause, pause))
        self._begin("resuming", partial(_repeat, self._resume, 0, _RESUME_SECONDS))

    def stop(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    async def delete(self, game: Game) -> None:
        """Conflict if it has changed. It is out of sight at once, and its rows may go later."""
        await self._store.announce(removal.hide, game, False)
        _log.info("deleted", extra=tag(game.id))
        await self._await(game.id, partial(self._erase, game.id, [*game.last_lines]))

    async def forget(self, guest: str) -> None:
        """Their token stops at once, and their name may go later."""
        await self._store.announce(guests.begin, guest)
        _log.info("guest_forgotten")
        await self._await(guest, partial(self._erase_guest, guest))

    async def _resume(self) -> None:
        for guest in await self._store.read(guests.unfinished):
            await self._begin(guest, partial(self._erase_guest, guest))
        for game_id, logs in (await self._store.read(removal.unfinished)).items():
            await self._begin(game_id, partial(self._erase, game_id, logs))

    async def _expire(self) -> None:
        assert self._keep is not None
        since, hidden = time.time() - self._keep, []
        after: str | None = ""
        while after is not None:
            games, after = await self._store.read(expiry.idle_games, since, after)
            used = await self._use.among([one for g in games for one in g.last_lines])
            for game in games:
                if used.isdisjoint(game.last_lines) and await self._hide_expired(game):
                    hidden.append(game)
        for game in hidden:
            await self._purge(game.id, [*game.last_lines])
        if hidden:
            await self._give_space_back()

    async def _hide_expired(self, game: Game) -> bool:
        with suppress(Conflict):
            await self._store.announce(removal.hide, game, True)
            _log.info("expired", extra=tag(game.id))
            return True
        return False

    async def _purge(self, game_id: str, logs: Sequence[str]) -> None:
        store = self._store
        for log_id, members in (await store.read(removal.members_of, logs)).items():
            await store.write(removal.delete_members, log_id, members)
            while await store.write(removal.delete_some, log_id):
                pass
        await store.write(removal.finish, game_id)

    async def _erase(self, game_id: str, logs: Sequence[str]) -> None:
        await self._purge(game_id, logs)
        await self._give_space_back()

    async def _erase_guest(self, guest: str) -> None:
        await erase_guest(self._store, guest)
        await self._give_space_back()

    async def _rebuild(self) -> None:
        if not (file := self._store.database.file):
            return
        _log.info("rebuilding")
        try:
            await asyncio.to_thread(space.rebuild, file)
        except sqlite3.Error as error:
            # Such as a disk with no room for a copy. The room can still be played in.
            _log.warning("not_rebuilt", extra={"reason": str(error)})

    async def _give_space_back(self) -> None:
        if not (file := self._store.database.file):
            return
        while await self._store.write(space.shrink_some):
            pass
        for _ in range(_JOURNAL_TRIES):
            if await asyncio.to_thread(space.empty_journal, file):
                return
            await asyncio.sleep(_JOURNAL_PAUSE)

    async def _await(self, name: str, work: Callable[[], Awaitable[None]]) -> None:
        await asyncio.wait([self._begin(name, work)], timeout=_PATIENCE)

    def _begin(self, name: str, work: Callable[[], Awaitable[None]]) -> asyncio.Task[None]:
        """Unless work of that name is under way."""
        if name not in self._tasks:
            self._tasks[name] = task = asyncio.create_task(_logged(work))
            task.add_done_callback(lambda _: self._tasks.pop(name))
        return self._tasks[name]


async def _repeat(work: Callable[[], Awaitable[None]], first: float, pause: float) -> None:
    await asyncio.sleep(first)
    while True:
        await _logged(work)
        await asyncio.sleep(pause)


async def _logged(work: Callable[[], Awaitable[None]]) -> None:
    """Whatever fails is tried again in a later round."""
    try:
        await work()
    except Unavailable:
        pass
    except Exception:
        _log.exception("upkeep_fault")
