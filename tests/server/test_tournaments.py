"""A tournament's routes, on a real server."""

import re

import pytest

from tests.room import Room, command, eventually
from tests.server.deals import refusal

QUICK = {"seats": 3, "stack": 200, "clock": 0, "deal_delay": 0}


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with Room(tmp_path_factory.mktemp("tournaments")) as room:
        yield room
    assert "_fault" not in room.log


def test_people_and_bots_play_at_ordinary_tables_to_one_winner(room, holecard):
    dee, ada, bo = room.guest(), room.guest(), room.guest()
    made = dee.post("/tournaments", {"rules": {"variant": "omaha"}, "settings": QUICK}).json()
    tournament = made["id"]
    assert made["link"] == f"{room.url}/tournaments/{tournament}"
    ada.tell(tournament, "register", name="Ada")
    lobby = bo.tell(tournament, "register", name="Bo")
    assert (lobby["status"], lobby["table"], lobby["tables"]) == ("registering", None, [])
    dee.tell(tournament, "add_bot", bot="raiser", count=5)
    lobby = dee.tell(tournament, "start")
    assert (lobby["status"], lobby["table"], len(lobby["tables"])) == ("playing", None, 3)

    def play():
        for guest in ada, bo:
            lobby = guest.lobby(tournament)
            assert sum(one["stack"] for one in lobby["players"]) == 1400
            view = lobby["table"] and guest.view(lobby["table"])
            if view and view["legal"]:
                assert len(view["deal"]["hole"]) == 4
                entry = view["legal"][-1]
                guest.do(lobby["table"], entry["type"], turn=view["turn"], amount=entry.get("max"))
        return lobby["status"] == "over" and lobby

    lobby = eventually(play)
    assert [(one["place"] == 1, one["stack"]) for one in lobby["players"]] == (
        [(True, 1400)] + [(False, 0)] * 6
    )
    numbers = set()
    for table in lobby["all_tables"]:
        rows = ada.get(f"/tables/{table['id']}/ledger").json()["players"]
        assert sum(row["net"] for row in rows) == 0
        hands = ada.get(f"/tables/{table['id']}/export/hands.txt").text
        numbers.update(re.findall(r"Tournament #(\d+)", hands))
    assert len(numbers) == 1
    refused = holecard("host-link", table["id"], "--database", room.database)
    assert (refused.stdout, refused.stderr) == ("", "[ERROR] A tournament's table has no host.\n")
    (own,) = ada.get("/tournaments").json()["tournaments"]
    assert (own["id"], own["status"], own["you"]["name"]) == (tournament, "over", "Ada")


def test_a_command_is_done_once_and_a_refusal_names_its_cause(room):
    dee, ada = room.guest(), room.guest()
    tournament = dee.post("/tournaments").json()["id"]
    path, sent = f"/tournaments/{tournament}/commands", command("add_bot", bot="caller")
    assert [dee.post(path, sent).json()["entrants"] for _ in range(2)] == [1, 1]
    assert refusal(dee.post(path, sent | {"count": 2})) == (409, "id_reused")
    assert refusal(ada.post(path, command("start"))) == (403, "not_host")
    assert refusal(room.spectator().post(path, command("start"))) == (401, "no_guest")
    assert refusal(dee.post(path, command("add_bot", bot="nobody"))) == (400, "unknown_bot")
    assert refusal(dee.post(path, command("tick"))) == (400, "unknown_command")
    assert refusal(dee.post("/tournaments", {"plan": {"shares": [1]}})) == (400, "bad_rule")
    assert refusal(dee.get(f"/tables/{tournament}")) == (404, "no_table")
    for wrong in dee.create("holdem"), "nonsense":
        assert refusal(dee.get(f"/tournaments/{wrong}")) == (404, "no_tournament")
    assert dee.get(f"/tournaments/{tournament}", players=0).json()["players"] == []


def test_a_pause_stops_every_table_in_mid_hand(room):
    dee, *people = (room.guest() for _ in range(21))
    tournament = dee.organise(**QUICK | {"seats": 2})
    for number, guest in enumerate(people):
        guest.tell(tournament, "register", name=f"P{number}")
    tables = dee.tell(tournament, "start")["tables"]
    for kind, status in (None, "playing"), ("pause", "paused"), ("resume", "playing"):
        assert not kind or dee.tell(tournament, kind)["status"] == status
        for table in tables:
            assert dee.until(table, lambda view, s=status: view["status"] == s)["deal_number"] == 1


def test_bots_rest_when_nobody_looks_and_a_look_at_one_table_starts_them_all(tmp_path):
    with Room(tmp_path, limits={"idle_seconds": 0.2, "bot_seconds": 0.02}) as room:
        dee = room.guest()
        tournament = dee.organise(**QUICK | {"stack": 10**6, "level_time": 0})
        dee.tell(tournament, "add_bot", bot="caller", count=6)
        first, second = dee.tell(tournament, "start")["tables"]

        def deals():
            return len(dee.get(f"/tables/{second}/deals", limit=100).json()["deals"])

        with dee.socket(first):
            eventually(deals)
        seen = [None]
        eventually(lambda: seen.append(deals()) or len(set(seen[-12:])) == 1)
        with dee.socket(first):
            eventually(lambda: deals() > seen[-1] + 1)
