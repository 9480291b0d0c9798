"""What Study tells of uploaded hands, and of a table's."""

import sqlite3
from contextlib import closing

import pytest

from tests.server.deals import in_a_hand, in_a_round, refusal
from tests.server.uploading import (
    ALL_IN,
    BROKEN,
    GIVE_UP,
    RAZZ,
    hand,
    study,
    undated_phh,
    uploaded,
    zipped,
)


@pytest.fixture(scope="module")
def ann(room):
    """Three hands in dollars, given out of order, and one each in euros, chips and a tournament."""
    guest = room.guest()
    others = hand(4, currency="EUR") + hand(5, currency="") + hand(6, currency="", tournament="9")
    files = {"a.txt": hand(40, GIVE_UP) + hand(1), "b.zip": zipped({"in/c.txt": hand(2, ALL_IN)})}
    assert uploaded(guest, files | {"d.txt": others})["hands"] == 6
    return guest


def nets(guest, **query):
    return [one["net"] for one in study(guest, "/study/hands", **query)["hands"]]


def test_the_owner_is_shown_with_the_graph_in_the_order_of_time(ann):
    report = study(ann)
    assert (report["player"], report["owners"], report["money"]) == (None, ["Ann"], "USD")
    assert (report["figures"]["net"], report["figures"]["vpip"]) == (-9.95, 2 / 3)
    assert report["graph"]["hands"] == [0, 1, 2, 3]
    assert report["graph"]["won"] == [0, 0.1, -9.9, -9.95]
    fair = 20 * 42 / 44 - 10
    assert report["graph"]["expected"] == pytest.approx([0, 0.1, 0.1 + fair, 0.05 + fair])
    assert [(one["start"], one["hands"]) for one in report["grid"]] == [("AA", 3)]
    months = [(one["group"], one["figures"]["net"]) for one in report["cuts"]["month"]]
    assert months == [("2026-01", -9.9), ("2026-02", -0.05)]


def test_each_kind_of_money_is_added_up_alone(ann):
    kinds = {one["money"]: one["hands"] for one in study(ann)["moneys"]}
    assert kinds == {"USD": 3, "EUR": 1, "chips": 1, "tournament": 1}
    won = {kind: study(ann, money=kind)["figures"]["net"] for kind in kinds}
    assert won == {"USD": -9.95, "EUR": 0.1, "chips": 10, "tournament": 10}


def test_another_player_can_be_chosen_and_has_only_the_cards_that_were_shown(ann):
    assert study(ann, player="Bo")["figures"]["net"] == 9.95
    hands = study(ann, "/study/hands", player="Bo", sort="oldest")["hands"]
    assert [one["hole"] for one in hands] == [["??", "??"], ["Ks", "Kh"], ["??", "??"]]
    first, second = (
        ann.get(f"/uploads/{one['upload']}/hands/{one['number']}", place=one["place"]).json()
        for one in hands[:2]
    )
    assert (first["id"], first["deal"]["hole"]) == ("1001", None)
    assert (second["id"], second["deal"]["hole"]) == ("1002", ["Ks", "Kh"])


@pytest.mark.parametrize(
    ("query", "wanted"),
    [
        ({}, [-5, -1000, 10]),
        ({"sort": "oldest"}, [10, -1000, -5]),
        ({"sort": "pot"}, [-1000, 10, -5]),
        ({"sort": "won"}, [10, -5, -1000]),
        ({"sort": "lost"}, [-1000, -5, 10]),
        ({"only": "played"}, [-1000, 10]),
        ({"only": "showdown"}, [-1000]),
        ({"only": "all_in"}, [-1000]),
        ({"since": "2026-01-03", "until": "2026-01-31"}, [-1000]),
        ({"start": "AA", "position": "BTN", "stakes": "0.05/0.10 USD"}, [-5, -1000, 10]),
        ({"start": "KK"}, []),
        ({"position": "BB"}, []),
        ({"game": "omaha/pot"}, []),
        ({"stakes": "1/2 USD"}, []),
    ],
)
def test_hands_are_sorted_and_filtered(ann, query, wanted):
    assert nets(ann, **query) == wanted


@pytest.mark.parametrize("query", [{"since": "May"}, {"sort": "size"}, {"page": "-1"}])
def test_a_question_that_makes_no_sense_is_refused_by_name(ann, query):
    response = ann.get("/study/hands", **query)
    assert refusal(response) == (400, "bad_message")
    assert repr(*query) in response.json()["message"]


def test_hands_come_in_pages_and_each_opens_whichever_batch_it_is_in(room):
    guest = room.guest()
    uploaded(guest, {"many.txt": "".join(map(hand, range(205)))})
    pages = [study(guest, "/study/hands", page=page) for page in (0, 10)]
    assert [(len(p["hands"]), p["count"], p["more"]) for p in pages] == [
        (20, 205, True),
        (5, 205, False),
    ]
    newest = pages[0]["hands"][0]
    path = f"/uploads/{newest['upload']}/hands"
    assert guest.get(f"{path}/{newest['number']}").json()["id"] == "1204"
    assert refusal(guest.get(f"{path}/205")) == (404, "no_upload")


def test_what_is_left_out_is_named_to_its_owner_and_not_in_the_log(room):
    guest, good = room.guest(), hand(1)
    files = {"mixed.txt": good + BROKEN + RAZZ + good, "odd.zip": zipped({"diary.txt": "secret"})}
    upload = uploaded(guest, files | {"photo.png": b"\x89PNG\0\0\xff"})
    counts = [upload[name] for name in ("hands", "repeated", "unread", "notes")]
    assert counts == [1, 1, 2, 1]
    [(game, count)] = upload["other_games"].items()
    assert "Razz" in game and count == 1
    broken, diary, photo = guest.get(f"/uploads/{upload['id']}/problems").json()["problems"]
    assert broken["message"].startswith("mixed.txt, hand 77: ")
    assert f"(line {good.count(chr(10)) + 1})" in broken["message"]
    assert "diary.txt" in diary["message"] and "photo.png" in photo["message"]
    assert not any(word in room.log for word in ("secret", "diary", "mixed.txt"))


def test_a_hand_in_two_uploads_counts_once_and_outlives_either(room):
    guest = room.guest()
    first = uploaded(guest, {"a.txt": hand(1) + hand(2), "a.phh": undated_phh()})
    uploaded(guest, {"b.txt": hand(2) + hand(3), "b.phh": undated_phh()})
    report = study(guest)
    assert (sum(one["hands"] for one in report["moneys"]), report["repeated"]) == (4, 2)
    guest.delete(f"/uploads/{first['id']}")
    assert [study(guest)[key] for key in ("money", "repeated")] == ["USD", 0]
    assert nets(guest) == [10, 10]


def test_files_with_no_owner_show_whoever_has_the_most_hands(room):
    guest = room.guest()
    uploaded(guest, {"a.txt": hand(1, hero=None) + hand(2, names=("Cy", "Ann"), hero=None)})
    report = study(guest)
    assert (report["player"], report["owners"], report["ownerless"]) == ("Ann", [], 2)


def test_facts_that_another_version_stored_are_worked_out_again(room):
    guest = room.guest()
    upload = uploaded(guest, {"a.txt": hand(1, ALL_IN)})
    with closing(sqlite3.connect(room.file)) as database, database:
        change = "UPDATE upload_hands SET version = 1, facts = x'00' WHERE upload = ?"
        assert database.execute(change, [upload["id"]]).rowcount == 1
    assert study(guest)["figures"]["net"] == -10


def test_a_table_is_studied_with_only_the_cards_that_one_saw(room):
    table, ada, bo = in_a_hand(room)
    path = f"/tables/{table}/study"
    assert study(ada, path)["money"] is None
    ada.move(table, "raise_to", 30)
    bo.move(table, "fold")
    [own] = study(bo, f"{path}/hands")["hands"]
    assert (own["hole"], own["net"], own["number"], own["upload"]) == (["7c", "2s"], -10, 1, None)
    assert study(bo, path)["players"] == []
    assert refusal(bo.get(path, player="Ada")) == (403, "no_statistics")
    ada.do(table, "configure", settings={"player_stats": True})
    assert study(bo, f"{path}/hands", player="Ada")["hands"][0]["hole"] == ["??", "??"]
    ada.do(table, "show")
    assert study(bo, f"{path}/hands", player="Ada")["hands"][0]["hole"] == ["Ah", "Ad"]


def test_blackjack_is_not_studied(room):
    table, ada, _ = in_a_round(room)
    assert refusal(ada.get(f"/tables/{table}/study")) == (400, "not_poker")


def test_the_seats_statistics_need_the_hosts_leave_and_follow_each_hand(room):
    table, host, _ = in_a_hand(room)
    assert refusal(host.get(f"/tables/{table}/statistics")) == (403, "no_statistics")
    table, ada, bo = in_a_hand(room, player_stats=True, deal_delay=0)
    path = f"/tables/{table}/statistics"
    ada.move(table, "raise_to", 30)
    bo.move(table, "fold")

    def seen():
        seats = study(room.spectator(), path)["seats"]
        return [one and (one["hands"], one["pfr"], one["net"]) for one in seats[:3]]

    assert seen() == [(1, 0, -10), (1, 1, 10), None]
    bo.until(table, lambda view: view["deal_number"] == 2)
    bo.move(table, "raise_to", 30)
    assert seen() == [(1, 0, -10), (1, 1, 10), None]
    ada.move(table, "fold")
    assert seen() == [(2, 0.5, 0), (2, 0.5, 0), None]
    ada.until(table, lambda view: view["deal_number"] == 3)
    bo.do(table, "leave")
    ada.move(table, "fold")
    ada.until(table, lambda view: not view["seats"][0])
    room.guest().do(table, "sit", name="Bo", seat=0)
    assert seen()[0] == (0, None, 0)
