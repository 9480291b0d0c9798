"""Deleting a game, which is a table, or a tournament with its tables.

One small transaction takes it out of sight and leaves a note among the facts. Its rows then go a
few at a time, and the note last, so that any server can finish what another began.
"""

from collections.abc import Sequence

from msgspec import Struct, json
from sqlalchemy import Connection, Table, select

from holecard.store import deal_ids, directory, receipts, schema
from holecard.store.clubs import parting
from holecard.store.log import add_lines
from holecard.store.peers import GONE, Notice
from holecard.store.rows import from_row, insert, to_row
from holecard.table.commands import Close
from holecard.table.records import Entry
from holecard.tournament.records import Record

_NOTE = "deleting/"
_FAR_OFF = 2**53  # the `seq` of a line that no copy in memory can follow
_ROWS_AT_ONCE = 300  # other tables' moves share the commit
# For each kind of row: whose it is, and its order. The log comes last, and its last line with it.
_ROWS: tuple[tuple[Table, str, str], ...] = (
    (schema.links, "table_id", "player"),
    (schema.entrants, "tournament", "player"),
    (schema.chat, "table_id", "id"),
    (schema.ledger, "table_id", "id"),
    (schema.deals, "table_id", "number"),
    (schema.shuffles, "table_id", "number"),
    (schema.log, "table_id", "seq"),
)


class Line(Struct, frozen=True):
    """What a line of any log has, whichever version wrote it."""

    seq: int
    at: float


class Outline(Struct, frozen=True):
    """The same for a snapshot."""

    at: float
    closed: bool
    tournament: str | None = None


class Game(Struct, frozen=True):
    id: str
    ended: bool
    last_lines: dict[str, Line]  # of its own log, and then of a tournament's tables

    @property
    def changed(self) -> float:
        return max(line.at for line in self.last_lines.values())


def find_game(connection: Connection, game_id: str) -> Game | None:
    """A tournament's table is no game of its own."""
    tables, tournaments = schema.tables, schema.tournaments
    if body := connection.scalar(select(tables.c.body).where(tables.c.id == game_id)):
        outline = json.decode(body, type=Outline)
        return None if outline.tournament else _game(connection, outline.closed, [game_id])
    if row := connection.execute(select(tournaments).where(tournaments.c.id == game_id)).first():
        record = from_row(row, Record)
        logs = [game_id, *(table.id for table in record.tables)]
        return _game(connection, record.status == "over", logs)
    return None


def _game(connection: Connection, ended: bool, logs: Sequence[str]) -> Game:
    log = schema.log.c
    last = select(log.body).order_by(log.seq.desc()).limit(1)
    bodies = {one: connection.scalar(last.where(log.table_id == one)) for one in logs}
    return Game(logs[0], ended, {k: json.decode(v, type=Line) for k, v in bodies.items() if v})


def hide(connection: Connection, game: Game, expired: bool) -> list[Notice]:
    """Conflict if it has changed since it was found: a last line in each log decides the race."""
    logs = sorted(game.last_lines)
    closings = [(log_id, _closing(game.last_lines[log_id])) for log_id in logs]
    add_lines(connection, closings)
    insert(connection, schema.log, [to_row(e, table_id=one, seq=_FAR_OFF) for one, e in closings])
    for log_id in game.last_lines:
        parting.game_is_going(connection, log_id, expired=expired)
    for table in schema.tournaments, schema.tables:
        connection.execute(table.delete().where(table.c.id.in_(logs)))
    directory.set_fact(connection, _NOTE + game.id, " ".join(logs))
    deal_ids.note_highest(connection)
    return [(log_id, GONE) for log_id in logs]


def _closing(last: Line) -> Entry:
    return Entry(last.seq + 1, last.at, None, Close())


def unfinished(connection: Connection) -> dict[str, list[str]]:
    """The games that are hidden and still have rows, each with the ids of its logs."""
    notes = directory.facts_under(connection, _NOTE)
    return {game_id: logs.split() for game_id, logs in notes.items()}


def delete_some(connection: Connection, log_id: str) -> bool:
    """False once the log has no rows left."""
    room = _ROWS_AT_ONCE
    owned = [(table.c[owner] == log_id, table.c[order]) for table, owner, order in _ROWS]
    for own, order in (receipts.of_log(log_id), schema.receipts.c.key), *owned:
        first = select(order).where(own).order_by(order).limit(room)
        room -= connection.execute(order.table.delete().where(own, order.in_(first))).rowcount
        if not room:
            return True
    return False


def members_of(connection: Connection, logs: Sequence[str]) -> dict[str, list[str]]:
    """By log. No index leads to them, so they are looked for where no move has to wait."""
    members, found = schema.members, {log_id: list[str]() for log_id in logs}
    for row in connection.execute(select(members).where(members.c.table_id.in_(logs))):
        found[row.table_id].append(row.guest)
    return found


def delete_members(connection: Connection, log_id: str, guests: Sequence[str]) -> None:
    """With the facts that are kept of them."""
    members = schema.members
    for start in range(0, len(guests), _ROWS_AT_ONCE):
        some = members.c.guest.in_(guests[start : start + _ROWS_AT_ONCE])
        connection.execute(members.delete().where(some, members.c.table_id == log_id))
    for kind in directory.COACH, directory.STAND_INS:
        directory.drop_facts_under(connection, f"{kind}{log_id}/")


def finish(connection: Connection, game_id: str) -> None:
    directory.drop_fact(connection, _NOTE + game_id)
