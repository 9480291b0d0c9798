"""What the database really holds, followed row by row with SQL of the simulator's own."""

import sqlite3
import time
from bisect import bisect_right
from collections import Counter, defaultdict
from operator import itemgetter

import msgspec

from holecard.store.packing import unpack
from holecard.table import commands
from holecard.table.records import HOUSE, VERSION, Entry, ShuffleRecord
from holecard.table.shuffle import shuffled_packs
from holecard.table.stored import read_deal
from holecard.tournament import records as tournament

# The log keeps no order of arrival, and drops its old lines.
_EVERY_LINE = """
CREATE TABLE lines (table_id, body);
CREATE TRIGGER copied AFTER INSERT ON log
BEGIN INSERT INTO lines VALUES (new.table_id, new.body); END;
"""


class Series:
    """A value that changes at rising numbers."""

    def __init__(self, first=0):
        self._points = [(0, first)]

    def at(self, number):
        return self._points[bisect_right(self._points, number, key=itemgetter(0)) - 1][1]

    def set(self, number, value):
        self._points.append((number, value))

    def add(self, number, amount):
        self.set(number, self._points[-1][1] + amount)


class Book:
    """One log's. A guest's id is their name, a slash, and the number of their device."""

    def __init__(self):
        self.times = [0.0]  # when each seq was committed
        self.entries = Counter()  # by `key`
        self.bought, self.banked = Series(), Series()  # by seq: the players' and the house's
        self.won = Series()  # by deal: all the players' profits
        self.devices = defaultdict(Series)  # by name, then seq
        self.deals = 0
        self.entropy = set()  # the seqs that are news to one player alone
        self.shows = set()  # a deal's number, and who chose to show
        self.rabbits = set()  # the numbers of the deals whose last cards were asked for
        self.hands = Counter()  # by game, and by what was special
        self.orders = Counter()  # a tournament's to this table, by what they did
        self.secrets = []
        self._shuffles = {}

    @property
    def seq(self):
        return len(self.times) - 1

    def pack(self, number):
        """A hand's whole pack, in the order of the deal."""
        if isinstance(record := self._shuffles[number], ShuffleRecord):
            self._shuffles[number] = [*map(str, shuffled_packs(record.secret, record.entropy, 1))]
        return self._shuffles[number]

    def add_entry(self, entry):
        self.times.append(time.time())
        self.entries[key(entry.guest, entry.command)] += 1
        self.secrets += getattr(entry, "secrets", ())
        if isinstance(entry.command, commands.Show):
            self.shows.add((self.deals, entry.guest.partition("/")[0]))
        elif isinstance(entry.command, commands.Entropy):
            self.entropy.add(entry.seq)
        elif isinstance(entry.command, commands.Rabbit):
            self.rabbits.add(self.deals)
        elif isinstance(entry.command, commands.Transfer):
            self._note_device(entry.seq, entry.command.guest)
        elif isinstance(entry.command, commands.Direct):
            self._note_order(entry.seq, entry.command)

    def _note_order(self, seq, order):
        for arrival in order.arrivals:
            self.orders["balanced" if arrival.lot is None else "drawn"] += 1
            if not arrival.who.bot:
                self._note_device(seq, arrival.who.guest)
        news = order.bulletin
        special = {"broken": order.close, "won": order.places, "bubble": news.hand_for_hand}
        self.orders.update(
            name for name, found in (special | {news.waiting: True}).items() if found
        )

    def _note_device(self, seq, guest):
        name, _, device = guest.partition("/")
        self.devices[name].set(seq, int(device))

    def add_hand(self, view):
        special = {
            "bomb pot": view.bomb_pot and not view.second_board,
            "two boards": view.bomb_pot and view.second_board,
            "run twice": not view.bomb_pot and view.second_board,
            "straddle": any(getattr(event, "kind", "") == "straddle" for event in view.events),
            "bounty": view.result.bounties,
            view.variant: True,
            f"{view.limit} limit": True,
        }
        self.hands.update(f"hand: {name}" for name, found in special.items() if found)

    def add_shuffle(self, record):
        self._shuffles[record.number] = record


def key(guest, command):
    return guest, msgspec.json.encode(command)


class Books(defaultdict):
    def __init__(self, file):
        super().__init__(Book)
        self._sqlite = sqlite3.connect(file)
        self._read_to = Counter()
        self._sqlite.executescript(_EVERY_LINE)

    def close(self):
        self._sqlite.close()

    def query(self, statement):
        return self._sqlite.execute(statement).fetchall()

    def catch_up(self):
        """The log's new entries, each with its table's id."""
        lines = list(self._new("lines", "body"))
        tournaments = {row[0] for row in self.query("SELECT id FROM tournaments")} if lines else ()
        entries = [
            (log, _decode(body, tournament.Entry if log in tournaments else Entry))
            for log, body in lines
        ]
        for table, entry in entries:
            self[table].add_entry(entry)
        for table, seq, player, amount in self._new("ledger", "seq, player, amount"):
            (self[table].banked if player == HOUSE else self[table].bought).add(seq, amount)
        for table, packed in self._new("deals", "packed"):
            deal = read_deal(VERSION, unpack(packed), 0)
            self[table].deals = deal.number
            if deal.game == "holdem":
                self[table].add_hand(deal.view())
            self[table].won.add(deal.number, sum(p.after - p.before for p in deal.players))
        for table, packed in self._new("shuffles", "packed"):
            self[table].add_shuffle(_decode(unpack(packed), ShuffleRecord))
        return entries

    def _new(self, name, columns):
        query = f"SELECT rowid, table_id, {columns} FROM {name} WHERE rowid > ? ORDER BY rowid"
        for row in self._sqlite.execute(query, (self._read_to[name],)).fetchall():
            self._read_to[name] = row[0]
            yield row[1:]


def _decode(body, kind):
    return msgspec.json.decode(body, type=kind)
