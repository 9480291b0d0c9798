"""What a socket carries besides commands, and the bodies of the other requests."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any

import msgspec
from msgspec import UNSET, Meta, Raw, Struct, UnsetType
from msgspec.structs import replace

from holecard.table.updates import Found
from holecard.table.view import View
from holecard.table.view_builder import Own


class Done(Struct, frozen=True, tag_field="type", tag="done", gc=False):
    """The command is committed. The view that shows it came first."""

    id: str


class Refused(Struct, frozen=True, tag_field="type", tag="refused", omit_defaults=True):
    """The command was not carried out. `id` is null where none could be read."""

    id: str | None
    code: str
    message: str
    template: str = ""
    params: dict[str, str] = {}


class Changes(Struct, frozen=True, tag_field="type", tag="changes"):
    """In place of a view, on a socket that has asked: paths in the last view, with new values."""

    set: list[tuple[str, Any]]


class Ping(Struct, frozen=True, tag_field="type", tag="ping", gc=False):
    """Asks for a pong, since a page cannot see the socket's own pings."""


class Pong(Struct, frozen=True, tag_field="type", tag="pong", gc=False):
    """The answer to a ping."""


class Problem(Struct, frozen=True, omit_defaults=True):
    """The body of every refusal over HTTP. `code` is stable; `message` is for people.

    A message with variable parts comes with its `template`, and the `params` that filled it.
    """

    code: str
    message: str
    template: str = ""
    params: dict[str, str] = {}


class NewTable(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of POST /api/v1/tables."""

    game: str
    preset: str | None = None
    rules: dict[str, Any] | None = None
    settings: dict[str, Any] | None = None
    password: str | None = None
    club: str | UnsetType | None = UNSET  # left out unless given, as an older server refuses it


class NewTournament(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of POST /api/v1/tournaments."""

    rules: dict[str, Any] | None = None
    settings: dict[str, Any] | None = None
    plan: dict[str, Any] | None = None
    password: str | None = None
    club: str | None = None


class NewLink(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of POST /api/v1/tables/{id}/links."""

    seat: Annotated[int, Meta(ge=0)] | None = None


class NewMerge(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of POST /api/v1/tables/{id}/ledger/merges: the `id` of two rows."""

    row: int
    into: int


class Claim(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of POST /api/v1/tables/{id}/claim."""

    code: str


Message = View | Done | Refused | Pong

_encoder = msgspec.json.Encoder()
encode = _encoder.encode
decode_message = msgspec.json.Decoder(Message).decode


def encode_changes(shared: Found) -> bytes:
    return b'{"type":"changes","set":%b}' % encode(shared)


def with_own_changes(message: bytes, own: Found) -> bytes:
    return b"%b,%b}" % (message[:-2], encode(own)[1:])


_NOT_SHARED = dict.fromkeys(Own.__struct_fields__, UNSET)
_COMMA = ord(",")


def encode_views(public: View, parts: Iterable[Own]) -> Iterator[bytes]:
    """Each viewer's whole view. What they all share is encoded once."""
    text = bytearray(encode(replace(public, **_NOT_SHARED)))
    seam = len(text) - 1
    if deal := public.deal:
        players, events = Raw(encode(deal.players)), Raw(encode(deal.events))
    for own in parts:
        seen = own.deal
        if deal and seen and seen.players is deal.players and seen.events is deal.events:
            seen = replace(seen, players=players, events=events)
        _encoder.encode_into(replace(own, deal=seen), text, seam)
        # Two objects become one where the first ended and the second begins.
        text[seam] = _COMMA
        yield bytes(text)
