"""Asking one table's bots for their moves, at a human pace."""

import asyncio
import logging
import random
import time
from collections import deque
from collections.abc import Awaitable, Coroutine
from typing import Any, Protocol

from holecard.bots.bot import Choice, carry_on, is_between_deals, pass_turn
from holecard.errors import HolecardError, IllegalAction
from holecard.server import metrics
from holecard.server.logs import tag
from holecard.server.workers.bot_moves import rehearse, think
from holecard.server.workers.lanes import Workers
from holecard.table.commands import Move
from holecard.table.table import Table
from holecard.table.view import View

_ENDINGS = 8  # kept for a bot that has had no decision since

_log = logging.getLogger(__name__)


class RunningTable(Protocol):
    id: str

    def submit(self, guest: str, command: Move) -> Awaitable[None]: ...
    def spawn(self, work: Coroutine[Any, Any, None]) -> None: ...
    def wake(self) -> None: ...


class Bots:
    """A bot moves with its view's `turn` like anyone else, so a late or second move is stale."""

    def __init__(self, live: RunningTable, workers: Workers, usual_pause: float) -> None:
        self._live, self._workers, self._usual_pause = live, workers, usual_pause
        self._asked: dict[str, int] = {}
        self._endings: dict[str, deque[View]] = {}

    def prompt(self, table: Table) -> None:
        for guest, kind in table.bots_to_move():
            view = table.view(guest, time.time())
            if self._asked.get(guest) != view.turn:
                self._asked[guest] = view.turn
                self._live.spawn(self._play(guest, kind, view))

    def note_ending(self, table: Table) -> None:
        for guest in list(self._endings):
            view = table.view(guest, time.time())
            if view.you is None:
                del self._endings[guest]
                self._asked.pop(guest, None)
            else:
                self._endings[guest].append(view)

    async def _play(self, guest: str, kind: str, view: View) -> None:
        choice, _ = await asyncio.gather(self._choose(guest, kind, view), self._pause(view))
        try:
            await self._live.submit(guest, Move(choice.type, view.turn, choice.amount))
        except HolecardError as error:
            if self._asked.get(guest) == view.turn:
                del self._asked[guest]
            # After any other error the table wakes by itself, once it has rested.
            if isinstance(error, IllegalAction):
                self._live.wake()

    async def _pause(self, view: View) -> None:
        usual = self._usual_pause * (0.3 if is_between_deals(view) else 1)
        quick = min(usual, view.settings.clock / 4) if view.settings.clock else usual
        await asyncio.sleep(quick * random.uniform(0.6, 1.4))

    async def _choose(self, guest: str, kind: str, view: View) -> Choice:
        endings = list(self._endings.get(guest, ()))
        self._endings[guest] = deque(maxlen=_ENDINGS)
        seat, lane = f"{self._live.id}/{guest}", _lane(view.game, kind)
        try:
            return await self._workers.run(lane, think, seat, kind, endings, view)
        except Exception:
            metrics.FAULTS.inc()
            _log.exception("bot_fault", extra={**tag(self._live.id), "bot": kind})
            return carry_on(view) if is_between_deals(view) else pass_turn(view.legal)


def warm_up_bot(workers: Workers, game: str, kind: str) -> asyncio.Task[None]:
    return workers.warm_up(_lane(game, kind), 0, rehearse, game, kind)


def _lane(game: str, kind: str) -> str:
    return f"bot/{game}/{kind}"
