"""Looking through all that a room has stored, and moving seats about."""

from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from holecard.store import schema
from holecard.store.database import Database
from holecard.store.packing import unpack


def traces(url, text):
    """The names of the database's tables that hold this text anywhere."""
    with closing(Database(url)) as database, database.reading() as connection:
        rows = {
            name: connection.execute(t.select()).all() for name, t in schema.metadata.tables.items()
        }
    return {name for name, found in rows.items() if any(text in _as_text(r) for r in found)}


def _as_text(row):
    packed = getattr(row, "packed", None)
    return " ".join([*map(str, row), unpack(packed) if packed else ""])


def in_files(room, text):
    files = room.folder.glob("room.db*")
    return [file.name for file in files if text.encode() in file.read_bytes()]


def size_of(room):
    return sum(file.stat().st_size for file in room.folder.glob("room.db*"))


def claim(table, giver, taker, seat=None):
    """The taker's view, after a link from the giver."""
    link = giver.post(f"/tables/{table}/links", {"seat": seat}).json()["link"]
    response = taker.post(f"/tables/{table}/claim", {"code": link.partition("#claim=")[2]})
    assert response.status_code == 200, response.text
    return response.json()


def expect_end(socket):
    with pytest.raises(ConnectionClosed):
        while True:
            socket.next()


def finished_tournament(room, names):
    """Its id, its director, and a guest for each name. They go all in until one has every chip."""
    director, guests = room.guest(), [room.guest() for _ in names]
    tournament = director.organise(clock=0, deal_delay=0, seats=2, stack=40)
    for guest, name in zip(guests, names, strict=True):
        guest.tell(tournament, "register", name=name)
    director.tell(tournament, "start")
    while director.lobby(tournament)["status"] != "over":
        for guest in guests:
            table = guest.lobby(tournament)["table"]
            if table and (legal := (view := guest.view(table))["legal"]):
                guest.send(table, legal[-1]["type"], turn=view["turn"], amount=legal[-1].get("max"))
    return tournament, director, *guests
