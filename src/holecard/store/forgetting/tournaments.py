"""Replacing players' names in a tournament's own rows."""

from msgspec.structs import replace
from sqlalchemy import Connection

from holecard.store import log, schema, tournaments
from holecard.store.forgetting.parts import Part
from holecard.store.forgetting.trail import Naming, bearer, lines_with
from holecard.store.peers import Notice
from holecard.store.rows import rewrite
from holecard.table.commands import Tick
from holecard.tournament.commands import Register, Remove
from holecard.tournament.records import Change, Entry

_MARKS = ('"type":"register"', '"type":"remove"')


def rename_entrants(connection: Connection, part: Part, names: dict[str, str]) -> list[Notice]:
    """With a line in its log, which outdates every copy. Conflict if it moves meanwhile."""
    record, entrants = tournaments.rows_of(connection, part.game_id)
    record.seq += 1
    renamed = [replace(one, name=names[one.player]) for one in entrants if one.player in names]
    change = Change(Entry(record.seq, record.at, None, Tick()), record, renamed, [])
    log.append(connection, [log.Append(part.game_id, change)])
    devices = (pair for trail in part.trails for pair in trail.devices)
    # A re-entry comes from whichever device has the seat.
    by_guest = {guest: names[player] for guest, player in devices if player in names} | names
    _rename_lines(connection, part.game_id, by_guest)
    return [(part.game_id, str(record.seq))]


def _rename_lines(connection: Connection, tournament_id: str, by_guest: dict[str, str]) -> None:
    namings: list[Naming] = []
    for entry in lines_with(connection, tournament_id, _MARKS, Entry):
        if not isinstance(command := entry.command, Register | Remove):
            continue
        if isinstance(command, Register):
            namings.append(Naming(entry.seq, guest := entry.guest or "", command.name))
        else:
            guest = bearer(namings, command.name, entry.seq)
        if guest in by_guest:
            entry = replace(entry, command=replace(command, name=by_guest[guest]))
            rewrite(connection, schema.log, entry, table_id=tournament_id, seq=entry.seq)
