"""holecard under load: `holecard serve`, and tables of six playing hold'em."""

import asyncio
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path

import httpx
import msgspec
from server_load import SEATS, Socket, serving

from holecard.deal import Option
from holecard.server.live_log import mint
from holecard.store import directory, log, schema
from holecard.store.database import Database
from holecard.table.commands import Move, Sit
from holecard.table.presets import changed, preset
from holecard.table.table import Table

# The clock runs but never runs out, and each hand follows the last at once.
SETUP = preset("holdem", "cash", {"seats": SEATS, "clock": 3600, "deal_delay": 0})
_LIFTED = ("commands_per_second", "requests_per_minute", "sockets_per_address")
_PAGE_PING_SECONDS = 5
_RNG = random.Random(1)
os.environ["HOLECARD_COMPILE_AHEAD"] = "0"  # it would take the load's core


_TURN = re.compile(rb'"turn"[:,](\d+)')
_LEGAL = re.compile(rb'"legal"[:,](\[.*?\])')
_read_options = msgspec.json.Decoder(list[Option]).decode


class Player(Socket):
    """Folds to a bet one time in three, makes the least raise one time in seven, else calls."""

    folds = 1 / 3
    query = "?views=changes"
    setup = SETUP

    def __init__(self, load, table, token):
        super().__init__(load)
        self.path = f"/api/v1/tables/{table}/socket{self.query}"
        self.headers = f"Authorization: Bearer {token}\r\n"
        self._turn = self._coming = self._legal = None
        self._seated = False

    def hear(self, message):
        if message.startswith((b'{"type":"changes"', b'{"type":"view"')):
            self.see(message)
        elif message.startswith(b'{"type":"done","id":"m'):
            self.load.answered(self)
            if self._coming:
                self.load.offer(self)
        elif message.startswith(b'{"type":"refused"'):
            self.load.troubles.append(message.decode())

    def see(self, view):
        if not self._seated:
            self._seated = True
            self.load.seated()
        if b'"turn"' not in view or not (turn := _TURN.search(view)):
            return
        if legal := _LEGAL.search(view):
            self._legal = legal[1]
        if self._legal != b"[]" and int(turn[1]) != self._turn and not self._coming:
            self._turn, self._coming = int(turn[1]), _read_options(self._legal)
            if self.sent_at is None:
                self.load.offer(self)

    def move(self):
        options, self._coming = {option.type: option for option in self._coming}, None
        luck = _RNG.random()
        wishes = ["raise_to"] if luck < 1 / 7 else ["check", "fold"] * (luck > 1 - self.folds)
        kind = next(kind for kind in (*wishes, "check", "call", "rebuy") if kind in options)
        command = {"id": f"m{_RNG.getrandbits(64):x}", "type": kind, "turn": self._turn}
        self.send(msgspec.json.encode(command | {"amount": options[kind].min} | self.extras()))

    def extras(self):
        return {}


class OldPlayer(Player):
    """Takes whole views."""

    query = ""


class Page(Player):
    """Also does what the page does unasked: it adds entropy to each shuffle, and pings if quiet."""

    setup = changed(SETUP, {"deal_delay": 2})  # with less, a page's entropy waits for no move
    _owes = False
    _heard_at = None

    def hear(self, message):
        if self._heard_at is None:
            asyncio.get_running_loop().call_later(_PAGE_PING_SECONDS, self._ping)
        self._heard_at = time.monotonic()
        super().hear(message)

    def _ping(self):
        """A new timer for each message would cost this process more than all the rest."""
        if self.transport.is_closing():
            return
        if (left := self._heard_at + _PAGE_PING_SECONDS - time.monotonic()) < 0.01:
            self.send(b'{"type":"ping"}')
            left = _PAGE_PING_SECONDS
        asyncio.get_running_loop().call_later(left, self._ping)

    def see(self, view):
        if view.startswith(b'{"type":"view"'):
            self._owes = b'"entropy":null' in view
            if self._owes and b'"status":"playing"' not in view:
                value = self.extras()["entropy"]
                self.send(
                    msgspec.json.encode({"id": f"e{value}", "type": "entropy", "value": value})
                )
        super().see(view)

    def extras(self):
        owed, self._owes = self._owes, False
        return {"entropy": f"{_RNG.getrandbits(128):032x}"} if owed else {}


@contextmanager
def scratch_database(url=None):
    """By default in the working directory: the temporary one may be memory, where fsync is free."""
    with (
        tempfile.TemporaryDirectory(prefix=".room-", dir=Path.cwd()) as folder,
        closing(Database(url or f"{folder}/room.db")) as database,
    ):
        database.prepare()
        with database.reading() as connection:
            if connection.execute(schema.guests.select().limit(1)).first():
                raise SystemExit("[ERROR] That database holds a room. Give an empty one.")
        yield database


@contextmanager
def http_room(*flags):
    """`holecard serve`, and a client of it that has a guest's token."""
    command = [sys.executable, "-m", "holecard", "serve", "--port=0", *flags]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, text=True, **pipes) as server:
        try:
            address = next(line for line in server.stdout if "is open" in line).split()[-1]
            with httpx.Client(base_url=f"{address}/api/v1", timeout=60, trust_env=False) as http:
                http.headers["authorization"] = f"Bearer {http.post('/guests').json()['token']}"
                yield http
        finally:
            server.terminate()


class Opening:
    """A table in its first hand, written straight into the database."""

    def __init__(self, connection, setup=SETUP):
        self._connection = connection
        self.id = directory.new_table_id()
        self.tokens = [directory.add_guest(connection, time.time()) for _ in range(SEATS)]
        self.guests = [directory.digest(token) for token in self.tokens]
        self.table, opened = Table.open(setup, self.guests[0], time.time(), mint)
        log.append(connection, [log.Append(self.id, opened)])
        for number, guest in enumerate(self.guests, 1):
            self.apply(guest, Sit(f"Player {number}"))
        self.move(self.guests[0], "deal")

    def apply(self, guest, command):
        change = self.table.apply(guest, command, time.time(), mint)
        log.append(self._connection, [log.Append(self.id, change, os.urandom(16))])

    def move(self, guest, kind):
        self.apply(guest, Move(kind, self.table.view(guest, time.time()).turn))


@asynccontextmanager
async def room(tables, player=Player, url=None):
    """A Load, and its sockets, which are yet to connect."""
    with scratch_database(url) as database:
        with database.writing() as connection:
            openings = (Opening(connection, player.setup) for _ in range(tables))
            seats = [(table.id, token) for table in openings for token in table.tokens]
        database.close()
        command = [sys.executable, "-m", "holecard", "serve", "--port=0"]
        command += [f"--database={url or database.file}"]
        command += [f"--limit={name}=1e9" for name in _LIFTED]
        async with serving(command, stderr=subprocess.DEVNULL) as load:
            load.database = database
            yield load, [player(load, *seat) for seat in seats]
