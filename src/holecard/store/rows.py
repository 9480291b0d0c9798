"""Records to rows and back, and rows into the database."""

from functools import cache
from typing import Any, TypeVar

import msgspec
from sqlalchemy import Connection, Row, Table

from holecard.table import stored
from holecard.table.records import VERSION

Record = TypeVar("Record")
Values = dict[str, Any]

_ROWS_AT_ONCE = 100  # older SQLite takes 999 values in a statement
_encode = msgspec.json.Encoder().encode


def to_row(record: object, **keys: object) -> Values:
    return {"version": VERSION, "body": _encode(record).decode(), **keys}


def from_row(row: Row[Any], kind: type[Record]) -> Record:
    return stored.read(kind, row.version, row.body)


def mark_of(connection: Connection) -> str:
    """What stands for a value in the driver's own SQL."""
    return "?" if connection.dialect.paramstyle == "qmark" else "%s"


def insert(connection: Connection, table: Table, rows: list[Values], ending: str = "") -> None:
    """Add rows, many to a statement.

    `executemany` gives up the interpreter at each row, and a busy event loop is slow to return it.
    """
    mark = mark_of(connection)
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        some, names = rows[start : start + _ROWS_AT_ONCE], list(rows[0])
        marks = ", ".join([f"({', '.join([mark] * len(names))})"] * len(some))
        connection.exec_driver_sql(
            f"INSERT INTO {table.name} ({', '.join(names)}) VALUES {marks} {ending}",
            tuple([row[name] for row in some for name in names]),
        )


def upsert(connection: Connection, table: Table, rows: list[Values]) -> None:
    """Add rows, or replace those with the same key."""
    insert(connection, table, rows, _on_conflict(table))


def rewrite(connection: Connection, table: Table, record: object, **key: object) -> None:
    """Replace one row's body, and leave its version as it is."""
    connection.execute(table.update().filter_by(**key), {"body": _encode(record).decode()})


@cache
def _on_conflict(table: Table) -> str:
    unique = next((index for index in table.indexes if index.unique), table.primary_key)
    key = [column.name for column in unique.columns]
    others = [c.name for c in table.columns if c.name not in key and not c.primary_key]
    changes = [f"{name} = excluded.{name}" for name in others if name != "created"]
    return f"ON CONFLICT ({', '.join(key)}) DO UPDATE SET {', '.join(changes)}"
