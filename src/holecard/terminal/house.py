"""A real table in this process, with the time, the randomness and the bots that it needs."""

import random
import secrets
import time
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from holecard.bots.bot import Bot
from holecard.cards import Card
from holecard.holdem.view import Mucked
from holecard.table.commands import AddBot, Afterword, Command, Move, Show, Sit, Tick, Void
from holecard.table.records import DealRecord
from holecard.table.settings import Setup
from holecard.table.table import Table
from holecard.table.view import View

_MOMENT = 0.001  # more than a float's error in a time


class House:
    """It seats the people named, in order. `people` are their guests, and the first is host.

    `on_deal` is given each deal as it ends.
    """

    def __init__(
        self,
        setup: Setup,
        names: Sequence[str],
        *,
        seed: int | None = None,
        cards: Sequence[Card] = (),
    ) -> None:
        self._rng = random.Random(seed) if seed is not None else secrets.SystemRandom()
        self._skipped = 0.0
        self._bought: Counter[str] = Counter()
        self._bots: dict[str, Bot] = {}
        self._ended: DealRecord[Any] | None = None  # the last deal, with all that has been shown
        self.on_deal: Callable[[DealRecord[Any]], object] | None = None
        self.names = {f"person-{number}": name for number, name in enumerate(names)}
        self.people = list(self.names)
        # Nobody is kept waiting at one's own keyboard, so there is no clock.
        untimed = replace(setup.settings, clock=0, seat_hold=0, approval=False)
        self._table, _ = Table.open(
            replace(setup, settings=untimed), self.people[0], self._now(), self._mint
        )
        self._table.put_on_top(cards)
        for guest in self.people:
            self.apply(guest, Sit(self.names[guest]))

    @property
    def is_full(self) -> bool:
        return "sit" not in self.view("newcomer").can

    def add_bot(self, kind: str, make: Callable[[random.Random], Bot]) -> None:
        seat = self.view(None).seats.index(None)
        self.apply(self._table.host, AddBot(kind, seat))
        guest, seated = self._table.player_at(seat), self.view(None).seats[seat]
        assert guest and seated
        self._bots[guest] = make(random.Random(self._mint()))
        self.names[guest] = seated.name

    def view(self, guest: str | None) -> View:
        return self._table.view(guest, self._now())

    def apply(self, guest: str | None, command: Command) -> View:
        change = self._table.apply(guest, command, self._now(), self._mint)
        for line in change.ledger:
            self._bought[line.player] += line.amount
        if change.deals:
            self._ended = change.deals[-1]
            if not isinstance(command, Afterword):
                self._finish(self._ended)
        return self.view(guest)

    def _finish(self, deal: DealRecord[Any]) -> None:
        # Against the computer nobody has an image to keep, and a showdown is there to learn from.
        for event in deal.view().events:
            player = deal.players[event.seat].player if isinstance(event, Mucked) else None
            if player and "show" in self.view(player).can:
                self.apply(player, Show())
        if self.on_deal:
            self.on_deal(self._ended or deal)
        for player, bot in self._bots.items():
            bot.see(self.view(player))

    def move_a_bot(self) -> bool:
        """Whether one had a move to make."""
        for guest, _ in self._table.bots_to_move():
            view = self.view(guest)
            choice = self._bots[guest].act(view)
            self.apply(guest, Move(choice.type, view.turn, choice.amount))
            return True
        return False

    def skip_the_wait(self) -> bool:
        """Go straight on to what the table is waiting to do, if there is anything."""
        due = self._table.due
        if due is not None:
            self._skipped += max(due - self._now(), 0) + _MOMENT
            self.apply(None, Tick())
        return due is not None

    def call_off(self) -> None:
        if self.view(None).status == "playing":
            self.apply(None, Void())

    def profits(self) -> dict[str, int]:
        """By name, between deals."""
        profits = {}
        for guest, name in self.names.items():
            view = self.view(guest)
            seat = None if view.you is None else view.seats[view.you]
            profits[name] = (seat.stack + seat.bet if seat else 0) - self._bought[guest]
        return profits

    def _now(self) -> float:
        return time.monotonic() + self._skipped

    def _mint(self) -> str:
        return self._rng.randbytes(32).hex()
