"""kill -9 on a real server under load: python -m tests.faults.kills --kills 100

Players go flat out at tables of both games. Each sends an unanswered command again, with the same
id, once the server is back. At the end just the acknowledged commands must have receipts.
"""

import argparse
import json
import random
import sqlite3
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

from websockets.exceptions import WebSocketException

from tests.faults import tournament_kills
from tests.faults.tournament_kills import receipt
from tests.postgres import find_programs, scratch_cluster
from tests.room import PATIENCE, Room, command, eventually

_TABLES = [("holdem", {"deal_delay": 0}), ("blackjack", {})] * 2
_NAMES = ("Ada", "Bo", "Cy")


class Player:
    def __init__(self, guest, table, seed):
        self.guest, self.table = guest, table
        self.done = []
        self.sent_again = 0
        self._rng = random.Random(seed)
        self._unanswered = None
        self.seq = 0

    def run(self, enough):
        heard_at = time.monotonic()
        while self._unanswered or not enough.is_set():
            assert time.monotonic() < heard_at + PATIENCE, "the server did not come back"
            with suppress(OSError, WebSocketException), self.guest.socket(self.table) as socket:
                try:
                    self._play(socket, enough)
                finally:
                    heard_at = time.monotonic()
            time.sleep(0.25)

    def _play(self, socket, enough):
        assert socket.view["seq"] >= self.seq, "a change that had been shown was lost"
        self.sent_again += self._unanswered is not None
        while self._unanswered or not enough.is_set():
            self._unanswered = self._unanswered or self._choose(socket.view)
            socket.link.send(json.dumps(self._unanswered))
            answer = socket.answer()
            assert answer["type"] == "done" or answer["code"] in ("stale", "not_your_turn"), answer
            if answer["type"] == "done":
                self.done.append(self._unanswered)
            self._unanswered, self.seq = None, socket.view["seq"]

    def _choose(self, view):
        """Whoever has no move buys a chip, so that everyone has a command in flight."""
        if not view["legal"]:
            return command("top_up", amount=1)
        entry = self._rng.choice(view["legal"][:2])
        if entry["type"] == "rebuy":
            return command("top_up", amount=1000)
        return command(entry["type"], turn=view["turn"], amount=entry.get("min"))


def play_through_kills(room, kills):
    """The players, once each has had an answer to every command."""
    players, enough, rng = [], threading.Event(), random.Random(kills)
    for game, settings in _TABLES:
        table, *guests = room.seated(game, names=_NAMES, **settings)
        players += [Player(guest, table, rng.random()) for guest in guests]
    with ThreadPoolExecutor(len(players)) as threads:
        runs = [threads.submit(player.run, enough) for player in players]
        try:
            for _ in range(kills):
                _wait_for_play(players, runs)
                time.sleep(rng.uniform(0, 0.2))
                room.restart()
            _wait_for_play(players, runs)
        finally:
            enough.set()
    for run in runs:
        run.result()
    return players


def _wait_for_play(players, runs):
    targets = [len(player.done) + 3 for player in players]
    eventually(
        lambda: all(
            run.done() or len(player.done) >= target
            for player, run, target in zip(players, runs, targets, strict=True)
        )
    )


def check_nothing_lost(room, players):
    with closing(sqlite3.connect(room.file)) as sqlite:
        assert sqlite.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        kept = sqlite.execute("SELECT key, mark FROM receipts").fetchall()
        lines = sqlite.execute("SELECT table_id, max(seq) FROM log GROUP BY table_id").fetchall()
    done = {
        receipt(player.table, player.guest.token, sent)
        for player in players
        for sent in player.done
    }
    assert done <= set(kept)
    assert len(kept) == len(done) + len(players), "only each player's sitting down is not in `done`"
    assert all(
        seq >= player.seq for table, seq in lines for player in players if player.table == table
    )
    for player in players[:: len(_NAMES)]:
        accounts = player.guest.get(f"/tables/{player.table}/ledger").json()["players"]
        assert sum(account["net"] for account in accounts) == 0
    assert set(room.events) <= {"started", "table_opened"}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--tournaments", action="store_true", help="play those instead")
    parser.add_argument("--postgres", action="store_true", help="tournaments, on two servers")
    options = parser.parse_args()
    if options.tournaments or options.postgres:
        _kill_in_tournaments(options.kills, options.postgres)
    else:
        _kill_at_tables(options.kills)


def _kill_in_tournaments(kills, on_postgres):
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        cluster = on_postgres and stack.enter_context(scratch_cluster(find_programs()))
        database = cluster.new_database() if cluster else None
        rooms = [
            stack.enter_context(Room(folder, database=database)) for _ in range(1 + on_postgres)
        ]
        counts = tournament_kills.play_through_kills(rooms, kills)
    print(f"{kills} kills:", ", ".join(f"{count:,} {name}" for name, count in counts.items()))


def _kill_at_tables(kills):
    with tempfile.TemporaryDirectory() as folder, Room(folder) as room:
        players = play_through_kills(room, kills)
        check_nothing_lost(room, players)
    print(
        f"{kills} kills: {sum(len(player.done) for player in players):,} commands acknowledged,"
        f" {sum(player.sent_again for player in players):,} sent again, none lost or done twice"
    )


if __name__ == "__main__":
    main()
