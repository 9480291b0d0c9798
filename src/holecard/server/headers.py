"""What every response says about its own use, apart from scripts and styles.

These mean nothing on those, and a table's first load has some seventy of them.
"""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

_POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    b"connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; "
    b"frame-ancestors 'none'"
)
# A table's link is its key, so it goes to no other site and no search engine.
_HEADERS = [
    (b"content-security-policy", _POLICY),
    (b"referrer-policy", b"same-origin"),
    (b"x-robots-tag", b"noindex"),
]
_EXEMPT = (b"text/javascript", b"text/css")


def with_headers(app: ASGIApp) -> ASGIApp:
    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        async def add_and_send(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = message.get("headers", [])
                if not dict(own).get(b"content-type", b"").startswith(_EXEMPT):
                    message["headers"] = [*own, *_HEADERS]
            await send(message)

        await app(scope, receive, add_and_send if scope["type"] == "http" else send)

    return serve
