"""Deleting what the room keeps."""

from contextlib import suppress

from holecard.server.room import Room
from holecard.store.errors import Conflict, unavailable
from holecard.store.removal import find_game

_RACES = 20


async def delete_if_ended(room: Room, game_id: str) -> bool:
    """A closed table or a finished tournament, with all that it stored. Any other is untouched."""
    for _ in range(_RACES):
        game = await room.store.read(find_game, game_id)
        if game is None or not game.ended:
            return False
        with suppress(Conflict):
            await room.upkeep.delete(game)
            return True
    raise unavailable("a deletion lost every race for its log")
