"""Routes about a tournament: making one, its lobby and its commands."""

import time

from msgspec.structs import replace
from sqlalchemy import Connection
from starlette.responses import Response

from holecard.bots.roster import check_kind
from holecard.server.bots import warm_up_bot
from holecard.server.clubs import door
from holecard.server.live_tournament import LiveTournament
from holecard.server.routes.api import Call, route
from holecard.server.routes.invitations import invitation, invitation_picture
from holecard.server.routes.room import OWN_TABLES, check_may_open
from holecard.store import tournaments
from holecard.store.log import request_key
from holecard.tournament.commands import AddBot, Register, Start
from holecard.tournament.lobby import Lobby
from holecard.tournament.plan import MOST_PLAYERS, first_plan, first_setup
from holecard.wire.commands import read_tournament_command
from holecard.wire.messages import NewTournament

_IN_A_SUMMARY = ("id", "status", "entrants", "director", "you")


async def add_tournament(call: Call) -> object:
    guest, wanted = await call.known_guest(), await call.body(NewTournament)
    setup = first_setup((wanted.rules or {}) | (wanted.settings or {}))
    plan = first_plan(setup, wanted.plan or {})
    await check_may_open(call, guest, wanted.password, wanted.club)
    tournament_id = await call.room.add_tournament(setup, plan, guest)
    if wanted.club:
        await door.add_game(call.room.store, wanted.club, "tournament", tournament_id)
    return {"id": tournament_id, "link": _link(call, tournament_id)}


async def own_tournaments(call: Call) -> object:
    guest = await call.known_guest()
    call.room.rates.history.spend(call.address)
    return {"tournaments": await call.room.store.read(_summaries, guest)}


def _summaries(connection: Connection, guest: str) -> list[dict[str, object]]:
    """Read from the database, so that a look at the list starts no clock."""
    summaries: list[dict[str, object]] = []
    for tournament_id in tournaments.tournaments_of(connection, guest, OWN_TABLES):
        tournament = tournaments.load(connection, tournament_id)
        lobby = tournament.lobby(guest, time.time())
        shown = {
            key: getattr(lobby, key) for key in ("id", "status", "entrants", "director", "you")
        }
        summaries.append(shown | {"name": lobby.plan.name, "updated": tournament.at})
    return summaries


async def show_lobby(call: Call) -> Lobby:
    guest, live = await call.guest(), await call.tournament()
    if call.room.store.shared:
        await live.catch_up()
    return await _lobby(call, live, guest)


async def _lobby(call: Call, live: LiveTournament, guest: str | None) -> Lobby:
    most = call.number("players", MOST_PLAYERS, MOST_PLAYERS)
    lobby = await live.lobby(guest)
    return replace(lobby, players=lobby.players[:most])


async def take_command(call: Call) -> Lobby:
    guest, live, room = await call.known_guest(), await call.tournament(), call.room
    room.rates.commands.spend(guest)
    command_id, command = read_tournament_command(await call.document())
    if isinstance(command, Register):
        command = Register(await door.name_in(room.store, live.id, guest, command.name))
    elif isinstance(command, AddBot):
        check_kind("holdem", command.bot)
    elif isinstance(command, Start):
        room.rates.tables.spend(call.address)
    before = len(live.tables)
    await live.submit(guest, command, request_key(guest, command_id))
    if isinstance(command, AddBot):
        warm_up_bot(room.workers, "holdem", command.bot)
    if isinstance(command, AddBot | Start):
        # Bots need no person to play for, so their tables count like any that are made.
        room.rates.tables.charge(call.address, max(len(live.tables) - before, 0))
    return await _lobby(call, live, guest)


async def show_invitation(call: Call) -> object:
    return invitation(_link(call, (await call.tournament()).id))


async def draw_invitation(call: Call) -> Response:
    return invitation_picture(call, _link(call, (await call.tournament()).id))


def _link(call: Call, tournament_id: str) -> str:
    return f"{call.room_url}/tournaments/{tournament_id}"


ROUTES = [
    route("POST", "/tournaments", add_tournament),
    route("GET", "/tournaments", own_tournaments),
    route("GET", "/tournaments/{tournament}", show_lobby),
    route("POST", "/tournaments/{tournament}/commands", take_command),
    route("GET", "/tournaments/{tournament}/invitation", show_invitation),
    route("GET", "/tournaments/{tournament}/invitation.svg", draw_invitation),
]
