"""Live tables in this process, where a bug can be planted and a clock moved."""

import asyncio
import json
import time
from contextlib import closing

import pytest
from sqlalchemy import text

from holecard.server.faults import Fault
from holecard.server.limits import Limits
from holecard.server.live import LiveTable
from holecard.server.room import Options, Room
from holecard.store.database import Database
from holecard.store.errors import unavailable
from holecard.store.log import latest_seq
from holecard.table import play
from holecard.table.commands import AddBot, Chat, Move, Sit
from holecard.table.presets import preset
from holecard.table.table import Table
from tests.room import PATIENCE


class Watcher:
    def __init__(self, live, guest=None):
        self.guest = guest
        self.views = asyncio.Queue()
        live.watchers.add(self)

    def post(self, text):
        self.views.put_nowait(json.loads(text))

    async def until(self, check):
        while not check(view := await self.views.get()):
            pass
        return view


@pytest.fixture
def run(tmp_path):
    """Runs a scenario in a room. A second run is a restart."""

    async def in_room(scenario, limits):
        room = Room(database, Options(Limits(**limits)))
        async with room.running(), asyncio.timeout(PATIENCE):
            return await scenario(room)

    with closing(Database(str(tmp_path / "room.db"))) as database:
        database.prepare()
        yield lambda scenario, **limits: asyncio.run(in_room(scenario, limits))


async def seated(room, **changes):
    live = await room.table(await room.add_table(preset("holdem", None, changes), "ada"))
    await room.command(live, "bo", "1", Sit("Bo"))
    await room.command(live, "ada", "1", Sit("Ada"))
    return live


async def move(live, guest, kind):
    await live.submit(guest, Move(kind, (await live.view(guest)).turn))


async def dealt(room, **changes):
    live = await seated(room, **changes)
    await move(live, "ada", "deal")
    return live


def test_a_good_move_is_one_transaction_and_is_heard_of_only_once_it_is_committed(run):
    async def scenario(room):
        live = await dealt(room)
        watcher, steps = Watcher(live), []
        with room.store.database.writing() as connection:
            connection.connection.set_trace_callback(
                lambda statement: steps.append((statement.split()[0], watcher.views.qsize()))
            )
        await move(live, "ada", "call")
        # The query only asks, within the commit, whether the line follows the log's last.
        assert steps[1:] == [("BEGIN", 0), ("INSERT", 0), ("SELECT", 0), ("COMMIT", 0)]
        assert watcher.views.qsize() == 1

    run(scenario)


def test_a_bug_in_one_table_voids_its_deal_returns_the_bets_and_harms_no_other(run, monkeypatch):
    async def scenario(room):
        unlucky, other = await dealt(room), await dealt(room)
        watcher = Watcher(unlucky)
        with monkeypatch.context() as patch, pytest.raises(Fault):
            patch.setattr(play, "ask_next", lambda table: 1 / 0)
            await move(unlucky, "ada", "call")
        view = await watcher.until(lambda view: view["deal"]["result"])
        assert view["deal"]["result"]["void"]
        assert [seat["stack"] for seat in view["seats"][:2]] == [1000, 1000]
        await move(other, "ada", "call")
        assert (await other.view(None)).deal.pot == 20

    run(scenario)


def test_an_open_deal_that_no_longer_replays_is_void_and_the_table_deals_on(run):
    async def before(room):
        live = await dealt(room, deal_delay=0)
        await move(live, "ada", "call")
        with room.store.database.writing() as connection:
            connection.execute(text("""UPDATE log SET body = replace(body, '"call"', '"hit"')"""))
        return live.id

    async def after(room):
        live = await room.table(table)
        watcher = Watcher(live)
        view = await watcher.until(lambda view: view["deal_number"] == 2)
        assert sum(seat["stack"] for seat in view["seats"][:2]) + view["deal"]["pot"] == 2000

    table = run(before)
    run(after)


def test_a_machine_that_slept_through_a_clock_starts_it_afresh(run, monkeypatch):
    async def scenario(room):
        live = await dealt(room, clock=600)
        woken = time.time() + 7200
        monkeypatch.setattr(time, "time", lambda: woken)
        view = await live.view("ada")
        assert (view.time_left, view.legal[0].type) == (600, "fold")

    run(scenario)


def test_an_abandoned_table_stops_dealing_and_writing(run):
    async def scenario(room):
        live = await dealt(room, clock=0.05, deal_delay=0, seat_hold=0.05)
        await Watcher(live).until(lambda view: view["seats"][1] is None)
        while await live.look(lambda table: table.due):
            await asyncio.sleep(0.05)
        assert (await live.view(None)).status == "waiting"

    run(scenario)


def test_hosting_passes_on_when_the_host_has_gone_but_not_while_they_are_connected(run):
    async def scenario(room):
        live = await seated(room)
        host, other = Watcher(live, "ada"), Watcher(live, "bo")
        await asyncio.sleep(0.5)
        assert (await live.view("ada")).host
        live.watchers.discard(host)
        view = await other.until(lambda view: view["host"])
        assert [entry["type"] for entry in view["legal"]] == ["deal"]

    run(scenario, host_grace_seconds=0.1)


def test_a_host_keeps_a_table_that_only_spectators_have_come_to(run):
    async def scenario(room):
        live = await room.table(await room.add_table(preset("holdem"), "ada"))
        Watcher(live, "bo")
        await asyncio.sleep(0.5)
        await room.command(live, "ada", "1", Chat("back"))
        assert (await live.view("ada")).seq == 2

    run(scenario, host_grace_seconds=0.1)


def test_a_bot_that_fails_loses_its_turn_and_no_more(run, monkeypatch, caplog):
    async def scenario(room):
        live = await room.table(await room.add_table(preset("holdem"), "ada"))
        await live.submit("ada", Sit("Ada"))
        await live.submit("ada", AddBot("retired"))
        watcher = Watcher(live)
        await move(live, "ada", "deal")
        view = await watcher.until(lambda view: view["deal"]["result"])
        assert view["deal"]["result"]["profits"] == [5, -5]

    run(scenario, bot_seconds=0)
    assert caplog.messages == ["bot_fault"]


def test_another_servers_change_that_is_heard_of_during_a_load_is_not_forgotten(run, monkeypatch):
    async def scenario(room):
        far, read = await seated(room), room.store.read
        near = LiveTable(far.id, far.services)

        async def overtaken(*query):
            monkeypatch.undo()
            saved = await read(*query)
            await far.submit("bo", Chat("late"))
            near.hear_of(far.glimpse.seq)
            return saved

        monkeypatch.setattr(room.store, "read", overtaken)
        watcher = await near.look(lambda table: Watcher(near))
        assert (await watcher.until(lambda view: view["chat"]))["chat"][0]["text"] == "late"

    run(scenario)


def test_a_change_whose_notice_was_missed_is_shown_once_the_database_is_back(run, monkeypatch):
    async def scenario(room):
        far = await seated(room)
        near = LiveTable(far.id, far.services)
        watcher = await near.look(lambda table: Watcher(near))
        await far.submit("bo", Chat("missed"))

        async def away(*query):
            monkeypatch.undo()
            raise unavailable("it is starting up")

        monkeypatch.setattr(room.store, "read", away)
        await near.refresh()
        assert (await watcher.until(lambda view: view["chat"]))["chat"][0]["text"] == "missed"

    run(scenario)


def test_a_bug_met_while_a_tournament_borrows_a_table_leaves_no_copy_ahead_of_the_log(
    run, monkeypatch
):
    apply = Table.apply

    def apply_and_fail(*args):
        apply(*args)
        raise ZeroDivisionError

    async def scenario(room):
        live = await seated(room, level_time=600)
        room.store.up_since = time.time() + 1  # so that it must recover first
        with monkeypatch.context() as patch, pytest.raises(Fault):
            patch.setattr(Table, "apply", apply_and_fail)
            async with live.lent():
                pass
        return (await live.view(None)).seq, await room.store.read(latest_seq, live.id)

    assert run(scenario) == (4, 4)
