"""Routes about a club."""

import time
from collections.abc import Callable

from msgspec import Struct
from starlette.responses import Response

from holecard.errors import quoted
from holecard.server.clubs import access, commands, door, running, sheets, statistics, views
from holecard.server.removal import delete_if_ended
from holecard.server.routes.api import NO_STORE, Call, encoded_response, route
from holecard.server.routes.coach import getting_ready
from holecard.server.routes.invitations import invitation, invitation_picture
from holecard.server.routes.pages import page
from holecard.server.routes.room import check_may_open
from holecard.server.routes.study import worked_out
from holecard.store.clubs import games, keeping
from holecard.store.directory import check_table_id
from holecard.store.errors import NotFound
from holecard.wire.documents import MAX_DEPTH
from holecard.wire.messages import Claim, encode

_LAST_NUMBER = 2**31 - 1
_PATIENCE = 3  # seconds of counting hands, after which the caller asks again


class NewClub(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    owner: str | None = None  # the caller's own name; without one, that under which they first sit
    password: str | None = None


async def add_club(call: Call) -> object:
    guest, wanted = await call.known_guest(), await call.body(NewClub)
    await check_may_open(call, guest, wanted.password, None)
    link = await call.room.store.write(running.found, guest, wanted.name, wanted.owner)
    return {"id": link, "link": views.club_link(call.room_url, link)}


async def own_clubs(call: Call) -> object:
    guest, store = await call.known_guest(), call.room.store
    call.room.rates.history.spend(call.address)
    met = await store.read(keeping.clubs_met, guest)
    for club_id in met:
        await access.catch_up(store, club_id)
    return await store.read(views.own_clubs, met, guest, call.room_url)


async def _fresh_link(call: Call) -> str:
    """The link that the path names, once its club has heard of all that has been played."""
    call.room.rates.history.spend(call.address)
    await access.freshen(call.room.store, link := call.request.path_params["club"])
    return str(link)


def _season(call: Call) -> int | None:
    number = call.number("season", -1, _LAST_NUMBER)
    return None if number < 0 else number


async def _answer(call: Call, view: Callable[..., object], *args: object) -> Response:
    """A long answer is encoded where it is made, off the event loop."""
    return encoded_response(await call.room.store.read(lambda held: encode(view(held, *args))))


async def _view(call: Call, link: str, guest: str | None) -> Response:
    return await _answer(call, views.club_view, link, guest, call.room_url, _season(call))


async def show_club(call: Call) -> Response:
    return await _view(call, await _fresh_link(call), await call.guest())


async def take_command(call: Call) -> Response:
    guest = await call.known_guest()
    # A set-up is a whole message inside another.
    command = commands.read_command(await call.document(depth=MAX_DEPTH + 1))
    link = await _fresh_link(call)
    if isinstance(command, commands.ReplaceLink):
        call.room.rates.tables.spend(call.address)  # each leaves a row, as a new club does
    link = await call.room.store.write(running.carry_out, link, guest, command)
    return await _view(call, link, guest)


async def delete_club(call: Call) -> object:
    guest, link, store = await call.known_guest(), await _fresh_link(call), call.room.store
    club = await store.read(access.find, link, guest)
    access.expect_role(club, guest, "owner")
    played = [game for game in await store.read(games.games_of, club.id) if not game.result.expired]
    # The club goes last, so that after any failure its owner can ask again.
    deleted = sum([await delete_if_ended(call.room, game.id) for game in played])
    await store.write(keeping.delete, club.id)
    return {"deleted": deleted, "kept": len(played) - deleted}


async def add_device_link(call: Call) -> object:
    guest, link = await call.known_guest(), await _fresh_link(call)
    expires = time.time() + call.room.limits.link_seconds
    link, code = await call.room.store.write(running.add_link, link, guest, expires)
    # Browsers keep what follows a # to themselves, so the code reaches no log.
    return invitation(f"{views.club_link(call.room_url, link)}#claim={code}")


async def claim_membership(call: Call) -> Response:
    guest, wanted, link = await call.known_guest(), await call.body(Claim), await _fresh_link(call)
    link = await call.room.store.write(running.claim, link, guest, wanted.code)
    return await _view(call, link, guest)


async def _invitation(call: Call) -> str:
    guest, link = await call.guest(), await _fresh_link(call)
    club = await call.room.store.read(access.find, link, guest)
    return views.club_link(call.room_url, club.link)


async def show_invitation(call: Call) -> object:
    return invitation(await _invitation(call))


async def draw_invitation(call: Call) -> Response:
    return invitation_picture(call, await _invitation(call))


async def _asked_member(call: Call) -> tuple[str, str | None, int, int | None]:
    number = call.number("member", 0, _LAST_NUMBER)
    return await _fresh_link(call), await call.guest(), number, _season(call)


async def show_member(call: Call) -> Response:
    return await _answer(call, views.member_view, *await _asked_member(call))


async def show_statistics(call: Call) -> Response:
    store, began = call.room.store, time.time()
    _, _, played = await store.read(views.scores_of, *await _asked_member(call))
    counted = [(game, score) for game, score in played if statistics.is_counted(game, began)]
    for game in await store.read(statistics.unread, [game for game, _ in counted]):
        if time.time() > began + _PATIENCE:
            raise getting_ready()
        job = statistics.tally, store.database.address, game.id, game.kind, game.seq
        totals = await worked_out(call, call.room.answers, *job)
        await store.write(games.keep_statistics, game.id, statistics.basis(game), totals)
    parts = {game.id: score.parts for game, score in counted}
    return encoded_response(await store.read(statistics.figures, parts))


async def export(call: Call) -> Response:
    guest, link = await call.guest(), await _fresh_link(call)
    if (name := call.request.path_params["format"]) not in sheets.SHEETS:
        raise NotFound(
            "no_format",
            "A club has no download {name}. It has: {choices}.",
            name=quoted(name),
            choices=", ".join(sheets.SHEETS),
        )
    text = await call.room.store.read(sheets.sheet, link, guest, name, _season(call))
    saved_as = {"content-disposition": f'attachment; filename="holecard-club-{name}"'}
    return Response(text, headers=NO_STORE | saved_as, media_type="text/csv")


async def show_club_of_game(call: Call) -> object:
    """To anyone but a member, a club's game looks like any other."""
    guest, [game_id] = await call.guest(), call.request.path_params.values()
    call.room.rates.history.spend(call.address)
    club, member = await door.met_at(call.room.store, check_table_id(game_id), guest or "")
    if not (club and member and member.belongs):
        return {"name": None, "club": None}
    # Whoever has taken over a member's seat plays under their name, but is no member for that.
    own = access.belonging(club, guest) and {"id": club.link, "name": club.name}
    return {"name": member.name if member.named else None, "club": own}


ROUTES = [
    page("/clubs", "clubs.html"),
    page("/clubs/{club}", "club.html"),
    route("POST", "/clubs", add_club),
    route("GET", "/clubs", own_clubs),
    route("GET", "/clubs/{club}", show_club),
    route("DELETE", "/clubs/{club}", delete_club),
    route("POST", "/clubs/{club}/commands", take_command),
    route("POST", "/clubs/{club}/links", add_device_link),
    route("POST", "/clubs/{club}/claim", claim_membership),
    route("GET", "/clubs/{club}/invitation", show_invitation),
    route("GET", "/clubs/{club}/invitation.svg", draw_invitation),
    route("GET", "/clubs/{club}/members/{member}", show_member),
    route("GET", "/clubs/{club}/members/{member}/statistics", show_statistics),
    route("GET", "/clubs/{club}/export/{format}", export),
    route("GET", "/tables/{table}/club", show_club_of_game),
    route("GET", "/tournaments/{tournament}/club", show_club_of_game),
]
