"""A real server in a process of its own, and guests to play at it.

with Room(tmp_path) as room:
    ada = room.guest()
    table = ada.create("blackjack", "casino", clock=0)
    room.stack(table, "Ts 9h 6d 7c")
    ada.do(table, "sit", name="Ada")
    ada.move(table, "bet", 1000)
"""

import json
import os
import re
import secrets
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx
from websockets.sync.client import connect

ROOT = Path(__file__).parent.parent
PATIENCE = 60
# Many tests share a server and an address, and none wants to wait for a bot.
ROOMY = {
    "guests_per_hour": 10**6,
    "tables_per_hour": 10**6,
    "history_per_minute": 10**6,
    "bot_seconds": 0,
}


def eventually(check, patience=PATIENCE):
    """The first true thing that `check` returns."""
    deadline, pause = time.monotonic() + patience, 0.01
    while not (found := check()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(pause := min(pause * 1.5, 0.2))
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


class Room:
    """`args` go to `holecard serve`. `limits` are laid over ROOMY, unless `roomy` is false."""

    def __init__(
        self,
        folder,
        *args,
        database=None,
        limits=None,
        roomy=True,
        env=None,
        launcher="tests.stacked_room",
    ):
        self.folder = Path(folder)
        self.file = self.folder / "room.db"
        self.database = database or f"sqlite:///{self.file}"
        self.port = 0
        self.process = None
        self._cards = self.folder / "cards"
        self._cards.mkdir(parents=True, exist_ok=True)
        limits = (ROOMY if roomy else {}) | (limits or {})
        self._command = [sys.executable, "-m", launcher, self._cards, "serve", *args]
        self._command += [f"--limit={name}={value}" for name, value in limits.items()]
        # Without cached bytecode, every start costs three times as much.
        self._env = os.environ | {"PYTHONUTF8": "1", "PYTHONDONTWRITEBYTECODE": ""} | (env or {})
        self._out, self._log = (self.folder / f"{secrets.token_hex(4)}.{n}" for n in ("out", "log"))

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def events(self):
        return [json.loads(line)["event"] for line in self.log.splitlines()]

    @property
    def output(self):
        return self._out.read_text("utf-8")

    @property
    def log(self):
        return self._log.read_text("utf-8")

    def start(self):
        """On any free port the first time, and on the same one after that."""
        command = [*self._command, f"--port={self.port}", f"--database={self.database}"]
        with self._out.open("w") as out, self._log.open("a") as log:
            self.process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=out, stderr=log, cwd=ROOT, env=self._env
            )
        eventually(lambda: "Ctrl-C" in self.output or self.process.poll() is not None)
        assert self.process.poll() is None, self.log
        self.port = int(re.search(r"open at \S+:(\d+)", self.output)[1])
        # It speaks plain HTTP, and would load the certificates for nothing.
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False, verify=False)
        self.http.cookies.jar.set_cookie = lambda cookie: None
        return self

    def stop(self):
        """SIGTERM; returns the exit status."""
        self.process.terminate()
        self.http.close()
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.process.kill()

    def kill(self):
        """kill -9."""
        self.process.kill()
        self.process.wait()
        self.http.close()

    def restart(self):
        self.kill()
        return self.start()

    def guest(self, address=None):
        """`address` is where a proxy says that they come from."""
        headers = {"x-forwarded-for": address} if address else {}
        token = accepted(self.http.post("/api/v1/guests", headers=headers))["token"]
        guest = Guest(self, token)
        guest.headers |= headers
        return guest

    def spectator(self):
        """Someone with no token."""
        return Guest(self, None)

    def stack(self, table, cards):
        """Put cards on top of the table's next shuffle. That holds across restarts."""
        (self._cards / self.spectator().view(table)["shuffle"]["next_hash"]).write_text(cards)

    def seated(self, game, preset=None, names=("Ada", "Bo"), cards=None, **changes):
        """A new table's id, then a seated guest for each name. The first is the host."""
        guests = [self.guest() for _ in names]
        table = guests[0].create(game, preset, **changes)
        if cards:
            self.stack(table, cards)
        for guest, name in zip(guests, names, strict=True):
            guest.do(table, "sit", name=name)
        return table, *guests


class Guest:
    def __init__(self, room, token):
        self.room = room
        self.token = token
        self.headers = {"authorization": f"Bearer {token}"} if token else {}

    def at(self, room):
        """The same guest, through another server."""
        return Guest(room, self.token)

    def cookie(self, url=None):
        """For Playwright's `context.add_cookies`."""
        return {"name": "holecard", "value": self.token, "url": url or self.room.url}

    def get(self, path, **params):
        return self.room.http.get(f"/api/v1{path}", params=params or None, headers=self.headers)

    def post(self, path, body=None):
        return self.room.http.post(f"/api/v1{path}", json=body, headers=self.headers)

    def delete(self, path):
        return self.room.http.delete(f"/api/v1{path}", headers=self.headers)

    def organise(self, plan=None, club=None, **changes):
        """A new tournament's id. `changes` are rules and settings, in units."""
        body = {"settings": changes, "plan": plan, "club": club}
        return accepted(self.post("/tournaments", body))["id"]

    def lobby(self, tournament):
        return accepted(self.get(f"/tournaments/{tournament}"))

    def tell(self, tournament, kind, **fields):
        """The lobby after a tournament's command that must be accepted."""
        return accepted(self.post(f"/tournaments/{tournament}/commands", command(kind, **fields)))

    def create(self, game, preset=None, **changes):
        """A new table's id. `changes` are rules and settings, in units."""
        body = {"game": game, "preset": preset, "settings": changes}
        return accepted(self.post("/tables", body))["id"]

    def view(self, table):
        return accepted(self.get(f"/tables/{table}"))

    def until(self, table, check):
        """The first view that passes `check`."""
        return eventually(lambda: check(view := self.view(table)) and view)

    def send(self, table, kind, **fields):
        """The response to a command, whatever it is."""
        return self.post(f"/tables/{table}/commands", command(kind, **fields))

    def do(self, table, kind, **fields):
        """The view after a command that must be accepted."""
        return accepted(self.send(table, kind, **fields))

    def move(self, table, kind, amount=None):
        """The same for an entry of `legal`, with the current turn."""
        return self.do(table, kind, turn=self.view(table)["turn"], amount=amount)

    def socket(self, table, query="", **options):
        url = f"ws://127.0.0.1:{self.room.port}/api/v1/tables/{table}/socket{query}"
        headers = self.headers | options.pop("headers", {})
        link = connect(url, additional_headers=headers, proxy=None, **{"max_queue": None} | options)
        return Socket(link)


class Socket:
    """`view` is the latest view received, and `heard` the text of every message."""

    def __init__(self, link):
        self.link = link.__enter__()
        self.heard = []
        self.view = None
        self.next()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.link.close()

    def next(self):
        self.heard.append(self.link.recv(PATIENCE))
        message = json.loads(self.heard[-1])
        if message["type"] == "view":
            self.view = message
        return message

    def until(self, check):
        """The first view, from the latest on, that passes `check`."""
        while not check(self.view):
            self.next()
        return self.view

    def answer(self):
        """The next message that is not a view."""
        while (message := self.next())["type"] == "view":
            pass
        return message

    def send(self, kind, **fields):
        """The `done` or `refused` that a command gets."""
        self.link.send(json.dumps(command(kind, **fields)))
        return self.answer()

    def move(self, kind, amount=None):
        return self.send(kind, turn=self.view["turn"], amount=amount)


def command(kind, **fields):
    given = {name: value for name, value in fields.items() if value is not None}
    return {"id": secrets.token_hex(8), "type": kind, **given}


def accepted(response):
    assert response.status_code == 200, response.text
    return response.json()
