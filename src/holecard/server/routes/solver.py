"""Routes for the solver: ranges and trees, solves, and walking or practising a solution."""

import asyncio
import time
from collections.abc import Hashable
from typing import Any

from msgspec import Struct

from holecard.errors import HolecardError
from holecard.server.routes.api import Call, encoded_response, route
from holecard.server.routes.caller import Denied
from holecard.server.routes.coach import charge
from holecard.server.routes.pages import page
from holecard.server.routes.room import knows_password
from holecard.server.routes.study import worked_out
from holecard.server.solving import practising, spots, walking
from holecard.server.solving.solves import Solve
from holecard.server.workers.job_process import Work
from holecard.wire.documents import read_fields

_MAX_BYTES = 64 * 1024  # two ranges as solvers write them, with a weight for each pair of cards
_LINGER = 0.4  # seconds that a question about a solve waits for its end


class RangeText(Struct, frozen=True, forbid_unknown_fields=True):
    text: str


class Key(Struct, frozen=True):
    password: str | None = None


async def read_range(call: Call) -> object:
    await solver_guest(call)
    asked = await call.body(RangeText, _MAX_BYTES)
    return {"squares": await _read(call, spots.read_range, asked.text)}


async def size_tree(call: Call) -> object:
    await solver_guest(call)
    memory = await _memory(call, await call.body(spots.Order, _MAX_BYTES))
    return {"memory": memory, "most": call.room.solves.largest}


async def start_solve(call: Call) -> object:
    guest, document = await solver_guest(call), await call.document(_MAX_BYTES)
    key = read_fields({"password": document.pop("password", None)}, Key)
    order = read_fields(document, spots.Order)
    check_password(call, key.password)
    return _described(call, call.room.solves.start(guest, order, await _memory(call, order)))


def check_password(call: Call, password: str | None) -> None:
    # Guesses at the password count too.
    call.room.rates.solves.spend(call.address)
    if not knows_password(call, password):
        raise Denied("bad_password", "Solving in this room needs its password.")


async def show_solve(call: Call) -> object:
    await solver_guest(call)
    await asyncio.wait([call.room.solves.find(_solve_id(call)).job.task], timeout=_LINGER)
    return _described(call, call.room.solves.find(_solve_id(call)))


async def stop_solve(call: Call) -> object:
    call.room.solves.halt(await solver_guest(call), _solve_id(call))
    return {}


async def show_node(call: Call) -> object:
    return await _consult(call, walking.show, walking.Visit)


async def practise_spot(call: Call) -> object:
    return await _consult(call, practising.play, practising.Attempt)


async def _consult(call: Call, work: Work, shape: type[Struct]) -> object:
    await solver_guest(call)
    asked = await call.body(shape)
    return encoded_response(await _ask(call, work, call.room.solves.saved(_solve_id(call)), asked))


def _described(call: Call, solve: Solve) -> dict[str, object]:
    return {
        "id": solve.id,
        "state": solve.state,
        "progress": solve.job.progress,
        "reached": solve.reached,
        "accurate": solve.accurate,
        "memory": solve.memory,
        "failure": failure_of(call, solve.failure),
    }


def failure_of(call: Call, error: HolecardError | None) -> dict[str, str] | None:
    return {"code": error.code, "message": call.translator.error(error)} if error else None


async def _memory(call: Call, order: spots.Order) -> int:
    return int(await _read(call, spots.size_up, order, call.room.solves.largest))


async def _read(call: Call, work: Work, *args: Hashable) -> Any:
    """Some text is slow to read or to refuse, and those who walk would wait behind it."""
    guest, began = await call.known_guest(), time.monotonic()
    try:
        return await _ask(call, work, *args)
    finally:
        charge(call, guest, time.monotonic() - began)


async def _ask(call: Call, work: Work, *args: Hashable) -> Any:
    return await worked_out(call, call.room.solves.answers, work, *args)


async def solver_guest(call: Call) -> str:
    if not call.room.options.solver:
        raise Denied("no_solver", "This room does not offer the solver.")
    guest = await call.known_guest()
    call.room.rates.coach.spend(guest)
    return guest


def _solve_id(call: Call) -> str:
    return str(call.request.path_params["solve"])


ROUTES = [
    page("/study/solver", "solver.html"),
    route("POST", "/solver/range", read_range),
    route("POST", "/solver/tree", size_tree),
    route("POST", "/solver/solves", start_solve),
    route("GET", "/solver/solves/{solve}", show_solve),
    route("POST", "/solver/solves/{solve}/stop", stop_solve),
    route("POST", "/solver/solves/{solve}/node", show_node),
    route("POST", "/solver/solves/{solve}/practice", practise_spot),
]
