"""The simulator's guests. They know only their views, which may be out of date."""

import asyncio
import time
from collections import deque
from contextlib import suppress

from holecard.errors import HolecardError, IllegalAction, InvalidInput
from holecard.store.log import request_key
from holecard.table import commands
from holecard.table.games import GAMES
from holecard.wire.messages import encode
from tests.faults.world import Gambler
from tests.follower import Follower

_RULES = {
    "blackjack": [("decks", 1), ("decks", 2), ("dealer_peeks", False), ("penetration", 0.9)],
    "holdem": [("ante", 0), ("ante", 3), ("big_blind_ante", 10), ("deal_delay", 2)],
}
_HOME_RULES = [
    *(("variant", "omaha_five_hi_lo"), ("variant", "texas"), ("limit", "fixed"), ("limit", "no")),
    *(("button_blind", True), ("button_blind", False), ("bomb_boards", 1), ("bomb_every", 2)),
    *(("dealers_choice", True), ("games", ["texas", "omaha/pot"]), ("straddles", False)),
]
_CASINO_RULES = [
    *(("side_bets", []), ("side_bets", ["21+3", "perfect_pairs"]), ("boxes", 2), ("boxes", 3)),
    *(("surrender", "early"), ("surrender", "late"), ("charlie", 5), ("original_bets_only", True)),
]
_CLOCKS = [("clock", 0), ("clock", 4), ("clock", 12), ("approval", True), ("approval", False)]


class Connection:
    def __init__(self, audit, server, table, guest):
        self.takes_changes = not guest.startswith("Bo")
        self._follower = Follower()
        self._audit, self.server, self.table, self.guest = audit, server, table, guest
        self.view = self.live = None
        self.since = time.time()

    @property
    def is_open(self):
        return self.live is not None and self.server.up

    async def open(self):
        def watch(table):
            self.post(encode(table.view(self.guest, time.time())))
            live.watchers.add(self, self.takes_changes)
            self.live = live

        with suppress(HolecardError):
            live = await self.server.room.table(self.table)
            await live.look(watch)

    def close(self):
        self.live.watchers.discard(self)
        self.live = None

    def post(self, text):
        whole = encode(self._follower.take(text)) if self.takes_changes else text
        view = self._audit.shown(self.table, self.guest, whole.decode())
        backwards = self.view and view.seq < self.view.seq
        self._audit.expect(not backwards, "lost", "a view went back in time", view)
        self.view = view


class Person:
    def __init__(self, world, audit, table, name):
        self._world, self._audit, self._rng = world, audit, world.rng
        self.table, self.name, self.guest = table, name, f"{name}/0"
        self.connections = []  # the latest is the one in use; others are old tabs and devices
        self._past = deque(maxlen=30)
        self._ids = 0
        self._in_flight = 0
        self._moving_to = None

    @property
    def view(self):
        return self.connections[-1].view if self.connections else None

    def connect(self):
        server = self._rng.choice(self._world.servers)
        connection = Connection(self._audit, server, self.table, self.guest)
        self.connections = [c for c in self.connections if c.is_open] + [connection]
        while len(self.connections) > 1 + (self._rng.random() < 0.5):
            self.connections.pop(0).close()
        server.spawn(connection.open())

    def drop(self):
        for connection in self.connections:
            if connection.is_open:
                connection.close()

    def play(self):
        """What a sensible guest would do next."""
        view = self.view
        if self._moving_to:
            self.change_device()
        elif view is None or not self.connections[-1].is_open:
            self.connect()
        elif view.host and view.status == "paused":
            self.send(commands.Resume())
        elif view.host and view.requests:
            self.send(commands.Answer(view.requests[0].id, self._rng.random() < 0.8))
        elif view.legal:
            choice = Gambler(self._rng).play(view)
            self.send(commands.Move(choice.type, view.turn, choice.amount))
        elif "sit" in view.can:
            self.send(commands.Sit(self.name, None, view.buy_in and view.buy_in.min))
        elif "sit_in" in view.can:
            self.send(commands.SitIn())

    def fidget(self):
        """Anything that a player may send, whether or not it is allowed now."""
        rng = self._rng
        choices = [
            *(commands.SitOut(), commands.ClearBet(), commands.TimeBank(), commands.Show()),
            *(commands.Chat(f"line {self._ids}"), commands.Entropy(f"e{self._ids}")),
            commands.TopUp(rng.randrange(1, 500)),
            commands.Leave() if rng.random() < 0.5 else commands.Show(),
        ]
        if self.view and self.view.settings.rabbit and rng.random() < 0.6:
            pick = commands.PickGame(rng.choice(self.view.settings.games or ["omaha"]))
            choices = [commands.Rabbit(), commands.Straddle(rng.random() < 0.8), pick]
        self.send(rng.choice(choices))

    def run_the_table(self, game):
        rng, seat = self._rng, self._rng.randrange(6)
        first_bot, second_bot, *_ = GAMES[game].bots
        choices = [
            *(commands.Pause(), commands.Remove(seat), commands.HandOver(seat)),
            *(commands.AddBot(first_bot), commands.AddBot(second_bot, seat)),
            commands.AdjustChips(seat, rng.randrange(-1500, 1500)),
            commands.Configure(dict([rng.choice(_RULES[game])]), dict([rng.choice(_CLOCKS)])),
        ]
        if self.view and self.view.settings.rabbit and rng.random() < 0.4:
            change = commands.Configure(dict([rng.choice(_HOME_RULES)]))
            choices = [commands.BombPot(rng.random() < 0.8), change]
        if self.view and self.view.settings.boxes > 1 and rng.random() < 0.3:
            choices = [commands.Configure(dict([rng.choice(_CASINO_RULES)]))]
        self.send(commands.Close() if rng.random() < 0.015 else rng.choice(choices))

    def repeat(self):
        """As a client does when it has had no answer; but also long after it had one."""
        if self._past:
            self._send(
                *(self._past[-1] if self._rng.random() < 0.5 else self._rng.choice(self._past))
            )

    def click_again(self):
        """An earlier command under a new id."""
        if self._past:
            self.send(self._rng.choice(self._past)[1])

    def change_device(self):
        if not self._in_flight:
            self._moving_to = f"{self.name}/{int(self.guest.partition('/')[2]) + 1}"
            self._start(self._claim)

    def send(self, command):
        self._ids += 1
        self._send(str(self._ids), command)

    def _send(self, command_id, command):
        if not self._moving_to:
            self._past.append((command_id, command))
            self._start(self._deliver, self.table, command_id, command)

    def _start(self, errand, *args):
        def ended(task):
            self._in_flight -= 1
            error = None if task.cancelled() else task.exception()
            self._audit.expect(error is None, "stuck", repr(error))

        server = self._rng.choice(self._world.servers)
        self._in_flight += 1
        server.spawn(errand(server.room, *args)).add_done_callback(ended)

    async def _deliver(self, room, log, command_id, command):
        sent, counts = (log, self.guest, command_id, command), self._world.counts
        if self._rng.random() < 0.05:
            counts["late command"] += 1
            await asyncio.sleep(self._rng.uniform(0, 15))
        done_before = self._audit.sent(*sent)
        try:
            await self._hand_in(room, log, command_id, command)
        except HolecardError as error:
            counts[f"refused: {error.code}"] += 1
            for_good = isinstance(error, IllegalAction | InvalidInput)
            self._audit.expect(
                not (for_good and done_before), "twice", "a repeat taken for new", sent
            )
        else:
            counts["acknowledged again" if done_before else "acknowledged"] += 1
            self._audit.acknowledged(*sent)

    async def _hand_in(self, room, table, command_id, command):
        await room.command(await room.table(table), self.guest, command_id, command)

    async def _claim(self, room):
        with suppress(HolecardError):
            await self._transfer(room)

    async def _transfer(self, room):
        transfer = commands.Transfer(f"{self.name}/0", self._moving_to)
        live = await room.table(self.table)
        await live.submit(None, transfer, request_key("link", self._moving_to))
        self._audit.acknowledged(self.table, None, self._moving_to, transfer)
        self.guest, self._moving_to = self._moving_to, None
        self._past.clear()
        self.connect()
