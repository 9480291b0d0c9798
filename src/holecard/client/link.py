"""A table's or a tournament's link, taken apart."""

import re
from urllib.parse import parse_qs, urlsplit

from msgspec import Struct

from holecard.errors import InvalidInput, quoted

_MAX_LINK = 2000
# What chat programs and sentences put around a link.
_WRAPPING = " \t\r\n<>\"'“”().,"
_HOST = re.compile(r"([a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})*\.?|\[[0-9a-f:.]+\])(:[0-9]+)?")
_GAME = re.compile(r"(/[\w./~%-]*)?/(t|tournaments)/([\w-]+)/?", re.ASCII)


class Link(Struct, frozen=True):
    server: str  # with its scheme, and no slash at the end
    table: str  # empty in a tournament's link
    claim: str | None = None  # the code that moves a seat to whoever has it
    tournament: str | None = None

    @property
    def address(self) -> str:
        """The link with nothing private in it."""
        path = f"t/{self.table}" if self.table else f"tournaments/{self.tournament}"
        return f"{self.server}/{path}"


def read_link(text: str) -> Link:
    origin, path, fragment = _split(text)
    found = _GAME.fullmatch(path)
    if not found:
        raise _bad_link(text)
    server, claim = origin + (found[1] or ""), parse_qs(fragment).get("claim")
    if found[2] == "tournaments":
        return Link(server, "", tournament=found[3])
    return Link(server, found[3], claim[0] if claim else None)


def table_id_in(text: str) -> str:
    """For the room's operator, who may give the id alone. It is not checked."""
    path = re.split("[#?]", text.strip(_WRAPPING))[0]
    return path.rstrip("/").rpartition("/")[2]


def read_server(text: str) -> str:
    origin, path, _ = _split(text)
    if not re.fullmatch(r"[\w./~%-]*", path, re.ASCII):
        raise _bad_link(text)
    return origin + path.rstrip("/")


def _split(text: str) -> tuple[str, str, str]:
    bare = text[:_MAX_LINK].strip(_WRAPPING)
    try:
        parts = urlsplit(bare if "://" in bare else f"http://{bare}")
        sound = parts.port != 0 and _HOST.fullmatch(parts.netloc.lower())
    except ValueError:
        raise _bad_link(text) from None
    if not sound or parts.scheme not in ("http", "https") or len(text) > _MAX_LINK:
        raise _bad_link(text)
    return f"{parts.scheme}://{parts.netloc.lower()}", parts.path, parts.fragment


def _bad_link(text: str) -> InvalidInput:
    return InvalidInput(
        "bad_link",
        "{text} is not a table's link. One looks like {example}.",
        text=quoted(text),
        example="http://127.0.0.1:8021/t/abc123",
    )
