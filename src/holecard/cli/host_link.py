"""`holecard host-link`."""

import time
from typing import Annotated

from typer import Argument, Option

from holecard.cli.options import DatabaseOption
from holecard.errors import InvalidInput

_NEWEST = 20


def command(
    table: Annotated[
        str | None,
        Argument(
            help=f"A table's id or old link. By default, the open ones of the last {_NEWEST}."
        ),
    ] = None,
    public_url: Annotated[
        str | None,
        Option(metavar="URL", help="The room's address. By default, where it was last served."),
    ] = None,
    database: DatabaseOption = None,
) -> None:
    """It works once."""
    from holecard.client.link import table_id_in
    from holecard.server.limits import Limits
    from holecard.server.transport.network import private_link, read_room_url
    from holecard.store import directory, log
    from holecard.store.database import open_room

    address = public_url and read_room_url(public_url)
    lines, now = [], time.time()
    with open_room(database) as room, room.writing() as connection:
        address = address or directory.fact(connection, "address") or ""
        named = [directory.check_table_id(table_id_in(table))] if table else []
        for table_id in named or directory.newest_tables(connection, _NEWEST):
            found = log.load(connection, table_id).restore()
            view = found.view(None, now)
            if table and found.tournament:
                raise InvalidInput("in_tournament", "A tournament's table has no host.")
            if not found.tournament and (table or view.status != "closed"):
                code = directory.add_link(
                    connection, table_id, found.host, now + Limits().link_seconds
                )
                names = ", ".join(seat.name for seat in view.seats if seat) or "nobody seated"
                about = "" if table else f"  {view.game}: {names}"
                lines.append(private_link(address, table_id, code) + about)
    if not lines:
        raise InvalidInput("no_table", "This room has no open table.")
    print("\n".join(lines))
