"""One guest at a live table, or from table to table in a tournament."""

import math
import secrets
import time
from collections import deque
from collections.abc import Iterator, Mapping
from typing import Any, Self

import msgspec
from msgspec.structs import replace

from holecard.client.escort import Escort
from holecard.client.line import Line
from holecard.client.link import read_link, read_server
from holecard.client.room import Room
from holecard.errors import IllegalAction
from holecard.table.view import View
from holecard.wire.commands import read_command, shapes
from holecard.wire.documents import read_document
from holecard.wire.messages import Done, Message, NewTable, Refused

_SLICE = 1.0  # so that Ctrl-C is heard on every system
_MAX_UNREAD = 1000
# Refusals after which the same command may work, and the seconds to wait before it.
_FOR_NOW, _BREATHER = ("too_fast", "unavailable"), 0.25


class Client:
    """Opens a table's link, as a new guest or as the one whose `token` is given.

    A link with `#claim=` takes over that seat. A lost connection is tried again for `patience`
    seconds, after which `Unreachable` is raised. `language` is that of the server's refusals.
    Every call blocks, and a client is for one thread at a time.

    In a tournament it follows its seat from table to table, and so does `link`. Opened at a
    tournament's own link, it has no view until it has a seat.
    """

    def __init__(
        self, link: str, *, token: str | None = None, language: str = "en", patience: float = 300
    ) -> None:
        parts = read_link(link)
        room = Room(parts.server, token, language)
        self.link = parts.address
        self.token = room.identify()
        if parts.claim:
            room.claim(parts.table, parts.claim)
        self._server, self._patience = parts.server, patience
        self._line = Line(room, parts.table, patience)
        self._escort = Escort(room, self._line, patience)
        self._view: View | None = None
        self._unread: deque[View] = deque(maxlen=_MAX_UNREAD)
        self._entropy_for: object = None
        if parts.tournament:
            self._escort.begin_at(parts.tournament)
        while self._line.table and not self._unread:
            self._advance(_SLICE)

    @classmethod
    def create(
        cls,
        server: str,
        game: str,
        preset: str | None = None,
        *,
        rules: Mapping[str, Any] | None = None,
        settings: Mapping[str, Any] | None = None,
        password: str | None = None,
        token: str | None = None,
    ) -> Self:
        """Make a table and open it as its host. Amounts are in units."""
        room = Room(read_server(server), token, "en")
        room.identify()
        wanted = NewTable(game, preset, dict(rules or {}), dict(settings or {}), password)
        table = room.make_table(wanted)
        return cls(f"{room.server}/t/{table}", token=room.token)

    @property
    def view(self) -> View:
        """The latest view that has been read from the socket."""
        if self._view is None:
            raise IllegalAction("not_seated", "Take a seat first.")
        return self._view

    @property
    def connected(self) -> bool:
        return self._escort.is_up

    def next_view(self, timeout: float | None = None) -> View | None:
        """The views in order, or None after `timeout` seconds with none.

        One that a later view has already overtaken comes with an empty `legal`. At a
        tournament's link, a guest with no seat to wait for gets None at once.
        """
        deadline = math.inf if timeout is None else time.monotonic() + timeout
        while not self._unread:
            if not (self._line.table or self._escort.is_moving):
                return None
            self._advance(min(max(deadline - time.monotonic(), 0), _SLICE))
            if not self._unread and time.monotonic() >= deadline:
                return None
        while len(self._unread) < 2 and self._line.is_up and self._receive(0):
            continue
        view = self._unread.popleft()
        return replace(view, legal=()) if self._unread or self._escort.is_moving else view

    def views(self) -> Iterator[View]:
        """Every view, until the game is over, the table closes or one is out of a tournament."""
        while view := self.next_view():
            yield view
            if view.status in ("over", "closed") or (view.departure and view.departure.place):
                return

    def sit(self, name: str, *, seat: int | None = None, amount: int | None = None) -> View:
        """A tournament draws the seat and sets the amount: this enters, and waits for the start."""
        if not self._escort.in_tournament:
            return self.send("sit", name=name, seat=seat, amount=amount)
        self._escort.enter(name)
        self._unread.clear()
        return self._settle()

    def move(self, view: View, type: str, amount: int | None = None) -> View:
        """Take an entry of `view.legal`. If that decision has passed, it is refused as `stale`."""
        here, there = self.view.tournament, view.tournament
        if here and there and here.table != there.table:
            raise _stale()  # each table counts its own turns
        return self.send(type, turn=view.turn, amount=amount)

    def send(self, type: str, /, **fields: object) -> View:
        """Give any command, and return a view that shows it; or raise, with nothing changed.

        After a cut it is sent again under the same id, so it is never done twice. Nor does it
        follow a player who is moved while it is on its way.
        """
        command_id, text = _encode(type, fields)
        # A message far too large would cut the connection, and be sent again without end.
        document = read_document(text)
        is_move = "turn" in fields
        if is_move and self._escort.is_moving:
            raise _stale()
        view = self._settle()
        # A newer server may offer a command that is not known here.
        offered = (*view.can, *(one.type for one in view.legal))
        if type in shapes() or type not in offered:
            read_command(document)
        deadline = time.monotonic() + self._patience
        while isinstance(answer := self._deliver(command_id, text), Refused):
            if is_move and self._escort.is_moving:
                raise _stale()
            if answer.code not in _FOR_NOW or time.monotonic() >= deadline:
                raise IllegalAction(answer.code, "{message}", message=answer.message)
            time.sleep(_BREATHER)
        return self.view

    def close(self) -> None:
        """Drop the connection. The seat is kept, as it is when a browser's tab is closed."""
        self._line.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _settle(self) -> View:
        while self._escort.is_moving:
            self._advance(_SLICE)
        return self.view

    def _advance(self, timeout: float) -> None:
        self._line.check_open()
        if not self._escort.is_asking:
            self._receive(timeout)
        elif last := self._escort.seek(timeout):
            self._take(last)

    def _deliver(self, command_id: str, text: str) -> Done | Refused:
        sent_on = None
        while True:
            if self._line.is_up and sent_on != self._line.connections:
                sent_on = self._line.connections
                self._line.send(text)
            answer = self._receive(_SLICE)
            if isinstance(answer, Done | Refused) and answer.id in (command_id, None):
                return answer

    def _receive(self, timeout: float) -> Message | None:
        message = self._line.receive(timeout)
        if isinstance(message, View):
            self._view = message
            if self._escort.passes(message):
                self._take(message)
        return message

    def _take(self, view: View) -> None:
        self._view, self.link = view, f"{self._server}/t/{self._line.table}"
        self._unread.append(view)
        self._add_entropy(view)

    def _add_entropy(self, view: View) -> None:
        """Have a part in every shuffle, so that the server alone cannot choose the cards."""
        if view.shuffle is None or view.shuffle.entropy or "entropy" not in view.can:
            self._entropy_for = None
        elif self._entropy_for != (wanted := (self._line.connections, view.shuffle.next_hash)):
            self._entropy_for = wanted
            self._line.send(_encode("entropy", {"value": secrets.token_hex(16)})[1])


def _stale() -> IllegalAction:
    return IllegalAction("stale", "The game has moved on since then.")


def _encode(kind: str, fields: Mapping[str, object]) -> tuple[str, str]:
    command_id = secrets.token_hex(12)
    given = {name: value for name, value in fields.items() if value is not None}
    return command_id, msgspec.json.encode(given | {"id": command_id, "type": kind}).decode()
