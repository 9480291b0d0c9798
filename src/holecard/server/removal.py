"""Deleting what the room keeps."""

from holecard.server.room import Room


async def delete_if_ended(room: Room, game_id: str) -> bool:
    """A closed table or a finished tournament, with all that it stored. Any other is untouched."""
    raise NotImplementedError
