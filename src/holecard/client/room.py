"""The few requests that a client makes of a server outside its socket."""

from http import HTTPStatus
from http.client import HTTPException
from typing import TypeVar
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import msgspec
from msgspec import Struct

from holecard.errors import HolecardError, InvalidInput
from holecard.wire.messages import Claim, NewTable, Problem

TIMEOUT = 10.0
MAX_ANSWER = 2**20
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


class Unreachable(HolecardError, ConnectionError):
    """The server does not answer. A command that was on its way may or may not have been done."""


class _Guest(Struct):
    token: str


class _Table(Struct):
    id: str


class _Game(Struct):
    game: str


class _Anything(Struct):
    """An answer that matters only for having come."""


class Standing(Struct):
    name: str
    place: int | None
    prize: int


class Lobby(Struct):
    """As little of it as is needed, so that a newer server's still reads."""

    status: str
    table: str | None
    you: Standing | None
    can: tuple[str, ...]
    entrants: int
    decimals: int


Answer = TypeVar("Answer", bound=Struct)


class Room:
    def __init__(self, server: str, token: str | None, language: str) -> None:
        self.server = server
        self.token = token
        # A proxy's own loopback is another machine's.
        self.direct = urlsplit(server).hostname in _LOOPBACK
        self._query = urlencode({"lang": language})

    def address(self, path: str) -> str:
        return f"{self.server}/api/v1/{path}{'&' if '?' in path else '?'}{self._query}"

    def identify(self) -> str:
        """The token that was given, if the server knows it, or else a new one."""
        if not self.token or not self._is_known():
            self.token = self._ask("guests", {}, _Guest).token
        return self.token

    def make_table(self, wanted: NewTable) -> str:
        return self._ask("tables", wanted, _Table).id

    def game_at(self, table: str) -> str:
        return self._ask(f"tables/{table}", None, _Game).game

    def claim(self, table: str, code: str) -> None:
        self._ask(f"tables/{table}/claim", Claim(code), _Anything)

    def lobby(self, tournament: str) -> Lobby:
        return self._ask(f"tournaments/{tournament}?players=0", None, Lobby)

    def tell(self, tournament: str, command: object) -> Lobby:
        return self._ask(f"tournaments/{tournament}/commands?players=0", command, Lobby)

    def _is_known(self) -> bool:
        try:
            self._ask("guests/me", None, _Anything)
        except InvalidInput as error:
            if error.code != "no_guest":
                raise
            return False
        return True

    def _ask(self, path: str, body: object, shape: type[Answer]) -> Answer:
        """The answer to a POST, or with no body to a GET."""
        data = None if body is None else msgspec.json.encode(body)
        request = Request(self.address(path), data, {"Content-Type": "application/json"})
        if self.token:
            request.add_unredirected_header("Authorization", f"Bearer {self.token}")
        opener = build_opener(ProxyHandler({} if self.direct else None))
        try:
            with opener.open(request, timeout=TIMEOUT) as response:
                return msgspec.json.decode(response.read(MAX_ANSWER), type=shape)
        except HTTPError as error:
            with error:
                raise self.refusal(error.code, error.read(MAX_ANSWER)) from None
        except (OSError, HTTPException) as error:
            raise self.unreachable(getattr(error, "reason", error)) from None
        except ValueError:
            raise self.stranger() from None

    def refusal(self, status: int, body: bytes) -> HolecardError:
        if status >= 500 or status == HTTPStatus.TOO_MANY_REQUESTS:
            return self.unreachable(f"HTTP {status}")
        try:
            problem = msgspec.json.decode(body, type=Problem)
        except ValueError:
            return self.stranger()
        return InvalidInput(problem.code, "{message}", message=problem.message)

    def unreachable(self, cause: object) -> Unreachable:
        return Unreachable(
            "unreachable",
            "Cannot reach {server}: {reason}.",
            server=self.server,
            reason=getattr(cause, "strerror", None) or cause,
        )

    def stranger(self) -> InvalidInput:
        return InvalidInput(
            "not_a_room", "{server} does not answer as a holecard room does.", server=self.server
        )
