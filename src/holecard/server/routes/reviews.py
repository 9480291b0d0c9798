"""Routes for the review of a hand, or of an evening, from a table's past or a guest's uploads."""

import asyncio
from typing import Annotated

from msgspec import Meta, Raw, Struct

from holecard.errors import InvalidInput
from holecard.history.exports.hands import past_hand
from holecard.history.exports.source import Reader
from holecard.history.heading import PastHand
from holecard.server.reviewing import hands
from holecard.server.reviewing.hands import GivenRange, Subject
from holecard.server.reviewing.reviews import Reviewing
from holecard.server.routes.api import Call, route
from holecard.server.routes.history import consult, finished_deal
from holecard.server.routes.solver import check_password, failure_of, solver_guest
from holecard.server.routes.study import check_poker, source_of, uploaded_hand, worked_out
from holecard.server.study.answers import Question
from holecard.store.archive import Archive
from holecard.wire.documents import read_fields

_MAX_BYTES = 128 * 1024  # two ranges on each street, with a weight for each pair of cards
_LINGER = 0.4  # seconds that a question about a review waits for its end


class Asked(Struct, frozen=True, forbid_unknown_fields=True):
    table: str | None = None  # without one, the caller's uploads
    password: str | None = None


class OneHand(Asked, frozen=True, kw_only=True):
    number: Annotated[int, Meta(ge=0, lt=2**31)]
    upload: str = ""
    place: int | None = None  # by default the caller's, or the file's owner's
    ranges: tuple[GivenRange, ...] = ()


class ManyHands(Asked, frozen=True, kw_only=True):
    study: Question = Question()


async def start_review(call: Call) -> object:
    guest, document = await solver_guest(call), await call.document(_MAX_BYTES)
    asked = read_fields(document, OneHand if "number" in document else ManyHands)
    # Anyone can upload, but whoever has a table's link was let in by someone with the password.
    if asked.table is None:
        check_password(call, asked.password)
    if isinstance(asked, OneHand):
        subject = await _subject(call, asked)
        return _described(call, call.room.reviews.of_hand(guest, subject, asked.table))
    assert isinstance(asked, ManyHands)
    source, most = (
        await source_of(call, asked.study, asked.table),
        call.room.limits.hands_per_review,
    )
    question = source, guest, asked.study, int(most)
    listed = await worked_out(call, call.room.answers, hands.gather, *question)
    return _described(call, call.room.reviews.of_evening(guest, listed, asked.table))


async def show_review(call: Call) -> object:
    reviewing = await _found(call)
    await asyncio.wait([reviewing.task], timeout=_LINGER)
    return _described(call, reviewing)


async def stop_review(call: Call) -> object:
    (await _found(call)).task.cancel()
    return {}


async def _subject(call: Call, asked: OneHand) -> Subject:
    def read(archive: Archive, reader: Reader) -> PastHand:
        check_poker(archive)
        deal_id, record = finished_deal(archive, asked.number)
        if record.play.result.void:
            raise InvalidInput("void_hand", "That hand was called off, so it has no review.")
        return past_hand(archive, reader, deal_id, record)

    if asked.table is None:
        past = await uploaded_hand(call, asked.upload, asked.number)
    else:
        past = await consult(call, read, asked.table)
    place = past.heading.hero if asked.place is None else asked.place
    if place is None or place not in range(len(past.record.names)):
        raise InvalidInput("not_dealt", "That player was not dealt into this hand.")
    return Subject.of(past, place, asked.ranges)


async def _found(call: Call) -> Reviewing:
    return call.room.reviews.find(await call.known_guest(), call.request.path_params["review"])


def _described(call: Call, reviewing: Reviewing) -> dict[str, object]:
    summary = reviewing.evening and reviewing.evening.summary()
    return {
        "id": reviewing.id,
        "state": reviewing.state,
        "progress": reviewing.progress,
        "count": reviewing.count,
        "done": reviewing.done,
        "failure": failure_of(call, reviewing.failure),
        "review": reviewing.review and Raw(reviewing.review),
        "player": reviewing.player,
        "summary": summary,
        "hands": summary and [reviewing.rows[one.number - 1] for one in summary.costliest],
    }


# Under /solver, which a proxy already keeps on one server for each guest.
ROUTES = [
    route("POST", "/solver/reviews", start_review),
    route("GET", "/solver/reviews/{review}", show_review),
    route("POST", "/solver/reviews/{review}/stop", stop_review),
]
