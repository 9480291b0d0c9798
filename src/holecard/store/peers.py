"""How servers that share a PostgreSQL database hear of each other's work.

A notice is a table's id and one word: a `seq`, or what else a server has to say about that
table. Notices only save time. One that is lost costs nothing, since the log decides.
"""

import logging
import secrets
import threading
import time
from collections.abc import Callable, Sequence
from typing import Any

from sqlalchemy import URL, Connection, NullPool, create_engine, func, select, text

from holecard.store import directory
from holecard.store.engines import postgres_link

Notice = tuple[str, str]

GONE = "gone"  # it has been deleted
RENAMED = "renamed"  # a name has been replaced in its past
FORGOTTEN = "forgotten"  # said of a guest's id, in place of a table's

_CHANNEL = "holecard"
_NOTICES = 150  # in one payload, which holds under 8,000 bytes
_JOINING = 0x686F6C65_00000002  # advisory locks
_SERVING = 0x686F6C65_00000003
_PAUSE = 0.25
_PROBE = 2

_log = logging.getLogger(__name__)


class Peers:
    """`heard` and `joined` are called on this object's own thread.

    `joined` is told since when some server has been running the room without a break.
    """

    def __init__(
        self, url: URL, heard: Callable[[list[Notice]], None], joined: Callable[[float], None]
    ) -> None:
        self._engine = create_engine(url, poolclass=NullPool, connect_args=postgres_link(url))
        self._heard = heard
        self._joined = joined
        self._name = secrets.token_hex(8)
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="peers", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join(_PROBE)

    def tell(self, connection: Connection, notices: Sequence[Notice]) -> None:
        """The others hear when this transaction commits."""
        for start in range(0, len(notices), _NOTICES):
            words = (":".join(notice) for notice in notices[start : start + _NOTICES])
            connection.execute(select(func.pg_notify(_CHANNEL, " ".join((self._name, *words)))))

    def _run(self) -> None:
        connected = True
        while not self._stopping.is_set():
            try:
                with self._engine.connect() as connection:
                    self._joined(_join(connection))
                    connected = True
                    self._listen(connection)
            except Exception as error:
                if connected:
                    _log.warning("peers_lost", extra={"reason": str(error).partition("\n")[0]})
                connected = False
                self._stopping.wait(_PAUSE)

    def _listen(self, connection: Connection) -> None:
        link: Any = connection.connection.driver_connection
        try:
            while not self._stopping.is_set():
                for notify in link.notifies(timeout=_PAUSE):
                    sender, *words = notify.payload.split(" ")
                    if sender != self._name:
                        self._heard([word.partition(":")[::2] for word in words])
        finally:
            connection.invalidate()


def _join(connection: Connection) -> float:
    """Every server holds a shared lock. One that finds no holder has come after an outage."""
    connection.execute(text(f"LISTEN {_CHANNEL}"))
    connection.execute(select(func.pg_advisory_xact_lock(_JOINING)))
    if connection.scalar(select(func.pg_try_advisory_xact_lock(_SERVING))):
        directory.set_fact(connection, "up_since", repr(time.time()))
    connection.execute(select(func.pg_advisory_lock_shared(_SERVING)))
    since = float(directory.fact(connection, "up_since") or 0)
    connection.commit()
    return since
