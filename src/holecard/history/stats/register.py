"""Every player's totals, in flat memory even where each hand brings new names."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

import msgspec

from holecard.history.stats.cuts import place_of
from holecard.history.stats.facts import HandFacts, PlayerFacts
from holecard.history.stats.totals import Totals

MOST_IN_MEMORY = 20_000  # totals, of about a kilobyte each


class Entry(NamedTuple):
    name: str
    totals: Totals
    groups: dict[str, Totals]


class Register:
    """Totals by name and group. What does not fit in memory waits in a temporary database."""

    def __init__(self) -> None:
        self._held: dict[tuple[str, str], Totals] = {}
        self._shelf: sqlite3.Connection | None = None

    def add(self, hand: HandFacts, player: PlayerFacts, group: str) -> None:
        totals = self._held.get((player.name, group))
        if totals is None:
            if len(self._held) == MOST_IN_MEMORY:
                self._shelve()
            totals = self._held[player.name, group] = Totals()
        totals.add(hand, player)

    def __iter__(self) -> Iterator[Entry]:
        """In the order of their names."""
        for name, rows in groupby(self._rows(), itemgetter(0)):
            entry = Entry(name, Totals(), {})
            for _, group, totals in sorted(rows, key=lambda row: place_of(row[1])):
                entry.totals.merge(totals)
                if group:
                    entry.groups.setdefault(group, Totals()).merge(totals)
            yield entry

    def close(self) -> None:
        if self._shelf:
            self._shelf.close()

    def _rows(self) -> Iterator[tuple[str, str, Totals]]:
        if not self._shelf:
            yield from ((*key, self._held[key]) for key in sorted(self._held))
            return
        self._shelve()
        decode = msgspec.json.Decoder(Totals).decode
        with _disk_errors():
            for name, group, text in self._shelf.execute("SELECT * FROM t ORDER BY 1, 2, rowid"):
                yield name, group, decode(text)

    def _shelve(self) -> None:
        rows = ((*key, msgspec.json.encode(totals)) for key, totals in self._held.items())
        with _disk_errors():
            if not self._shelf:
                # With no name, SQLite makes a file that is gone however the process ends.
                self._shelf = sqlite3.connect("")
                self._shelf.execute("CREATE TABLE t (name, label, totals)")
            self._shelf.executemany("INSERT INTO t VALUES (?, ?, ?)", rows)
        self._held.clear()


@contextmanager
def _disk_errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        raise OSError(f"So many players need room in the temporary folder: {error}.") from None
