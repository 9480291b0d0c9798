"""What guests have uploaded. Whatever a guest asks for is looked up by their id as well."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from msgspec import Struct, json
from sqlalchemy import ColumnElement, Connection, Row, Select, case, func, select, tuple_

from holecard.store.database import Database
from holecard.store.schema import upload_hands, uploads

State = Literal["reading", "ready", "failed"]

LEAST_SIZE = 1000  # bytes: what even an empty or a failed upload counts as
SILENT_SECONDS = 20  # after which an upload that was being read has lost its server
_PAGE = 20  # batches
_SWEPT_AT_ONCE = 4  # batches: a table's move may share the commit
_COUNTING = 0x686F6C65_00000004  # PostgreSQL's advisory lock for it


class Failure(Struct, frozen=True):
    """An error, kept so that it can be told in any language."""

    code: str
    template: str
    params: dict[str, str] = {}


class Summary(Struct, kw_only=True):
    """It is stored as it is, so a new field needs a default."""

    files: list[str] = []  # the first few
    file_count: int = 0
    progress: float | None = None  # None while it waits for its turn
    hands: int = 0
    repeated: int = 0
    unfinished: int = 0
    unread: int = 0
    other_games: dict[str, int] = {}
    notes: int = 0
    failure: Failure | None = None


class Upload(Struct, frozen=True):
    id: str
    created: float
    size: int  # bytes, unpacked
    state: State
    summary: Summary


class Batch(Struct, frozen=True):
    number: int
    version: int
    facts: bytes
    hands: bytes


class Usage(Struct, frozen=True):
    own_uploads: int
    own: int  # bytes
    room: int


def usage(connection: Connection, guest: str, but: str = "") -> Usage:
    others = select(func.count(), func.sum(uploads.c.size)).where(uploads.c.id != but)
    count, own = connection.execute(others.where(uploads.c.guest == guest)).one()
    return Usage(count, int(own or 0), int(connection.execute(others).one()[1] or 0))


def held_usage(connection: Connection, guest: str, but: str = "") -> Usage:
    """Until this transaction ends, no other server can take up space."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_COUNTING)))
    return usage(connection, guest, but)


def add(connection: Connection, guest: str, upload: Upload) -> None:
    row = {"id": upload.id, "guest": guest, "created": upload.created, "heard": upload.created}
    row |= {"size": upload.size, "state": upload.state, "body": _text(upload.summary)}
    connection.execute(uploads.insert(), row | {"problems": "[]"})


def update(connection: Connection, upload_id: str, now: float, changes: dict[str, Any]) -> bool:
    """False, with nothing changed, if it has been deleted or given up meanwhile."""
    texts = {name: _text(changes[name]) for name in ("body", "problems") if name in changes}
    still_read = uploads.update().where(uploads.c.id == upload_id, uploads.c.state == "reading")
    return bool(connection.execute(still_read.values(changes | texts | {"heard": now})).rowcount)


def add_batch(connection: Connection, upload_id: str, now: float, batch: Batch) -> None:
    if update(connection, upload_id, now, {}):
        row = {name: getattr(batch, name) for name in batch.__struct_fields__}
        connection.execute(upload_hands.insert(), row | {"upload": upload_id})


def list_of(connection: Connection, guest: str) -> list[Upload]:
    """Oldest first."""
    c = uploads.c
    own = select(c.id, c.created, c.size, c.state, c.body).where(c.guest == guest)
    rows = connection.execute(own.order_by(c.created, c.id))
    return [
        Upload(r.id, r.created, r.size, r.state, json.decode(r.body, type=Summary)) for r in rows
    ]


def problems_of(connection: Connection, guest: str, upload_id: str) -> str | None:
    """As JSON."""
    found = select(uploads.c.problems).where(uploads.c.guest == guest, uploads.c.id == upload_id)
    problems: str | None = connection.scalar(found)
    return problems


def hands_in(connection: Connection, guest: str, upload_id: str, number: int) -> bytes | None:
    c = upload_hands.c
    own = select(uploads.c.id).where(uploads.c.guest == guest, uploads.c.id == upload_id)
    found = select(c.hands).where(c.upload.in_(own), c.number == number)
    hands: bytes | None = connection.scalar(found)
    return hands


def facts_in(database: Database, upload_id: str, version: int) -> Iterator[Batch]:
    """A batch has its `hands` only if its facts are of another version."""
    c, last = upload_hands.c, -1
    rows = select(
        c.number, c.version, c.facts, case((c.version != version, c.hands)).label("hands")
    )
    while page := _rows(
        database, rows.where(c.upload == upload_id, c.number > last).order_by(c.number)
    ):
        yield from (Batch(row.number, row.version, row.facts, row.hands or b"") for row in page)
        last = page[-1].number


def remove(connection: Connection, guest: str, upload_id: str | None) -> bool:
    """One, or all of the guest's. Their hands are left to `sweep`. False if there was none."""
    chosen = uploads.c.guest == guest
    if upload_id is not None:
        chosen &= uploads.c.id == upload_id
    return bool(connection.execute(uploads.delete().where(chosen)).rowcount)


def any_silent(connection: Connection, now: float) -> bool:
    return connection.scalar(select(uploads.c.id).where(_silent(now)).limit(1)) is not None


def give_up_silent(connection: Connection, now: float) -> None:
    """Such an upload has no failure of its own."""
    silent = uploads.update().where(_silent(now))
    connection.execute(silent.values(state="failed", size=LEAST_SIZE))


def sweep(connection: Connection) -> bool:
    """Delete a few batches of uploads that have failed or gone. False once there are none."""
    c = upload_hands.c
    wanted = select(uploads.c.id).where(uploads.c.state != "failed")
    some = select(c.upload, c.number).where(c.upload.not_in(wanted)).limit(_SWEPT_AT_ONCE)
    unwanted = upload_hands.delete().where(tuple_(c.upload, c.number).in_(some))
    return bool(connection.execute(unwanted).rowcount)


def _silent(now: float) -> ColumnElement[bool]:
    return (uploads.c.state == "reading") & (uploads.c.heard < now - SILENT_SECONDS)


def _rows(database: Database, query: Select[Any]) -> Sequence[Row[Any]]:
    with database.reading() as connection:
        return connection.execute(query.limit(_PAGE)).all()


def _text(value: object) -> str:
    return json.encode(value).decode()
