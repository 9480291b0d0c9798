"""Routes about one table now: its view, its commands, and the links that lead to it."""

import time

from starlette.responses import Response

from holecard.errors import IllegalAction
from holecard.server.bots import warm_up_bot
from holecard.server.routes.api import Call, route
from holecard.server.routes.caller import Denied
from holecard.server.routes.invitations import invitation, invitation_picture
from holecard.server.transport.network import private_link
from holecard.store import directory
from holecard.store.log import request_key
from holecard.table.commands import Transfer
from holecard.table.table import Table
from holecard.table.view import View
from holecard.wire.commands import read_command
from holecard.wire.messages import Claim, NewLink


async def show_view(call: Call) -> View:
    guest, live = await call.guest(), await call.fresh_table()
    live.presence.note(guest)
    return await live.view(guest)


async def take_command(call: Call) -> View:
    guest, live = await call.known_guest(), await call.table()
    call.room.rates.commands.spend(guest)
    await call.room.command(live, guest, *read_command(await call.document()))
    return await live.view(guest)


async def show_readiness(call: Call) -> object:
    view = await (await call.fresh_table()).view(None)
    kinds = {seat.bot for seat in view.seats if seat and seat.bot}
    warming = [warm_up_bot(call.room.workers, view.game, kind) for kind in kinds]
    return {"getting_ready": not all(task.done() for task in warming)}


async def _invitation(call: Call) -> str:
    live = await call.fresh_table()
    await live.look(bool)  # another server may have deleted it
    return f"{call.room_url}/t/{live.id}"


async def show_invitation(call: Call) -> object:
    return invitation(await _invitation(call))


async def draw_invitation(call: Call) -> Response:
    return invitation_picture(call, await _invitation(call))


async def add_link(call: Call) -> object:
    guest, live = await call.known_guest(), await call.fresh_table()
    call.room.rates.commands.spend(guest)
    seat = (await call.body(NewLink)).seat
    own, player = await live.look(lambda t: (t.player(guest), _player_to_link(t, guest, seat)))
    expires = time.time() + call.room.limits.link_seconds
    code = await call.room.store.write(directory.add_link, live.id, player, expires, player != own)
    return {"link": private_link(call.room_url, live.id, code)}


def _player_to_link(table: Table, guest: str, seat: int | None) -> str:
    view = table.view(guest, time.time())
    if seat is None or seat == view.you:
        if view.you is None and not view.host:
            raise IllegalAction("not_seated", "Take a seat first.")
        return table.player(guest)
    if not view.host:
        raise IllegalAction("not_host", "Only the host can do that.")
    player = table.player_at(seat)
    if player is None:
        raise IllegalAction("no_such_player", "Nobody is in that seat.")
    if (taken := view.seats[seat]) and taken.bot:
        raise IllegalAction("bad_link", "That seat cannot be moved.")
    return player


async def claim_seat(call: Call) -> View:
    guest, live = await call.known_guest(), await call.fresh_table()
    call.room.rates.commands.spend(guest)
    code = (await call.body(Claim)).code
    spent = Denied("bad_link", "That link has been used or is too old. Ask for a new one.")
    link = await call.room.store.read(directory.find_link, live.id, code, time.time())
    if link is None:
        raise spent
    player = link.player
    # Opened where the seat already is, a link stays good for the device that it was meant for.
    if await live.look(lambda table: table.player(guest) != player):
        try:
            # The log takes each request once, which is what makes a link single-use.
            await live.submit(None, Transfer(player, guest, link.blind), request_key("link", code))
        except IllegalAction as error:
            raise spent if error.code == "id_reused" else error from None
    live.presence.note(guest)
    if await live.look(lambda table: table.player(guest) != player):
        raise spent
    return await live.view(guest)


ROUTES = [
    route("GET", "/tables/{table}", show_view),
    route("POST", "/tables/{table}/commands", take_command),
    route("GET", "/tables/{table}/readiness", show_readiness),
    route("GET", "/tables/{table}/invitation", show_invitation),
    route("GET", "/tables/{table}/invitation.svg", draw_invitation),
    route("POST", "/tables/{table}/links", add_link),
    route("POST", "/tables/{table}/claim", claim_seat),
]
