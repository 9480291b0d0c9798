"""The page's files and catalogues: trimmed, compressed, and checked for changes on every load."""

import gzip
import hashlib
import re
from functools import cache, lru_cache
from pathlib import Path

from msgspec import Struct
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from holecard.locales.translator import LANGUAGES, PARTS, catalogue
from holecard.wire.messages import encode

WEB = Path(__file__).parents[2] / "web"
# Windows takes its types from the registry, where scripts are often plain text.
MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
# No part begins with a dot, so no name leads out of the folder.
_NAME = re.compile(r"(?:[\w-]{1,60}/){0,4}[\w-][\w.-]{0,60}", re.ASCII)
# Indents, and comments that have lines to themselves. No string in the page spans lines.
_UNREAD = re.compile(rb"^[ ]*(?://.*|/\*(?:[^*]|\*(?!/))*\*/(?=\r?$))?", re.MULTILINE)


class Asset(Struct, frozen=True):
    media_type: str
    plain: bytes
    gzipped: bytes
    etag: str


def _asset(content: bytes, suffix: str) -> Asset:
    etag = f'W/"{hashlib.sha256(content).hexdigest()[:20]}"'
    return Asset(MEDIA_TYPES[suffix], content, gzip.compress(content, mtime=0), etag)


def lean(source: bytes) -> bytes:
    """A script or style sheet without what only people read. Each line keeps its number."""
    return _UNREAD.sub(lambda unread: b"\n" * unread[0].count(b"\n"), source)


@lru_cache(1024)
def _read(path: Path, changed: int) -> Asset:
    content = path.read_bytes()
    return _asset(lean(content) if path.suffix in (".js", ".css") else content, path.suffix)


def _file(name: str) -> Asset:
    path = WEB / name
    if not _NAME.fullmatch(name) or path.suffix not in MEDIA_TYPES or not path.is_file():
        raise HTTPException(404)
    return _read(path, path.stat().st_mtime_ns)


def _page(name: str) -> Asset:
    return _joined(_file("head.html").plain, _file(name).plain)


@lru_cache(64)
def _joined(head: bytes, document: bytes) -> Asset:
    return _asset(document.replace(b"<head>", b"<head>\n" + head, 1), ".html")


@cache
def _catalogue(code: str, part: str) -> Asset:
    return _asset(encode({"messages": catalogue(code, part)}), ".json")


def _respond(request: Request, asset: Asset) -> Response:
    headers = {"etag": asset.etag, "cache-control": "no-cache", "vary": "accept-encoding"}
    if asset.etag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        headers["content-encoding"] = "gzip"
        return Response(asset.gzipped, headers=headers, media_type=asset.media_type)
    return Response(asset.plain, headers=headers, media_type=asset.media_type)


def page(path: str, name: str) -> Route:
    """A route that always answers with one of the pages, which `head.html` begins."""

    async def endpoint(request: Request) -> Response:
        return _respond(request, _page(name))

    return Route(path, endpoint, name=name)


def missing() -> Response:
    """For a person who has mistyped an address."""
    return Response(_page("missing.html").plain, 404, media_type=MEDIA_TYPES[".html"])


async def static_file(request: Request) -> Response:
    return _respond(request, _file(request.path_params["name"]))


async def icon(request: Request) -> Response:
    return _respond(request, _file("lib/icon.svg"))


async def messages(request: Request) -> Response:
    code, part = request.path_params["code"], request.path_params.get("part", "")
    if code not in LANGUAGES or (part and part not in PARTS):
        raise HTTPException(404)
    return _respond(request, _catalogue(code, part))


ROUTES = [
    page("/", "home.html"),
    page("/t/{table}", "table.html"),
    page("/tournaments", "tournaments.html"),
    page("/tournaments/{tournament}", "tournament.html"),
    Route("/favicon.ico", icon),
    Route("/static/{name:path}", static_file),
    Route("/locales/{code}.json", messages),
    Route("/locales/{code}/{part}.json", messages),
]
