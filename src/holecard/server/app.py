"""The application: every route, and the room behind them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import BaseRoute, Route
from starlette.types import ASGIApp

from holecard.errors import InvalidInput
from holecard.server.headers import with_headers
from holecard.server.room import Options, Room
from holecard.server.routes import (
    all_in,
    clubs,
    coach,
    history,
    pages,
    practice,
    removal,
    reviews,
    room,
    sockets,
    solver,
    study,
    tables,
    tournaments,
)
from holecard.server.routes.api import NO_STORE, Call, refusal, route
from holecard.server.routes.caller import Caller
from holecard.store.database import Database
from holecard.store.errors import NotFound
from holecard.wire.schema import json_schema


async def health(request: Request) -> Response:
    return PlainTextResponse("ok", headers=NO_STORE)


async def protocol_schema(call: Call) -> object:
    return json_schema()


ROUTES: list[BaseRoute] = [
    *sockets.ROUTES,
    *tables.ROUTES,
    *room.ROUTES,
    *tournaments.ROUTES,
    *clubs.ROUTES,
    *removal.ROUTES,
    *history.ROUTES,
    *coach.ROUTES,
    *practice.ROUTES,
    *all_in.ROUTES,
    *study.ROUTES,
    *solver.ROUTES,
    *reviews.ROUTES,
    route("GET", "/schema.json", protocol_schema),
    Route("/healthz", health),
    *pages.ROUTES,
]


async def _not_found(request: Request, _: Exception) -> Response:
    for_programs = request.url.path.split("/")[1:2] == ["api"]
    if "text/html" in request.headers.get("accept", "") and not for_programs:
        return pages.missing()
    return refusal(Caller(request), NotFound("no_route", "There is nothing at this address."))


async def _wrong_method(request: Request, error: Exception) -> Response:
    wrong = InvalidInput("bad_method", "This address takes no such request.")
    response = refusal(Caller(request), wrong)
    response.headers.update(getattr(error, "headers", None) or {})
    return response


def build_app(database: Database, options: Options) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        app.state.room = Room(database, options)
        async with app.state.room.running():
            yield

    handlers = {404: _not_found, 405: _wrong_method}
    return with_headers(Starlette(routes=ROUTES, lifespan=lifespan, exception_handlers=handlers))
