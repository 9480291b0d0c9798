"""A link to share, as text and as a QR code."""

import io

import segno
from starlette.responses import Response

from holecard.server.routes.api import NO_STORE, Call
from holecard.server.transport.network import is_local


def invitation(link: str) -> dict[str, object]:
    return {"link": link, "local_only": is_local(link)}


def invitation_picture(call: Call, link: str) -> Response:
    call.room.rates.history.spend(call.address)
    picture = io.BytesIO()
    # Choosing the best mask would hold up the event loop, and any one of them scans.
    code = segno.make_qr(link, error="m", mask=0)
    code.save(picture, kind="svg", scale=6, light="white")
    return Response(picture.getvalue(), headers=NO_STORE, media_type="image/svg+xml")
