"""Who was who at one table, by its log. A name does not tell, since two people may use one."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from sqlalchemy import Connection, or_, select

from holecard.store.rows import Record, from_row
from holecard.store.schema import log
from holecard.table import aliases
from holecard.table.commands import Chat, Direct, Sit, Transfer
from holecard.table.names import name_key
from holecard.table.records import Entry

_MARKS = ('"type":"sit"', '"type":"chat"', '"type":"transfer"', '"arrivals":')


class Naming(Struct, frozen=True, order=True):
    """A player took a name."""

    seq: int
    player: str
    name: str


class Trail:
    def __init__(self, connection: Connection, table_id: str) -> None:
        self.table_id = table_id
        self.namings: list[Naming] = []
        self.speakers: dict[int, str] = {}  # the player, by the `seq` of each line of chat
        self.devices: set[tuple[str, str]] = set()  # a guest, and a player whom they became
        self._aliases: dict[str, str] = {}
        for entry in lines_with(connection, table_id, _MARKS, Entry):
            self._follow(entry)

    def players_of(self, guest: str) -> set[str]:
        """All whom they have ever been."""
        return {guest, *(player for device, player in self.devices if device == guest)}

    def _follow(self, entry: Entry) -> None:
        match entry.command:
            case Sit(name) if entry.guest:
                self.namings.append(Naming(entry.seq, self._player(entry.guest), name))
            case Chat() if entry.guest:
                self.speakers[entry.seq] = self._player(entry.guest)
            case Transfer(player, guest):
                self._move(player, guest, entry.seq)
            case Direct(arrivals=arrivals):
                for who in (arrival.who for arrival in arrivals):
                    self.namings.append(Naming(entry.seq, who.player, who.name))
                    self._move(who.player, who.guest, entry.seq)

    def _player(self, guest: str) -> str:
        return self._aliases.get(guest, guest)

    def _move(self, player: str, guest: str, seq: int) -> None:
        if self._player(guest) == player:
            return
        old = aliases.holder(self._aliases, player)
        if stranger := aliases.hand_over(self._aliases, player, guest, seq):
            self.devices.add((old, stranger))
        self.devices.add((guest, player))


def bearer(namings: Iterable[Naming], name: str, seq: int) -> str:
    """The player who had a name at that moment. No two have it at once."""
    key = name_key(name)
    taken = [one for one in namings if one.seq <= seq and name_key(one.name) == key]
    return max(taken).player if taken else ""


def lines_with(
    connection: Connection, log_id: str, marks: Iterable[str], kind: type[Record]
) -> Iterator[Record]:
    """In order. The database skips the rest, which are nearly all of a log."""
    marked = or_(*(log.c.body.contains(mark) for mark in marks))
    rows = connection.execute(select(log).where(log.c.table_id == log_id, marked).order_by("seq"))
    return (from_row(row, kind) for row in rows.all())
