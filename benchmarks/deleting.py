"""What deleting costs other tables, and the space that it frees: python benchmarks/deleting.py

A SQLite room has two tables of 5,000 deals, played side by side, and 6,000 deals that are years
old. A command at another table is timed meanwhile, beside the same in a quiet room.
"""

import sqlite3
import statistics
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from server_room import http_room, scratch_database

from holecard.server.live_log import mint
from holecard.store import directory, log
from holecard.table.commands import Close, Move, Sit, Tick
from holecard.table.presets import preset
from holecard.table.table import Table

NAMES = ("Ada", "Bo", "Cy")
UNFINISHED = "SELECT count(*) FROM facts WHERE name LIKE 'deleting/%' OR name LIKE 'forgetting/%'"


class Past:
    """A table that is written straight into the database."""

    def __init__(self, connection, now):
        self._connection, self._now, self.id = connection, now, directory.new_table_id()
        self.tokens = [directory.add_guest(connection, now) for _ in NAMES]
        self._guests = [directory.digest(token) for token in self.tokens]
        self._table, opened = Table.open(preset("holdem"), self._guests[0], now, mint)
        log.append(connection, [log.Append(self.id, opened)])
        for guest, name in zip(self._guests, NAMES, strict=True):
            self.apply(guest, Sit(name))
        self.apply(self._guests[0], Move("deal", self._table.view(self._guests[0], now).turn))

    def apply(self, guest, command):
        change = self._table.apply(guest, command, self._now, mint)
        log.append(self._connection, [log.Append(self.id, change)])

    def play_a_deal(self):
        while (seat := self._table.view(None, self._now).deal.to_act) is not None:
            guest = self._guests[seat]
            self.apply(guest, Move("fold", self._table.view(guest, self._now).turn))
        self._now = self._table.due
        self.apply(None, Tick())

    def close(self):
        self.apply(self._guests[0], Close())


def played(connection, tables, deals, now):
    pasts = [Past(connection, now) for _ in range(tables)]
    for _ in range(deals):
        for past in pasts:
            past.play_a_deal()
    for past in pasts:
        past.close()
    return pasts


def megabytes(file):
    return f"{sum(part.stat().st_size for part in file.parent.glob(f'{file.name}*')) / 1e6:.0f} MB"


def delete(http, file, path, token):
    http.delete(path, headers={"authorization": f"Bearer {token}"}).raise_for_status()
    with closing(sqlite3.connect(file)) as sqlite:
        while sqlite.execute(UNFINISHED).fetchone()[0]:
            time.sleep(0.05)


def meanwhile(http, title, work, *args):
    path = f"/tables/{http.post('/tables', json={'game': 'holdem'}).json()['id']}/commands"
    http.post(path, json={"id": "sit", "type": "sit", "name": "Di"})
    began, waits = time.monotonic(), []
    with ThreadPoolExecutor() as threads:
        running = threads.submit(work, *args)
        while not running.done():
            sent, command = time.monotonic(), {"id": uuid.uuid4().hex, "type": "top_up"}
            http.post(path, json=command | {"amount": 1}).raise_for_status()
            waits.append(1000 * (time.monotonic() - sent))
            time.sleep(0.02)
    running.result()
    print(
        f"{title}: {time.monotonic() - began:.1f} s; a command elsewhere takes"
        f" {statistics.median(waits):.0f} ms, and at most {max(waits):.0f} ms"
    )


def main():
    with scratch_database() as database:
        with database.writing() as connection:
            first, second = played(connection, 2, 5000, time.time() - 86_400)
            played(connection, 30, 200, 1000)
        database.close()
        file, flags = database.file, [f"--database={database.file}", "--keep-days=30"]
        print("at first:", megabytes(file))
        with http_room(*flags) as http:
            print("with the old deals expired:", megabytes(file))
            meanwhile(http, "a quiet room", time.sleep, 2)
            meanwhile(http, "forgetting", delete, http, file, "/guests/me", first.tokens[1])
            table = f"/tables/{second.id}"
            meanwhile(http, "deleting", delete, http, file, table, second.tokens[0])
        print("with one table deleted:", megabytes(file))
        with http_room(*flags):
            print("after the next start:", megabytes(file))


if __name__ == "__main__":
    main()
