"""The room apart from play: its guests, their tables, their private links and its own facts."""

import hashlib
import re
import secrets
from collections.abc import Callable

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, select

from holecard.store.errors import NotFound, no_table
from holecard.store.rows import upsert
from holecard.store.schema import facts, guests, links, members, tables, tournaments

# Facts of one table are named with one of these, then its id and a slash.
COACH, STAND_INS = "coach/", "stand_in/"

_TABLE_ID = re.compile(r"[0-9a-f]{24}")


class Link(Struct, frozen=True):
    player: str
    blind: bool  # it does not show the cards that have been dealt to them


def new_table_id() -> str:
    return secrets.token_hex(12)


def check_table_id(table_id: str, missing: Callable[[], NotFound] = no_table) -> str:
    """A tournament's id has the same form."""
    if not _TABLE_ID.fullmatch(table_id):
        raise missing()
    return table_id


def digest(secret: str) -> str:
    """What is stored in place of a token or a link's code. Both are random, so it needs no salt."""
    return hashlib.sha256(secret.encode()).hexdigest()[:32]


def add_guest(connection: Connection, now: float) -> str:
    """A new guest's token. Their id is its digest."""
    token = secrets.token_urlsafe(32)
    connection.execute(guests.insert(), {"id": digest(token), "created": now})
    return token


def is_guest(connection: Connection, guest: str) -> bool:
    return connection.scalar(select(guests.c.id).where(guests.c.id == guest)) is not None


def tables_of(connection: Connection, guest: str, most: int) -> list[str]:
    own = select(tables.c.id).where(tables.c.id == members.c.table_id, members.c.guest == guest)
    return list(connection.scalars(own.order_by(members.c.joined.desc()).limit(most)))


def newest_tables(connection: Connection, most: int) -> list[str]:
    newest = select(tables.c.id).order_by(tables.c.created.desc())
    return list(connection.scalars(newest.limit(most)))


def hold(connection: Connection, log_id: str) -> None:
    """Keep it from being deleted until this transaction ends, or raise if it has been."""
    for table in tables, tournaments:
        row = select(table.c.id).where(table.c.id == log_id)
        if connection.scalar(row.with_for_update(read=True, key_share=True)):
            return
    raise no_table()


def add_link(
    connection: Connection, table_id: str, player: str, expires: float, blind: bool = False
) -> str:
    """The code of a new private link, which ends that player's earlier one."""
    hold(connection, table_id)
    code = secrets.token_urlsafe(24)
    row = {"table_id": table_id, "player": player, "code_hash": digest(code), "expires": expires}
    upsert(connection, links, [row | {"blind": blind}])
    return code


def find_link(connection: Connection, table_id: str, code: str, now: float) -> Link | None:
    found = select(links.c.player, links.c.blind).where(
        links.c.table_id == table_id, links.c.code_hash == digest(code), links.c.expires > now
    )
    row = connection.execute(found).first()
    return Link(row.player, bool(row.blind)) if row else None


def set_fact(connection: Connection, name: str, value: str) -> None:
    upsert(connection, facts, [{"name": name, "value": value}])


def fact(connection: Connection, name: str) -> str | None:
    value: str | None = connection.scalar(select(facts.c.value).where(facts.c.name == name))
    return value


def drop_fact(connection: Connection, name: str) -> None:
    connection.execute(facts.delete().where(facts.c.name == name))


def facts_under(connection: Connection, prefix: str) -> dict[str, str]:
    """By the rest of their names. `prefix` ends with a slash."""
    rows = connection.execute(select(facts).where(_under(connection, prefix)))
    return {row.name.removeprefix(prefix): row.value for row in rows}


def drop_facts_under(connection: Connection, prefix: str) -> None:
    connection.execute(facts.delete().where(_under(connection, prefix)))


def _under(connection: Connection, prefix: str) -> ColumnElement[bool]:
    # A range uses the index, but PostgreSQL may sort by a language's rules, which skip slashes.
    if connection.dialect.name == "sqlite":
        return facts.c.name.between(prefix, f"{prefix}~")
    return facts.c.name.startswith(prefix, autoescape=True)
