"""A table's socket: commands in, views and answers out."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from starlette.routing import WebSocketRoute
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from holecard.errors import HolecardError
from holecard.server import metrics
from holecard.server.limits import OverLimit
from holecard.server.live import LiveTable
from holecard.server.routes.api import PREFIX, refusal
from holecard.server.routes.caller import Caller, no_guest
from holecard.server.transport.connections import POST, Sockets
from holecard.table.commands import Sit
from holecard.table.table import Table
from holecard.wire.commands import read_command, readable_id
from holecard.wire.documents import read_document
from holecard.wire.messages import Done, Message, Pong, Refused, encode

_TRY_AGAIN_LATER = 1013


@dataclass(slots=True, eq=False)
class Outbox:
    guest: str | None
    post: Callable[[bytes], None]
    end: Callable[[], None]


class TableSocket:
    """A bare ASGI application, since there may be tens of thousands of these."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        socket = WebSocket(scope, receive, send)
        caller = Caller(socket)
        try:
            guest, live = await _admit(caller)
            _check_room(caller, guest)
        except HolecardError as error:
            await socket.send_denial_response(refusal(caller, error))
            return
        line: Sockets = scope["extensions"][POST]
        line.keep_to(caller.room.store.beat)
        outbox = Outbox(guest, line.post, line.end)
        takes_changes = socket.query_params.get("views") == "changes"
        with _counted(caller, live, outbox), suppress(OSError):
            await socket.accept()
            try:
                await live.look(lambda table: _watch(live, table, outbox, takes_changes))
                # In a task of its own, a message need not wake every layer of middleware.
                await asyncio.create_task(_listen(caller, live, outbox, receive))
            except HolecardError:
                await send({"type": "websocket.close", "code": _TRY_AGAIN_LATER})


async def _listen(caller: Caller, live: LiveTable, outbox: Outbox, receive: Receive) -> None:
    """Until the socket closes; or OverLimit, since one more refusal would not stem a flood."""
    while (message := await receive())["type"] == "websocket.receive":
        data = message.get("text") or message.get("bytes") or ""
        answer = await _answer(caller, live, outbox.guest, data)
        outbox.post(encode(answer))
        if type(answer) is not Done:
            # It may have waited for nothing, and a run of those would keep the loop to itself.
            await asyncio.sleep(0)
            caller.room.rates.noise.spend(caller.address)


async def _admit(caller: Caller) -> tuple[str | None, LiveTable]:
    caller.room.rates.requests.spend(caller.address)
    caller.check_origin()
    guest, live = await caller.guest(), await caller.fresh_table()
    if caller.room.sockets[live.id] >= caller.room.limits.sockets_per_table:
        view = await live.view(guest)
        if view.you is None and not view.host:
            raise _too_many()
    return guest, live


def _check_room(caller: Caller, guest: str | None) -> None:
    counts, limits = caller.room.sockets, caller.room.limits
    if (
        counts[""] >= limits.sockets
        or counts[f"@{caller.address}"] >= limits.sockets_per_address
        or (guest and counts[guest] >= limits.sockets_per_guest)
    ):
        raise _too_many()


def _too_many() -> OverLimit:
    return OverLimit("too_many_sockets", "There are too many connections. Close some, or wait.")


@contextmanager
def _counted(caller: Caller, live: LiveTable, outbox: Outbox) -> Iterator[None]:
    counts = caller.room.sockets
    keys = {"", f"@{caller.address}", live.id, outbox.guest or ""}
    counts.update(keys)
    try:
        yield
    finally:
        live.watchers.discard(outbox)
        live.presence.note(outbox.guest)
        for key in keys:
            counts[key] -= 1
            if not counts[key]:
                del counts[key]


def _watch(live: LiveTable, table: Table, outbox: Outbox, takes_changes: bool) -> None:
    """Both at once, so that no change falls between the first view and the next."""
    outbox.post(encode(table.view(outbox.guest, time.time())))
    live.watchers.add(outbox, takes_changes)


async def _answer(caller: Caller, live: LiveTable, guest: str | None, data: str | bytes) -> Message:
    command_id = None
    try:
        document = read_document(data)
        command_id = readable_id(document)
        if document.get("type") == "ping":
            return Pong()
        if guest is None:
            raise no_guest()
        caller.room.rates.commands.spend(guest)
        command_id, command = read_command(document)
        if isinstance(command, Sit):
            await caller.known_guest()  # who may have been forgotten since the socket opened
        await caller.room.command(live, guest, command_id, command)
        return Done(command_id)
    except HolecardError as error:
        metrics.REFUSALS.labels(error.code).inc()
        return Refused(command_id, error.code, *caller.translator.refusal(error, live.decimals))


ROUTES = [WebSocketRoute(PREFIX + "/tables/{table}/socket", TableSocket())]
