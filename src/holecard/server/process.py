"""The server as a process: its limits, its settings for uvicorn, and a clean end."""

import asyncio
import logging
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from types import FrameType

import uvicorn
from prometheus_client import start_http_server
from websockets import http11

from holecard.server.app import build_app
from holecard.server.collector import Collector
from holecard.server.room import Options
from holecard.server.transport import accepting
from holecard.server.transport.connections import Config, Requests, Sockets
from holecard.server.transport.network import cannot_listen
from holecard.store.database import Database
from holecard.wire.documents import MAX_BYTES

_MAX_HEAD = 32 * 1024  # of a request; other programs on localhost add their cookies to it
_SPARE_FILES = 4096  # beyond the sockets: requests, the database, workers

_log = logging.getLogger(__name__)


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._ready = ready
        self._accepting: list[asyncio.Task[None]] = []

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        own = sockets if sockets and accepting.NEEDED else []
        await super().startup([] if own else sockets)
        for listener in own:
            listener.listen(self.config.backlog)
            make = partial(Requests, self.config, self.server_state, self.lifespan.state)
            self._accepting.append(asyncio.create_task(accepting.accept_for_ever(listener, make)))
        if self.started:
            Collector(self.server_state.connections).start()
            self._ready()
            _log.info("started")

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for task in self._accepting:
            task.cancel()
        await asyncio.gather(*self._accepting, return_exceptions=True)
        await super().shutdown(sockets)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        # uvicorn would raise the signal again afterwards, and a clean end would look like a crash.
        self.should_exit = True


def serve_metrics(host: str, port: int) -> None:
    try:
        start_http_server(port, host)
    except (OSError, ValueError) as error:
        raise cannot_listen(host, port, error, "--metrics-port") from None


def run(
    listener: socket.socket, database: Database, options: Options, ready: Callable[[], None]
) -> None:
    """Serve until SIGTERM or Ctrl-C."""
    _allow_open_files(int(options.limits.sockets) + _SPARE_FILES)
    # A thread that is writing a long export must hand the interpreter back quickly.
    sys.setswitchinterval(0.0002)
    # A socket's request has passed the limit on any request, and is then parsed again.
    http11.MAX_LINE_LENGTH = http11.MAX_NUM_HEADERS = 2 * _MAX_HEAD
    config = Config(
        build_app(database, options),
        http=Requests,
        h11_max_incomplete_event_size=_MAX_HEAD,
        ws=Sockets,
        # A message somewhat over the limit is refused in words; a huge one ends the socket.
        ws_max_size=8 * MAX_BYTES,
        ws_per_message_deflate=False,
        # Within the minute that proxies allow a quiet socket. Pages and clients ping sooner.
        ws_ping_interval=50,
        lifespan="on",
        log_config=None,
        access_log=False,
        server_header=False,
        headers=[("x-content-type-options", "nosniff")],
        timeout_keep_alive=75,
        timeout_graceful_shutdown=3,
    )
    config.stall_seconds = options.limits.stall_seconds
    _Server(config, ready).run([listener])
    _log.info("stopped")


def _allow_open_files(wanted: int) -> None:
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    # macOS may report no ceiling and still refuse more than 10,240.
    for files in (min(most, 10_240), most):
        if 0 <= soft < files:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
