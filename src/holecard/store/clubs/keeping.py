"""A club's own rows: finding one, and changing it with no other server in between."""

from sqlalchemy import Connection, func, select, union

from holecard.store import schema
from holecard.store.clubs.records import Club
from holecard.store.rows import from_row, insert, to_row, upsert
from holecard.store.schema import club_games, club_guests, club_links, clubs

_CHANGING_A_CLUB = 0x686F6C65_434C5542  # PostgreSQL's advisory lock for it


def load(connection: Connection, club_id: str) -> Club | None:
    row = connection.execute(select(clubs).where(clubs.c.id == club_id)).first()
    return from_row(row, Club) if row else None


def load_to_change(connection: Connection, club_id: str) -> Club | None:
    """One commit may change several clubs. With one lock for them all, none can deadlock."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_CHANGING_A_CLUB)))
    return load(connection, club_id)


def linked(connection: Connection, link: str) -> str | None:
    """The id of the club that has or had that link."""
    club_id: str | None = connection.scalar(
        select(club_links.c.club).where(club_links.c.link == link)
    )
    return club_id


def save(connection: Connection, club: Club) -> None:
    upsert(connection, clubs, [to_row(club, id=club.id, created=club.seasons[0].started)])
    upsert(connection, club_links, [{"link": club.link, "club": club.id}])
    own = club_guests.c.club == club.id
    listed = set(connection.scalars(select(club_guests.c.guest).where(own)))
    devices = {guest for member in club.members for guest in member.devices}
    insert(connection, club_guests, [{"club": club.id, "guest": one} for one in devices - listed])
    for guest in listed - devices:
        connection.execute(club_guests.delete().where(own, club_guests.c.guest == guest))


def delete(connection: Connection, club_id: str) -> None:
    """Its games that are left become ordinary ones."""
    load_to_change(connection, club_id)
    for table in (club_games, club_guests, club_links):
        connection.execute(table.delete().where(table.c.club == club_id))
    connection.execute(clubs.delete().where(clubs.c.id == club_id))


def clubs_met(connection: Connection, guest: str) -> list[str]:
    """Those that know a guest, or at whose games they have been: they may have yet to enrol."""
    sat = select(schema.members.c.table_id).where(schema.members.c.guest == guest)
    entered = select(schema.entrants.c.tournament).where(schema.entrants.c.guest == guest)
    met = union(
        select(club_guests.c.club).where(club_guests.c.guest == guest),
        select(club_games.c.club).where(club_games.c.id.in_(union(sat, entered))),
    )
    return sorted(connection.scalars(met))
