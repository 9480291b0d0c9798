"""Routes about deleting what the room keeps."""

from sqlalchemy import Connection
from starlette.responses import Response
from starlette.routing import BaseRoute

from holecard.errors import IllegalAction
from holecard.server.removal import delete_if_ended
from holecard.server.routes.api import Call, json_response, route
from holecard.server.routes.caller import COOKIE
from holecard.server.routes.pages import page
from holecard.store import deletable, log, tournaments
from holecard.store.directory import check_table_id
from holecard.store.errors import no_table, no_tournament
from holecard.store.forgetting.parts import Tie, ties_of

_TIES_NAMED = 10


async def delete_table(call: Call) -> object:
    guest, table_id = await call.charged_guest(), check_table_id(call.request.path_params["table"])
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
    guest = await call.charged_guest()
    tournament_id = check_table_id(call.request.path_params["tournament"], no_tournament)
    lobby = (await call.room.store.read(tournaments.load, tournament_id)).lobby(guest, 0)
    if not lobby.director:
        raise IllegalAction("not_host", "Only the director can do that.")
    if lobby.status != "over":
        raise IllegalAction("in_play", "A tournament can be deleted only once it is over.")
    if not await delete_if_ended(call.room, tournament_id):
        raise no_tournament()
    return {}


async def describe_data(call: Call) -> object:
    guest, read = await call.charged_guest(), call.room.store.read
    return {
        "keep_days": call.room.options.keep_days,
        "tables": await read(deletable.closed_tables, guest),
        "tournaments": await read(deletable.finished_tournaments, guest),
        "ties": await read(ties_of, guest),
    }


async def forget_guest(call: Call) -> Response:
    guest = await call.charged_guest()
    if ties := await call.room.store.read(ties_of, guest):
        raise IllegalAction(
            "in_play",
            "You cannot be forgotten while you are in a game. First leave or end: {links}",
            links=" ".join(dict.fromkeys(_link(call, tie) for tie in ties[:_TIES_NAMED])),
        )
    await call.room.upkeep.forget(guest)
    response = json_response({})
    response.delete_cookie(COOKIE, secure=call.secure, httponly=True)
    return response


def _link(call: Call, tie: Tie) -> str:
    return f"{call.room_url}/{'t' if tie.kind.endswith('seat') else 'tournaments'}/{tie.id}"


ROUTES: list[BaseRoute] = [
    route("DELETE", "/tables/{table}", delete_table),
    route("DELETE", "/tournaments/{tournament}", delete_tournament),
    route("GET", "/guests/me/data", describe_data),
    route("DELETE", "/guests/me", forget_guest),
    page("/data", "data.html"),
]
