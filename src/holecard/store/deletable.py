"""The games that a guest may delete."""

from msgspec import Struct, json
from sqlalchemy import Connection, select

from holecard.store import log, tournaments
from holecard.store.removal import Outline
from holecard.store.schema import ledger, members, tables
from holecard.table.records import HOUSE

_MOST = 200  # of each kind, the newest
_NAMES = 10


class ClosedTable(Struct, frozen=True):
    id: str
    game: str
    names: list[str]  # of the first who sat there
    deals: int
    updated: float


class FinishedTournament(Struct, frozen=True):
    id: str
    name: str
    entrants: int
    updated: float


def closed_tables(connection: Connection, host: str) -> list[ClosedTable]:
    own = select(tables).where(tables.c.id == members.c.table_id, members.c.guest == host)
    found: list[ClosedTable] = []
    for row in connection.execute(own.order_by(tables.c.created.desc())).all():
        outline = json.decode(row.body, type=Outline)
        if not outline.closed or outline.tournament or len(found) == _MOST:
            continue
        saved = log.load(connection, row.id)
        table, names = saved.restore(), _names(connection, row.id)
        if table.player(host) == table.host:
            found.append(
                ClosedTable(row.id, table.setup.game, names, saved.snapshot.deals, saved.at)
            )
    return found


def _names(connection: Connection, table_id: str) -> list[str]:
    lines = select(ledger.c.name).where(ledger.c.table_id == table_id, ledger.c.player != HOUSE)
    first = connection.scalars(lines.order_by(ledger.c.id).limit(_NAMES * _NAMES))
    return list(dict.fromkeys(first))[:_NAMES]


def finished_tournaments(connection: Connection, director: str) -> list[FinishedTournament]:
    found = []
    for tournament_id in tournaments.directed_by(connection, director)[:_MOST]:
        record, entrants = tournaments.rows_of(connection, tournament_id)
        if record.status == "over":
            found.append(
                FinishedTournament(tournament_id, record.plan.name, len(entrants), record.at)
            )
    return found
