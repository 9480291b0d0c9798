"""Routes about the room: guests, what can be played, and one's own tables."""

import hmac
import logging
import time
from functools import cache
from typing import Any

from msgspec.structs import asdict
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError
from starlette.responses import Response

from holecard.deal import choices_in
from holecard.locales.translator import LANGUAGES
from holecard.server.clubs import door
from holecard.server.logs import tag
from holecard.server.routes.api import Call, json_response, route
from holecard.server.routes.caller import COOKIE, Denied
from holecard.store import directory, log
from holecard.table.games import GAMES
from holecard.table.games.game import Game
from holecard.table.presets import amounts_of, preset
from holecard.wire.documents import read_fields
from holecard.wire.messages import NewTable

OWN_TABLES = 30
_COOKIE_SECONDS = 400 * 86_400  # the longest that browsers keep one

_log = logging.getLogger(__name__)


async def add_guest(call: Call) -> Response:
    # A browser's second tab is the same guest. A program with a cookie jar wants a new one.
    token = call.request.cookies.get(COOKIE) if "origin" in call.request.headers else None
    if not token or not await call.room.find_guest(token):
        call.room.rates.guests.spend(call.address)
        token = await call.room.add_guest()
    response = json_response({"token": token})
    response.set_cookie(COOKIE, token, _COOKIE_SECONDS, secure=call.secure, httponly=True)
    return response


async def check_guest(call: Call) -> object:
    await call.known_guest()
    return {}


async def describe_room(call: Call) -> object:
    options = call.room.options
    offers = {"password": options.password is not None, "solver": options.solver}
    return {"games": _games(), **offers, "languages": LANGUAGES}


@cache
def _games() -> dict[str, Any]:
    return {name: _game(name, game) for name, game in GAMES.items()}


def _game(name: str, game: Game) -> dict[str, Any]:
    setups = {key: preset(name, key) for key in game.presets}
    return {
        "presets": {
            key: {
                "rules": asdict(setup.rules),
                "settings": setup.settings,
                "bots": game.bots_for(setup),
            }
            for key, setup in setups.items()
        },
        "settings": game.settings,
        "choices": choices_in(game.rules),
        "amounts": sorted(amounts_of(name)),
        "seats": [game.seats[0], game.seats[-1]],
        "bots": list(game.bots),
    }


async def add_table(call: Call) -> object:
    guest = await call.known_guest()
    document = await call.document()
    document.pop("bots", None)  # a preset lists them, and may be sent back as it came
    wanted = read_fields(document, NewTable)
    setup = preset(wanted.game, wanted.preset, (wanted.rules or {}) | (wanted.settings or {}))
    await check_may_open(call, guest, wanted.password, wanted.club or None)
    table_id = await call.room.add_table(setup, guest)
    if wanted.club:
        await door.add_game(call.room.store, wanted.club, "table", table_id)
    return {"id": table_id, "link": f"{call.room_url}/t/{table_id}"}


async def check_may_open(call: Call, guest: str, password: str | None, club: str | None) -> None:
    # Guesses at the password count too.
    call.room.rates.tables.spend(call.address)
    if not knows_password(call, password):
        raise Denied("bad_password", "Making a table in this room needs its password.")
    if club:
        await door.check_host(call.room.store, club, guest)


def knows_password(call: Call, given: str | None) -> bool:
    password, digest = call.room.options.password, directory.digest
    return not password or hmac.compare_digest(digest(password), digest(given or ""))


async def own_tables(call: Call) -> object:
    guest = await call.known_guest()
    call.room.rates.history.spend(call.address)
    return {"tables": await call.room.store.read(_summaries, guest)}


def _summaries(connection: Connection, guest: str) -> list[dict[str, Any]]:
    """Read from the log, so that a look at the list starts no table's clock."""
    summaries = []
    for table_id in directory.tables_of(connection, guest, OWN_TABLES):
        try:
            summaries.append({"id": table_id, **_summary(log.load(connection, table_id), guest)})
        except DBAPIError:
            raise
        except Exception:
            _log.exception("table_fault", extra=tag(table_id))
    return sorted(summaries, key=lambda summary: summary["updated"], reverse=True)


def _summary(saved: log.Saved, guest: str) -> dict[str, Any]:
    view = saved.restore().view(guest, time.time())
    return {
        "game": view.game,
        "status": view.status,
        "names": [seat.name for seat in view.seats if seat],
        "host": view.host,
        "seated": view.you is not None,
        "updated": saved.at,
        "tournament": saved.snapshot.tournament,
    }


ROUTES = [
    route("POST", "/guests", add_guest),
    route("GET", "/guests/me", check_guest),
    route("GET", "/room", describe_room),
    route("POST", "/tables", add_table),
    route("GET", "/tables", own_tables),
]
