"""A deal's id is never used twice, since an exported hand's number is made from it.

PostgreSQL counts on by itself, but SQLite counts on from the highest row that is left.
"""

from sqlalchemy import Connection, func, select

from holecard.store.directory import fact, set_fact
from holecard.store.rows import Values, run
from holecard.store.schema import deals

_FACT = "last_deal_id"
_DELETED = (
    f"SELECT value FROM facts WHERE name = '{_FACT}'"
    " AND CAST(value AS INTEGER) > (SELECT coalesce(max(id), 0) FROM deals)"
)


def note_highest(connection: Connection) -> None:
    """Before any deal is deleted."""
    if connection.dialect.name != "sqlite":
        return
    highest = connection.scalar(select(func.max(deals.c.id))) or 0
    if highest > int(fact(connection, _FACT) or 0):
        set_fact(connection, _FACT, str(highest))


def with_unused_ids(connection: Connection, rows: list[Values]) -> list[Values]:
    if connection.dialect.name != "sqlite":
        return rows
    last = run(connection, _DELETED).fetchone()
    return [row | {"id": n} for n, row in enumerate(rows, int(last[0]) + 1)] if last else rows
