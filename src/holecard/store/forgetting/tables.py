"""Replacing players' names at one table. Each row keeps the version that wrote it."""

from collections.abc import Collection, Sequence
from typing import Any, TypeVar

from msgspec import Struct, json
from msgspec.structs import replace
from sqlalchemy import Connection, select

from holecard.store import coach_accounts, log, schema
from holecard.store.errors import Conflict
from holecard.store.forgetting.trail import Naming, Trail, bearer, lines_with
from holecard.store.peers import RENAMED, Notice
from holecard.store.rows import body_of, from_row, rewrite
from holecard.table import view
from holecard.table.commands import Chat, Command, Direct, Forget, Sit, Void
from holecard.table.orders import Arrival
from holecard.table.records import Change, Entry, Snapshot
from holecard.table.state import Mint

Named = TypeVar("Named", view.Place, view.Notice)

UNSAID = "…"


class Renaming(Struct, frozen=True):
    trail: Trail
    players: Collection[str]
    names: dict[str, str]  # the stand-ins, of those players who had a name

    @property
    def table_id(self) -> str:
        return self.trail.table_id

    def lines(self) -> list[int]:
        """The `seq` of each line of the log that has their name or their words."""
        named = {one.seq for one in self.trail.namings if one.player in self.players}
        return sorted(
            named | {seq for seq, by in self.trail.speakers.items() if by in self.players}
        )


def settled_deals(connection: Connection, table_id: str) -> int:
    """How many can no longer be written again from memory, as the last is when cards are shown."""
    return max(log.load(connection, table_id).snapshot.deals - 2, 0)


def rename_deals(connection: Connection, renaming: Renaming, after: int, upto: int | None) -> None:
    deals, names = schema.deals, renaming.names
    if not names:
        return
    number = deals.c.number > after if upto is None else deals.c.number.between(after + 1, upto)
    found = select(deals).where(deals.c.table_id == renaming.table_id, number)
    # Another server may be forgetting someone else who was in these deals.
    for row in connection.execute(found.order_by(deals.c.number).with_for_update()).all():
        fields = json.decode(body_of(row))
        if any(one["player"] in names for one in fields["players"]):
            rewrite(connection, deals, _renamed_deal(fields, names), id=row.id)


def _renamed_deal(fields: dict[str, Any], names: dict[str, str]) -> dict[str, Any]:
    """Every version lists its players. A game's own record may repeat their names."""
    repeated = fields.get("play", {}).get("names")
    for place, one in enumerate(fields["players"]):
        if name := names.get(one["player"]):
            one["name"] = name
            if repeated:
                repeated[place] = name
    return fields


def their_chat(connection: Connection, renaming: Renaming) -> list[tuple[int, view.ChatLine]]:
    """Each row's id, and what is to be left of it."""
    chat, left = schema.chat, []
    for row in connection.execute(select(chat).where(chat.c.table_id == renaming.table_id)):
        line = from_row(row, view.ChatLine)
        if (player := renaming.trail.speakers.get(line.seq)) in renaming.players:
            name = line.name and renaming.names.get(player or "", "")
            left.append((row.id, replace(line, name=name, text=UNSAID)))
    return left


def rewrite_chat(
    connection: Connection, table_id: str, lines: Sequence[tuple[int, view.ChatLine]]
) -> None:
    for row_id, line in lines:
        # The table may have been deleted, and SQLite have given the id to another's line.
        rewrite(connection, schema.chat, line, id=row_id, table_id=table_id)


def rewrite_lines(connection: Connection, renaming: Renaming, seqs: Sequence[int]) -> None:
    lines, table_id = schema.log, renaming.table_id
    chosen = select(lines).where(lines.c.table_id == table_id, lines.c.seq.in_(seqs))
    for row in connection.execute(chosen.order_by(lines.c.seq).with_for_update()).all():
        entry = from_row(row, Entry)
        entry = replace(entry, command=_renamed_command(entry, renaming))
        rewrite(connection, lines, entry, table_id=table_id, seq=entry.seq)


def _renamed_command(entry: Entry, renaming: Renaming) -> Command:
    def arrival(one: Arrival) -> Arrival:
        name = renaming.names.get(one.who.player, one.who.name)
        return replace(one, who=replace(one.who, name=name))

    match entry.command:
        case Sit() as sit:
            player = next(one.player for one in renaming.trail.namings if one.seq == entry.seq)
            return replace(sit, name=renaming.names[player])
        case Direct() as order:
            return replace(order, arrivals=tuple(map(arrival, order.arrivals)))
    return Chat(UNSAID)


def rename_present(
    connection: Connection, renaming: Renaming, settled: int, mint: Mint
) -> list[Notice]:
    """All that a copy in memory holds or could write back, with a line that outdates every copy.

    The ledger goes with it, since places are matched to its rows by name. Conflict if the table
    moves meanwhile.
    """
    table_id, ledger = renaming.table_id, schema.ledger
    changes = _forgetting(connection, renaming, mint)
    own = ledger.c.table_id == table_id
    namings, change = _namings(connection, renaming.trail), changes[-1]
    assert change.snapshot
    change.snapshot = _renamed_snapshot(change.snapshot, renaming.names, namings)
    for one in changes:
        log.append(connection, [log.Append(table_id, one)])
    if change.snapshot.tournament and change.snapshot.format.places:
        _rename_orders(connection, renaming, namings)
    rename_deals(connection, renaming, settled, None)
    for player, name in renaming.names.items():
        connection.execute(ledger.update().where(own, ledger.c.player == player).values(name=name))
    for player in renaming.players:
        connection.execute(schema.links.delete().filter_by(table_id=table_id, player=player))
        coach_accounts.drop(connection, table_id, player)
    return [(table_id, str(change.entry.seq)), (table_id, RENAMED)]


def _forgetting(connection: Connection, renaming: Renaming, mint: Mint) -> list[Change]:
    # In PostgreSQL, each of a writer's statements may see a later moment.
    seq = log.latest_seq(connection, renaming.table_id)
    table = log.load(connection, renaming.table_id).restore()
    if table.seq != seq:
        raise Conflict
    commands: list[Command] = [Void()] if table.broken else []
    commands.append(Forget(tuple(sorted(renaming.players))))
    # No time passes, so no clock runs and an idle table is as idle as it was.
    return [table.apply(None, one, 0, mint) for one in commands]


def _namings(connection: Connection, trail: Trail) -> list[Naming]:
    """Only the ledger has the names of bots."""
    c = schema.ledger.c
    bought = select(c.seq, c.player, c.name).where(c.table_id == trail.table_id, c.kind == "buy_in")
    return [*trail.namings, *(Naming(*row) for row in connection.execute(bought))]


def _renamed_snapshot(saved: Snapshot, names: dict[str, str], namings: list[Naming]) -> Snapshot:
    places = tuple(_renamed(one, saved.seq, names, namings) for one in saved.format.places)
    return replace(
        saved,
        seats=tuple(s and replace(s, name=names.get(s.player, s.name)) for s in saved.seats),
        # A notice may be for one player and name another.
        notices={to: _renamed(one, one.seq, names, namings) for to, one in saved.notices.items()},
        format=replace(saved.format, places=places),
    )


def _rename_orders(connection: Connection, renaming: Renaming, namings: list[Naming]) -> None:
    for entry in lines_with(connection, renaming.table_id, ['"places":'], Entry):
        if isinstance(order := entry.command, Direct):
            places = [_renamed(one, entry.seq, renaming.names, namings) for one in order.places]
            entry = replace(entry, command=replace(order, places=tuple(places)))
            rewrite(connection, schema.log, entry, table_id=renaming.table_id, seq=entry.seq)


def _renamed(one: Named, seq: int, names: dict[str, str], namings: list[Naming]) -> Named:
    return replace(one, name=names.get(bearer(namings, one.name, seq), one.name))
