"""Commands as they travel: flat objects with an `id`, and a move's kind as `type`."""

from functools import cache
from typing import Annotated, Any, get_args

import msgspec
from msgspec import Meta, Struct

from holecard.errors import N_, InvalidInput, nearest, quoted
from holecard.table.commands import HostCommand, Move, PlayerCommand
from holecard.table.games import GAMES
from holecard.tournament.commands import GuestCommand as TournamentCommand
from holecard.wire.documents import read_fields

MAX_ID = 128
CommandId = Annotated[str, Meta(min_length=1, max_length=MAX_ID)]
GuestCommand = PlayerCommand | HostCommand


def _shape(kind: str, command: type[Struct]) -> type[Struct]:
    fields: list[Any] = [("id", CommandId)]
    fields += [
        (
            field.name,
            field.type,
            msgspec.field(default=field.default, default_factory=field.default_factory),  # type: ignore[call-overload]
        )
        for field in msgspec.structs.fields(command)
        if field.name != "kind"
    ]
    if command is not Move:
        # A program may put the view's turn on all that it sends.
        fields.append(("turn", int | None, None))
    return msgspec.defstruct(
        f"{kind.title().replace('_', '').replace('+', 'Plus')}Command",
        fields,
        tag_field="type",
        tag=kind,
        kw_only=True,
        forbid_unknown_fields=True,
        namespace={"__doc__": command.__doc__ if command is not Move else None},
    )


_OTHERS: dict[str, Any] = {
    command.__struct_config__.tag: command
    for command in get_args(GuestCommand)
    if command is not Move
}


_TOURNAMENTS: dict[str, Any] = {
    command.__struct_config__.tag: command for command in get_args(TournamentCommand)
}
_TOURNAMENT_SHAPES = {kind: _shape(kind, command) for kind, command in _TOURNAMENTS.items()}


def shapes() -> dict[str, type[Struct]]:
    """By `type`, with the moves of every game."""
    return _shapes(*GAMES)


@cache
def _shapes(*games: str) -> dict[str, type[Struct]]:
    moves = ["deal", "rebuy", *(move for game in games for move in GAMES[game].moves)]
    commands = dict.fromkeys(moves, Move) | _OTHERS
    return {kind: _shape(kind, command) for kind, command in commands.items()}


def read_command(document: dict[str, Any]) -> tuple[str, GuestCommand]:
    """The id and the command in a document. The room's own commands are never among them."""
    kind, sent = _read(document, shapes())
    if kind not in _OTHERS:
        return sent.id, Move(kind, sent.turn, sent.amount, sent.entropy)
    return sent.id, _as_command(sent, _OTHERS[kind])


def read_tournament_command(document: dict[str, Any]) -> tuple[str, TournamentCommand]:
    kind, sent = _read(document, _TOURNAMENT_SHAPES)
    return sent.id, _as_command(sent, _TOURNAMENTS[kind])


def _as_command(sent: Struct, command: Any) -> Any:
    return command(*(getattr(sent, name) for name in command.__struct_fields__))


def _read(document: dict[str, Any], known: dict[str, type[Struct]]) -> tuple[str, Any]:
    kind = document.get("type")
    if not isinstance(kind, str):
        raise InvalidInput("bad_message", "This message needs the field {name}.", name="'type'")
    if kind not in known:
        guess = nearest(kind, known)
        raise InvalidInput(
            "unknown_command",
            N_("There is no command {name}. Did you mean {nearest}?")
            if guess
            else N_("There is no command {name}."),
            name=quoted(kind),
            nearest=guess,
        )
    return kind, read_fields(document, known[kind])


def readable_id(document: dict[str, Any]) -> str | None:
    """The id to put in a refusal, even where the rest makes no sense."""
    found = document.get("id")
    return found if isinstance(found, str) and len(found) <= MAX_ID else None
