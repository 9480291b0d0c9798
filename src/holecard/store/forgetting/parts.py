"""A guest's part in each game, which is a table, or a tournament with its tables."""

import time
from typing import Literal

from msgspec import Struct, json
from sqlalchemy import Connection, select

from holecard.store import log, tournaments
from holecard.store.forgetting.trail import Trail
from holecard.store.removal import Outline
from holecard.store.schema import ledger, members, tables
from holecard.tournament.records import Entrant, Record


class Part(Struct, frozen=True):
    game_id: str
    is_tournament: bool
    players: set[str]  # all whom the guest has been there
    trails: list[Trail]  # of the tables that know any of them
    names: dict[str, str]  # the latest, of everyone there who has had one


class Tie(Struct, frozen=True):
    """What a guest must leave or end before they can be forgotten."""

    kind: Literal["seat", "moved_seat", "entry", "director"]
    id: str
    name: str  # theirs at a table, or else the tournament's


def games_of(connection: Connection, guest: str) -> dict[str, list[str]]:
    """Each with the logs that have them as a member."""
    joined = members.outerjoin(tables, tables.c.id == members.c.table_id)
    own = select(members.c.table_id, tables.c.body).select_from(joined)
    games: dict[str, list[str]] = {}
    for log_id, body in connection.execute(own.where(members.c.guest == guest)):
        tournament = body and json.decode(body, type=Outline).tournament
        games.setdefault(tournament or log_id, []).append(log_id)
    return games


def part_in(connection: Connection, guest: str, game_id: str, logs: list[str]) -> Part:
    """NotFound if the game has been deleted."""
    if connection.scalar(select(tables.c.id).where(tables.c.id == game_id)):
        trail = Trail(connection, game_id)
        names = {one.player: one.name for one in trail.namings}
        return Part(game_id, False, trail.players_of(guest), [trail], names)
    record, entrants = tournaments.rows_of(connection, game_id)
    trails = {one: Trail(connection, one) for one in logs if one != game_id}
    claimed = {guest}.union(*(trail.players_of(guest) for trail in trails.values()))
    players = {guest, *(one.player for one in entrants if one.player in claimed)}
    # Another device may have taken the seat on to other tables.
    played = ledger.c.table_id.in_([one.id for one in record.tables]), ledger.c.player.in_(players)
    for table_id in connection.scalars(select(ledger.c.table_id).where(*played).distinct()).all():
        trails[table_id] = trails.get(table_id) or Trail(connection, table_id)
    names = {one.player: one.name for one in entrants}
    return Part(game_id, True, players, [*trails.values()], names)


def ties_of(connection: Connection, guest: str) -> list[Tie]:
    games, ties = games_of(connection, guest), []
    for tournament_id in tournaments.directed_by(connection, guest):
        games.setdefault(tournament_id, [])
    for game_id, logs in games.items():
        if body := connection.scalar(select(tables.c.body).where(tables.c.id == game_id)):
            if not json.decode(body, type=Outline).closed:
                ties += _seats(connection, guest, game_id)
        elif found := tournaments.find_rows(connection, game_id):
            ties += _entries(connection, guest, game_id, logs, *found)
    return ties


def _seats(connection: Connection, guest: str, table_id: str) -> list[Tie]:
    table = log.load(connection, table_id).restore()
    view = table.view(None, time.time())
    staying = {table.player_at(n): s.name for n, s in enumerate(view.seats) if s and not s.leaving}
    if view.status == "over" or not staying:
        return []
    return [
        Tie("seat" if player == table.player(guest) else "moved_seat", table_id, staying[player])
        for player in sorted(Trail(connection, table_id).players_of(guest))
        if player in staying
    ]


def _entries(
    connection: Connection,
    guest: str,
    tournament_id: str,
    logs: list[str],
    record: Record,
    entrants: list[Entrant],
) -> list[Tie]:
    if record.status == "over":
        return []
    if record.director == guest:
        return [Tie("director", tournament_id, record.plan.name)]
    players = part_in(connection, guest, tournament_id, logs).players
    is_in = any(one.player in players and one.out is None for one in entrants)
    return [Tie("entry", tournament_id, record.plan.name)] if is_in else []
