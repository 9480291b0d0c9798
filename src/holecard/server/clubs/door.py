"""What a club has to say about its own tables and tournaments."""

from typing import Literal

from holecard.store.store import Store


async def check_host(store: Store, club: str, guest: str) -> None:
    """Before a table or a tournament is made for a club."""


async def add_game(
    store: Store, club: str, kind: Literal["table", "tournament"], game_id: str
) -> None:
    """Once it is made."""


async def name_in(store: Store, game_id: str, guest: str, wanted: str) -> str:
    """The name under which a guest sits or registers, or a refusal."""
    return wanted
