"""kill -9 in the middle of tournaments: python -m tests.faults.kills --tournaments [--postgres]

People and bots play one after another to a winner. Meanwhile the database is read as often as it
can be, and at each such moment every player must have one seat or place, and the chips add up.
"""

import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx

from holecard.store.database import Database
from holecard.store.directory import digest
from holecard.store.log import mark_of, request_key
from holecard.store.receipts import key_of
from holecard.wire.commands import read_command, read_tournament_command
from tests.faults.seats import faults_in
from tests.room import PATIENCE, command, eventually

_SETTINGS = {"seats": 4, "stack": 600, "clock": 0, "deal_delay": 0, "level_time": 2}
_PLAN = {"late_levels": 2, "reentries": 1}
_NAMES, _BOTS = ("Ada", "Bo", "Cy"), 21


class Entrant:
    """Asks any of the servers, and sends an unanswered command again under the same id."""

    def __init__(self, rooms, name):
        self.name, self.token = name, rooms[0].guest().token
        self.done, self.counts = [], Counter()
        self._urls, self._rng = [room.url for room in rooms], random.Random(name)
        headers = {"authorization": f"Bearer {self.token}"}
        self.http = httpx.Client(headers=headers, timeout=PATIENCE, trust_env=False)

    def ask(self, path, body=None):
        """The answer, or None for a refusal."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            url = f"{self._rng.choice(self._urls)}/api/v1{path}"
            with suppress(httpx.TransportError):
                answer = self.http.request("GET" if body is None else "POST", url, json=body)
                assert answer.status_code in (200, 409, 503), answer.text
                if answer.status_code != 503:
                    return answer.json() if answer.is_success else None
            self.counts["asked again"] += 1
            time.sleep(0.1)
        raise AssertionError("no server came back")

    def send(self, path, kind, **fields):
        sent = command(kind, **fields)
        if self.ask(f"{path}/commands", sent):
            self.done.append((path, sent))

    def play(self, tournament):
        """Until it is over; gives the last lobby."""
        seq, seen_at = 0, time.monotonic()
        while (lobby := self.ask(tournament))["status"] != "over":
            assert lobby["seq"] >= seq, "a change that had been shown was lost"
            seen_at = time.monotonic() if lobby["seq"] > seq else seen_at
            assert time.monotonic() < seen_at + PATIENCE, "play is stuck"
            seq = lobby["seq"]
            if "register" in lobby["can"]:
                self.send(tournament, "register", name=self.name)
            elif not (lobby["table"] and self._move(f"/tables/{lobby['table']}")):
                time.sleep(0.03)
        return lobby

    def _move(self, table):
        view = self.ask(table)
        if view["legal"]:
            entry = self._rng.choice(view["legal"])
            self.send(table, entry["type"], turn=view["turn"], amount=entry.get("min"))
        return view["legal"]


def play_through_kills(rooms, kills):
    """Counts of what happened, once every check has passed."""
    people, counts = [Entrant(rooms, name) for name in _NAMES], Counter()
    enough, playing, rng = threading.Event(), [], random.Random(kills)
    with closing(Database(rooms[0].database)) as database, ThreadPoolExecutor(8) as threads:
        run = threads.submit(_play_tournaments, threads, people, playing, enough, counts)
        watch = threads.submit(_watch, database, playing, run, counts)
        try:
            for _ in range(kills):
                _wait_for_moves(counts, (run, watch))
                time.sleep(rng.uniform(0, 0.05))
                rng.choice(rooms).restart()
        finally:
            enough.set()
        run.result(), watch.result()
        _check_log(database, people)
    for person in people:
        person.http.close()
        counts += person.counts + Counter(acknowledged=len(person.done))
    assert not any("_fault" in room.log for room in rooms)
    return counts


def _wait_for_moves(counts, runs):
    """So that the kill comes while players are being moved and put out."""
    target = counts["seats given"] + 2
    eventually(lambda: counts["seats given"] >= target or any(run.done() for run in runs))


def _play_tournaments(threads, people, playing, enough, counts):
    director = people[0]
    while not enough.is_set():
        playing[:] = [director.ask("/tournaments", {"settings": _SETTINGS, "plan": _PLAN})["id"]]
        path = f"/tournaments/{playing[0]}"
        director.send(path, "add_bot", bot="random", count=_BOTS)
        director.send(path, "start")
        lobby, *_ = threads.map(Entrant.play, people, [path] * len(people))
        winner, *rest = lobby["players"]
        assert (winner["place"], winner["stack"]) == (1, lobby["entries"] * _SETTINGS["stack"])
        assert all(one["place"] > 1 for one in rest)
        counts["tournaments"] += 1


def _watch(database, playing, run, counts):
    while not run.done():
        with database.reading() as connection:

            def query(statement, connection=connection):
                return connection.exec_driver_sql(statement).all()

            assert not list(faults_in(query, list(playing)))
            ((counts["seats given"],),) = query("SELECT count(*) FROM ledger WHERE kind = 'buy_in'")
        counts["moments"] += 1
        time.sleep(0.01)


def _check_log(database, people):
    with database.reading() as connection:
        assert not list(faults_in(lambda sql: connection.exec_driver_sql(sql).all()))
        kept = connection.exec_driver_sql("SELECT key, mark FROM receipts").all()
    done = [receipt(path, person.token, sent) for person in people for path, sent in person.done]
    assert sorted(map(tuple, kept)) == sorted(done)


def receipt(path, token, sent):
    """What the database must hold of a command that was acknowledged."""
    read = read_tournament_command if path.startswith("/tournaments") else read_command
    request = request_key(digest(token), sent["id"])
    return key_of(path.rpartition("/")[2], request), mark_of(request, read(sent)[1])
