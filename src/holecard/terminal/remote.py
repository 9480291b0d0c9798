"""A seat at a live table: others' moves, chat and the clock are shown as they come."""

import time
from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import asdict, replace

from holecard.client import Client
from holecard.client.link import read_link
from holecard.client.room import Room
from holecard.errors import HolecardError, InvalidInput
from holecard.table.commands import Leave
from holecard.table.presets import preset
from holecard.table.view import View
from holecard.terminal.coaching import Coach
from holecard.terminal.dialogue import Dialogue
from holecard.terminal.drawing import changed_tables, deal_ended, dealt_name, own_seat
from holecard.terminal.entry import STILL_IN, Agrees, Entry
from holecard.terminal.games import GuestCommand, face_of
from holecard.terminal.keyboard import Stop
from holecard.terminal.screen import Screen
from holecard.wire.commands import shapes

_GLANCE = 0.05  # seconds between looks at the keyboard
_LULL = 3  # seconds of nothing, after which it helps to say whose turn it is
_ENDED = ("over", "closed")


def check_playable(link: str) -> None:
    """Before a seat is taken. Any other trouble is for that step to report."""
    parts, game = read_link(link), None
    with suppress(HolecardError):
        game = parts.table and Room(parts.server, None, "en").game_at(parts.table)
    if game:
        face_of(game)


def _as_known(view: View) -> View:
    """A newer server's view, less the moves that cannot be typed and a coach who would be wrong."""
    face_of(view.game)
    try:
        type(preset(view.game).rules)(**view.rules)
    except (TypeError, InvalidInput):
        view = replace(view, settings=replace(view.settings, coach=False))
    return replace(view, legal=tuple(option for option in view.legal if option.type in shapes()))


class RemoteGame:
    """Tells what happens at the table, and calls `take_part` whenever it is up to date."""

    def __init__(self, screen: Screen, client: Client, coach: Coach, *, types: bool = True) -> None:
        self.screen, self.client, self._coach = screen, client, coach
        while client.next_view(0):
            continue  # taking the seat is no news
        self.view = _as_known(client.view)
        self.came_at = time.monotonic()
        self.dialogue = Dialogue(screen, self.view, coach, remote=True, types=types)
        self.on_deal_end: Callable[[View], None] = lambda view: None
        self.agrees: Agrees | None = None  # where there is a person to ask
        self._connected = True
        self._waiting_for = ""
        self._played = 0

    def play(self, take_part: Callable[[], None], deals: int | None = None) -> None:
        """With `deals`, the seat is given up once it has been dealt so many."""
        tr = self.screen.tr
        try:
            while self.catch_up(_GLANCE) or self._comes_back():
                if deals and self._played >= deals:
                    self._leave()
                    break
                self._tell_wait()
                take_part()
        except (Stop, KeyboardInterrupt):
            self.screen.drop_prompt()
            self._tell_leaving()
        self.screen.drop_prompt()
        self._coach.after_game()
        self.screen.say("", tr("Thanks for playing."))

    def catch_up(self, timeout: float = 0) -> bool:
        """Whether there is still a game to play."""
        while view := self.client.next_view(timeout):
            timeout = 0
            view = _as_known(view)
            before, self.view, self.came_at = self.view, view, time.monotonic()
            self._tell_link()
            self._tell(view)
            if (seat := own_seat(view)) and seat.away:
                self._coach.see(view)  # only now can it tell the clock's moves from the player's
            if deal_ended(before, view) and not changed_tables(before, view):
                self._played += bool(view.deal and view.deal.seat is not None)
                self.on_deal_end(view)
        self._tell_link()
        seated = self.view.you is not None or bool(self.view.requests)
        return seated and self.view.status not in _ENDED

    def send(self, command: GuestCommand) -> View:
        fields = asdict(command)
        return _as_known(self.client.send(fields.pop("kind", command.type), **fields))

    def _leave(self) -> None:
        if self.view.tournament or "leave" not in self.view.can:
            self._tell_leaving()
        else:
            self._tell(self.send(Leave()))

    def _comes_back(self) -> bool:
        """Once the seat or the game has gone: say so, and in a tournament offer another entry."""
        view = self.view
        if view.tournament and (view.departure or view.status in _ENDED):
            entry = Entry(self.screen, self.client, view.tournament.id)
            return entry.finish(self.agrees) and self.catch_up()
        if view.status not in _ENDED:
            self.screen.say(self.screen.tr("You have no seat at this table now."))
        return False

    def _tell_leaving(self) -> None:
        tr = self.screen.tr
        if self.view.tournament is None:
            self.screen.say(
                tr("Your seat is kept for a while: join under the same name to return.")
            )
        elif self.view.you is not None:
            self.screen.say(tr(STILL_IN))

    def _tell(self, view: View) -> None:
        try:
            self.dialogue.watch(view)
        except KeyError:  # a verdict or a kind of hand that has no words here
            tr = self.screen.tr
            self.screen.say(tr("Part of this deal cannot be shown without a newer holecard."))

    def _tell_link(self) -> None:
        if self.client.connected != self._connected:
            self._connected, tr = self.client.connected, self.screen.tr
            back, lost = tr("Connected again."), tr("The connection is lost. Reconnecting…")
            self.screen.say(back if self._connected else lost)

    def _tell_wait(self) -> None:
        waiting_for = self._waiting()
        if waiting_for and waiting_for != self._waiting_for:
            self.screen.say(self.screen.paint(waiting_for, "dim"))
        self._waiting_for = waiting_for

    def _waiting(self) -> str:
        view, tr, seat = self.view, self.screen.tr, own_seat(self.view)
        if view.legal or view.status not in ("waiting", "playing"):
            return ""
        if seat is None or (view.requests and not view.host):
            return tr("Waiting for the host to approve.")
        if view.status == "waiting" and view.tournament:
            return ""  # its bulletins say why
        if view.status == "waiting" and (seat.ready or view.time_left is None):
            return tr("Waiting for the others.")
        if view.deal and view.deal.to_act is not None and time.monotonic() > self.came_at + _LULL:
            return tr("Waiting for {name}.", name=dealt_name(view, view.deal.to_act))
        return ""
