"""Giving back the space of deleted rows. PostgreSQL's autovacuum does its own, so this is SQLite's.

A file that has once been rebuilt for it can give back its empty pages during play. Only rebuilding
packs those that tables shared, and clears the scraps of old rows between the live ones.
"""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import Connection

from holecard.store.engines import LOCK_SECONDS

_INCREMENTAL = 2  # a value of `auto_vacuum`
_QUICK_TO_REBUILD = 200_000_000  # bytes
_PAGES_AT_ONCE = 128  # other tables' moves share the commit
_READERS_PATIENCE = 0.02  # seconds, during which nothing can be written


def rebuild(file: Path) -> None:
    """Only while nothing else writes. A large file is slow to rebuild, and so that is done once."""
    with closing(_connect(file, LOCK_SECONDS)) as sqlite:
        can_shrink = sqlite.execute("PRAGMA auto_vacuum").fetchone()[0] == _INCREMENTAL
        if not can_shrink or file.stat().st_size <= _QUICK_TO_REBUILD:
            sqlite.execute(f"PRAGMA auto_vacuum = {_INCREMENTAL}")
            sqlite.execute("VACUUM")
    empty_journal(file)


def shrink_some(connection: Connection) -> bool:
    """False once there is no more to give back."""
    if connection.exec_driver_sql("PRAGMA auto_vacuum").scalar() != _INCREMENTAL:
        return False
    free: int = connection.exec_driver_sql("PRAGMA freelist_count").scalar_one()
    # Each step of the statement gives one page, and Python's driver may take only the first.
    for _ in range(min(free, _PAGES_AT_ONCE)):
        connection.exec_driver_sql("PRAGMA incremental_vacuum(1)").close()
    return free > _PAGES_AT_ONCE


def empty_journal(file: Path) -> bool:
    """The write-ahead log holds old copies of pages. False if it is in use just now."""
    with suppress(sqlite3.Error), closing(_connect(file, _READERS_PATIENCE)) as sqlite:
        # The first does the copying, and holds up no writer.
        sqlite.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
        return not sqlite.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    return False


def _connect(file: Path, timeout: float) -> sqlite3.Connection:
    sqlite = sqlite3.connect(
        f"{file.as_uri()}?mode=rw", timeout=timeout, isolation_level=None, uri=True
    )
    sqlite.execute("PRAGMA fullfsync = ON")
    return sqlite
