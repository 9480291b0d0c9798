"""Routes about a table's past. They read the database on a thread, and hold no table up."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from typing import Any, TypeVar

from msgspec import UNSET
from msgspec.structs import replace
from starlette.responses import Response, StreamingResponse

from holecard.errors import IllegalAction, quoted
from holecard.history.exports import FORMATS
from holecard.history.exports.source import Reader
from holecard.holdem.record import HandRecord
from holecard.server.routes.api import NO_STORE, Call, route
from holecard.server.routes.ledger import ledger_of
from holecard.store.archive import Archive
from holecard.store.errors import NotFound
from holecard.table.commands import Merge
from holecard.table.games import GAMES
from holecard.table.records import DealRecord
from holecard.wire.messages import NewMerge

Result = TypeVar("Result")

PAGE, LONGEST_PAGE = 20, 100
LAST_NUMBER = 2**62
_CHUNK = 64 * 1024


async def consult(
    call: Call, read: Callable[[Archive, Reader], Result], table: str | None = None
) -> Result:
    """`read` is given the table's archive and the caller. By default the path names the table."""
    call.room.rates.history.spend(call.address)
    guest = await call.guest()
    table_id = call.request.path_params["table"] if table is None else table

    def run() -> Result:
        archive = Archive(call.room.store.database, table_id)
        player = guest and archive.table.player(guest)
        return read(archive, Reader(player, False, archive.table.unseen(player)))

    return await asyncio.to_thread(run)


async def list_deals(call: Call) -> object:
    before = call.number("before", LAST_NUMBER, LAST_NUMBER)
    limit = max(call.number("limit", PAGE, LONGEST_PAGE), 1)
    deals = await consult(call, lambda archive, _: archive.deals_before(before, limit + 1))
    return {"deals": [_summary(*deal) for deal in deals[:limit]], "more": len(deals) > limit}


def _summary(deal_id: int, record: DealRecord[Any]) -> dict[str, object]:
    return {
        "id": deal_id,
        "number": record.number,
        "ended": record.ended,
        "names": [one.name for one in record.players],
        "profits": [one.after - one.before for one in record.players],
        "void": record.view().result.void,
        **_game(record),
    }


def _game(record: DealRecord[Any]) -> dict[str, object]:
    if not isinstance(record.play, HandRecord):
        return {}
    terms = record.play.terms
    return {"variant": terms.variant, "limit": terms.limit, "bomb_pot": terms.bomb_pot}


async def show_deal(call: Call) -> object:
    number = call.number("number", 0, LAST_NUMBER)

    def read(archive: Archive, reader: Reader) -> object:
        deal_id, record = finished_deal(archive, number)
        place = reader.place_in(record)
        return _summary(deal_id, record) | {
            "started": record.started,
            "rules": record.rules,
            "seats": [one.seat for one in record.players],
            "before": [one.before for one in record.players],
            "after": [one.after for one in record.players],
            "deal": record.play.view(place),
            **_steps(record, place),
        }

    return await consult(call, read)


def finished_deal(archive: Archive, number: int) -> tuple[int, DealRecord[Any]]:
    """With its id."""
    for found in archive.deals_numbered([number]):
        return found
    raise NotFound("no_deal", "This table has no finished deal {number}.", number=number)


def _steps(record: DealRecord[Any], place: int | None) -> dict[str, object]:
    if not isinstance(record.play, HandRecord):
        return {}
    views = record.play.views_before(place)
    return {"steps": [replace(view, events=UNSET) for view in views]}


async def list_chat(call: Call) -> object:
    before = call.number("before", LAST_NUMBER, LAST_NUMBER)
    said = await consult(call, lambda archive, _: archive.chat_before(before, LONGEST_PAGE + 1))
    page = said[:LONGEST_PAGE][::-1]
    earlier = page[0][0] if len(said) > LONGEST_PAGE else None
    return {"lines": [line for _, line in page], "earlier": earlier}


async def show_ledger(call: Call) -> object:
    return await consult(call, lambda archive, _: ledger_of(archive))


async def merge_rows(call: Call) -> object:
    guest, live = await call.known_guest(), await call.fresh_table()
    call.room.rates.commands.spend(guest)
    wanted = await call.body(NewMerge)
    if not (await live.view(guest)).host:
        raise IllegalAction("not_host", "Only the host can do that.")
    accounts = await consult(call, lambda archive, _: archive.accounts())
    players = {account.id: account.players[0] for account in accounts}
    if not {wanted.row, wanted.into} <= players.keys():
        raise IllegalAction("bad_merge", "The ledger has no such row.")
    await live.submit(None, Merge(players[wanted.row], players[wanted.into]))
    return await show_ledger(call)


async def export(call: Call) -> Response:
    name = call.request.path_params["format"]

    def start(archive: Archive, reader: Reader) -> Iterator[bytes]:
        offered = [key for key in FORMATS if key in GAMES[archive.setup.game].exports]
        if name not in offered:
            raise NotFound(
                "no_format",
                "This table has no download {name}. It has: {choices}.",
                name=quoted(name),
                choices=", ".join(offered),
            )
        return _gathered(FORMATS[name].write(archive, reader.player, unseen=reader.unseen))

    chunks, loop = await consult(call, start), asyncio.get_running_loop()

    async def next_chunk() -> bytes:
        return await loop.run_in_executor(call.room.exporter, next, chunks, b"")

    async def body(chunk: bytes) -> AsyncIterator[bytes]:
        while chunk:
            yield chunk
            chunk = await next_chunk()

    saved_as = f'attachment; filename="holecard-{call.request.path_params["table"][:6]}-{name}"'
    headers = NO_STORE | {"content-disposition": saved_as}
    # The first is made now, while a failure can still be answered as one.
    first = await next_chunk()
    return StreamingResponse(body(first), headers=headers, media_type=FORMATS[name].media_type)


def _gathered(pieces: Iterator[str]) -> Iterator[bytes]:
    """Fewer and larger pieces, since each costs a hop between threads."""
    chunk = bytearray()
    for piece in pieces:
        chunk += piece.encode()
        if len(chunk) >= _CHUNK:
            yield bytes(chunk)
            chunk.clear()
    yield bytes(chunk)


ROUTES = [
    route("GET", "/tables/{table}/deals", list_deals),
    route("GET", "/tables/{table}/deals/{number}", show_deal),
    route("GET", "/tables/{table}/ledger", show_ledger),
    route("POST", "/tables/{table}/ledger/merges", merge_rows),
    route("GET", "/tables/{table}/chat", list_chat),
    route("GET", "/tables/{table}/export/{format}", export),
]
