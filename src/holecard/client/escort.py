"""Keeping a guest's line at the table where their tournament has them."""

import time
from enum import Enum, auto

from msgspec.structs import replace

from holecard.client.desk import AGAIN, Desk, polling_pause
from holecard.client.line import Line
from holecard.client.room import Lobby, Room
from holecard.table.orders import Departure
from holecard.table.view import View


class _Stage(Enum):
    SETTLED = auto()  # in a seat, or with none to look for
    ASKING = auto()  # the lobby, since a table may have forgotten where a player went
    ARRIVING = auto()  # the new table's first view has yet to come


class Escort:
    """The line changes tables only in `seek`, so never under a command that is on its way."""

    def __init__(self, room: Room, line: Line, patience: float) -> None:
        self._room, self._line, self._patience = room, line, patience
        self._desk: Desk | None = None
        self._stage = _Stage.SETTLED
        self._held: View | None = None  # the latest at a table where the seat is not
        self._expects_seat = True
        self._has_sat = False
        self._next_look = 0.0

    @property
    def in_tournament(self) -> bool:
        return self._desk is not None

    @property
    def is_moving(self) -> bool:
        return self._stage is not _Stage.SETTLED

    @property
    def is_asking(self) -> bool:
        return self._stage is _Stage.ASKING

    @property
    def is_up(self) -> bool:
        return self._desk.is_up if self._desk and self.is_asking else self._line.is_up

    def begin_at(self, tournament: str) -> None:
        """For a tournament's own link. As with a table's, the room must answer at once."""
        self._desk, self._stage = Desk(self._room, tournament, self._patience), _Stage.ASKING
        self._obey(self._room.lobby(tournament))

    def enter(self, name: str) -> None:
        """Register, unless the guest is in already."""
        assert self._desk
        lobby = self._desk.lobby()
        if lobby.you is None or lobby.you.place:
            lobby = self._desk.register(name)
        self._stage, self._held, self._expects_seat = _Stage.ASKING, None, True
        self._obey(lobby)

    def passes(self, view: View) -> bool:
        """False for a view that is held back, because the seat may be at another table."""
        if view.tournament is None:
            return True
        self._desk = self._desk or Desk(self._room, view.tournament.id, self._patience)
        if view.you is not None:
            self._stage, self._expects_seat, self._has_sat = _Stage.SETTLED, True, True
        elif self._expects_seat:
            self._stage, self._held = _Stage.ASKING, view
        return not self.is_moving

    def seek(self, timeout: float) -> View | None:
        """One look at the lobby, when that is due. With no seat to go to, the held view."""
        assert self._desk
        left = self._next_look - time.monotonic()
        time.sleep(max(min(left, timeout), 0))
        if left > timeout:
            return None
        lobby = self._desk.glance()
        if lobby:
            return self._obey(lobby)
        self._next_look = time.monotonic() + AGAIN
        return None

    def _obey(self, lobby: Lobby) -> View | None:
        held, you = self._held, lobby.you
        if lobby.status == "registering" and you:
            self._next_look = time.monotonic() + polling_pause(lobby)
            return None
        # The lobby hears only after a hand that a seat has gone to another device.
        given_away = held and not held.departure and lobby.table == self._line.table
        if lobby.table and not given_away:
            self._stage = _Stage.ARRIVING
            self._line.move_to(lobby.table)
            return None
        self._stage, self._expects_seat = _Stage.SETTLED, False
        if held and you and you.place and (self._has_sat or held.departure):
            return replace(held, departure=Departure(place=you.place))
        return held
