"""Commands' ids get a table of their own, so that a finished deal's lines can leave the log."""

import sys

import sqlalchemy as sa
from alembic import op
from msgspec import json

from holecard.store import receipts

revision = "5"
down_revision = "4"

_PAGE = 50_000
_LINES = sa.text(
    "SELECT table_id, seq, request, body FROM log WHERE (table_id, seq) > (:table_id, :seq)"
    f" ORDER BY table_id, seq LIMIT {_PAGE}"
)


def upgrade() -> None:
    _copy_requests()
    op.drop_index("log_request")
    # SQLite copies the table, and so leaves each log's lines side by side.
    with op.batch_alter_table("log", table_kwargs={"sqlite_with_rowid": False}) as log:
        log.drop_column("request")
        log.add_column(sa.Column("passing", sa.Boolean))
    for table in "deals", "shuffles":
        op.add_column(table, sa.Column("packed", sa.LargeBinary))


def _copy_requests() -> None:
    key = sa.Column("key", sa.LargeBinary, primary_key=True)
    mark = sa.Column("mark", sa.Integer, nullable=False)
    table = op.create_table("receipts", key, mark, sqlite_with_rowid=False)
    after, count = {"table_id": "", "seq": 0}, 0
    while lines := op.get_bind().execute(_LINES, after).all():
        if rows := [_receipt(row.table_id, row.request, row.body) for row in lines if row.request]:
            op.get_bind().execute(table.insert(), rows)
        after, count = {"table_id": lines[-1].table_id, "seq": lines[-1].seq}, count + len(lines)
        if len(lines) == _PAGE:
            print(f"Upgrading the database: {count:,} lines so far.", file=sys.stderr)


def _receipt(log_id: str, request: bytes, body: str) -> dict[str, object]:
    try:
        command = json.decode(body)["command"]
    except (ValueError, KeyError):
        command = {}  # one table's damage must not keep the whole room shut
    return {"key": receipts.key_of(log_id, request), "mark": receipts.mark_of(request, command)}
