"""A club through deletions, restarts and two servers."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from holecard.store import removal
from holecard.store.database import Database
from tests.clubbing import Club
from tests.room import Room, accepted
from tests.server.deals import refusal


def stored_of_clubs(room):
    with closing(sqlite3.connect(room.file)) as file:
        return "\n".join(line for line in file.iterdump() if 'INTO "club' in line)


def test_deleting_a_club_takes_its_ended_games_and_leaves_one_in_play(room):
    club, bo = Club(room, "Doomed club"), room.guest()
    closed, live = club.evening(bo), club.evening(bo, close=False)
    over = club.ada.organise(club=club.id)
    club.ada.tell(over, "close")
    assert accepted(club.ada.delete(club.path)) == {"deleted": 2, "kept": 1}
    assert refusal(club.ada.get(club.path)) == (404, "no_club")
    assert refusal(bo.get(f"/tables/{closed}")) == (404, "no_table")
    assert refusal(bo.get(f"/tournaments/{over}")) == (404, "no_tournament")
    assert room.guest().do(live, "sit", name="Cy")["you"] == 2
    assert not any(word in stored_of_clubs(room) for word in ("Doomed club", club.id, live))


def test_a_deleted_table_takes_its_results_and_leaves_its_players_members(room):
    club = Club(room)
    accepted(club.ada.delete(f"/tables/{club.evening(room.guest())}"))
    assert club.view()["standings"] == club.view()["tables"] == []
    assert club.names() == ["Ada", "Bo"]


def test_an_expired_table_that_nobody_had_looked_at_leaves_its_results(room):
    club = Club(room)
    table = club.evening(room.guest(), close=False)
    with closing(Database(room.database)) as database, database.writing() as connection:
        removal.hide(connection, removal.find_game(connection, table), expired=True)
    assert club.standings("net") == {"Ada": (5,), "Bo": (-5,)}
    assert [(one["status"], one["now"]) for one in club.view()["tables"]] == [("expired", False)]
    assert accepted(club.ada.get(f"{club.path}/members/1/statistics"))["hands"] == 0


def test_a_forgotten_owner_loses_their_name_and_a_host_inherits_the_club(room):
    club, bo = Club(room, "Heirloom"), room.guest()
    club.evening(bo, ("Adelheid", "Bo"))
    cy = club.joined("Cy")
    club.do("set_host", member=cy.number)
    accepted(club.ada.delete("/guests/me"))
    club.ada = cy
    assert club.view()["you"]["role"] == "owner" and club.names() == ["Bo", "Cy"]
    assert club.standings("net") == {"Forgotten 1": (5,), "Bo": (-5,)}
    assert "Adelheid" not in stored_of_clubs(room)
    accepted(cy.delete("/guests/me"))
    assert club.view(bo)["you"]["role"] == "owner"
    accepted(bo.delete("/guests/me"))
    assert "Heirloom" not in stored_of_clubs(room)


def race_for_names(club, rooms):
    """Each of four names is asked for at both servers at once."""

    def join(number, guest):
        return club.send(guest, "join", name=f"Twin {number // 2}").status_code

    with ThreadPoolExecutor(8) as pool:
        return sorted(pool.map(join, range(8), [room.guest() for room in rooms * 4]))


def test_two_servers_agree_through_races_and_a_kill(postgres, tmp_path):
    database = postgres.new_database()
    with Room(tmp_path, database=database) as one:
        club, bo = Club(one), one.guest()
        live = club.evening(bo, close=False)
        assert club.standings("net") == {"Ada": (5,), "Bo": (-5,)}
        with Room(tmp_path, "--password", "sésame", database=database) as two:
            assert refusal(bo.at(two).post("/clubs", {"name": "Mine"})) == (403, "bad_password")
            assert race_for_names(club, [one, two]) == [200] * 4 + [400] * 4
            club.evening(bo.at(two))
            club.ada.do(live, "close")
            one.kill()
            club.ada = club.ada.at(two)
            assert sorted(club.names()) == ["Ada", "Bo", *(f"Twin {n}" for n in range(4))]
            assert club.standings("net") == {"Ada": (10,), "Bo": (-10,)}
            assert accepted(club.ada.delete(club.path)) == {"deleted": 2, "kept": 0}
    assert "_fault" not in one.log + two.log
