"""Passing a table on when its host has gone from every server."""

import asyncio
import time

from holecard.server.live import LiveTable
from holecard.server.use import ANSWER_SECONDS
from holecard.table.commands import HostGone
from holecard.table.table import Table

# What servers say to each other of a table's host.
_ASK, _HERE = "host?", "here"


def check(live: LiveTable) -> None:
    """Every so often."""
    if (table := live.glimpse) and live.presence.host_has_gone(table, _watching(live)):
        live.presence.forgive()
        live.spawn(_pass_hosting(live, table.host))


def hear(live: LiveTable, word: str) -> None:
    if word == _HERE:
        live.presence.vouched_at = time.monotonic()
    elif word == _ASK:
        live.spawn(_vouch_for_host(live))


async def _pass_hosting(live: LiveTable, host: str) -> None:
    asked, store = time.monotonic(), live.services.store
    if store.shared:
        await store.tell((live.id, _ASK))
        await asyncio.sleep(ANSWER_SECONDS)

    def decide(table: Table) -> HostGone | None:
        here = live.presence.vouched_at > asked
        here = here or live.presence.host_is_here(table, _watching(live))
        return None if here or table.host != host else HostGone()

    await live.command_room(decide)


async def _vouch_for_host(live: LiveTable) -> None:
    if await live.look(lambda table: live.presence.host_is_here(table, _watching(live))):
        await live.services.store.tell((live.id, _HERE))


def _watching(live: LiveTable) -> list[str | None]:
    return [watcher.guest for watcher in live.watchers]
