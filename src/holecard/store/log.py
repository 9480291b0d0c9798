"""Each table's log: changes go in whole, and a table comes back out."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from itertools import chain
from typing import Any

import sqlalchemy
from msgspec import Struct, to_builtins
from msgspec.structs import asdict
from sqlalchemy import Connection, Select, bindparam, func, select

from holecard.store import deal_ids, receipts, schema, tournaments
from holecard.store.errors import Conflict, no_table
from holecard.store.rows import (
    ROWS_AT_ONCE,
    Values,
    body_of,
    from_row,
    insert,
    places,
    run,
    to_packed_row,
    to_row,
    upsert,
)
from holecard.table import commands
from holecard.table.commands import Direct, Open, Sit, Transfer
from holecard.table.players import CHAT_LINES
from holecard.table.records import NOBODY, Change, DealRecord, Entry, Snapshot
from holecard.table.stored import read_deal
from holecard.table.table import SNAPSHOT_EVERY, Table
from holecard.table.view import ChatLine
from holecard.tournament.commands import Register
from holecard.tournament.records import Change as TournamentChange
from holecard.tournament.records import Entry as TournamentEntry

_Rows = dict[sqlalchemy.Table, list[Values]]

_PASSING = {
    *(commands.Move, commands.Entropy, commands.Tick, commands.TimeBank, commands.ClearBet),
    *(commands.Show, commands.Rabbit, commands.Straddle),
}


def _records(table: sqlalchemy.Table, key: str = "table_id") -> Select[Any]:
    return select(table).where(table.c[key] == bindparam("table"))


# Building a statement takes longer than running it.
_SEQ = schema.log.c.seq
_SNAPSHOT = _records(schema.tables, "id")
_ENTRIES = _records(schema.log).where(bindparam("seq") < _SEQ).order_by(_SEQ)
_DEAL = _records(schema.deals).where(schema.deals.c.number == bindparam("number"))
_CHAT = _records(schema.chat).order_by(schema.chat.c.id.desc()).limit(CHAT_LINES)
_LATEST = _records(schema.log).with_only_columns(func.max(_SEQ))
_MARK = select(schema.receipts.c.mark).where(schema.receipts.c.key == bindparam("key"))
_PRUNE = "DELETE FROM log WHERE table_id = ? AND seq BETWEEN ? AND ? AND passing"
_FOLLOWING = (
    "SELECT count(*) FROM (VALUES {}) AS added WHERE column2 - 1 ="
    " (SELECT seq FROM log WHERE table_id = column1 AND seq <> column2 ORDER BY seq DESC LIMIT 1)"
)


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
    """What is kept unique at each table, so that no command is done twice."""
    return hashlib.blake2b(f"{sender}:{command_id}".encode(), digest_size=16).digest()


def mark_of(request: bytes, command: Struct) -> int:
    return receipts.mark_of(request, to_builtins(command))


def append(connection: Connection, batch: Sequence[Append]) -> None:
    """Write changes to different tables. The log goes first, since its key may refuse them."""
    add_lines(connection, [(item.table_id, item.change.entry) for item in batch])
    rows: _Rows = defaultdict(list)
    for item in batch:
        _add_rows(rows, item)
    for table in schema.receipts, schema.ledger, schema.chat:
        if table in rows:
            insert(connection, table, rows.pop(table))
    if schema.deals in rows:
        rows[schema.deals] = deal_ids.with_unused_ids(connection, rows[schema.deals])
    for table, values in rows.items():
        upsert(connection, table, values)
    for item in batch:
        if isinstance(item.change, TournamentChange):
            tournaments.keep(connection, item.table_id, item.change)
        elif saved := item.change.snapshot:
            run(connection, _PRUNE, (item.table_id, saved.seq - SNAPSHOT_EVERY, saved.seq - 1))


def add_lines(connection: Connection, lines: Sequence[tuple[str, Entry | TournamentEntry]]) -> None:
    """Conflict unless each follows the last line of its log.

    The key alone would let in a copy from before some lines were pruned, or the log deleted.
    """
    rows = [
        to_row(entry, table_id=log_id, seq=entry.seq, passing=_is_passing(entry))
        for log_id, entry in lines
    ]
    insert(connection, schema.log, rows)
    opened = {log_id for log_id, entry in lines if entry.seq == 1}
    keys = [(log_id, entry.seq) for log_id, entry in lines if log_id not in opened]
    for start in range(0, len(keys), ROWS_AT_ONCE):
        some = keys[start : start + ROWS_AT_ONCE]
        query = _FOLLOWING.format(places(len(some), 2))
        if run(connection, query, [*chain(*some)]).fetchone()[0] < len(some):
            raise Conflict


def _is_passing(entry: Entry | TournamentEntry) -> bool:
    """Whether only a replay needs it. Who was who, and who said what, is read from the rest."""
    if type(command := entry.command) is Direct:
        return not (command.arrivals or command.places)
    return type(command) in _PASSING


def _add_rows(rows: _Rows, item: Append) -> None:
    log_id, change, entry = item.table_id, item.change, item.change.entry
    if item.request:
        key, mark = receipts.key_of(log_id, item.request), mark_of(item.request, entry.command)
        rows[schema.receipts].append({"key": key, "mark": mark})
    if isinstance(change, Change):
        _add_tables_rows(rows, log_id, change)
    elif isinstance(entry.command, Register):
        # One who withdraws leaves a name in the log, and no other way to find it.
        rows[schema.members].append({"guest": entry.guest, "table_id": log_id, "joined": entry.at})


def _add_tables_rows(rows: _Rows, table_id: str, change: Change) -> None:
    at = change.entry.at
    if change.snapshot:
        rows[schema.tables].append(to_row(change.snapshot, id=table_id, created=at))
    for line in change.ledger:
        rows[schema.ledger].append(asdict(line) | {"table_id": table_id})
    for said in change.chat:
        rows[schema.chat].append(to_row(said, table_id=table_id))
    # One statement may not change a row twice, so only each deal's latest form goes in.
    for deal in {deal.number: deal for deal in change.deals}.values():
        rows[schema.deals].append(to_packed_row(deal, table_id=table_id, number=deal.number))
    for one in change.shuffles:
        rows[schema.shuffles].append(to_packed_row(one, table_id=table_id, number=one.number))
    for guest in _newcomers(change):
        rows[schema.members].append({"guest": guest, "table_id": table_id, "joined": at})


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
        read_deal(last.version, body_of(last), snapshot.settings["decimals"]) if last else None,
        [from_row(row, ChatLine) for row in reversed(said)],
    )


def latest_seq(connection: Connection, table_id: str) -> int:
    return connection.scalar(_LATEST, {"table": table_id}) or 0


def look_back(connection: Connection, log_id: str, request: bytes | None) -> tuple[int, int | None]:
    """The log's latest `seq`, and the mark of the command that a request made, if it made one."""
    mark = connection.scalar(_MARK, {"key": receipts.key_of(log_id, request)}) if request else None
    return latest_seq(connection, log_id), mark
