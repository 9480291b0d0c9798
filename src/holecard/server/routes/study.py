"""Routes for studying hands: a guest's own uploads, and the tables here."""

import asyncio
import re
from collections.abc import AsyncIterator, Hashable
from typing import Any, TypeVar

from msgspec import UNSET, Raw, Struct, ValidationError, convert
from msgspec.structs import asdict, replace
from starlette.requests import ClientDisconnect
from starlette.responses import Response

from holecard.errors import InvalidInput, quoted
from holecard.history.exports.source import Reader
from holecard.history.heading import PastHand
from holecard.holdem.ranking import UNKNOWN
from holecard.server.routes.api import Call, encoded_response, route
from holecard.server.routes.caller import Denied
from holecard.server.routes.coach import getting_ready
from holecard.server.routes.history import consult
from holecard.server.routes.pages import page
from holecard.server.study import answers, seats
from holecard.server.study.entries import BATCH, hand_in
from holecard.server.study.player_hands import Source
from holecard.server.study.sources import TableHands, Uploads, no_upload
from holecard.server.study.unpacking import not_a_form
from holecard.server.workers.job_process import Work
from holecard.server.workers.jobs import Jobs
from holecard.store import uploads
from holecard.store.archive import Archive
from holecard.store.uploads import Upload

Query = TypeVar("Query", bound=Struct)

_FORM = re.compile(r'multipart/form-data;.*\bboundary="?([ -!#-:<-~]{1,70})', re.IGNORECASE)
_UPLOAD_ID = re.compile(r"[0-9a-f]{24}")
_LAST_NUMBER = 2**31 - 1
_PATIENCE = 10  # seconds, after which the caller asks again and finds the same job


async def list_uploads(call: Call) -> object:
    own, space = await call.room.shelf.look(await call.charged_guest())
    return {"uploads": [_described(call, upload) for upload in reversed(own)], "space": space}


async def add_upload(call: Call) -> object:
    guest, headers = await call.charged_guest(), call.request.headers
    if not (form := _FORM.match(headers.get("content-type", ""))):
        raise not_a_form()
    declared = int(headers.get("content-length", 0))
    upload = await call.room.shelf.add(guest, _chunks(call), declared, form[1].strip().encode())
    return _described(call, upload)


async def _chunks(call: Call) -> AsyncIterator[bytes]:
    limits, stream = call.room.limits, call.request.stream()
    loop = asyncio.get_running_loop()
    deadline = loop.time() + limits.job_seconds
    try:
        while True:
            async with asyncio.timeout_at(min(loop.time() + limits.stall_seconds, deadline)):
                chunk = await anext(stream, None)
            if chunk is None:
                return
            yield chunk
    except (TimeoutError, ClientDisconnect):
        raise InvalidInput("too_slow", "The request did not arrive whole.") from None


def _described(call: Call, upload: Upload) -> dict[str, object]:
    told, tr = None, call.translator
    if failure := upload.summary.failure:
        told = {"code": failure.code, "message": tr(failure.template, **failure.params)}
    elif upload.state == "failed":
        message = tr("The room stopped while it was reading this. Upload it again.")
        told = {"code": "interrupted", "message": message}
    fields = asdict(upload)
    return fields | asdict(fields.pop("summary")) | {"failure": told}


async def list_problems(call: Call) -> object:
    guest = await call.charged_guest()
    problems = await call.room.store.read(uploads.problems_of, guest, _upload_id(call))
    if problems is None:
        raise no_upload()
    return {"problems": Raw(problems)}


async def delete_upload(call: Call) -> object:
    if not await call.room.shelf.remove(await call.charged_guest(), _upload_id(call)):
        raise no_upload()
    return {}


async def delete_uploads(call: Call) -> object:
    await call.room.shelf.remove(await call.charged_guest(), None)
    return {}


async def show_hand(call: Call) -> object:
    number, place = call.number("number", 0, _LAST_NUMBER), call.number("place", -1, _LAST_NUMBER)
    past = await uploaded_hand(call, call.request.path_params["upload"], number)
    return await asyncio.to_thread(_as_past_deal, past, place)


async def uploaded_hand(call: Call, upload: str, number: int) -> PastHand:
    guest = await call.charged_guest()
    batch = await call.room.store.read(uploads.hands_in, guest, _checked(upload), number // BATCH)
    past = await asyncio.to_thread(hand_in, batch, number) if batch else None
    if past is None:
        raise no_upload()
    return past


def _as_past_deal(past: PastHand, place: int) -> dict[str, object]:
    """As a table's finished deal is given, seen from a place; by default the owner's."""
    record, heading = past.record, past.heading
    assert record.result
    chosen = place if place in range(len(record.names)) else heading.hero
    seat = None if chosen is None or UNKNOWN in record.holes[chosen] else chosen
    return {
        "id": heading.id,
        "names": record.names,
        "after": record.result.stacks,
        "deal": record.view(seat),
        "steps": [replace(view, events=UNSET) for view in record.views_before(seat)],
    }


async def show_report(call: Call) -> Response:
    question = _query(call, answers.Question)
    return await _answer(call, answers.report, await _source(call, question), question)


async def list_hands(call: Call) -> Response:
    question, listing = _query(call, answers.Question), _query(call, answers.Listing)
    return await _answer(call, answers.listing, await _source(call, question), question, listing)


async def _source(call: Call, question: answers.Question) -> Source:
    return await source_of(call, question, call.request.path_params.get("table"))


async def source_of(call: Call, question: answers.Question, table: str | None) -> Source:
    """A table, or else the caller's uploads."""
    address = call.room.store.database.address
    if table is None:
        own = await call.room.store.read(uploads.list_of, await call.charged_guest())
        return Uploads(address, tuple([one.id for one in own if one.state == "ready"]))
    await call.known_guest()

    def find(archive: Archive, reader: Reader) -> TableHands:
        check_poker(archive)
        status = archive.table.view(None, 0).status
        others = archive.setup.settings.player_stats or status in ("over", "closed")
        if question.player is not None and not others:
            raise _not_allowed()
        return TableHands(address, archive.table_id, reader, archive.table.seq, others)

    return await consult(call, find, table)


def check_poker(archive: Archive) -> None:
    if archive.setup.game != "holdem":
        raise InvalidInput("not_poker", "Only poker can be studied.")


async def seat_statistics(call: Call) -> Response:
    def find(archive: Archive, _: Reader) -> tuple[Hashable, ...]:
        settings = archive.setup.settings
        if not settings.player_stats:
            raise _not_allowed()
        players = tuple(map(archive.table.player_at, range(settings.seats)))
        return call.room.store.database.address, archive.table_id, archive.deal_count, players

    return await _answer(call, seats.statistics, *await consult(call, find))


async def _answer(call: Call, work: Work, *args: Hashable) -> Response:
    return encoded_response(await worked_out(call, call.room.answers, work, *args))


async def worked_out(call: Call, jobs: Jobs, work: Work, *args: Hashable) -> Any:
    answer = await jobs.answer(await call.guest() or call.address, work, *args, patience=_PATIENCE)
    if answer is None:
        raise getting_ready()
    return answer


def _query(call: Call, shape: type[Query]) -> Query:
    given = {name: value for name, value in call.request.query_params.items() if value}
    try:
        return convert(given, shape, strict=False)
    except ValidationError as error:
        name = str(error).rpartition("$.")[2].rstrip("`")
        raise InvalidInput(
            "bad_message",
            "The field {name} cannot be {value}.",
            name=quoted(name),
            value=quoted(given.get(name)),
        ) from None


def _upload_id(call: Call) -> str:
    return _checked(call.request.path_params["upload"])


def _checked(upload_id: str) -> str:
    if not _UPLOAD_ID.fullmatch(upload_id):
        raise no_upload()
    return upload_id


def _not_allowed() -> Denied:
    return Denied("no_statistics", "The host has not allowed statistics at this table.")


ROUTES = [
    page("/study", "study.html"),
    route("GET", "/uploads", list_uploads),
    route("POST", "/uploads", add_upload),
    route("DELETE", "/uploads", delete_uploads),
    route("DELETE", "/uploads/{upload}", delete_upload),
    route("GET", "/uploads/{upload}/problems", list_problems),
    route("GET", "/uploads/{upload}/hands/{number}", show_hand),
    route("GET", "/study", show_report),
    route("GET", "/study/hands", list_hands),
    route("GET", "/tables/{table}/study", show_report),
    route("GET", "/tables/{table}/study/hands", list_hands),
    route("GET", "/tables/{table}/statistics", seat_statistics),
]
