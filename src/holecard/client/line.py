"""A table's socket, which comes back by itself when it is cut."""

import logging
import random
import time
from contextlib import ExitStack, suppress

from websockets.exceptions import InvalidStatus, WebSocketException
from websockets.http11 import Response
from websockets.sync.client import ClientConnection, connect

from holecard.client.newer import read_message
from holecard.client.room import MAX_ANSWER, TIMEOUT, Room, Unreachable
from holecard.errors import HolecardError
from holecard.wire.messages import Message

_FIRST_WAIT, _LONGEST_WAIT = 0.25, 5.0
_PING = 10.0
_BROKEN = (OSError, WebSocketException)

_log = logging.getLogger("holecard.client")
_log.addHandler(logging.NullHandler())


class Line:
    def __init__(self, room: Room, table: str, patience: float) -> None:
        self._room, self.table, self._patience = room, table, patience
        self._socket: ClientConnection | None = None
        self._closer = ExitStack()
        self._lost_at: float | None = None
        self._next_try = 0.0
        self._wait = _FIRST_WAIT
        self._closed = False
        self.connections = 0

    @property
    def is_up(self) -> bool:
        return self._socket is not None

    def send(self, text: str) -> None:
        """What is sent on a broken line is lost. The sender sees `connections` grow."""
        if self._socket:
            with suppress(*_BROKEN):
                self._socket.send(text)

    def receive(self, timeout: float) -> Message | None:
        """None if nothing known came in time, or if the line has just gone down or come up."""
        if self._socket is None:
            self._come_back(timeout)
            return None
        try:
            while (message := read_message(self._socket.recv(timeout))) is None:
                timeout = 0
        except TimeoutError:
            return None
        except _BROKEN as error:
            self._lose(error)
            return None
        except ValueError:
            raise self._room.stranger() from None
        self._lost_at, self._wait = None, _FIRST_WAIT
        return message

    def move_to(self, table: str) -> None:
        """The room has just named this table, so a failure to reach it is a cut like any other."""
        self._closer.close()
        self.table, self._socket, self._next_try = table, None, 0
        self.connections += 1
        self._come_back(0)

    def check_open(self) -> None:
        if self._closed:
            raise HolecardError("client_closed", "This client is closed.")

    def close(self) -> None:
        self._closed, self._socket = True, None
        self._closer.close()

    def _come_back(self, timeout: float) -> None:
        self.check_open()
        left = self._next_try - time.monotonic()
        time.sleep(max(min(left, timeout), 0))
        if left > timeout:
            return
        try:
            self._connect()
        except InvalidStatus as error:
            self._turned_away(error.response)
        except _BROKEN as error:
            self._lose(error)

    def _connect(self) -> None:
        socket = connect(
            "ws" + self._room.address(f"tables/{self.table}/socket").removeprefix("http"),
            additional_headers={"Authorization": f"Bearer {self._room.token}"},
            compression=None,
            proxy=None if self._room.direct else True,
            open_timeout=TIMEOUT,
            ping_interval=_PING,
            ping_timeout=_PING,
            close_timeout=1,
            max_size=MAX_ANSWER,
            max_queue=256,
            logger=_log,
        )
        self._socket = self._closer.enter_context(socket)
        self.connections += 1

    def _turned_away(self, response: Response) -> None:
        error = self._room.refusal(response.status_code, bytes(response.body))
        # A proxy's own page may stand in for a server that will be back.
        if isinstance(error, Unreachable) or (self.connections and error.code == "not_a_room"):
            self._lose(self._room.unreachable(f"HTTP {response.status_code}"))
        else:
            raise error from None

    def _lose(self, cause: Exception) -> None:
        self._socket = None
        self._closer.close()
        now = time.monotonic()
        self._lost_at = self._lost_at or now
        if not self.connections or now - self._lost_at >= self._patience:
            self._lost_at = None
            raise cause if isinstance(cause, Unreachable) else self._room.unreachable(cause)
        # After a restart, everyone would otherwise knock at the same moment.
        self._next_try = now + self._wait * random.SystemRandom().uniform(0.5, 1.5)
        self._wait = min(2 * self._wait, _LONGEST_WAIT)
