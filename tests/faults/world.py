"""The simulator's machines: real rooms and stores, on a clock, disk and network that a seed rules.

Only threads, processes and PostgreSQL's notices are stood in for. The rest is the server's code.
"""

import asyncio
import selectors
import time
from collections import Counter
from contextlib import AsyncExitStack, ExitStack, contextmanager
from unittest.mock import patch

from holecard.bots.bot import HouseBot, take
from holecard.server import live
from holecard.server.limits import Limits
from holecard.server.room import Options, Room
from holecard.server.workers import bot_moves
from holecard.store import writer
from holecard.store.errors import unavailable
from holecard.table.table import Table

LIMITS = Limits(idle_seconds=40, host_grace_seconds=20, bot_seconds=0.5)
_EPOCH = 1_800_000_000


class _Skipping(selectors.SelectSelector):
    now = 0.0

    def select(self, timeout=None):
        self.now += timeout
        return []


class Loop(asyncio.SelectorEventLoop):
    """Where another loop would wait, this one moves the clock."""

    def __init__(self, rng):
        self._clock, self._rng = _Skipping(), rng
        super().__init__(self._clock)

    def time(self):
        return self._clock.now

    def lag(self):
        return self._rng.expovariate(100 if self._rng.random() < 0.9 else 5)

    def run_in_executor(self, executor, work, *args):
        async def done_slowly():
            result = work(*args)
            await asyncio.sleep(self.lag())
            return result

        return done_slowly()


class Gambler(HouseBot):
    """Any legal move of either game, mostly for small amounts."""

    def play(self, view):
        entry = self.rng.choice(view.legal)
        return take(entry, (entry.max or 0) * self.rng.random() ** 8)


class _Workers:
    def warm_up(self, *_):
        """A rehearsal happens once in a process, so it would draw on only the first seed."""

    async def run(self, lane, work, *args):
        return work(*args)

    def stop(self):
        bot_moves._bot.cache_clear()


class _Writer(writer.Writer):
    """Commits what has gathered a moment after the first of it, with no thread."""

    def _run(self):
        """`flush` does the thread's work."""

    def submit(self, work):
        if not self._gathered:
            self._loop.call_later(self._loop.lag(), self.flush)
        self._gathered.append((work, future := self._loop.create_future()))
        return future

    def flush(self):
        jobs, self._gathered = self._gathered, []
        if jobs:
            outcomes = self._attempt([work for work, _ in jobs])
            self._database.world.after_commit()
            self._loop.call_later(self._loop.lag(), writer._settle, jobs, outcomes)


class _Peers:
    """Notices arrive late and out of order. A server that is cut off misses them."""

    def __init__(self, server, heard, joined):
        server.peers = self
        self._server, self._heard, self.joined = server, heard, joined

    def start(self):
        self.joined(self._server.world.up_since)

    def stop(self):
        """There is no thread to end."""

    def tell(self, connection, notices):
        self._server.notices += notices

    def deliver(self, notices):
        if self._server.up and self._server.listening:
            self._heard(notices)


class Server:
    """One life of a server's process. It is also the Database that its store sees."""

    def __init__(self, world):
        self.world, self.url = world, self
        self.file = None if world.shared else world.database.file
        self.up = False
        self.listening = True
        self.mishap = None  # what befalls the next commit: "fails" or "lands_but_fails"
        self.notices = []
        self._life = AsyncExitStack()
        self._tasks = {}

    async def start(self):
        self.room = Room(self, Options(LIMITS))
        await self._life.enter_async_context(self.room.running())
        self.up = True

    async def kill(self):
        """A commit that was on its way may still land, but nobody hears of it."""
        for task in self._tasks:
            task.cancel()
        if self.world.rng.random() < 0.5:
            self.room.store._writer.flush()
        self.up = False
        await self._life.aclose()

    def spawn(self, work):
        task = asyncio.create_task(work)
        self._tasks[task] = None
        task.add_done_callback(self._tasks.pop)
        return task

    def cut_off(self, seconds):
        def rejoin():
            self.listening = True
            if self.up:
                self.peers.joined(self.world.up_since)

        self.listening = False
        self.world.note_trouble(seconds)
        asyncio.get_running_loop().call_later(seconds, rejoin)

    @contextmanager
    def reading(self):
        self._expect_reachable()
        with self.world.database.reading() as connection:
            yield connection

    @contextmanager
    def writing(self):
        self._expect_reachable()
        mishap, self.mishap, self.notices = self.mishap, None, []
        with self.world.database.writing() as connection:
            yield connection
            if mishap == "fails":
                self._fail(mishap)
        for other in self.world.servers:
            if other is not self and other.up:
                loop = asyncio.get_running_loop()
                loop.call_later(loop.lag(), other.peers.deliver, self.notices)
        if mishap:
            self._fail(mishap)

    def _expect_reachable(self):
        if not self.up:
            raise unavailable("the server is dead")
        if time.time() < self.world.outage_ends:
            self._fail("outage")

    def _fail(self, reason):
        self.world.counts[f"trouble: {reason}"] += 1
        self.world.note_trouble()
        raise unavailable(reason)


class World:
    """One server on its own database, or two that share one."""

    def __init__(self, rng, database, shared, after_commit):
        self.rng, self.database, self.shared = rng, database, shared
        self.after_commit = after_commit
        self.counts = Counter()
        self.servers = []
        self.up_since = self.outage_ends = self.calm_since = 0
        self.bug_is_planted = False

    def note_trouble(self, seconds=0):
        self.calm_since = max(self.calm_since, time.time() + seconds)

    async def add_server(self):
        if not self.servers:
            self.up_since = time.time()
        self.note_trouble()
        server = Server(self)
        await server.start()
        self.servers.append(server)

    async def kill(self, server):
        await server.kill()
        self.servers.remove(server)

    @contextmanager
    def in_charge(self, loop):
        """Every clock and source of chance that the server uses."""
        rng, apply = self.rng, Table.apply

        def apply_or_fail(table, guest, command, now, mint):
            change = apply(table, guest, command, now, mint)
            if self.bug_is_planted and mint is live.mint:
                self.bug_is_planted = False
                self.note_trouble()
                raise ZeroDivisionError
            return change

        stand_ins = {
            "time.time": lambda: _EPOCH + loop.time(),
            "time.monotonic": loop.time,
            "secrets.token_hex": lambda size: rng.randbytes(size).hex(),
            "holecard.server.limits.monotonic": loop.time,
            "holecard.server.bots.random": rng,
            "holecard.server.workers.bot_moves.make_bot": lambda *_: Gambler(rng),
            "holecard.server.room.Workers": _Workers,
            # By this clock, the solutions of every real server on the machine are days old.
            "holecard.server.solving.solves._clear_leftovers": lambda: None,
            "holecard.store.store.Writer": _Writer,
            "holecard.store.store.Peers": _Peers,
            "holecard.table.table.Table.apply": apply_or_fail,
        }
        with ExitStack() as stack:
            for name, stand_in in stand_ins.items():
                stack.enter_context(patch(name, stand_in))
            yield
