"""Records to rows and back, and rows into the database."""

from collections.abc import Sequence
from functools import cache
from typing import Any, TypeVar

import msgspec
from sqlalchemy import Connection, Row, Table

from holecard.store.packing import pack, unpack
from holecard.table import stored
from holecard.table.records import VERSION

Record = TypeVar("Record")
Values = dict[str, Any]

ROWS_AT_ONCE = 100  # older SQLite takes 999 values in a statement
_encode = msgspec.json.Encoder().encode


def to_row(record: object, **keys: object) -> Values:
    return {"version": VERSION, "body": _encode(record).decode(), **keys}


def to_packed_row(record: object, **keys: object) -> Values:
    return {"version": VERSION, "body": "", "packed": pack(_encode(record)), **keys}


def body_of(row: Row[Any]) -> str:
    body: str = row.body or unpack(row.packed)
    return body


def from_row(row: Row[Any], kind: type[Record]) -> Record:
    return stored.read(kind, row.version, body_of(row))


def run(connection: Connection, statement: str, values: Sequence[object] = ()) -> Any:
    """Straight to the driver, with ? for each value: SQLAlchemy's own work would be the most of
    a commit's. It gives the cursor.
    """
    if connection.dialect.paramstyle != "qmark":
        statement = statement.replace("?", "%s")
    driver: Any = connection.connection.dbapi_connection
    return driver.execute(statement, values)


def places(rows: int, columns: int) -> str:
    return ", ".join([f"({', '.join('?' * columns)})"] * rows)


def insert(connection: Connection, table: Table, rows: list[Values], ending: str = "") -> None:
    """Add rows that have the same keys in the same order, many to a statement.

    `executemany` gives up the interpreter at each row, and a busy event loop is slow to return it.
    """
    for start in range(0, len(rows), ROWS_AT_ONCE):
        some = rows[start : start + ROWS_AT_ONCE]
        statement = _insertion(table.name, tuple(rows[0]), len(some), ending)
        run(connection, statement, [value for row in some for value in row.values()])


def upsert(connection: Connection, table: Table, rows: list[Values]) -> None:
    """Add rows, or replace those with the same key."""
    insert(connection, table, rows, _on_conflict(table))


def rewrite(connection: Connection, table: Table, record: object, **key: object) -> None:
    """Replace one row's body, and leave its version as it is."""
    row = to_packed_row(record) if "packed" in table.c else to_row(record)
    del row["version"]
    connection.execute(table.update().filter_by(**key), row)


@cache
def _insertion(table: str, names: tuple[str, ...], rows: int, ending: str) -> str:
    return f"INSERT INTO {table} ({', '.join(names)}) VALUES {places(rows, len(names))} {ending}"


@cache
def _on_conflict(table: Table) -> str:
    unique = next((index for index in table.indexes if index.unique), table.primary_key)
    key = [column.name for column in unique.columns]
    others = [c.name for c in table.columns if c.name not in key and not c.primary_key]
    changes = [f"{name} = excluded.{name}" for name in others if name != "created"]
    return f"ON CONFLICT ({', '.join(key)}) DO UPDATE SET {', '.join(changes)}"
