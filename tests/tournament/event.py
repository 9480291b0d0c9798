"""A tournament with its tables and its clock, for tests to play. A guest's id is their name."""

import itertools

import pytest
from msgspec.structs import replace

from holecard import HolecardError
from holecard.table.commands import Move, Tick
from holecard.table.records import NOBODY
from holecard.table.table import Table
from holecard.tournament import commands
from holecard.tournament.plan import first_plan, first_setup
from holecard.tournament.tournament import Tournament

DIRECTOR = "dee"
_BOARD = "3c 4d 8h 9s Jd"  # which helps no pair
_PAIRS = ["As Ah", "Ks Kh", "Qs Qh", "Ts Th", "7s 7h", "6s 6h", "5s 5h", "2s 2h", "2c 2d"]


class Event:
    def __init__(self, players=0, plan=None, seed=0, **changes):
        self.now = 1000.0
        self.mint = map(f"{seed}-{{}}".format, itertools.count()).__next__
        self._new_id = map("t{}".format, itertools.count(1)).__next__
        setup = first_setup({"deal_delay": 0, "clock": 0} | changes)
        self.tournament, _ = Tournament.open(
            "id", setup, first_plan(setup, plan or {}), DIRECTOR, self.now
        )
        self.tables, self.changes, self.orders = {}, {}, []
        for number in range(players):
            self.do(f"p{number}", commands.Register(f"p{number}"))

    def start(self):
        self.do(DIRECTOR, commands.Start())
        self.tick()
        return self

    def do(self, guest, command):
        reports = {key: table.report for key, table in self.tables.items() if table.report}
        change, orders = self.tournament.apply(
            guest, command, reports, self.now, self.mint, self._new_id
        )
        for key, order in orders.items():
            if key not in self.tables:
                setup = self.tournament.setup
                self.tables[key], opening = Table.open(setup, NOBODY, self.now, self.mint, "id")
                self.changes[key] = [opening]
            self.at(key, None, order)
            self.orders.append((key, order))
        self.check()
        return change

    def tick(self, seconds=0):
        """Whether anything came of it, once all that is due has been done."""
        self.now += seconds
        return sum(1 for _ in iter(lambda: self.do(None, Tick()), None)) > 0

    def refusal(self, guest, command):
        before = self.lobby(guest)
        with pytest.raises(HolecardError) as refused:
            self.do(guest, command)
        assert self.lobby(guest) == before
        assert not self.tournament._state.touched
        return refused.value.code

    def at(self, table, guest, command):
        self.changes[table].append(self.tables[table].apply(guest, command, self.now, self.mint))

    def check(self):
        """Everyone has one seat or one place, and the chips add up."""
        lobby = self.lobby()
        total = lobby.entries * lobby.settings.stack
        assert sum(one.stack for one in lobby.players) == total
        if lobby.status in ("playing", "paused"):
            seated = [(name, key) for key in self.tables for name in self.names(key)]
            assert sorted(seated) == sorted((p.name, p.table) for p in lobby.players if not p.place)
            assert sum(sum(table.holdings().values()) for table in self.tables.values()) == total

    def lobby(self, guest=None):
        return self.tournament.lobby(guest, self.now)

    def view(self, table, guest=None):
        return self.tables[table].view(guest, self.now)

    def names(self, table):
        return [seat.name for seat in self.view(table).seats if seat]

    def sizes(self):
        return [len(self.names(table)) for table in self.lobby().tables]

    def places(self):
        return {one.name: one.place for one in self.lobby().players if one.place}

    def to_act(self, table):
        view = self.view(table)
        return view.names[view.deal.to_act] if view.status == "playing" else None

    def posted(self, table):
        """Who posted what in the table's latest hand."""
        view = self.view(table)
        return {e.kind: view.names[e.seat] for e in view.deal.events if e.type == "posted"}

    def move(self, table, kind, amount=None):
        guest = self.to_act(table)
        self.at(table, guest, Move(kind, self.view(table, guest).turn, amount))

    def fold_round(self, table):
        while self.to_act(table):
            self.move(table, "fold")

    def showdown(self, table, *names):
        """These players go all-in in the open hand, and the earlier named hold the better cards."""
        self._redeal(table, names)
        while guest := self.to_act(table):
            legal = {option.type: option for option in self.view(table, guest).legal}
            wishes = ("raise_to", "call", "check") if guest in names else ("fold", "check")
            kind = next(kind for kind in wishes if kind in legal)
            self.move(table, kind, legal[kind].max)

    def _redeal(self, table, names):
        """The same hand from a stacked pack. Such a table no longer matches its log."""
        state, view = self.tables[table]._state, self.view(table)
        ranked = [*names, *(name for name in view.names if name not in names)]
        first = view.deal.button + 1
        holes = [_PAIRS[ranked.index(n)].split() for n in view.names[first:] + view.names[:first]]
        cards = [*itertools.chain(*zip(*holes, strict=True)), *_BOARD.split()]
        rest = [card for card in state.open.opening.cards if card not in cards]
        opening = replace(state.open.opening, cards=(*cards, *rest))
        state.open.opening, state.open.deal = opening, state.dealer.begin(opening)

    def restored(self, table):
        changes = self.changes[table]
        saved = next(change.snapshot for change in reversed(changes) if change.snapshot)
        deals = [deal for change in changes for deal in change.deals]
        entries = [change.entry for change in changes if change.entry.seq > saved.seq]
        return Table.restore(saved, entries, last_deal=deals[-1] if deals else None)
