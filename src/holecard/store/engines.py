"""From what an operator typed to engines that behave the same on SQLite and PostgreSQL."""

import sqlite3
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, QueuePool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from holecard.errors import InvalidInput
from holecard.store.rows import run

LOCK_SECONDS = 2
READERS = 4
# A server that is cut off from PostgreSQL must find out within seconds.
_POSTGRES_LINK: dict[str, Any] = {
    "connect_timeout": 3,
    "tcp_user_timeout": 5000,
    "keepalives_idle": 10,
    "keepalives_interval": 2,
}


def read_url(text: str | None) -> URL:
    """A SQLAlchemy URL or a file's path. By default, a file in the user's data folder."""
    text = (text or "").strip() or str(user_data_path("holecard", appauthor=False) / "room.db")
    try:
        url = make_url(text) if "://" in text else URL.create("sqlite", database=text)
    except (ArgumentError, ValueError):
        raise _bad_url() from None
    backend = url.get_backend_name()
    if backend in ("postgresql", "postgres"):
        if find_spec("psycopg") is None:
            raise InvalidInput(
                "bad_database", "PostgreSQL needs its driver: pip install 'holecard[postgres]'."
            )
        return url.set(drivername="postgresql+psycopg")
    if backend != "sqlite" or url.host or url.database in (None, "", ":memory:"):
        raise _bad_url()
    try:
        return URL.create("sqlite", database=str(Path(str(url.database)).expanduser().resolve()))
    except (RuntimeError, ValueError, OSError):
        raise _bad_url() from None


def _bad_url() -> InvalidInput:
    # The text is not repeated, since it may hold a password.
    return InvalidInput(
        "bad_database",
        "--database takes a URL such as sqlite:///room.db or postgresql://user@host/name.",
    )


def sqlite_engine(file: Path, *, writes: bool) -> Engine:
    def connect() -> sqlite3.Connection:
        # "rw" never makes the file, so one that has vanished is not quietly started again.
        connection = sqlite3.connect(
            f"{file.as_uri()}?mode=rw",
            uri=True,
            timeout=LOCK_SECONDS,
            isolation_level=None,
            check_same_thread=False,
            cached_statements=1000,  # each size of batch has its own
        )
        connection.execute("PRAGMA synchronous = FULL" if writes else "PRAGMA query_only = ON")
        # On macOS a plain fsync leaves the data in the drive's cache. Elsewhere this does nothing.
        connection.execute("PRAGMA fullfsync = ON")
        if writes:
            # A statement with many rows keeps a journal of its own, which need not outlive it.
            connection.execute("PRAGMA temp_store = MEMORY")
            connection.execute("PRAGMA cache_size = -16000")  # KB: the last pages of a crowd's logs
            # What is deleted is overwritten. Some builds of SQLite do that anyway.
            connection.execute("PRAGMA secure_delete = ON")
        return connection

    engine = create_engine(
        "sqlite://", creator=connect, poolclass=QueuePool, hide_parameters=True, **_pool(writes)
    )

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A transaction that reads before it writes could fail at once, whatever the timeout.
        run(connection, "BEGIN IMMEDIATE" if writes else "BEGIN")

    return engine


def postgres_link(url: URL) -> dict[str, Any]:
    usual = {key: value for key, value in _POSTGRES_LINK.items() if key not in url.query}
    return usual | {"client_encoding": "utf8"}


def postgres_engine(url: URL, *, writes: bool) -> Engine:
    engine = create_engine(
        url,
        connect_args=postgres_link(url),
        isolation_level="READ COMMITTED" if writes else "REPEATABLE READ",
        pool_pre_ping=True,
        hide_parameters=True,
        **_pool(writes),
    )

    @event.listens_for(engine, "connect")
    def connect(connection: Any, _: object) -> None:
        # A server that freezes in mid-commit must not hold its tables for ever.
        connection.execute(f"SET lock_timeout = '{LOCK_SECONDS}s'")
        connection.execute("SET idle_in_transaction_session_timeout = '10s'")
        connection.commit()

    return engine


def _pool(writes: bool) -> dict[str, Any]:
    return {"pool_size": 1 if writes else READERS, "max_overflow": 0 if writes else READERS}
