"""A guest is forgotten, and what others keep still adds up."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor

from holecard import history
from holecard.history.proof import check, read_proof
from holecard.store import space
from tests.faults.looking_back import look_back
from tests.faults.test_releases import RELEASES
from tests.room import Guest, Room
from tests.server.deals import in_a_hand, refusal
from tests.server.removal.traces import claim, expect_end, finished_tournament, in_files, traces
from tests.server.uploading import hand, study, uploaded
from tests.tournament_scenes import Field

QUICK = {"clock": 0, "deal_delay": 0}


def forget(guest):
    response = guest.delete("/guests/me")
    assert response.status_code == 200, response.text
    return response


def fold_round(table, guests):
    """To the end of the open hand."""
    number = guests[0].view(table)["deal_number"]
    while (view := guests[0].view(table))["deal_number"] == number and not view["deal"]["result"]:
        next(one for one in guests if one.view(table)["legal"]).move(table, "fold")


def nets(guest, table):
    return [
        (row["label"], row["net"]) for row in guest.get(f"/tables/{table}/ledger").json()["players"]
    ]


def chat(guest, table):
    return [(line["name"], line["text"]) for line in guest.view(table)["chat"]]


def test_one_who_has_left_is_forgotten_while_the_others_play_on(servers, tmp_path):
    one, two = servers
    names = ("Ada", "Bo", "Zebedee")
    table, ada, bo, zed = one.seated("holdem", names=names, reveal_shuffles=True, **QUICK)
    ada.move(table, "deal")
    for _ in range(4):
        fold_round(table, [ada, bo, zed])
        ada.until(table, lambda view: view["status"] == "playing")
    zed.do(table, "chat", text="I live in Quirkton")
    bo.do(table, "chat", text="Good night")
    zed.post(f"/tables/{table}/links")
    refused = zed.delete("/guests/me")
    assert refusal(refused) == (409, "in_play")
    assert f"/t/{table}" in refused.json()["message"]
    zed.do(table, "leave")
    before, seen = nets(ada, table), ada.view(table)
    with bo.at(two).socket(table) as far, zed.at(two).socket(table) as own:
        assert 'holecard=""' in forget(zed).headers["set-cookie"]
        assert {refusal(zed.at(server).get("/guests/me")) for server in servers} == {
            (401, "no_guest")
        }
        expect_end(own)
        far.until(lambda view: view["seq"] > seen["seq"])
        assert "Zebedee" not in far.heard[-1]
    assert ada.view(table)["deal"] == seen["deal"]
    assert nets(ada, table) == [*before[:2], ("Forgotten 1", before[2][1])]
    assert chat(ada, table) == [("Forgotten 1", "…"), ("Bo", "Good night")]
    fold_round(table, [ada, bo.at(two)])
    ada.do(table, "close")
    for secret in "Zebedee", "Quirkton":
        assert traces(one.database, secret) == set()
    assert "links" not in traces(one.database, table)
    past = look_back(table, ada)
    assert sum(net for _, net in nets(ada, table)) == 0
    for name, text in past["exports"].items():
        (tmp_path / name).write_text(text, "utf-8")
    found = check(read_proof(tmp_path / "shuffles.json"))
    assert (found.faults, found.deals >= 5) == ([], True)
    for name in "hands.phhs", "hands.txt":
        assert "Forgotten 1" in past["exports"][name]
        assert len(list(history.read(tmp_path / name))) >= 5


def test_the_last_hand_is_not_written_back_with_the_name_when_cards_are_shown(servers):
    one, two = servers
    table, ada, yan = one.seated("holdem", names=["Ada", "Yannick"], clock=0, deal_delay=3600)
    ada.move(table, "deal")
    fold_round(table, [ada, yan])
    yan.do(table, "leave")
    ada.at(two).view(table)
    forget(yan)
    assert ada.at(two).do(table, "show")["names"] == ["Ada", "Forgotten 1"]
    assert traces(one.database, "Yannick") == set()


def test_namesakes_are_told_apart_and_each_forgotten_guest_has_a_name_of_their_own(servers):
    one, two = servers
    table, host = one.seated("holdem", names=["Forgotten 2"])
    first, second, third = (one.guest() for _ in range(3))
    for guest, text in (first, "one"), (second, "two"), (third, "three"):
        guest.do(table, "sit", name="Sam")
        guest.do(table, "chat", text=text)
        host.do(table, "remove", seat=1)
    with ThreadPoolExecutor() as pool:
        list(pool.map(forget, [first, third.at(two)]))
    labels = [label for label, _ in nets(host, table)]
    assert (labels[::2], sorted(labels[1::2])) == (
        ["Forgotten 2", "Sam"],
        ["Forgotten 1", "Forgotten 3"],
    )
    assert chat(host, table) == [(labels[1], "…"), ("Sam", "two"), (labels[3], "…")]
    assert second.view(table)["notice"]["name"] == "Sam"


def test_a_seat_that_moved_is_forgotten_from_either_device_once_it_is_left(servers):
    one, _ = servers
    for name, forgets_first in ("Wilhelmina", True), ("Xanthippe", False):
        table, ada, laptop = one.seated("blackjack", names=["Ada", name])
        laptop.do(table, "chat", text="From Lapland")
        claim(table, laptop, phone := one.guest())
        phone.do(table, "chat", text="From Phoenicia")
        ties = laptop.get("/guests/me/data").json()["ties"]
        assert ties == [{"kind": "moved_seat", "id": table, "name": name}]
        assert refusal(laptop.delete("/guests/me")) == (409, "in_play")
        phone.do(table, "leave")
        forget(laptop if forgets_first else phone)
        assert not any(traces(one.database, text) for text in (name, "Lapland", "Phoenicia"))
        assert chat(ada, table) == [("Forgotten 1", "…")] * 2


def test_a_request_is_withdrawn_and_a_place_keeps_its_row_of_the_ledger(servers):
    one, _ = servers
    table, ada = one.seated("holdem", names=["Ada"], approval=True)
    (waiting := one.guest()).do(table, "sit", name="Valentina")
    forget(waiting)
    assert ada.view(table)["requests"] == []
    duel, ada, uma = one.seated("holdem", "duel", names=["Ada", "Ulysses"], clock=0)
    ada.move(duel, "deal")
    ada.do(duel, "leave")
    while uma.view(duel)["status"] != "over":
        uma.move(duel, "check")
    forget(uma)
    assert ada.view(duel)["places"] == [
        {"place": 1, "name": "Forgotten 1"},
        {"place": 2, "name": "Ada"},
    ]
    assert [row["place"] for row in ada.get(f"/tables/{duel}/ledger").json()["players"]] == [2, 1]
    assert traces(one.database, "Valentina") | traces(one.database, "Ulysses") == set()


def test_one_who_is_out_of_a_tournament_or_has_withdrawn_is_forgotten_as_it_goes_on(servers):
    one, two = servers
    field = Field(one, names=[f"Tarquin {letter}" for letter in "ABCD"])
    for guest in field.loser, field.director:
        assert refusal(guest.delete("/guests/me")) == (409, "in_play")
    field.bust_one()
    forget(field.loser.at(two))
    field.finish_other_hand()
    field.survivor.until(field.survivor.lobby(field.id)["table"], bool)
    last = field.director.lobby(field.id)["players"][-1]
    assert (last["name"], last["place"]) == ("Forgotten 1", 4)
    assert traces(one.database, field.loser.name) == set()
    waiting, struck = field.director.organise(), one.guest()
    struck.tell(waiting, "register", name="Rosalind")
    field.director.tell(waiting, "remove", name="Rosalind")
    forget(struck)
    assert traces(one.database, "Rosalind") == set()


def test_every_player_of_a_finished_tournament_can_be_forgotten(servers):
    one, two = servers
    tournament, director, *guests = finished_tournament(one, [f"Quentin {n}" for n in "ABCD"])
    before = director.at(two).lobby(tournament)
    for guest in guests:
        forget(guest)
    after = director.at(two).lobby(tournament)["players"]
    assert sorted(one["name"] for one in after) == [f"Forgotten {n}" for n in (1, 2, 3, 4)]
    assert [one | {"name": ""} for one in after] == [
        one | {"name": ""} for one in before["players"]
    ]
    assert traces(one.database, "Quentin") == set()
    for table in before["all_tables"]:
        assert sum(net for _, net in nets(director, table["id"])) == 0


def test_uploads_go_and_study_remembers_no_name(room):
    table, ada, bo = in_a_hand(room, player_stats=True, deal_delay=0)
    for _ in range(2):
        fold_round(table, [ada, bo])
        ada.until(table, lambda view: view["status"] == "playing")
    ada.do(table, "close")
    upload = uploaded(bo, {"mine.txt": hand(1)})["id"]
    assert '"Bo"' in json.dumps(study(ada, f"/tables/{table}/study"))
    forget(bo)
    assert '"Bo"' not in json.dumps(study(ada, f"/tables/{table}/study"))
    assert traces(room.database, upload) == set()


def test_a_name_leaves_the_records_that_the_release_wrote_and_nothing_else_changes(tmp_path):
    past = json.loads((RELEASES / "0.1.0-past.json").read_text("utf-8"))
    shutil.copyfile(RELEASES / "0.1.0-past.db", tmp_path / "room.db")
    with Room(tmp_path) as room:
        guest, watcher = Guest(room, past["token"]), room.spectator()
        tables = [table["id"] for table in past["tables"].values()]
        for tie in guest.get("/guests/me/data").json()["ties"]:
            guest.do(tie["id"], "close")
        before = [json.dumps(look_back(table, watcher)) for table in tables]
        assert in_files(room, '"ann"')
        forget(guest)
        assert room.file.with_name("room.db-wal").stat().st_size == 0
        after = [json.dumps(look_back(table, watcher)) for table in tables]
        assert traces(room.database, '"ann"') == set()
    space.rebuild(room.file)
    assert in_files(room, '"ann"') == []
    assert all("Forgotten 1" in told for told in after)
    assert [told.replace("Forgotten 1", "ann") for told in after] == before
