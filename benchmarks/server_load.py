"""The load generator that the server's benchmarks share. It needs Linux, for /proc.

It runs on the same cores as the server, so it cuts frames apart itself and decodes only the moves
that it is offered.
"""

import asyncio
import os
import random
import resource
import struct
import subprocess
import time
from collections import deque
from contextlib import asynccontextmanager
from pathlib import Path

from msgspec import Struct

SEATS = 6
_TEXT, _PING, _PONG = 0x81, 0x89, 0x8A
_AT_ONCE = 60  # connections being opened
_PATIENCE = 120


class Socket(asyncio.Protocol):
    """One player. A subclass gives `path`, `headers`, `hear(message)` and `move()`.

    It calls `load.seated()` once it has its first view, `load.offer(self)` when it has a move to
    make, and `load.answered(self)` when the server has confirmed that move.
    """

    headers = ""

    def __init__(self, load):
        self.load = load
        self.sent_at = None
        self._rest = b""
        self._open = False

    def connection_made(self, transport):
        self.transport = transport
        transport.write(
            f"GET {self.path} HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\n{self.headers}\r\n".encode()
        )

    def connection_lost(self, error):
        self.load.troubles.append("a socket was closed")

    def data_received(self, data):
        self.load.received += len(data)
        data, start = self._rest + data, 0
        if not self._open and b"\r\n\r\n" in data:
            head, _, data = data.partition(b"\r\n\r\n")
            self._open = head.startswith(b"HTTP/1.1 101")
        while self._open and len(data) >= start + 2:
            size, body = data[start + 1], start + 2
            if size == 126:
                size, body = int.from_bytes(data[body : body + 2]), body + 2
            if len(data) < body + size:
                break
            if data[start] == _TEXT:
                self.hear(data[body : body + size])
            elif data[start] == _PING:
                self.send(data[body : body + size], _PONG)
            start = body + size
        self._rest = data[start:]

    def send(self, message, kind=_TEXT):
        # The mask is all zeros, which leaves the message as it is.
        if len(message) < 126:
            self.transport.write(struct.pack("!BB4x", kind, 0x80 | len(message)) + message)
        else:
            self.transport.write(struct.pack("!BBH4x", kind, 0xFE, len(message)) + message)


class Spell(Struct):
    """A stretch of play."""

    seconds: float
    cpu_seconds: float  # the server's: all its threads, user and system
    waits: list[float]  # for each move, from sending it until it was confirmed
    received: int  # bytes, over all sockets

    @property
    def moves_per_cpu_second(self):
        return len(self.waits) / self.cpu_seconds


class Load:
    """The players of one server. They move only during `play`."""

    def __init__(self, process, port):
        self.sockets = []
        self.troubles = []
        self.received = 0
        self._proc, self.port = Path(f"/proc/{process.pid}"), port
        self._ready = deque()
        self._waits = []
        self._seated = self._unanswered = 0
        self._flat_out = False

    @property
    def memory(self):
        """The server's resident bytes."""
        return int((self._proc / "statm").read_text().split()[1]) * resource.getpagesize()

    @property
    def cpu_seconds(self):
        fields = (self._proc / "stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    async def connect(self, sockets):
        loop = asyncio.get_running_loop()
        for socket in sockets:
            self.sockets.append(socket)
            await loop.create_connection(lambda own=socket: own, "127.0.0.1", self.port)
            await self._until(lambda: len(self.sockets) - self._seated < _AT_ONCE)
        await self._until(lambda: len(self.sockets) == self._seated)
        random.Random(1).shuffle(self._ready)

    def seated(self):
        self._seated += 1

    def offer(self, socket):
        if self._flat_out:
            self._move(socket)
        else:
            self._ready.append(socket)

    def answered(self, socket):
        self._waits.append(time.perf_counter() - socket.sent_at)
        socket.sent_at = None
        self._unanswered -= 1

    async def play(self, seconds, rate=None):
        """Flat out, or `rate` moves a second at random moments, however the server keeps up."""
        self._waits, self.received = [], 0
        start, cpu = time.perf_counter(), self.cpu_seconds
        await (self._pace(start + seconds, rate) if rate else self._rush(seconds))
        await self._until(lambda: not self._unanswered)
        took = time.perf_counter() - start
        return Spell(took, self.cpu_seconds - cpu, self._waits, self.received)

    async def _rush(self, seconds):
        self._flat_out = True
        while self._ready:
            self._move(self._ready.popleft())
        await asyncio.sleep(seconds)
        self._flat_out = False

    async def _pace(self, end, rate):
        due = time.perf_counter()
        while (now := time.perf_counter()) < end:
            while due <= now and self._ready:
                self._move(self._ready.popleft())
                due += random.expovariate(rate)
            await asyncio.sleep(max(due - now, 0.001))

    def _move(self, socket):
        socket.sent_at = time.perf_counter()
        self._unanswered += 1
        socket.move()

    async def _until(self, check):
        deadline = time.monotonic() + _PATIENCE
        while not self.troubles and not check():
            if time.monotonic() > deadline:
                self.troubles.append("the server stopped answering")
            await asyncio.sleep(0.002)
        if self.troubles:
            raise SystemExit(f"[ERROR] The run does not count: {self.troubles[0]}")


@asynccontextmanager
async def serving(command, **options):
    """A Load on a server whose first line of output ends with its port."""
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            load = Load(process, int(process.stdout.readline().rpartition(":")[2]))
            yield load
            for socket in load.sockets:
                socket.transport.abort()
        finally:
            process.kill()
