"""The first schema."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None

_SERIAL = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def create(table: str, key: dict[str, Any], *more: sa.Column[Any], **others: Any) -> None:
    columns = [sa.Column(column, kind, nullable=False) for column, kind in (key | others).items()]
    op.create_table(table, *columns, *more, sa.PrimaryKeyConstraint(*key))


def upgrade() -> None:
    record: dict[str, Any] = {"version": sa.Integer, "body": sa.Text}
    create("guests", {"id": sa.Text}, created=sa.Double)
    create("tables", {"id": sa.Text}, created=sa.Double, **record)
    create(
        "log",
        {"table_id": sa.Text, "seq": sa.BigInteger},
        sa.Column("request", sa.LargeBinary),
        **record,
    )
    create("deals", {"id": _SERIAL}, table_id=sa.Text, number=sa.BigInteger, **record)
    create("shuffles", {"table_id": sa.Text, "number": sa.BigInteger}, **record)
    create(
        "ledger",
        {"id": _SERIAL},
        table_id=sa.Text,
        seq=sa.BigInteger,
        at=sa.Double,
        player=sa.Text,
        name=sa.Text,
        kind=sa.Text,
        amount=sa.BigInteger,
    )
    create("chat", {"id": _SERIAL}, table_id=sa.Text, **record)
    create("members", {"guest": sa.Text, "table_id": sa.Text}, joined=sa.Double)
    create("links", {"table_id": sa.Text, "player": sa.Text}, code_hash=sa.Text, expires=sa.Double)
    create("facts", {"name": sa.Text}, value=sa.Text)
    op.create_index("log_request", "log", ["table_id", "request"], unique=True)
    op.create_index("deals_number", "deals", ["table_id", "number"], unique=True)
    op.create_index("ledger_table", "ledger", ["table_id", "id"])
    op.create_index("chat_table", "chat", ["table_id", "id"])
