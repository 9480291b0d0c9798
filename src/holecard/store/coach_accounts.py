"""The coach's account of each player, kept among the room's facts."""

from sqlalchemy import Connection, bindparam, func, select

from holecard.store.directory import COACH, drop_fact, fact, hold, set_fact
from holecard.store.schema import ledger

_BROUGHT = select(func.sum(ledger.c.amount)).where(
    ledger.c.table_id == bindparam("table"),
    ledger.c.player == bindparam("player"),
    ledger.c.seq <= bindparam("seq"),
)


def load(connection: Connection, table_id: str, player: str, seq: int) -> tuple[str | None, int]:
    """The account; and the chips that the player had brought by `seq`, less those taken away."""
    brought = connection.scalar(_BROUGHT, {"table": table_id, "player": player, "seq": seq})
    return fact(connection, _name(table_id, player)), int(brought or 0)


def keep(connection: Connection, table_id: str, player: str, account: str) -> None:
    hold(connection, table_id)
    set_fact(connection, _name(table_id, player), account)


def drop(connection: Connection, table_id: str, player: str) -> None:
    drop_fact(connection, _name(table_id, player))


def _name(table_id: str, player: str) -> str:
    return f"{COACH}{table_id}/{player}"
