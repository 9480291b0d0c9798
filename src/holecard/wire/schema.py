"""The protocol's JSON Schema, made from the declarations that read and write it."""

import re
from functools import cache, reduce
from operator import or_
from typing import Any

import msgspec

from holecard.table.games import GAMES
from holecard.tournament.lobby import Lobby
from holecard.wire.commands import shapes
from holecard.wire.messages import (
    Changes,
    Claim,
    Message,
    NewLink,
    NewMerge,
    NewTable,
    NewTournament,
    Ping,
    Problem,
)

_BODIES = (NewTable, NewTournament, NewLink, NewMerge, Claim, Lobby, Problem, Changes)
# msgspec tells namesakes apart by their modules, which are no part of the protocol.
_BY_MODULE = re.compile(r"holecard\.(?:table|(\w+))\.view\.")


@cache
def json_schema() -> dict[str, Any]:
    """`$defs/Command` is what a client sends, and `$defs/Message` what a socket sends back."""
    commands = [*shapes().values(), Ping]
    any_deal: Any = reduce(or_, [game.view for game in GAMES.values()])
    (message, deal, *references), definitions = msgspec.json.schema_components(
        [Message, any_deal | None, *commands, *_BODIES]
    )
    definitions["holecard.table.view.View"]["properties"]["deal"] = deal
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "holecard's protocol, version 1",
        "anyOf": [{"$ref": "#/$defs/Command"}, {"$ref": "#/$defs/Message"}],
        "$defs": {
            "Command": {"oneOf": references[: len(commands)]},
            "Message": message,
            **definitions,
        },
    }
    text = msgspec.json.encode(schema).decode()
    named = _BY_MODULE.sub(lambda found: (found[1] or "").capitalize(), text)
    return msgspec.json.decode(named, type=dict[str, Any])
