"""Each tournament's rows. The lines of its log lie among the tables', under its own id."""

from sqlalchemy import Connection, bindparam, select, union

from holecard.store.errors import no_tournament
from holecard.store.rows import from_row, to_row, upsert
from holecard.store.schema import entrants, tournaments
from holecard.tournament.records import Change, Entrant, Record
from holecard.tournament.tournament import Tournament

_RECORD = select(tournaments).where(tournaments.c.id == bindparam("id"))
_ENTRANTS = select(entrants).where(entrants.c.tournament == bindparam("id"))


def keep(connection: Connection, tournament_id: str, change: Change) -> None:
    """Only in the commit that adds the change's line to the log."""
    record = change.record
    row = to_row(record, id=tournament_id, created=record.at, director=record.director)
    upsert(connection, tournaments, [row])
    rows = [
        to_row(one, tournament=tournament_id, player=one.player, guest=one.guest)
        for one in change.entrants
    ]
    upsert(connection, entrants, rows)
    if change.withdrawn:
        gone = entrants.c.tournament == tournament_id, entrants.c.player.in_(change.withdrawn)
        connection.execute(entrants.delete().where(*gone))


def load(connection: Connection, tournament_id: str) -> Tournament:
    return Tournament(tournament_id, *rows_of(connection, tournament_id))


def rows_of(connection: Connection, tournament_id: str) -> tuple[Record, list[Entrant]]:
    if found := find_rows(connection, tournament_id):
        return found
    raise no_tournament()


def find_rows(connection: Connection, tournament_id: str) -> tuple[Record, list[Entrant]] | None:
    row = connection.execute(_RECORD, {"id": tournament_id}).first()
    if row is None:
        return None
    rows = connection.execute(_ENTRANTS, {"id": tournament_id})
    players = sorted((from_row(one, Entrant) for one in rows), key=lambda one: one.number)
    return from_row(row, Record), players


def directed_by(connection: Connection, guest: str) -> list[str]:
    """The newest first."""
    own = select(tournaments.c.id).where(tournaments.c.director == guest)
    return list(connection.scalars(own.order_by(tournaments.c.created.desc())))


def tournaments_of(connection: Connection, guest: str, most: int) -> list[str]:
    """Those that a guest directs or has entered, the newest first."""
    own = union(
        select(tournaments.c.id).where(tournaments.c.director == guest),
        select(entrants.c.tournament).where(entrants.c.guest == guest),
    )
    found = select(tournaments.c.id).where(tournaments.c.id.in_(own))
    return list(connection.scalars(found.order_by(tournaments.c.created.desc()).limit(most)))
