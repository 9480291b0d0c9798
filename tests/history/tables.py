"""Real tables played at random, as something to export."""

import random
from types import SimpleNamespace

from holecard.history.exports import FORMATS
from holecard.table import commands
from holecard.table.accounts import accounts_in
from tests.holdem.play import random_move
from tests.table.evening import Evening

FORGED_FLOP = "*** FLOP *** [As Ks Qs]"
HOSTILE = [
    *("<b>x</b>", "=1+1", "[red]x", "A: raises 5", "folds", "Dealt to ann", "Hand #1"),
    *(FORGED_FLOP, "x collected 5", 'o\'neil "\\"', "민수", "प्रिया 🂡", "Phil Ivey"),
]
JANUARY = 1_768_507_445  # 2026-01-15 20:04:05 UTC


class Books(Evening):
    """An evening that can be exported."""

    table_id = "the-invitation"

    def __init__(self, *args, **changes):
        super().__init__(*args, **changes)
        self.now = JANUARY

    def do(self, guest, command):
        self.changes.append(self.table.apply(guest, command, self.now, self.mint))

    def source(self):
        return SimpleNamespace(
            table_id=self.table_id,
            tournament=self.table.tournament,
            setup=self.table.setup,
            revealed=self.table.revealed,
            deals=lambda: ((100 + record.number, record) for record in self.records()),
            ledger=lambda: iter(self.ledger),
            accounts=lambda: accounts_in(self.ledger, self.table.merged, self.table.places),
            shuffles=lambda: (one for change in self.changes for one in change.shuffles),
        )

    def export(self, name, player=None, everything=False):
        return "".join(FORMATS[name].write(self.source(), player, everything=everything))

    def records(self):
        return list({deal.number: deal for c in self.changes for deal in c.deals}.values())

    def play(self, moves):
        """Moves for whoever is to act, such as "call raise_to:30"."""
        for move in moves.split():
            kind, _, amount = move.partition(":")
            self.move(self.to_act(), kind, int(amount) if amount else None)
        return self


def cash_game(seed, hands, players, chip=1, **changes):
    """People with hostile names and uneven stacks come and go, go broke, and sometimes show."""
    rng = random.Random(seed)
    names = ["ann", *rng.sample(HOSTILE, players - 1)]
    limits = {"min_bet": 1, "min_buy_in": 2 * chip, "stack": 400 * chip, "seat_hold": 0}
    limits["max_buy_in"] = limits["stack"]
    books = Books("holdem", "cash", players="", **limits | changes)
    for name, seat in zip(names, rng.sample(range(9), players), strict=True):
        books.sit(name, seat=seat, amount=rng.randint(40 * chip, 400 * chip))
    books.move("ann", "deal")
    for hand in range(hands):
        if hand:
            _between_hands(rng, books, names, chip)
            books.wait()
        while guest := books.to_act():
            legal = books.view(guest).legal
            tight = legal[0].type == "fold" and rng.random() < 0.4
            books.move(guest, *(("fold",) if tight else random_move(rng, legal)))
    return books


def _between_hands(rng, books, names, chip):
    for name in names:
        view = books.view(name)
        if "show" in view.can and rng.random() < 0.1:
            books.do(name, commands.Show())
        for command in (commands.Rabbit(), commands.Straddle()):
            if command.type in view.can and rng.random() < 0.2:
                books.do(name, command)
        if view.legal:
            books.move(name, "rebuy", rng.randint(2 * chip, 400 * chip))
        elif view.seats[view.you].sitting_out:
            if rng.random() < 0.4:
                books.do(name, commands.SitIn())
        elif name not in names[:2] and rng.random() < 0.1:
            books.do(name, commands.SitOut())


def blackjack_game(seed, rounds, names=("ann", "=1+1", "민수"), **changes):
    rng = random.Random(seed)
    books = Books("blackjack", "casino", players="", **changes)
    for name in names:
        books.sit(name)
    for _ in range(rounds):
        for name in names:
            books.bet(name, rng.randint(1, 9) * 100)
        while guest := books.to_act():
            kinds = books.legal(guest)
            books.move(guest, "split" if "split" in kinds else rng.choice(kinds))
    return books
