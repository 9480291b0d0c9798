"""Routes about deleting what the room keeps."""

from sqlalchemy import Connection
from starlette.routing import BaseRoute

from holecard.errors import IllegalAction
from holecard.server.removal import delete_if_ended
from holecard.server.routes.api import Call, route
from holecard.store import log, tournaments
from holecard.store.directory import check_table_id
from holecard.store.errors import no_table, no_tournament


async def delete_table(call: Call) -> object:
    guest, table_id = await _caller(call), check_table_id(call.request.path_params["table"])
    await call.room.store.read(_check_table, table_id, guest)
    if not await delete_if_ended(call.room, table_id):
        raise no_table()
    return {}


def _check_table(connection: Connection, table_id: str, guest: str) -> None:
    """Read from the log, so that a refusal starts no clock."""
    table = log.load(connection, table_id).restore()
    if table.tournament:
        raise IllegalAction("in_tournament", "This table is deleted only with its tournament.")
    view = table.view(guest, 0)
    if not view.host:
        raise IllegalAction("not_host", "Only the host can do that.")
    if view.status != "closed":
        raise IllegalAction("in_play", "Close the table before you delete it.")


async def delete_tournament(call: Call) -> object:
    guest = await _caller(call)
    tournament_id = check_table_id(call.request.path_params["tournament"], no_tournament)
    lobby = (await call.room.store.read(tournaments.load, tournament_id)).lobby(guest, 0)
    if not lobby.director:
        raise IllegalAction("not_host", "Only the director can do that.")
    if lobby.status != "over":
        raise IllegalAction("in_play", "A tournament can be deleted only once it is over.")
    if not await delete_if_ended(call.room, tournament_id):
        raise no_tournament()
    return {}


async def _caller(call: Call) -> str:
    call.room.rates.history.spend(call.address)
    return await call.known_guest()


ROUTES: list[BaseRoute] = [
    route("DELETE", "/tables/{table}", delete_table),
    route("DELETE", "/tournaments/{tournament}", delete_tournament),
]
