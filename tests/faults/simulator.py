"""Tables of both games, driven through every kind of trouble and checked after every step.

    python -m tests.faults.simulator --steps 1000000

That is many evenings, each with its own seed. One that fails is repeated exactly with `--seed`.
Every fourth seed, from 1, has two servers on one database. Every third, from 3, plays every
poker game with every option, and every sixth, from 2, blackjack with boxes and side bets.
Every fifth, from 4, plays tournaments of many tables instead, as all do with `--tournaments`.
"""

import argparse
import asyncio
import logging
import random
import tempfile
import time
from collections import Counter
from contextlib import closing, contextmanager, suppress
from itertools import accumulate, cycle

import msgspec

from holecard.errors import HolecardError
from holecard.store.database import Database
from holecard.table.presets import preset
from holecard.tournament.plan import first_plan, first_setup
from tests.faults.audit import Audit, Violation
from tests.faults.books import Books
from tests.faults.entrants import Entrant
from tests.faults.people import Person
from tests.faults.world import Loop, World
from tests.table.evening import EVERYTHING

EVENING = 5000  # steps
_NAMES = ("Ada", "Bo", "Cy")
_FIELD = (*_NAMES, "Di", "Ed")
_QUICK = {"clock": 8, "time_bank": 5, "seat_hold": 60}
_SETUPS = [
    preset("holdem", "cash", _QUICK | {"seats": 6, "deal_delay": 1, "max_buy_in": 3000}),
    preset("blackjack", "casino", _QUICK | {"decks": 1}),
    preset("holdem", "tournament", _QUICK | {"seats": 5, "deal_delay": 1, "level_time": 20}),
    preset("blackjack", "home", _QUICK | {"approval": True}),
    preset("holdem", "duel", _QUICK | {"deal_delay": 0}),
    preset("blackjack", "classic", _QUICK),
]
_RARE_RULES = _QUICK | {"decks": 2, "surrender": "early", "charlie": 5}
_CASINOS = [
    preset("blackjack", "six_five", _RARE_RULES | {"bank": 500_00}),
    preset("blackjack", "european", _RARE_RULES | {"original_bets_only": True, "stack": None}),
    preset("blackjack", "strip", _QUICK | {"surrender": "early_ten", "double_on": "8-11"}),
]
# Short stacks, for many all-ins.
_HOME = _QUICK | EVERYTHING | {"seats": 6, "deal_delay": 1, "stack": 60, "seven_deuce": 15}
_HOME_GAMES = [
    preset("holdem", "cash", _HOME),
    preset("holdem", "short_deck", _HOME | {"dealers_choice": True, "bomb_boards": 1}),
    preset("holdem", "cash", _HOME | {"games": [], "bomb_every": 0}),
    preset("holdem", "tournament", _HOME | {"stack": 300, "level_time": 20}),
]
_SHORT = {"clock": 4, "time_bank": 2, "deal_delay": 1, "stack": 300, "level_time": 40}
_LATE = {"late_levels": 2, "reentries": 1}
_TOURNAMENTS = [
    (_SHORT | {"seats": 4}, _LATE | {"shares": [30, 25, 20, 15, 10]}),
    (_SHORT | {"seats": 3, "deal_delay": 0}, {"shares": [40, 30, 20, 10]}),
    (_SHORT | EVERYTHING | {"seats": 5}, _LATE | {"length": 200}),
    (_SHORT | {"seats": 2}, _LATE),
]


class Evening:
    at_once = 4

    def __init__(self, world, audit, setups):
        self.world, self.audit, self.rng = world, audit, world.rng
        self.tables = {}  # each one's game and people
        self._setups = cycle(setups)
        weights = {
            self.play: 560,
            self.come_back: 130,
            self.fidget: 90,
            self.repeat: 70,
            self.click_again: 30,
            self.host: 30,
            self.drop: 20,
            self.nap: 8,
            self.change_device: 3,
            self.spoil_commit: 8,
            self.lose_database: 2,
            self.lose_notices: 4 if world.shared else 0,
            self.plant_bug: 4,
            self.restart: 3,
        }
        self._events, self._odds = list(weights), list(accumulate(weights.values()))

    async def run(self, steps):
        for _ in range(1 + self.world.shared):
            await self.world.add_server()
        try:
            for step in range(steps):
                await self.step(step)
        finally:
            for server in list(self.world.servers):
                await self.world.kill(server)

    async def step(self, number):
        if len(self.tables) < self.at_once:
            await self.open_table()
        if self.tables:
            (event,) = self.rng.choices(self._events, cum_weights=self._odds)
            self.world.counts[f"step: {event.__name__}"] += 1
            await event(self.rng.choice(list(self.tables)))
        await asyncio.sleep(self.rng.expovariate(15))
        everyone = (person for _, people in self.tables.values() for person in people)
        watchers = [c for person in everyone for c in person.connections if c.is_open]
        try:
            self.audit.check(watchers, self.world.calm_since)
        except Violation as violation:
            violation.add_note(f"at step {number}")
            raise

    async def open_table(self):
        setup = next(self._setups)
        with suppress(HolecardError):
            table = await self.world.servers[0].room.add_table(setup, f"{_NAMES[0]}/0")
            people = [Person(self.world, self.audit, table, name) for name in _NAMES]
            self.tables[table] = setup.game, people
            self.world.counts[f"table: {setup.game}"] += 1

    def someone(self, table, wanted=None):
        people = self.tables[table][1]
        likely = [person for person in people if wanted and person.view and wanted(person.view)]
        return self.rng.choice(likely or people)

    async def play(self, table):
        self.someone(table, lambda view: view.legal).play()

    async def come_back(self, table):
        person = self.someone(table)
        if person.view and self._is_finished(person.view):
            for leaver in self.tables.pop(table)[1]:
                leaver.drop()
        else:
            person.play()

    def _is_finished(self, view):
        shut_out = not view.settings.rebuys and view.you is None and self.rng.random() < 0.1
        return view.status in ("closed", "over") or (shut_out and "sit" not in view.can)

    async def fidget(self, table):
        self.someone(table).fidget()

    async def repeat(self, table):
        self.someone(table).repeat()

    async def click_again(self, table):
        self.someone(table).click_again()

    async def host(self, table):
        self.someone(table, lambda view: view.host).run_the_table(self.tables[table][0])

    async def drop(self, table):
        self.someone(table).drop()

    async def change_device(self, table):
        self.someone(table).change_device()

    async def nap(self, table):
        await asyncio.sleep(self.rng.choice((3, 6, 10, 20, 70)))

    async def spoil_commit(self, table):
        self.rng.choice(self.world.servers).mishap = self.rng.choice(("fails", "lands_but_fails"))

    async def lose_database(self, table):
        self.world.outage_ends = time.time() + self.rng.uniform(0, 12)

    async def lose_notices(self, table):
        self.rng.choice(self.world.servers).cut_off(self.rng.uniform(0, 5))

    async def plant_bug(self, table):
        self.world.bug_is_planted = True

    async def restart(self, table):
        await self.play(table)
        await asyncio.sleep(self.rng.uniform(0, 0.02))
        await self.world.kill(self.rng.choice(self.world.servers))
        await asyncio.sleep(self.rng.choice((0, 1, 30)))
        await self.world.add_server()
        for _, people in self.tables.values():
            for person in people:
                if person.connections and not person.connections[-1].server.up:
                    person.connect()


class TournamentEvening(Evening):
    """Each of `tables` is a tournament, and its host is the director."""

    at_once = 2

    async def open_table(self):
        changes, plan = next(self._setups)
        setup, room = first_setup(changes), self.world.servers[0].room
        with suppress(HolecardError):
            tournament = await room.add_tournament(setup, first_plan(setup, plan), f"{_NAMES[0]}/0")
            people = [Entrant(self.world, self.audit, tournament, name) for name in _FIELD]
            self.tables[tournament] = setup.game, people
            self.audit.tournaments = list(self.tables)
            self.world.counts["tournament"] += 1

    async def come_back(self, tournament):
        person = self.someone(tournament)
        if person.lobby and person.lobby.status == "over":
            for leaver in self.tables.pop(tournament)[1]:
                leaver.drop()
        else:
            person.play()

    async def host(self, tournament):
        self.tables[tournament][1][0].run_the_table("holdem")


def simulate(seed, steps=EVENING, tournaments=False):
    """Counts of all that happened; or a Violation."""
    rng, kind, setups = random.Random(seed), Evening, _setups_for(seed)
    if tournaments or seed % 5 == 4:
        kind, setups = TournamentEvening, _TOURNAMENTS
    with _database() as database, closing(Books(database.file)) as books:
        audit, loop = Audit(books), Loop(rng)
        world = World(rng, database, seed % 4 == 1, audit.committed)
        with (
            _logging_to(audit),
            world.in_charge(loop),
            asyncio.Runner(loop_factory=lambda: loop) as runner,
        ):
            try:
                runner.run(kind(world, audit, setups).run(steps))
            except Violation as violation:
                violation.add_note(f"of seed {seed}")
                raise
    for book in books.values():
        world.counts["deals"] += book.deals
        world.counts += book.hands
        world.counts.update({f"order: {name}": n for name, n in book.orders.items() if name})
        for (guest, command), count in book.entries.items():
            by_bot = guest and guest.startswith("bot:")
            sent = msgspec.json.decode(command)
            kind = "a bot's move" if by_bot else sent.get("kind", sent["type"])
            world.counts[f"log: {kind}"] += count
    return world.counts


def _setups_for(seed):
    if seed % 6 == 2:
        return _CASINOS
    return _HOME_GAMES if seed and seed % 3 == 0 else _SETUPS


@contextmanager
def _database():
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Database(f"{folder}/room.db")) as database,
    ):
        database.prepare()
        # No real process dies here, so there is no need to wait for the disk.
        with database.writing() as connection:
            sqlite = connection.connection.dbapi_connection
        sqlite.execute("PRAGMA synchronous = OFF")
        yield database


@contextmanager
def _logging_to(audit):
    loggers = [logging.getLogger(name) for name in ("holecard", "asyncio")]
    for logger in loggers:
        logger.addHandler(audit)
    try:
        yield
    finally:
        for logger in loggers:
            logger.removeHandler(audit)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=EVENING)
    parser.add_argument("--seed", type=int, default=0, help="the first evening's")
    parser.add_argument("--tournaments", action="store_true")
    options, counts = parser.parse_args(), Counter()
    for seed, done in enumerate(range(0, options.steps, EVENING), options.seed):
        steps = min(EVENING, options.steps - done)
        counts += simulate(seed, steps, options.tournaments)
        print(f"seed {seed}: {done + steps:,} steps, {time.process_time():.0f} s", flush=True)
    for name, count in sorted(counts.items()):
        print(f"{count:10,}  {name}")


if __name__ == "__main__":
    main()
