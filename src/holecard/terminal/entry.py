"""A player's way into a tournament, and out of it."""

import time
from collections.abc import Callable

from holecard.client import Client
from holecard.client.desk import Desk, polling_pause
from holecard.client.link import read_link
from holecard.client.room import Lobby, Room
from holecard.errors import N_, IllegalAction
from holecard.table.chips import as_money
from holecard.terminal.keyboard import Stop
from holecard.terminal.screen import Screen, harmless

# Puts a question of yes or no to a person.
Agrees = Callable[[str], bool]

STILL_IN = N_("You are still in the tournament: join under the same name to return.")
_PATIENCE = 300  # seconds


class Entry:
    def __init__(self, screen: Screen, client: Client, tournament: str) -> None:
        self._screen, self._tr, self._client = screen, screen.tr, client
        room = Room(read_link(client.link).server, client.token, screen.tr.code)
        self._desk = Desk(room, tournament, _PATIENCE)

    def take_seat(self, name: str, agrees: Agrees | None) -> None:
        """Someone who has finished is told how, and stops there unless they enter again."""
        lobby = self._desk.lobby()
        if lobby.you is None:
            lobby = self._desk.register(name)
        if lobby.you and lobby.status == "registering":
            lobby = self._await_start(lobby, lobby.you.name)
        if lobby.table:
            self._client.sit(name)
        elif not self.finish(agrees):
            raise Stop

    def finish(self, agrees: Agrees | None) -> bool:
        """Tell the place and the prize. True if the player has then taken a new seat."""
        lobby, tr = self._desk.lobby(), self._tr
        self._screen.say("", *self._result(lobby))
        if not (agrees and lobby.you and "register" in lobby.can):
            return False
        if not agrees(tr("Enter again, with a new stack? (y/n)")):
            return False
        try:
            self._client.sit(lobby.you.name)
        except IllegalAction as error:  # entry has closed meanwhile
            self._screen.error(tr.error(error))
            return False
        return True

    def _await_start(self, lobby: Lobby, name: str) -> Lobby:
        tr = self._tr
        try:
            entered = tr("You have entered as {name}.", name=harmless(name))
            self._screen.say(entered, tr("Waiting for the director to start."))
            while lobby.status == "registering" and lobby.you:
                time.sleep(polling_pause(lobby))
                lobby = self._desk.lobby()
        except KeyboardInterrupt:
            self._screen.say("", tr(STILL_IN))
            raise
        if lobby.you is None:
            self._screen.say(tr("You are no longer registered."))
        return lobby

    def _result(self, lobby: Lobby) -> list[str]:
        you, tr = lobby.you, self._tr
        lines = [tr("The tournament is over.")] if lobby.status == "over" else []
        if you and you.place:
            place = {"place": you.place, "players": lobby.entrants}
            lines.append(tr("You finished in place {place} of {players}.", **place))
        if you and you.prize:
            prize = tr("Your prize is {amount}.", amount=as_money(you.prize, lobby.decimals))
            lines.append(self._screen.paint(prize, "good"))
        return lines
