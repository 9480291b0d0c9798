"""What a club's games add up to."""

import csv

from tests.clubbing import STILL, Club
from tests.room import accepted
from tests.server.deals import refusal
from tests.server.removal.traces import claim
from tests.tournament_scenes import to_act


def sheet(club, name, **query):
    text = club.ada.get(f"{club.path}/export/{name}", **query).text.removeprefix("\ufeff")
    return list(csv.DictReader(text.splitlines()))


def test_tables_with_different_decimals_add_up_in_chips_by_season(room):
    club, bo = Club(room), room.guest()
    club.evening(bo)
    club.do("start_season", name="Spring")
    assert club.view()["standings"] == club.view()["tables"] == []
    club.evening(bo, decimals=2, small_blind=25, big_blind=50)
    assert club.view()["decimals"] == 2
    nets = [club.standings("net", season=season)["Bo"] for season in (1, 2, 0)]
    assert nets == [(-500,), (-25,), (-525,)]
    assert [row["net"] for row in sheet(club, "standings.csv", season=0)] == ["5.25", "-5.25"]
    assert refusal(bo.get(club.path, season=3)) == (400, "no_season")


def test_a_moved_seat_counts_for_its_member_and_gives_the_device_no_rights(room):
    club, bo, phone = Club(room), room.guest(), room.guest()
    table = club.evening(bo, close=False)
    claim(table, club.ada, phone)
    assert phone.get(f"/tables/{table}/club").json() == {"name": "Ada", "club": None}
    phone.do(table, "leave")
    assert phone.do(table, "sit", name="Phone")["seats"][0]["name"] == "Ada"
    phone.do(table, "leave")
    club.ada.do(table, "sit", name="Laptop")
    assert club.standings("net", "cash_games") == {"Ada": (5, 1), "Bo": (-5, 1)}
    assert club.names() == ["Ada", "Bo"] and club.view(phone)["you"] is None


def test_a_ledgers_merge_after_closing_moves_the_result(room):
    club, bo, cy = Club(room), room.guest(), room.guest()
    table = club.evening(bo, close=False)
    cy.do(table, "sit", name="Cy")
    club.ada.do(table, "add_bot", bot="caller")
    club.ada.do(table, "close")
    assert club.standings("net") == {"Ada": (5,), "Cy": (0,), "Bo": (-5,)}
    accepted(club.ada.post(f"/tables/{table}/ledger/merges", {"row": 2, "into": 3}))
    assert club.standings("net") == {"Ada": (5,), "Cy": (-5,)}


def test_a_freeze_out_gives_points_and_no_chips_and_only_once_it_is_won(room):
    club, bo = Club(room), room.guest()
    club.freeze_out(bo)
    unfinished = club.evening(bo, preset="tournament")
    keys = "net", "cash_games", "points", "tournaments", "wins"
    assert club.standings(*keys) == {"Bo": (0, 0, 2, 1, 1), "Ada": (0, 0, 1, 1, 0)}
    assert club.view()["tables"][0]["id"] == unfinished


def test_a_tournament_of_many_tables_gives_points_among_members_and_its_tables_nothing(room):
    club, guests = Club(room), [room.guest() for _ in range(4)]
    tournament = club.ada.organise(club=club.id, **STILL | {"seats": 3})
    for guest, name in zip(guests, "WXYZ", strict=True):
        guest.tell(tournament, "register", name=name)
    tables = club.ada.tell(tournament, "start")["tables"]
    for table in tables:
        to_act(table, guests).move(table, "fold")
    assert len(tables) == 2 and set(club.standings("points").values()) == {(0,)}
    club.ada.tell(tournament, "pause")
    places = {one["name"]: one["place"] for one in club.ada.tell(tournament, "close")["players"]}
    assert sorted(places.values()) == [1, 1, 3, 3]
    points = {name: (0, 0, 3 if place == 1 else 1) for name, place in places.items()}
    assert club.standings("net", "cash_games", "points") == points
    view = club.view()
    assert (view["tables"], [one["id"] for one in view["tournaments"]]) == ([], [tournament])
    figures = accepted(club.ada.get(f"{club.path}/members/{club.number_of('W')}/statistics"))
    assert figures["hands"] == 1


def test_bots_are_no_members_and_earn_nobody_points(room):
    club = Club(room)
    tournament = club.ada.organise(club=club.id, **STILL)
    club.ada.tell(tournament, "register", name="Ada")
    club.ada.tell(tournament, "add_bot", bot="caller", count=3)
    for kind in ("start", "pause", "close"):
        club.ada.tell(tournament, kind)
    assert club.standings("points") == {"Ada": (1,)} and club.names() == ["Ada"]


def test_a_members_record_has_each_game_and_statistics_from_those_that_have_ended(room):
    club, bo = Club(room), room.guest()
    club.evening(bo)
    club.freeze_out(bo)
    live = club.evening(bo, close=False)
    path = f"{club.path}/members/{club.number_of('Bo')}"
    scores = [game["score"] for game in accepted(bo.get(path))["games"]]
    assert [(one["net"], one["points"]) for one in scores] == [(-5, 0), (0, 2), (-5, 0)]
    figures = accepted(bo.get(f"{path}/statistics"))
    assert (figures["hands"], figures["vpip"], figures["pfr"]) == (2, 0.5, 0.5)
    club.ada.do(live, "close")
    assert accepted(bo.get(f"{path}/statistics"))["hands"] == 3


def test_the_sheets_keep_typed_text_as_text_and_lead_to_no_table(room):
    club = Club(room)
    club.do("rename_season", season=1, name="@season")
    table = club.evening(room.guest(), ("Ada", "=1+1"))
    assert [row["name"] for row in sheet(club, "standings.csv")] == ["Ada", "'=1+1"]
    _, row = sheet(club, "results.csv")
    assert (row["season"], row["kind"], row["net"]) == ("'@season", "cash", "-5")
    assert table not in row.values()
    assert refusal(club.ada.get(f"{club.path}/export/ledger.csv")) == (404, "no_format")
