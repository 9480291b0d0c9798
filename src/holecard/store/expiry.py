"""Finding the games in which nothing has happened since some time."""

from contextlib import suppress

from msgspec import DecodeError, json
from sqlalchemy import Connection, select, union_all

from holecard.store import schema
from holecard.store.removal import Game, Line, find_game
from holecard.table.records import TooNew

_PAGE = 50


def idle_games(connection: Connection, since: float, after: str) -> tuple[list[Game], str | None]:
    """Those among the next few ids, and the id to go on after."""
    old = union_all(
        *(
            select(table.c.id, table.c.body).where(table.c.created < since, table.c.id > after)
            for table in (schema.tables, schema.tournaments)
        )
    )
    rows, games = connection.execute(old.order_by("id").limit(_PAGE)).all(), []
    for row in rows:
        # Of one that cannot be read, it is not known that it is idle.
        with suppress(DecodeError, TooNew):
            if json.decode(row.body, type=Line).at < since:
                games.append(find_game(connection, row.id))
    idle = [game for game in games if game and game.changed < since]
    return idle, rows[-1].id if len(rows) == _PAGE else None
