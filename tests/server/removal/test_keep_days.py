"""`serve --keep-days`, and work that a crash left unfinished."""

import json
import shutil
import time
from contextlib import closing

import pytest

from holecard.store import removal
from holecard.store.database import Database
from holecard.store.forgetting import guests
from holecard.table.commands import Close
from tests.faults.test_releases import RELEASES
from tests.room import Room, eventually
from tests.server.removal.traces import in_files, size_of, traces
from tests.store.played import Played

DAY = 86_400


def test_a_room_that_the_release_made_shrinks_and_only_when_it_is_asked_to(tmp_path):
    past = json.loads((RELEASES / "0.1.0-past.json").read_text("utf-8"))
    old = [table["id"] for table in past["tables"].values()]
    shutil.copyfile(RELEASES / "0.1.0-past.db", tmp_path / "room.db")
    with closing(Database(str(tmp_path / "room.db"))) as database:
        database.prepare()
        with database.writing() as connection:
            # Whatever today's date is, they were last played at in 1970.
            for table in "log", "tables":
                connection.exec_driver_sql(f"UPDATE {table} SET body = json_set(body, '$.at', 1)")
            connection.exec_driver_sql("UPDATE tables SET created = 1")
    with Room(tmp_path) as room:
        fresh, ada, _ = room.seated("holdem")
        assert all("log" in traces(room.database, table) for table in old)
    before = size_of(room)
    with Room(tmp_path, "--keep-days=1") as room:
        assert room.spectator().get(f"/tables/{old[0]}/ledger").status_code == 404
        assert ada.at(room).get("/guests/me/data").json()["keep_days"] == 1
        assert ada.at(room).view(fresh)["you"] == 0
        eventually(lambda: size_of(room) < before / 2)
        assert not any(traces(room.database, table) or in_files(room, table) for table in old)


def test_what_is_watched_on_any_server_stays_and_what_is_idle_goes(postgres, tmp_path):
    url = postgres.new_database()
    with Room(tmp_path, database=url, limits={"idle_seconds": 0.2}) as plain:
        watched, ada, _ = plain.seated("holdem", clock=0)
        idle, _, _ = plain.seated("holdem", clock=0)
        tournament = ada.organise(clock=0)
        for name in "Cy", "Di":
            plain.guest().tell(tournament, "register", name=name)
        [table] = ada.tell(tournament, "start")["tables"]
        with ada.socket(watched) as socket:
            time.sleep(0.3)
            with Room(tmp_path, f"--keep-days={0.2 / DAY}", database=url):
                eventually(lambda: not any(traces(url, one) for one in (idle, tournament, table)))
            assert socket.send("chat", text="Still here")["type"] == "done"


def test_a_server_finishes_the_deleting_and_forgetting_that_another_began(tmp_path):
    with closing(Database(str(tmp_path / "room.db"))) as database:
        database.prepare()
        deleted, kept = Played(database), Played(database)
        for played in deleted, kept:
            played.finish(3)
            played.do("ada", Close())
        with database.writing() as connection:
            removal.hide(connection, removal.find_game(connection, deleted.id), False)
            guests.begin(connection, "bo")
    with Room(tmp_path) as room:
        assert room.spectator().get(f"/tables/{deleted.id}/ledger").status_code == 404
        eventually(lambda: not traces(room.database, deleted.id) | traces(room.database, '"Bo"'))
        assert room.spectator().view(kept.id)["names"] == ["Ada", "Forgotten 1"]


@pytest.mark.parametrize("days", ["0", "nan"])
def test_days_that_make_no_sense_are_refused(holecard, days):
    done = holecard("serve", "--keep-days", days)
    assert (done.returncode, "--keep-days must be more than 0" in done.stderr) == (2, True)
