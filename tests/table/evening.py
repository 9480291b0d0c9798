"""A table with its clock and its books, for tests to sit at. A guest's id is their name."""

import itertools

import pytest

from holecard import HolecardError, parse_cards
from holecard.holdem.limit import LIMITS
from holecard.holdem.variant import VARIANTS
from holecard.table import commands
from holecard.table.presets import preset
from holecard.table.table import Table

# Every game and every option that a poker table has.
EVERYTHING = {
    "games": [f"{variant}/{limit}" for variant in VARIANTS for limit in LIMITS],
    "game_hands": 1,
    "run_twice": True,
    "bomb_every": 5,
    "bomb_boards": 2,
    "straddles": True,
    "rabbit": True,
}


class Evening:
    def __init__(self, game, name=None, players="ann", cards="", **changes):
        self.now = 1000.0
        self.mint = map("secret{}".format, itertools.count()).__next__
        self.table, opened = Table.open(preset(game, name, changes), "ann", self.now, self.mint)
        self.changes = [opened]
        self.table.put_on_top(parse_cards(cards))
        for player in players.split():
            self.sit(player)

    def do(self, guest, command):
        self.changes.append(self.table.apply(guest, command, self.now, self.mint))
        assert sum(line.amount for line in self.ledger) == sum(self.table.holdings().values())
        return self.view(guest)

    def refusal(self, guest, command):
        """The code with which a command is refused, having changed nothing."""
        before = self.view(guest)
        with pytest.raises(HolecardError) as refused:
            self.do(guest, command)
        assert self.view(guest) == before
        return refused.value.code

    def sit(self, guest, **how):
        return self.do(guest, commands.Sit(guest, **how))

    def move(self, guest, kind, amount=None):
        return self.do(guest, commands.Move(kind, self.view(guest).turn, amount))

    def bet(self, guest, amount=1000):
        self.move(guest, "bet", amount)
        return self.move(guest, "deal")

    def wait(self):
        """Until the table next has something to do by itself."""
        self.now = max(self.now, self.table.due)
        return self.do(None, commands.Tick())

    def view(self, guest=None):
        return self.table.view(guest, self.now)

    def legal(self, guest):
        return [option.type for option in self.view(guest).legal]

    def to_act(self):
        view = self.view()
        return view.names[view.deal.to_act] if view.status == "playing" else None

    def fold_round(self):
        while guest := self.to_act():
            self.move(guest, "fold")

    def stand_round(self):
        while guest := self.to_act():
            self.move(guest, "stand")

    def stacks(self):
        return {seat.name: seat.stack for seat in self.view().seats if seat}

    @property
    def ledger(self):
        return [line for change in self.changes for line in change.ledger]

    def restored(self):
        saved = next(change.snapshot for change in reversed(self.changes) if change.snapshot)
        deals = [deal for change in self.changes for deal in change.deals]
        return Table.restore(
            saved,
            [change.entry for change in self.changes if change.entry.seq > saved.seq],
            last_deal=deals[-1] if deals else None,
            chat=[line for change in self.changes for line in change.chat],
        )
