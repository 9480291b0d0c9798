"""The route for each hand's equity at an all-in. It is public, as the cards are."""

import asyncio

from holecard.coach.holdem.all_in import AllIn, Stage, find_all_in, stages_of
from holecard.holdem.view import View
from holecard.server.routes.api import Call, route
from holecard.server.routes.coach import getting_ready, gives_up
from holecard.server.routes.history import LAST_NUMBER, finished_deal
from holecard.server.workers.lanes import LIVE_ADVICE
from holecard.store.archive import Archive

_LANE = "all_in"


async def all_in(call: Call) -> object:
    call.room.rates.history.spend(call.address)
    if call.request.query_params.get("deal"):
        number = call.number("deal", 0, LAST_NUMBER)
        deal = await asyncio.to_thread(_finished, call, number)
    else:
        view = await (await call.fresh_table()).view(None)
        number, deal = view.deal_number, view.deal
    found = find_all_in(deal) if isinstance(deal, View) else None
    return {"deal_number": number, "stages": await _stages(call, found) if found else ()}


def _finished(call: Call, number: int) -> object:
    archive = Archive(call.room.store.database, call.request.path_params["table"])
    _, record = finished_deal(archive, number)
    return record.view()


async def _stages(call: Call, found: AllIn) -> tuple[Stage, ...]:
    workers, questions = call.room.workers, call.room.questions
    if await gives_up(call, workers.warm_up(_LANE, LIVE_ADVICE, stages_of, found)):
        raise getting_ready()

    async def work_out() -> tuple[Stage, ...]:
        async with questions.turn(call.address, _LANE):
            return await workers.run(_LANE, stages_of, found)

    return await questions.once(found, work_out)


ROUTES = [route("GET", "/tables/{table}/all-in", all_in)]
