"""How a member plays poker, from what a spectator saw. Each game's hands are read once."""

import zlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import closing

from msgspec import json
from sqlalchemy import Connection

from holecard.history.exports.hands import played_hands
from holecard.history.exports.source import Reader
from holecard.history.stats.facts import facts_of
from holecard.history.stats.play import STATISTICS
from holecard.history.stats.totals import Purse, Totals
from holecard.server.study.answers import encode
from holecard.server.workers.job_process import Tell
from holecard.store.archive import Archive
from holecard.store.clubs import games
from holecard.store.clubs.records import ClubGame, Kind
from holecard.store.clubs.results import tables_of
from holecard.store.database import Database
from holecard.table.records import BOT

_SHAPE = zlib.crc32(repr([Totals.__struct_fields__, Purse.__struct_fields__, STATISTICS]).encode())


def is_counted(game: ClubGame, now: float) -> bool:
    """As at a table, nobody gets figures on the others while the game goes on."""
    return game.result.game == "holdem" and not game.result.is_current(now)


def basis(game: ClubGame) -> str:
    """Statistics that were kept with another are out of date."""
    return f"{_SHAPE}:{game.seq}"


def unread(connection: Connection, played: Sequence[ClubGame]) -> list[ClubGame]:
    there = (game for game in played if not game.result.expired)
    return [game for game in there if games.kept_statistics(connection, game.id)[0] != basis(game)]


def tally(tell: Tell, address: str, game_id: str, kind: Kind, seq: int) -> bytes:
    """The job: each person's totals in a game that has reached `seq`."""
    totals = defaultdict[str, Totals](Totals)
    with closing(Database(address)) as database:
        with database.reading() as connection:
            tables = tables_of(connection, game_id, kind)
        for table_id in tables:
            _add_table(totals, Archive(database, table_id))
    return json.encode(totals)


def _add_table(totals: Mapping[str, Totals], archive: Archive) -> None:
    for deal, past in played_hands(archive, Reader(None, False)):
        people = [at for at, one in enumerate(deal.players) if not one.player.startswith(BOT)]
        if people and (facts := facts_of(past, luck=False)):
            for at in people:
                totals[deal.players[at].player].add(facts, facts.players[at])


def figures(connection: Connection, parts: Mapping[str, Sequence[str]]) -> bytes:
    """`parts` has, by game, the ids under which one member was dealt in."""
    whole = Totals()
    for game_id, players in parts.items():
        counted, kept = games.kept_statistics(connection, game_id)
        if counted and kept and counted.startswith(f"{_SHAPE}:"):
            totals = json.decode(kept, type=dict[str, Totals])
            for player in totals.keys() & players:
                whole.merge(totals[player])
    return encode(whole.figures())
