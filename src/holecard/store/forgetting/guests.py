"""The first and last steps of forgetting a guest, and the names that stand in for theirs."""

import itertools

from sqlalchemy import Connection

from holecard.store import directory, uploads
from holecard.store.clubs import parting
from holecard.store.forgetting.parts import Part
from holecard.store.peers import FORGOTTEN, Notice
from holecard.store.schema import facts, guests, members
from holecard.table.names import name_key

_NOTE = "forgetting/"
_STAND_IN = "Forgotten {}"


def begin(connection: Connection, guest: str) -> list[Notice]:
    """Their token stops working, and a note says that the rest is still to be done."""
    parting.forget_guest(connection, guest)
    connection.execute(guests.delete().where(guests.c.id == guest))
    uploads.remove(connection, guest, None)
    directory.set_fact(connection, _NOTE + guest, "")
    return [(guest, FORGOTTEN)]


def unfinished(connection: Connection) -> list[str]:
    return list(directory.facts_under(connection, _NOTE))


def finish(connection: Connection, guest: str) -> None:
    connection.execute(members.delete().where(members.c.guest == guest))
    directory.drop_fact(connection, _NOTE + guest)


def stand_ins(connection: Connection, part: Part) -> dict[str, str]:
    """By player: a name that nobody else there has, and the same one each time that it is asked.

    Conflict if another server has just given it to someone else.
    """
    directory.hold(connection, part.game_id)
    prefix = f"{directory.STAND_INS}{part.game_id}/"
    given = {player: name for name, player in directory.facts_under(connection, prefix).items()}
    taken = {name_key(name) for name in (*given.values(), *part.names.values())}
    numbered = map(_STAND_IN.format, itertools.count(1))
    free = (name for name in numbered if name_key(name) not in taken)
    # One who has withdrawn from a tournament has a name only in its log.
    named = part.players if part.is_tournament else part.players & part.names.keys()
    for player in sorted(named - given.keys(), key=lambda one: (one not in part.names, one)):
        given[player] = name = next(free)
        connection.execute(facts.insert(), {"name": prefix + name, "value": player})
    return {player: given[player] for player in named}
