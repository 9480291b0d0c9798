"""A club's part in deleting a game or forgetting a guest. Each runs in that transaction."""

from msgspec.structs import replace
from sqlalchemy import Connection

from holecard.store.clubs import games, keeping, roll
from holecard.store.rows import to_row
from holecard.store.schema import club_games

_BEYOND_ANY_LOG = 2**62  # so that what is left of a game is never read again


def game_is_going(connection: Connection, game_id: str, *, expired: bool) -> None:
    """Before the rows of a table or a tournament go. Results outlive one that merely expired."""
    if (home := games.home_of(connection, game_id)) is None:
        return
    reading = games.try_reading(connection, game_id, home.kind)
    games.keep(connection, home.club_id, [reading] if reading else [])
    own = club_games.c.id == game_id
    if expired and reading:
        last = replace(reading.result, expired=True)
        connection.execute(club_games.update().where(own), to_row(last, seq=_BEYOND_ANY_LOG))
    else:
        connection.execute(club_games.delete().where(own))


def forget_guest(connection: Connection, guest: str) -> None:
    """Before their tables are rewritten."""
    for club_id in keeping.clubs_met(connection, guest):
        # Or they would be enrolled later, from a game that they have already played.
        games.keep(connection, club_id, games.news(connection, club_id))
        club = keeping.load_to_change(connection, club_id)
        if not (club and (member := club.member_on(guest))):
            continue
        roll.forget(club, member, guest)
        if any(one.role == "owner" for one in club.members):
            keeping.save(connection, club)
        else:
            keeping.delete(connection, club_id)
