"""Who is asking, from where and in what language, for requests and sockets alike."""

import re

from starlette.requests import HTTPConnection

from holecard.errors import HolecardError
from holecard.locales.translator import Translator, pick_language, translator
from holecard.server.limits import address_key
from holecard.server.live import LiveTable
from holecard.server.live_tournament import LiveTournament
from holecard.server.room import Room

COOKIE = "holecard"

_HOST = re.compile(r"(?:[\w.-]{1,253}|\[[0-9a-fA-F:.]{2,45}\])(?::[0-9]{1,5})?", re.ASCII)
_ADVICE = "If that origin is this room's, have the proxy pass Host, or give --public-url."


class Denied(HolecardError):
    """The caller may not do this."""


def no_guest() -> Denied:
    return Denied("no_guest", "The room does not know you. Reload the page, or get a new token.")


def _as_origin(url: str) -> str:
    """A proxy may spell out the scheme's usual port, which a browser leaves out."""
    return url.removesuffix(":443" if url.startswith("https:") else ":80")


class Caller:
    def __init__(self, connection: HTTPConnection) -> None:
        self.connection = connection
        self.room: Room = connection.app.state.room
        self.address = address_key(connection.client.host if connection.client else "unknown")
        self.live: LiveTable | LiveTournament | None = None

    @property
    def translator(self) -> Translator:
        wishes = self.connection.query_params.get("lang"), self._header("accept-language")
        return translator(pick_language(*wishes))

    @property
    def secure(self) -> bool:
        return self.connection.scope["scheme"] in ("https", "wss")

    @property
    def room_url(self) -> str:
        """Where invitations point."""
        if self.room.options.public_url:
            return self.room.options.public_url
        host = self._header("host")
        if not _HOST.fullmatch(host):
            host = f"localhost:{self.connection.scope['server'][1]}"
        return _as_origin(f"{'https' if self.secure else 'http'}://{host}")

    def check_origin(self) -> None:
        """Browsers always say which site's page is asking. Programs need not."""
        origin, host = self._header("origin").lower(), self._header("host").lower()
        if not origin:
            return
        schemes = ("https",) if self.secure else ("https", "http")
        own = [self.room.options.public_url, *(_as_origin(f"{one}://{host}") for one in schemes)]
        if _as_origin(origin) not in own:
            self.room.rates.warn("bad_origin", origin=origin[:200], host=host[:200], advice=_ADVICE)
            raise Denied("bad_origin", "Pages from other sites cannot use this room.")

    async def guest(self) -> str | None:
        """None is a spectator. A wrong token is refused, but an old cookie is passed over."""
        scheme, _, token = self._header("authorization").partition(" ")
        if scheme.lower() == "bearer":
            if guest := await self.room.find_guest(token.strip()):
                return guest
            raise no_guest()
        cookie = self.connection.cookies.get(COOKIE)
        return await self.room.find_guest(cookie) if cookie else None

    async def known_guest(self) -> str:
        if guest := await self.guest():
            return guest
        raise no_guest()

    async def charged_guest(self) -> str:
        """A known guest, once the call has been counted against the limit for history."""
        self.room.rates.history.spend(self.address)
        return await self.known_guest()

    async def table(self) -> LiveTable:
        """The table that the path names."""
        self.live = live = await self.room.table(self.connection.path_params["table"])
        return live

    async def tournament(self) -> LiveTournament:
        """The tournament that the path names."""
        self.live = live = await self.room.tournament(self.connection.path_params["tournament"])
        return live

    async def fresh_table(self) -> LiveTable:
        """The same, with all that other servers have committed."""
        live = await self.table()
        if self.room.store.shared:
            await live.catch_up()
        return live

    def _header(self, name: str) -> str:
        return self.connection.headers.get(name, "")
