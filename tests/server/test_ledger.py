import csv

from tests.server.deals import refusal

ADA_WINS = "As 2c 2d Ad 7d 7h Kh Qc 9s 5d 3h"


def ledger(guest, table, *keys):
    rows = guest.get(f"/tables/{table}/ledger").json()["players"]
    assert sum(row["net"] for row in rows) == 0
    return [tuple(row[key] for key in keys) for row in rows]


def sheet(guest, table):
    text = guest.get(f"/tables/{table}/export/ledger.csv").text.removeprefix("\ufeff")
    return list(csv.DictReader(text.splitlines()))


def play_out(table, guests, choose):
    while guest := next((one for one in guests if choose(one.view(table)["legal"])), None):
        entry = choose(guest.view(table)["legal"])
        guest.move(table, entry["type"], entry.get("max"))


def folding(legal):
    return next((entry for entry in legal if entry["type"] == "fold"), None)


def test_the_hosts_change_is_shown_apart_from_what_was_bought(room):
    table, ada, _ = room.seated("holdem")
    ada.do(table, "adjust_chips", seat=1, amount=3000)
    ada.do(table, "adjust_chips", seat=1, amount=-3226)
    assert ledger(ada, table, "bought", "adjusted", "stack", "net")[1] == (1000, -226, 774, 0)


def test_a_tournaments_rows_have_its_places_whoever_left_with_the_most(room):
    names = ("Ada", "Bo", "Cy")
    table, ada, bo, cy = room.seated("holdem", "tournament", names, ADA_WINS, deal_delay=3600)
    ada.move(table, "deal")
    play_out(table, [ada, bo, cy], folding)
    bo.do(table, "leave")
    cy.do(table, "leave")
    assert ledger(ada, table, "name", "net", "place") == [
        ("Ada", -10, 1),
        ("Bo", 10, 3),
        ("Cy", 0, 2),
    ]
    assert {row["name"]: row["place"] for row in sheet(ada, table)} == {
        "Ada": "1",
        "Bo": "3",
        "Cy": "2",
    }


def test_two_rows_of_one_name_are_told_apart_until_the_host_merges_them(room):
    table, ada, bo = room.seated("holdem", deal_delay=3600)
    ada.move(table, "deal")
    play_out(table, [ada, bo], folding)
    bo.do(table, "leave")
    room.guest().do(table, "sit", name="bo")
    assert ledger(ada, table, "label", "seated") == [("Ada", True), ("Bo", False), ("bo (2)", True)]
    assert [row["name"] for row in sheet(ada, table)] == ["Ada", "Bo", "Bo", "bo (2)"]

    (host,), (first,), (second,) = ledger(ada, table, "id")
    path, both = f"/tables/{table}/ledger/merges", {"row": second, "into": first}
    assert refusal(bo.post(path, both)) == (403, "not_host")
    for wrong in {"row": host, "into": second}, {"row": first, "into": first}, both | {"row": 99}:
        assert refusal(ada.post(path, wrong)) == (409, "bad_merge")
    ada.do(table, "close")
    assert ada.post(path, both).status_code == 200
    assert ledger(ada, table, "label", "bought", "net") == [("Ada", 1000, 5), ("Bo", 2000, -5)]
    assert {row["name"] for row in sheet(ada, table)} == {"Ada", "Bo"}


def test_the_graph_shows_profit_whatever_is_bought(room):
    table, ada, bo = room.seated("holdem", deal_delay=0)
    ada.move(table, "deal")
    bo.do(table, "top_up", amount=500)
    bo.move(table, "fold")
    ada.until(table, lambda view: view["deal_number"] == 2)
    ada.move(table, "fold")
    _, series = ada.get(f"/tables/{table}/ledger").json()["graph"]["series"]
    assert (series["stacks"], series["profits"]) == ([1000, 995, 1500], [0, -5, 0])


def test_a_cash_tables_ledger_says_who_gives_chips_to_whom_and_a_tournaments_does_not(room):
    def squaring(table):
        return room.spectator().get(f"/tables/{table}/ledger").json()["squaring"]

    table, ada, bo = room.seated("holdem", deal_delay=3600)
    assert squaring(table) == {"transfers": [], "fewest": True}
    ada.move(table, "deal")
    play_out(table, [ada, bo], folding)
    ada.do(table, "adjust_chips", seat=1, amount=300)
    (winner,), (loser,) = ledger(ada, table, "id")
    assert squaring(table)["transfers"] == [{"from": loser, "to": winner, "amount": 5}]
    assert squaring(room.seated("holdem", "tournament")[0]) is None
