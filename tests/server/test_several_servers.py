"""Two real servers on one PostgreSQL, with one table's players split between them."""

import json
import time
from contextlib import contextmanager

import psycopg
import pytest

from tests.room import Room, command, eventually
from tests.server.deals import heads_up, in_a_hand, legal, refusal, stacks

HOUR = 3600


@contextmanager
def pair(postgres, folder, grace):
    shared = {"database": postgres.new_database(), "limits": {"host_grace_seconds": grace}}
    with Room(folder, **shared) as one, Room(folder, **shared) as two:
        yield one, two
    assert "_fault" not in one.log + two.log


@pytest.fixture(scope="module")
def servers(postgres, tmp_path_factory):
    with pair(postgres, tmp_path_factory.mktemp("servers"), HOUR) as both:
        yield both


def acts(view):
    return [event["action"] for event in view["deal"]["events"] if event["type"] == "acted"]


def test_a_second_server_finds_the_same_clock_and_shows_each_move(servers):
    one, two = servers
    table, ada, bo = in_a_hand(one, clock=HOUR)
    first = ada.view(table)
    with bo.at(two).socket(table) as far:
        assert far.view["seq"] == first["seq"]
        assert far.view["time_left"] < first["time_left"]
        sent = {"id": "once", "turn": first["turn"], "amount": 30}
        ada.do(table, "raise_to", **sent)
        assert {"type": "call", "cost": 20} in far.until(legal)["legal"]
        assert stacks(ada.at(two).do(table, "raise_to", **sent)) == [970, 990]
        far.move("call")
    assert ada.view(table)["deal"]["board"] == ["Kc", "9d", "4h"]


def test_commands_that_race_are_each_done_once_and_in_one_order(servers):
    one, two = servers
    table, ada, bo = heads_up(one)
    with ada.socket(table) as a, ada.at(two).socket(table) as copy, bo.at(two).socket(table) as b:
        for _ in range(15):
            twice = json.dumps(command("top_up", amount=1))
            for socket, text in (a, twice), (copy, twice), (b, twice):
                socket.link.send(text)
        assert {socket.answer()["type"] for socket in (a, copy, b) * 15} == {"done"}
        for socket in a, copy, b:
            socket.until(lambda view: stacks(view) == [1015, 1015])
    assert stacks(ada.view(table)) == stacks(ada.at(two).view(table)) == [1015, 1015]


def test_timers_and_bots_fire_once(servers):
    one, two = servers
    table, ada = one.seated("holdem", names=["Ada"], clock=0, deal_delay=0.1)
    ada.do(table, "add_bot", bot="caller")
    with ada.socket(table) as near, one.spectator().at(two).socket(table) as far:
        seq = near.view["seq"]
        near.move("deal")
        for _ in range(3):
            near.until(legal)
            assert near.move("fold" if "fold" in legal(near.view) else "check")["type"] == "done"
        last = near.until(legal)
        assert (
            far.until(lambda view: view["seq"] >= last["seq"])["deal"]["pot"] == last["deal"]["pot"]
        )
    past = [ada.get(f"/tables/{table}/deals/{n}").json() for n in range(1, last["deal_number"])]
    # One line of the log for each deal begun and for each move, and no other.
    assert last["seq"] - seq == sum(1 + len(acts(hand)) for hand in [*past, last])


def test_a_host_on_another_server_has_not_gone_until_they_leave_it(postgres, tmp_path):
    with pair(postgres, tmp_path, grace=0.5) as (one, two):
        ada, bo, cy = (one.guest() for _ in range(3))
        table = ada.create("holdem")
        with bo.at(two).socket(table) as far, cy.socket(table) as near:
            with ada.socket(table):
                far.send("sit", name="Bo")
                near.send("sit", name="Cy")
                time.sleep(3)
                before = bo.at(two).view(table)
                assert not before["host"]
            # Both servers miss the host, and hosting passes once.
            far.until(lambda view: view["host"])
            time.sleep(1)
            assert bo.view(table)["seq"] == before["seq"] + 1


def test_when_a_server_is_killed_its_players_carry_on_through_another(servers):
    one, two = servers
    table, ada, bo = in_a_hand(one, clock=HOUR)
    before = ada.move(table, "raise_to", 30)
    one.kill()
    with bo.at(two).socket(table) as moved:
        assert moved.view["seq"] == before["seq"]
        assert moved.move("call")["type"] == "done"
    # The room never stopped, so the server that comes back leaves the clock alone.
    one.start()
    assert ada.view(table)["seq"] == before["seq"] + 1


def test_servers_refuse_moves_while_postgresql_is_down_and_recover_by_themselves(servers, postgres):
    one, two = servers
    table, ada, bo = in_a_hand(one, clock=HOUR)
    move = {"id": "call", "turn": ada.view(table)["turn"]}
    with ada.socket(table), bo.at(two).socket(table) as far:
        postgres.stop()
        try:
            assert refusal(ada.send(table, "call", **move)) == (503, "unavailable")
        finally:
            postgres.start()
        eventually(lambda: ada.send(table, "call", **move).status_code == 200)
        assert acts(far.until(legal)) == ["call"]


@contextmanager
def locked(url):
    with psycopg.connect(url) as other:
        other.execute("LOCK TABLE log IN EXCLUSIVE MODE")
        yield


@contextmanager
def full(url):
    """Every write to the log fails with the error of a full disk."""
    with psycopg.connect(url, autocommit=True) as other:
        other.execute(
            "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql"
            " AS 'BEGIN RAISE disk_full; END'"
        )
        other.execute("CREATE TRIGGER no_room BEFORE INSERT ON log EXECUTE FUNCTION no_room()")
        yield
        other.execute("DROP FUNCTION no_room CASCADE")


@pytest.mark.parametrize("trouble", [full, locked])
def test_a_postgresql_in_trouble_refuses_moves_and_play_goes_on_when_it_is_back(servers, trouble):
    one, two = servers
    table, ada, bo = in_a_hand(one, clock=HOUR)
    move = {"id": "call", "turn": ada.view(table)["turn"]}
    with bo.at(two).socket(table) as far:
        with trouble(one.database):
            assert refusal(ada.send(table, "call", **move)) == (503, "unavailable")
            assert acts(bo.at(two).view(table)) == []
        assert acts(ada.do(table, "call", **move)) == ["call"]
        assert acts(far.until(legal)) == ["call"]
