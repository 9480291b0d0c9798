"""An open database: transactions that read or write, and fail in one known way."""

import os
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine, exc

from holecard.errors import InvalidInput
from holecard.store import migrate
from holecard.store.engines import LOCK_SECONDS, postgres_engine, read_url, sqlite_engine
from holecard.store.errors import Conflict, Unavailable, unavailable


class Database:
    def __init__(self, url: str | None) -> None:
        self.url = read_url(url)
        self.file = Path(str(self.url.database)) if self.url.drivername == "sqlite" else None
        self.name = str(self.file or self.url.set(drivername="postgresql", query={}))
        # For another process to open it by. It may hold a password.
        self.address = str(self.file or self.url.render_as_string(hide_password=False))
        self._reader, self._writer = (self._engine(writes) for writes in (False, True))
        self._kept: Connection | None = None
        self._turn = threading.Lock()
        self._identity: os.stat_result | None = None

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """A transaction that sees one moment."""
        with self._transaction(self._reader) as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction that is durable once it ends."""
        with self._transaction(self._writer, keep=self.file is not None) as connection:
            yield connection

    def prepare(self, once_checked: Callable[[], object] = object) -> None:
        """Make the database or bring it up to date, and be sure that it can be written.

        `once_checked` is called when it is known to be ours, before anything in it changes.
        """
        with self.explained("Check it, or choose another with --database."):
            if self.file:
                self.file.parent.mkdir(parents=True, exist_ok=True)
                # It holds every card, so it is the operator's alone.
                os.close(os.open(self.file, os.O_CREAT | os.O_RDWR, 0o600))
            with self.reading() as connection:
                migrate.check(connection, self.name)
            once_checked()
            if self.file:
                with closing(sqlite3.connect(self.file, timeout=LOCK_SECONDS)) as sqlite:
                    sqlite.execute("PRAGMA journal_mode = WAL")
            with self.writing() as connection:
                migrate.upgrade(connection, self.name)

    def expect_room(self) -> None:
        """Be sure that this release's room is there, and change nothing."""
        hint = "Give --database as you give it to holecard serve."
        with self.explained(hint), self.reading() as connection:
            migrate.expect_current(connection, self.name)

    def close(self) -> None:
        with self._turn:
            if self._kept:
                self._kept.close()
                self._kept = None
        self._reader.dispose()
        self._writer.dispose()

    def _engine(self, writes: bool) -> Engine:
        if self.file:
            return sqlite_engine(self.file, writes=writes)
        return postgres_engine(self.url, writes=writes)

    @contextmanager
    def _transaction(self, engine: Engine, keep: bool = False) -> Iterator[Connection]:
        driver = engine.dialect.loaded_dbapi  # whose own errors come from `rows.run`
        try:
            self._check_file()
            with self._own_transaction() if keep else engine.begin() as connection:
                yield connection
        except (exc.IntegrityError, driver.IntegrityError) as error:
            raise Conflict from error
        except (exc.DataError, driver.DataError):
            raise
        except (exc.DBAPIError, driver.Error) as error:
            raise unavailable(str(getattr(error, "orig", error)).partition("\n")[0]) from error
        except (exc.TimeoutError, OSError) as error:
            raise unavailable(getattr(error, "strerror", None) or str(error)) from error

    @contextmanager
    def _own_transaction(self) -> Iterator[Connection]:
        """SQLite's one writing connection stays out of the pool, which is slow to lend it."""
        with self._turn:
            self._kept = connection = self._kept or self._writer.connect()
            try:
                with connection.begin():
                    yield connection
            except BaseException:
                self._kept = None
                connection.close()
                raise

    def _check_file(self) -> None:
        """SQLite would go on writing to a deleted file, and all of that would be lost."""
        if self.file:
            found = self.file.stat()
            self._identity = self._identity or found
            if not os.path.samestat(found, self._identity):
                raise unavailable("another file has taken its place; restart to use that one")

    @contextmanager
    def explained(self, hint: str) -> Iterator[None]:
        """For a command as it starts: any failure is one line, with its reason."""
        try:
            yield
        except (Unavailable, OSError, sqlite3.Error) as error:
            reason = getattr(error, "reason", None) or getattr(error, "strerror", None) or error
            raise InvalidInput(
                "bad_database",
                "The database {name} cannot be used: {reason}. {hint}",
                name=repr(self.name),
                reason=reason,
                hint=hint,
            ) from None


@contextmanager
def open_room(url: str | None) -> Iterator[Database]:
    """A room that exists already, for a command that runs beside its server."""
    with closing(Database(url)) as database:
        database.expect_room()
        yield database
