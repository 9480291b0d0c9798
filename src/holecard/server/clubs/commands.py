"""Everything that can be asked of a club, and who may ask it."""

from typing import Any, ClassVar, get_args

from msgspec import Struct

from holecard.errors import InvalidInput, quoted
from holecard.wire.commands import CommandId
from holecard.wire.documents import read_fields


class _Sent(Struct, frozen=True, forbid_unknown_fields=True):
    by: ClassVar[str] = "owner"  # the least role that may give it

    id: CommandId


class Join(_Sent, frozen=True, tag="join"):
    by = "anyone"

    name: str


class Leave(_Sent, frozen=True, tag="leave"):
    by = "member"


class Rename(_Sent, frozen=True, tag="rename"):
    by = "member"

    name: str
    member: int | None = None  # the owner may name another


class SaveSetup(_Sent, frozen=True, tag="save_setup"):
    by = "host"

    name: str
    setup: dict[str, Any]


class DeleteSetup(_Sent, frozen=True, tag="delete_setup"):
    by = "host"

    name: str


class Configure(_Sent, frozen=True, tag="configure"):
    name: str | None = None
    approval: bool | None = None


class Answer(_Sent, frozen=True, tag="answer"):
    member: int
    approve: bool


class Remove(_Sent, frozen=True, tag="remove"):
    member: int


class SetHost(_Sent, frozen=True, tag="set_host"):
    member: int
    on: bool = True


class HandOver(_Sent, frozen=True, tag="hand_over"):
    member: int


class Merge(_Sent, frozen=True, tag="merge"):
    member: int
    into: int


class StartSeason(_Sent, frozen=True, tag="start_season"):
    name: str


class RenameSeason(_Sent, frozen=True, tag="rename_season"):
    season: int
    name: str


class ReplaceLink(_Sent, frozen=True, tag="replace_link"):
    pass


AboutMember = Answer | Remove | SetHost | HandOver | Merge
AboutClub = SaveSetup | DeleteSetup | Configure | StartSeason | RenameSeason | ReplaceLink
Command = Join | Leave | Rename | AboutMember | AboutClub

KINDS: dict[str, type[Command]] = {kind.__struct_config__.tag: kind for kind in get_args(Command)}


def read_command(document: dict[str, Any]) -> Command:
    kind = document.get("type", "")
    if not (isinstance(kind, str) and kind in KINDS):
        raise InvalidInput(
            "unknown_command",
            "A club has no command {name}. It has: {choices}.",
            name=quoted(kind),
            choices=", ".join(KINDS),
        )
    return read_fields(document, KINDS[kind])
