"""What every route under /api/v1 shares: the checks, the body, the answer and the refusal."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from holecard.errors import HolecardError, InvalidInput, quoted
from holecard.server import metrics
from holecard.server.faults import Fault, fault
from holecard.server.limits import OverLimit
from holecard.server.routes.caller import Caller, Denied
from holecard.store.errors import NotFound, Unavailable
from holecard.table.records import TooNew
from holecard.wire.documents import (
    MAX_BYTES,
    MAX_DEPTH,
    Shape,
    read_document,
    read_fields,
    too_large,
)
from holecard.wire.messages import Problem, encode

PREFIX = "/api/v1"
NO_STORE = {"cache-control": "no-store"}

_STATUS_OF_CODE = {
    "no_guest": 401,
    "not_host": 403,
    "no_uploads": 403,
    "bad_method": 405,
    "too_slow": 408,
    "too_large": 413,
}
_STATUS_OF_CLASS = {
    InvalidInput: 400,
    Denied: 403,
    NotFound: 404,
    OverLimit: 429,
    Fault: 500,
    Unavailable: 503,
    TooNew: 503,
}
_REFUSED = 409

_log = logging.getLogger(__name__)


class Call(Caller):
    """One request to the API."""

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        self.request = request

    async def document(self, most: int = MAX_BYTES, depth: int = MAX_DEPTH) -> dict[str, Any]:
        """The body. None at all is an empty object."""
        body = b""
        try:
            async with asyncio.timeout(self.room.limits.stall_seconds):
                async for chunk in self.request.stream():
                    body += chunk
                    if len(body) > most:
                        raise too_large(most)
        except (TimeoutError, ClientDisconnect):
            raise InvalidInput("too_slow", "The request did not arrive whole.") from None
        return read_document(body or b"{}", most, depth)

    async def body(self, shape: type[Shape], most: int = MAX_BYTES) -> Shape:
        return read_fields(await self.document(most), shape)

    def number(self, name: str, default: int, most: int) -> int:
        """A whole number from the path or the query, cut down to `most`."""
        text = self.request.path_params.get(name) or self.request.query_params.get(name)
        if not text:
            return default
        if not (text.isascii() and text.isdigit() and len(text) < 20):
            raise InvalidInput(
                "bad_message",
                "The field {name} cannot be {value}.",
                name=quoted(name),
                value=quoted(text),
            )
        return min(int(text), most)


def route(method: str, path: str, handler: Callable[[Call], Awaitable[object]]) -> Route:
    """A handler returns a response or anything that encodes as JSON, or raises a refusal."""

    async def endpoint(request: Request) -> Response:
        call = Call(request)
        try:
            call.room.rates.requests.spend(call.address)
            if method != "GET":
                call.check_origin()
            answer = await handler(call)
            return answer if isinstance(answer, Response) else json_response(answer)
        except HolecardError as error:
            return refusal(call, error)
        except Exception:
            _log.exception("request_fault", extra={"route": path})
            return refusal(call, fault())

    return Route(PREFIX + path, endpoint, methods=[method], name=handler.__name__)


def json_response(answer: object, status: int = 200) -> Response:
    return encoded_response(encode(answer), status)


def encoded_response(answer: bytes, status: int = 200) -> Response:
    return Response(answer, status, NO_STORE, "application/json")


def refusal(caller: Caller, error: HolecardError) -> Response:
    metrics.REFUSALS.labels(error.code).inc()
    # The store logs an outage that it meets, but history is read without it.
    if isinstance(error, Unavailable) and error.reason and not caller.room.store.failing:
        caller.room.rates.warn("request_unserved", reason=error.reason)
    by_class = (status for kind, status in _STATUS_OF_CLASS.items() if isinstance(error, kind))
    status = _STATUS_OF_CODE.get(error.code) or next(by_class, _REFUSED)
    words = caller.translator.refusal(error, caller.live.decimals if caller.live else 0)
    response = json_response(Problem(error.code, *words), status)
    if status == 401:
        response.headers["www-authenticate"] = "Bearer"
    if isinstance(error, OverLimit | Unavailable):
        response.headers["retry-after"] = str(getattr(error, "retry_after", 1))
    return response
