"""A club's games, each with its result. A game is read again only once its log has grown.

So play itself writes nothing for a club, and no crash can lose a result or count it twice.
"""

import logging
import time
from collections.abc import Sequence

from msgspec import Struct
from sqlalchemy import Connection, bindparam, func, select
from sqlalchemy.exc import DBAPIError

from holecard.store import schema
from holecard.store.clubs import keeping, roll
from holecard.store.clubs.records import Club, ClubGame, Kind, Result
from holecard.store.clubs.results import Reading, read_game
from holecard.store.rows import from_row, to_row
from holecard.store.schema import club_games

_GAMES = club_games.c
_HOME = select(_GAMES.club, _GAMES.kind).where(_GAMES.id == bindparam("id"))
_LATEST = select(func.max(schema.log.c.seq)).where(schema.log.c.table_id == _GAMES.id)
_LISTED = select(*(column for column in _GAMES if column.name != "statistics"))

_log = logging.getLogger(__name__)


class Home(Struct, frozen=True):
    club_id: str
    kind: Kind


def home_of(connection: Connection, game_id: str) -> Home | None:
    row = connection.execute(_HOME, {"id": game_id}).first()
    return Home(*row) if row else None


def add(connection: Connection, club: Club, kind: Kind, game_id: str, now: float) -> None:
    keys = {"id": game_id, "club": club.id, "kind": kind, "season": len(club.seasons)}
    connection.execute(club_games.insert(), to_row(Result(updated=now), created=now, seq=0, **keys))


def count(connection: Connection, club_id: str) -> int:
    return connection.scalar(select(func.count()).where(_GAMES.club == club_id)) or 0


def games_of(connection: Connection, club_id: str) -> list[ClubGame]:
    """The oldest first."""
    rows = connection.execute(_LISTED.where(_GAMES.club == club_id).order_by(_GAMES.created))
    return [
        ClubGame(row.id, row.kind, row.season, row.created, row.seq, from_row(row, Result))
        for row in rows
    ]


def news(connection: Connection, club_id: str) -> list[Reading]:
    """Of each game that has moved on since its result was kept."""
    stale = select(_GAMES.id, _GAMES.kind).where(
        _GAMES.club == club_id, _GAMES.seq < _LATEST.scalar_subquery()
    )
    found = connection.execute(stale.order_by(_GAMES.created)).all()
    return [reading for row in found if (reading := try_reading(connection, *row))]


def try_reading(connection: Connection, game_id: str, kind: Kind) -> Reading | None:
    """One damaged game must not take its whole club down."""
    try:
        return read_game(connection, game_id, kind)
    except DBAPIError:
        raise
    except Exception:
        _log.exception("club_game_fault")
        return None


def keep(connection: Connection, club_id: str, readings: Sequence[Reading]) -> None:
    """Whoever has played becomes a member. A reading that has been overtaken changes nothing."""
    club = keeping.load_to_change(connection, club_id)
    names: dict[str, str] = {}
    for reading in readings:
        older = club_games.update().where(_GAMES.id == reading.game_id, _GAMES.seq < reading.seq)
        if connection.execute(older, to_row(reading.result, seq=reading.seq)).rowcount:
            names |= {guest: name for guest, name in reading.names.items() if guest not in names}
    if club and roll.enrol(club, names, time.time()):
        keeping.save(connection, club)


def kept_statistics(connection: Connection, game_id: str) -> tuple[str | None, bytes | None]:
    """With what they were worked out from."""
    found = select(_GAMES.counted, _GAMES.statistics).where(_GAMES.id == game_id)
    row = connection.execute(found).first()
    return (row.counted, row.statistics) if row else (None, None)


def keep_statistics(connection: Connection, game_id: str, counted: str, statistics: bytes) -> None:
    values = {"counted": counted, "statistics": statistics}
    connection.execute(club_games.update().where(_GAMES.id == game_id), values)
