"""Routes for the coach. Live advice waits for no chart, drill or other player's indices."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, TypeVarTuple, cast

from msgspec import Struct
from msgspec.structs import replace

from holecard.blackjack import Rules
from holecard.coach.blackjack.method import MAX_MESSAGE, Method, resolve
from holecard.coach.report import AnyStandard, Standard
from holecard.coach.tutor import check_may_ask
from holecard.errors import IllegalAction
from holecard.server.routes.api import Call, route
from holecard.server.workers import coaching, practising
from holecard.server.workers.lanes import LIVE_ADVICE, THE_REST
from holecard.store import coach_accounts as accounts
from holecard.store.errors import NotFound, Unavailable
from holecard.table.presets import preset
from holecard.table.table import Table
from holecard.table.view import View

Result = TypeVar("Result")
Args = TypeVarTuple("Args")

# Each such span of work counts as one more question, up to a cap.
_QUESTION_SECONDS, _MOST_CHARGED = 0.025, 20
_SHORT_WAIT = 1.5  # seconds, for a request with ?wait=no
_STUDY = "study"  # the lane for charts and drills
_INDICES = "indices"  # the lane that finds them


class Consult(Struct, frozen=True, forbid_unknown_fields=True):
    against: AnyStandard = "chart"
    method: Method = Method()  # for "count"


class ChartFor(Struct, frozen=True, forbid_unknown_fields=True):
    rules: dict[str, Any] = {}
    method: Method | None = None  # to mark its indices


async def consult(call: Call) -> object:
    guest, asked = await asker(call), await call.body(Consult, MAX_MESSAGE)
    live, room = await call.fresh_table(), call.room
    view, player, held = await live.look(lambda table: _seat_of(guest, table))
    check_may_ask(view)
    lane = f"advice/{view.game}"
    warming = room.workers.warm_up(lane, LIVE_ADVICE, coaching.warm_up_tutor, view)
    against = await _standard(call, guest, asked, view)
    if against is None or await gives_up(call, warming):
        room.questions.put_by(live, player, view)
        raise getting_ready()
    async with room.questions.turn(guest, lane):
        stored, brought = await room.store.read(accounts.load, live.id, player, view.seq)
        views = [*room.questions.take_put_by(live, player), view]
        sitting = coaching.Sitting(f"{live.id}/{player}", views, stored, held - brought)
        question = sitting, against, call.translator.code
        report, account = await _run(call, guest, lane, coaching.consult, *question)
        if account and account != stored:
            # If this fails the worker still has it, and the next question stores it.
            with suppress(Unavailable, NotFound):
                await room.store.write(accounts.keep, live.id, player, account)
    return report


async def _standard(call: Call, guest: str, asked: Consult, view: View) -> Standard | Method | None:
    """None if the learner's indices are still being found, and the caller will not wait."""
    if asked.against != "count":
        return asked.against
    if view.game != "blackjack":
        raise IllegalAction("not_graded", "Only blackjack at a table is graded against a count.")
    return await _spelt_out(call, guest, asked.method, Rules(**view.rules))


async def with_indices(call: Call, guest: str, method: Method, rules: Rules) -> Method:
    """They are found in a lane of their own, so that nobody's chart or drill waits for them."""
    if found := await _spelt_out(call, guest, method, rules):
        return found
    raise getting_ready()


async def _spelt_out(call: Call, guest: str, method: Method, rules: Rules) -> Method | None:
    resolve(method, rules)
    if isinstance(method.indices, str) or not method.indices:
        return method
    found = call.room.questions.once((method, rules), lambda: _find(call, guest, method, rules))
    with suppress(TimeoutError):
        return await asyncio.wait_for(found, None if _will_wait(call) else _SHORT_WAIT)
    return None


async def _find(call: Call, guest: str, method: Method, rules: Rules) -> Method:
    async with call.room.questions.turn(guest, _INDICES):
        await call.room.workers.warm_up(_INDICES, THE_REST, coaching.draw_chart, rules, "en")
        return await _run(call, guest, _INDICES, coaching.spell_out, method, rules)


def _seat_of(guest: str, table: Table) -> tuple[View, str, int]:
    player, (view, public) = table.player(guest), table.views([guest, None], time.time())
    # With no cards to go by, the coach has no more to say than to a spectator.
    seen = replace(view, deal=public.deal) if view.blind else view
    return seen, player, table.holdings().get(player, 0)


async def chart(call: Call) -> object:
    guest, asked = await asker(call), await call.body(ChartFor, MAX_MESSAGE)
    rules = _rules(asked.rules)
    method = await with_indices(call, guest, asked.method, rules) if asked.method else None
    return await study(call, guest, coaching.draw_chart, rules, call.translator.code, method)


def _rules(changes: dict[str, Any]) -> Rules:
    return cast(Rules, preset("blackjack", None, changes).rules)


async def asker(call: Call) -> str:
    guest = await call.known_guest()
    call.room.rates.coach.spend(guest)
    await call.room.questions.give_way()
    return guest


async def study(call: Call, guest: str, work: Callable[[*Args], object], *args: *Args) -> object:
    if await gives_up(call, call.room.workers.warm_up(_STUDY, THE_REST, practising.warm_up_study)):
        raise getting_ready()
    async with call.room.questions.turn(guest, _STUDY):
        return await _run(call, guest, _STUDY, work, *args)


async def gives_up(call: Call, warming: asyncio.Task[None]) -> bool:
    """Asked before the question is put, so that asking again does nothing twice."""
    if _will_wait(call) or warming.done():
        return False
    await asyncio.wait([warming], timeout=_SHORT_WAIT)
    return not warming.done()


def _will_wait(call: Call) -> bool:
    return call.request.query_params.get("wait") != "no"


def getting_ready() -> Unavailable:
    return Unavailable("getting_ready", "Getting ready…")


async def _run(
    call: Call, guest: str, lane: str, work: Callable[[*Args], Result], *args: *Args
) -> Result:
    answer, seconds = await call.room.workers.run(lane, coaching.timed, work, *args)
    charge(call, guest, seconds)
    return cast(Result, answer)


def charge(call: Call, guest: str, seconds: float) -> None:
    call.room.rates.coach.charge(guest, min(seconds // _QUESTION_SECONDS, _MOST_CHARGED))


ROUTES = [
    route("POST", "/tables/{table}/coach", consult),
    route("POST", "/chart", chart),
]
