import sqlite3
from contextlib import closing

import pytest

from tests.faults import tournament_kills
from tests.faults.kills import check_nothing_lost, play_through_kills
from tests.postgres import postgres  # noqa: F401
from tests.room import Room


def test_kill_9_under_load_loses_no_acknowledged_move(tmp_path):
    with Room(tmp_path) as room:
        players = play_through_kills(room, kills=3)
        assert sum(player.sent_again for player in players) > 0
        check_nothing_lost(room, players)

        # The check itself must notice a move that has gone.
        with closing(sqlite3.connect(room.file)) as sqlite, sqlite:
            sqlite.execute("DELETE FROM receipts WHERE key = (SELECT min(key) FROM receipts)")
        with pytest.raises(AssertionError):
            check_nothing_lost(room, players)


def test_kill_9_in_a_tournament_leaves_everyone_one_seat_or_place(tmp_path):
    with Room(tmp_path) as room:
        counts = tournament_kills.play_through_kills([room], kills=2)
    assert counts["asked again"] and counts["moments"] > 20


def test_the_same_holds_on_two_servers(tmp_path, postgres):  # noqa: F811
    database = postgres.new_database()
    with Room(tmp_path, database=database) as one, Room(tmp_path, database=database) as two:
        counts = tournament_kills.play_through_kills([one, two], kills=2)
    assert counts["asked again"] and counts["moments"] > 20
