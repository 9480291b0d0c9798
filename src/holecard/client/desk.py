"""A tournament's desk: where a guest enters, and asks how they stand."""

import secrets
import time
from collections.abc import Callable

from holecard.client.room import Lobby, Room, Unreachable
from holecard.errors import IllegalAction, InvalidInput

AGAIN = 0.5  # seconds
_FOR_EACH = 0.002


def polling_pause(lobby: Lobby) -> float:
    """Longer in a large field, since all of it may be asking."""
    return AGAIN + _FOR_EACH * lobby.entrants


class Desk:
    """A room that does not answer is asked again for `patience` seconds."""

    def __init__(self, room: Room, tournament: str, patience: float) -> None:
        self._room, self._tournament, self._patience = room, tournament, patience
        self._lost_at: float | None = None

    @property
    def is_up(self) -> bool:
        return self._lost_at is None

    def glance(self) -> Lobby | None:
        """One try, which gives None while the room is out of reach."""
        return self._try(self._room.lobby)

    def lobby(self) -> Lobby:
        return self._insist(self._room.lobby)

    def register(self, name: str) -> Lobby:
        command = {"id": secrets.token_hex(12), "type": "register", "name": name}
        try:
            return self._insist(lambda tournament: self._room.tell(tournament, command))
        except InvalidInput as error:  # as a table's refusals are raised
            raise IllegalAction(error.code, "{message}", message=str(error)) from None

    def _insist(self, ask: Callable[[str], Lobby]) -> Lobby:
        while (lobby := self._try(ask)) is None:
            time.sleep(AGAIN)
        return lobby

    def _try(self, ask: Callable[[str], Lobby]) -> Lobby | None:
        try:
            lobby = ask(self._tournament)
        except (Unreachable, InvalidInput) as error:
            # A proxy's own page may stand in for a server that will be back.
            passing = error.code in ("unreachable", "not_a_room")
            self._lost_at = self._lost_at or time.monotonic()
            if passing and time.monotonic() - self._lost_at < self._patience:
                return None
            self._lost_at = None
            raise
        self._lost_at = None
        return lobby
