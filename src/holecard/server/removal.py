"""Deleting what the room keeps."""

from holecard.server.live_log import until_won
from holecard.server.room import Room
from holecard.store.removal import find_game


async def delete_if_ended(room: Room, game_id: str) -> bool:
    """A closed table or a finished tournament, with all that it stored. Any other is untouched."""

    async def attempt() -> bool:
        game = await room.store.read(find_game, game_id)
        if game is None or not game.ended:
            return False
        await room.upkeep.delete(game)
        return True

    return await until_won(attempt, "a deletion")
