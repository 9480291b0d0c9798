"""Each table's log: changes go in whole, and a table comes back out."""

import hashlib
from collections.abc import Sequence
from typing import Any

import sqlalchemy
from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, Select, bindparam, func, select

from holecard.store import deal_ids, directory, schema, tournaments
from holecard.store.errors import Conflict, no_table
from holecard.store.rows import Record, Values, from_row, insert, to_row, upsert
from holecard.table.commands import Direct, Open, Sit, Transfer
from holecard.table.players import CHAT_LINES
from holecard.table.records import NOBODY, Change, DealRecord, Entry, Snapshot
from holecard.table.stored import read_deal
from holecard.table.table import Table
from holecard.table.view import ChatLine
from holecard.tournament.commands import Register
from holecard.tournament.records import Change as TournamentChange


def _records(table: sqlalchemy.Table, key: str = "table_id") -> Select[Any]:
    return select(table.c.version, table.c.body).where(table.c[key] == bindparam("table"))


# Building a statement takes longer than running it.
_SEQ = schema.log.c.seq
_SNAPSHOT = _records(schema.tables, "id")
_ENTRIES = _records(schema.log).where(bindparam("seq") < _SEQ).order_by(_SEQ)
_DEAL = _records(schema.deals).where(schema.deals.c.number == bindparam("number"))
_CHAT = _records(schema.chat).order_by(schema.chat.c.id.desc()).limit(CHAT_LINES)
_REQUESTED = _records(schema.log).where(schema.log.c.request == bindparam("request"))
_LATEST = _records(schema.log).with_only_columns(func.max(_SEQ))


class Append(Struct, frozen=True):
    table_id: str  # or a tournament's
    change: Change | TournamentChange
    request: bytes | None = None  # see `request_key`


class Saved(Struct, frozen=True):
    """All that it takes to have a table back. Its size does not grow with the table's age."""

    snapshot: Snapshot
    entries: list[Entry]
    last_deal: DealRecord[Any] | None
    chat: list[ChatLine]

    @property
    def at(self) -> float:
        """When the table last changed."""
        return (self.entries[-1] if self.entries else self.snapshot).at

    def restore(self) -> Table:
        return Table.restore(self.snapshot, self.entries, last_deal=self.last_deal, chat=self.chat)


def request_key(sender: str, command_id: str) -> bytes:
    """What the log keeps unique at each table, so that no command is done twice."""
    return hashlib.blake2b(f"{sender}:{command_id}".encode(), digest_size=16).digest()


def append(connection: Connection, batch: Sequence[Append]) -> None:
    """Write changes to different tables. The log goes first, since its key may refuse them."""
    rows: dict[object, list[Values]] = {schema.log: []}
    for item in batch:
        entry = item.change.entry
        line = to_row(entry, table_id=item.table_id, seq=entry.seq, request=item.request)
        rows[schema.log].append(line)
        if isinstance(item.change, Change):
            _add_rows(rows, item.table_id, item.change)
        elif isinstance(entry.command, Register):
            # One who withdraws leaves a name in the log, and no other way to find it.
            member = {"guest": entry.guest, "table_id": item.table_id, "joined": entry.at}
            rows.setdefault(schema.members, []).append(member)
    insert(connection, schema.log, rows[schema.log])
    _check_not_deleted(connection, batch)
    for table in (schema.ledger, schema.chat):
        insert(connection, table, rows.get(table, []))
    rows[schema.deals] = deal_ids.with_unused_ids(connection, rows.get(schema.deals, []))
    for table in (schema.tables, schema.deals, schema.shuffles, schema.members):
        upsert(connection, table, rows.get(table, []))
    for item in batch:
        if isinstance(item.change, TournamentChange):
            tournaments.keep(connection, item.table_id, item.change)


def _check_not_deleted(connection: Connection, batch: Sequence[Append]) -> None:
    """A deleted log has no key left to refuse a copy that some server still has in memory."""
    opened = {item.table_id for item in batch if item.change.entry.seq == 1}
    if directory.missing(connection, {item.table_id for item in batch} - opened):
        raise Conflict


def _add_rows(rows: dict[object, list[Values]], table_id: str, change: Change) -> None:
    entry = change.entry

    def add(table: object, row: Values) -> None:
        rows.setdefault(table, []).append(row)

    if change.snapshot:
        add(schema.tables, to_row(change.snapshot, id=table_id, created=entry.at))
    for line in change.ledger:
        add(schema.ledger, asdict(line) | {"table_id": table_id})
    for said in change.chat:
        add(schema.chat, to_row(said, table_id=table_id))
    # One statement may not change a row twice, so only each deal's latest form goes in.
    for number, deal in {deal.number: deal for deal in change.deals}.items():
        add(schema.deals, to_row(deal, table_id=table_id, number=number))
    for shuffle in change.shuffles:
        add(schema.shuffles, to_row(shuffle, table_id=table_id, number=shuffle.number))
    for guest in _newcomers(change):
        add(schema.members, {"guest": guest, "table_id": table_id, "joined": entry.at})


def _newcomers(change: Change) -> list[str]:
    match change.entry.command:
        case Open() | Sit() if change.entry.guest and change.entry.guest != NOBODY:
            return [change.entry.guest]
        case Transfer(guest=guest):
            return [guest]
        case Direct(arrivals=arrivals):
            return [*{one.who.guest for one in arrivals if not one.who.bot}]
    return []


def load(connection: Connection, table_id: str) -> Saved:
    own = {"table": table_id}
    row = connection.execute(_SNAPSHOT, own).first()
    if row is None:
        raise no_table()
    snapshot = from_row(row, Snapshot)
    after = connection.execute(_ENTRIES, own | {"seq": snapshot.seq}).all()
    last = connection.execute(_DEAL, own | {"number": snapshot.deals}).first()
    said = connection.execute(_CHAT, own).all()
    return Saved(
        snapshot,
        [from_row(row, Entry) for row in after],
        read_deal(last.version, last.body, snapshot.settings["decimals"]) if last else None,
        [from_row(row, ChatLine) for row in reversed(said)],
    )


def latest_seq(connection: Connection, table_id: str) -> int:
    return connection.scalar(_LATEST, {"table": table_id}) or 0


def look_back(
    connection: Connection, table_id: str, request: bytes | None, kind: type[Record]
) -> tuple[int, Record | None]:
    """The log's latest `seq`, and the entry that a request made if it has been here before."""
    row = connection.execute(_REQUESTED, {"table": table_id, "request": request}).first()
    return latest_seq(connection, table_id), from_row(row, kind) if row else None
