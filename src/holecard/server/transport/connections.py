"""uvicorn's connections, with the limits that it lacks, and a way to send without waiting.

Left alone, a peer that stops reading, or never finishes asking, keeps its connection for ever.
"""

import asyncio
import sys
from contextlib import suppress
from typing import Any, cast

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.protocol import State

from holecard.server import metrics
from holecard.server.transport.inbox import Inbox, is_whole, lone_text
from holecard.server.transport.intake import PIECE, Intake
from holecard.store.beat import Beat

POST = "holecard.post"  # the ASGI extension that holds a socket's `Sockets`
BACKLOG = 1024 * 1024  # bytes that a reader may fall behind by
STRAYS = 2000  # pings, pongs and fragments from a socket, between two of the server's pings


def text_frame(text: bytes) -> bytes:
    """RFC 6455, section 5.2. A server's frames have no mask, and these have no compression."""
    length = len(text)
    if length < 126:
        return bytes((0x81, length)) + text
    if length < 2**16:
        return b"\x81\x7e" + length.to_bytes(2) + text
    return b"\x81\x7f" + length.to_bytes(8) + text


def _untaken(transport: asyncio.Transport) -> int:
    """Bytes that the peer has yet to receive. Linux holds megabytes of them, and hides progress."""
    held = 0
    if sys.platform == "linux":
        import fcntl
        import termios

        with suppress(OSError, ValueError):
            answer = fcntl.ioctl(transport.get_extra_info("socket"), termios.TIOCOUTQ, bytes(4))
            held = int.from_bytes(answer, sys.byteorder)
    return held + transport.get_write_buffer_size()


def _ignore(*_: object) -> None:
    """There is nobody left to tell."""


class Config(uvicorn.Config):
    stall_seconds: float


class _Impatient(asyncio.Protocol):
    config: Any
    transport: asyncio.Transport
    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: Any) -> None:
        # A socket takes over the intake of the request that opened it.
        self._intake = transport if isinstance(transport, Intake) else Intake(transport)
        self._intake.parse = self._parse
        super().connection_made(cast(asyncio.Transport, self._intake))

    def data_received(self, data: bytes) -> None:
        self._intake.take(data)

    def _parse(self, data: bytes) -> None:
        super().data_received(data)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stop_waiting()
        self._start_waiting(_untaken(self.transport))

    def resume_writing(self) -> None:
        super().resume_writing()
        self._stop_waiting()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._stop_waiting()
        # This and the like below undo cycles, for the sake of `server.collector`.
        self._intake.parse = _ignore

    def _start_waiting(self, untaken: int = 0) -> None:
        if self._deadline is None:
            self._deadline = asyncio.get_running_loop().call_later(
                self.config.stall_seconds, self._check, untaken
            )

    def _check(self, earlier: int) -> None:
        """A slow reader can take long to make room for another write, and still be reading."""
        self._deadline = None
        if (untaken := _untaken(self.transport)) < earlier:
            self._start_waiting(untaken)
        else:
            self._drop()

    def _stop_waiting(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None

    def _drop(self) -> None:
        self._stop_waiting()
        metrics.STALLS.inc()
        self.transport.abort()


class Requests(_Impatient, H11Protocol):
    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._start_waiting()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self.cycle:
            self.cycle.on_response = _ignore

    def _parse(self, data: bytes) -> None:
        earlier = self.scope
        if self.cycle is None or self.cycle.response_complete:
            self._start_waiting()
        super()._parse(data)
        if self.scope is not earlier:
            self._stop_waiting()


class Sockets(_Impatient, WebSocketsSansIOProtocol):
    """A table's socket."""

    _beat: Beat | None = None
    _held = b""  # until the beat
    _frames = b""
    _strays = 0
    _between_messages = True  # as far as is known: after any doubt, the parser has it all

    def connection_made(self, transport: Any) -> None:
        self.queue = cast(Any, Inbox(self.loop))
        super().connection_made(transport)

    def data_received(self, data: bytes) -> None:
        if not self.handshake_initiated:
            self._parse(data)  # the opening request, which has had its turns
        elif self._beat and self._beat.period and not self._held and len(data) <= PIECE:
            self._held = data
            self._beat.hold(self._release)
        else:
            self._release()
            self._intake.take(data)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.conn.parser.close()

    def eof_received(self) -> None:
        self._release()

    def _release(self) -> None:
        data, self._held = self._held, b""
        if data and not self._intake.transport.is_closing():
            self._intake.take(data)

    def _parse(self, data: bytes) -> None:
        if self.handshake_initiated and self._between_messages:
            if self.conn.state is State.OPEN and self.queue.empty() and (text := lone_text(data)):
                self.queue.put_nowait({"type": "websocket.receive", "text": text})
                return
            self._between_messages = is_whole(data)
        super()._parse(data)

    def handle_ping(self) -> None:
        super().handle_ping()
        self._count_stray()

    def handle_pong(self, event: Frame) -> None:
        super().handle_pong(event)
        self._count_stray()

    def handle_cont(self, event: Frame) -> None:
        super().handle_cont(event)
        self._count_stray()

    def send_keepalive_ping(self) -> None:
        super().send_keepalive_ping()
        self._strays = 0

    def _count_stray(self) -> None:
        """These frames never reach the application, so none of its limits counts them."""
        self._strays += 1
        if self._strays == STRAYS:
            # Not at once, since the parser would still answer the rest of what it holds.
            self.loop.call_soon(self._drop)

    async def run_asgi(self) -> None:
        extensions: dict[str, Any] = self.scope["extensions"]
        extensions[POST] = self
        await super().run_asgi()
        del extensions[POST]

    def keep_to(self, beat: Beat) -> None:
        self._beat = beat

    def post(self, text: bytes) -> None:
        """Never waits, so no reader slows a table. ASGI's `send` would need a task each time."""
        if self._frames:
            self._frames += text_frame(text)
            return
        # A view and its answer share a write, and a commit's tables all run before any write.
        if not _posted:
            self.loop.call_soon(_flush_all)
        _posted.append(self)
        self._frames = text_frame(text)

    def end(self) -> None:
        """Close it as a server that stops would. Its client asks again, and is told why not."""
        if not self.transport.is_closing() and self.conn.state is State.OPEN:
            self.shutdown()

    def flush(self) -> None:
        frames, self._frames, transport = self._frames, b"", self._intake.transport
        if self.conn.state is not State.OPEN or transport.is_closing():
            return
        transport.write(frames)
        if transport.get_write_buffer_size() > BACKLOG:
            self._drop()


_posted: list[Sockets] = []


def _flush_all() -> None:
    sockets = _posted[:]
    _posted.clear()
    for socket in sockets:
        socket.flush()
