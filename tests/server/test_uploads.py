"""Uploads are their owner's alone, within limits, and kept until they are deleted."""

import shutil
import socket
import sqlite3
from contextlib import closing

import pytest

from tests.faults.test_releases import RELEASES
from tests.room import PATIENCE, Room, eventually
from tests.server.deals import refusal
from tests.server.uploading import ended, hand, send, study, uploaded, uploads_of, zipped

SMALL = {
    "megabytes_per_upload": 0.01,
    "upload_megabytes_per_guest": 0.015,
    "upload_megabytes": 0.02,
}


def sql(file, statement):
    with closing(sqlite3.connect(file)) as database, database:
        return database.execute(statement).fetchall()


def of_size(size):
    return hand(1).ljust(size, "\n")


def long_file():
    """It takes seconds to read."""
    text = hand(1)
    return "".join(text.replace("#1001", f"#{number}") for number in range(1, 40_000))


def test_nobody_else_can_list_read_or_delete_an_upload(room):
    owner, other = room.guest(), room.guest()
    path = f"/uploads/{uploaded(owner, {'a.txt': hand(1)})['id']}"
    assert study(owner)["figures"]["hands"] == 1
    assert (uploads_of(other), study(other)["figures"]["hands"]) == ([], 0)
    for response in (
        other.get(f"{path}/hands/0"),
        other.get(f"{path}/problems"),
        other.delete(path),
    ):
        assert refusal(response) == (404, "no_upload")
    for route in "/uploads", "/study", "/study/hands", f"{path}/hands/0":
        assert refusal(room.spectator().get(route)) == (401, "no_guest")
    assert other.delete("/uploads").status_code == 200
    assert owner.get(f"{path}/hands/0").status_code == 200


def test_a_deleted_upload_leaves_no_hand_behind(room):
    guest = room.guest()
    ids = [uploaded(guest, {"a.txt": hand(number)})["id"] for number in range(3)]

    def kept():
        return {row[0] for row in sql(room.file, "SELECT upload FROM upload_hands")} & {*ids}

    guest.delete(f"/uploads/{ids[0]}")
    assert (kept(), study(guest)["figures"]["hands"]) == ({*ids[1:]}, 2)
    guest.delete("/uploads")
    assert (kept(), study(guest)["figures"]["hands"]) == (set(), 0)
    assert guest.get("/uploads").json()["space"]["used"] == 0


def test_too_large_a_body_is_refused_before_it_is_sent(room):
    token = room.guest().token
    head = (
        f"POST /api/v1/uploads HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {token}\r\n"
        "Content-Type: multipart/form-data; boundary=x\r\nContent-Length: 60000000\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", room.port), PATIENCE) as link:
        link.sendall(head.encode())
        assert link.recv(12) == b"HTTP/1.1 413"


@pytest.mark.parametrize(
    "body", [b"", b"--x\r\n\r\nno file\r\n--x--", b'--x\r\nfilename="a"\r\n\r\ncut']
)
def test_a_body_that_is_no_form_of_files_is_refused(room, body):
    guest = room.guest()
    assert refusal(guest.post("/uploads", {})) == (400, "bad_upload")
    headers = guest.headers | {"content-type": "multipart/form-data; boundary=x"}
    upload = room.http.post("/api/v1/uploads", content=body, headers=headers).json()
    assert ended(guest, upload["id"])["failure"]["code"] == "bad_upload"


def test_the_limits_count_what_is_unpacked_for_an_upload_a_guest_and_the_room(tmp_path):
    def outcome(guest, files):
        upload = uploaded(guest, files)
        if upload["failure"]:
            guest.delete(f"/uploads/{upload['id']}")
        return upload["failure"]["message"] if upload["failure"] else upload["size"]

    with Room(tmp_path, limits=SMALL) as room:
        ada, bo = room.guest(), room.guest()
        assert "at most 0.01 MB" in outcome(ada, {"a.zip": zipped({"a.txt": of_size(10_001)})})
        assert outcome(ada, {"a.zip": zipped({"a.txt": of_size(10_000)})}) == 10_000
        assert "0.015 MB in all" in outcome(ada, {"a.txt": of_size(5001)})
        assert outcome(ada, {"a.txt": of_size(5000)}) == 5000
        assert refusal(send(ada, {"a.txt": "x"})) == (413, "too_large")
        space = {"each": 10_000, "own": 15_000, "used": 0, "left": 5000}
        assert bo.get("/uploads").json()["space"] == space
        assert "no space left" in outcome(bo, {"a.txt": of_size(5001)})
        headers = bo.headers | {"content-type": "multipart/form-data; boundary=x"}
        unmeasured = room.http.post(
            "/api/v1/uploads", content=iter([bytes(300_000)]), headers=headers
        )
        assert refusal(unmeasured) == (413, "too_large")


def test_uploads_to_a_releases_room_outlive_a_kill_and_are_in_its_backup(tmp_path, holecard):
    shutil.copyfile(RELEASES / "0.1.0-past.db", tmp_path / "room.db")
    scratch = tmp_path / "tmp"
    scratch.mkdir()
    with Room(tmp_path, env={"TMPDIR": str(scratch)}) as room:
        guest = room.guest()
        uploaded(guest, {"a.txt": hand(1)})
        send(guest, {"long.txt": long_file()})
        eventually(lambda: uploads_of(guest)[0]["progress"])
        room.kill()
    assert not list(scratch.iterdir())
    sql(room.file, "UPDATE uploads SET heard = heard - 60")
    assert holecard("backup", tmp_path / "copy.db", "--database", room.file).returncode == 0
    with Room(tmp_path, database=tmp_path / "copy.db", limits={"upload_megabytes": 0}) as copy:
        guest = guest.at(copy)
        cut_short, whole = uploads_of(guest)
        assert (cut_short["failure"]["code"], whole["state"]) == ("interrupted", "ready")
        assert sql(tmp_path / "copy.db", "SELECT upload FROM upload_hands") == [(whole["id"],)]
        assert study(guest)["figures"]["net"] == 0.1
        assert refusal(send(guest, {"a.txt": hand(2)})) == (403, "no_uploads")


def test_one_server_shows_and_stops_what_another_is_reading(postgres, tmp_path):
    url = postgres.new_database()
    with Room(tmp_path, database=url) as one, Room(tmp_path, database=url) as two:
        near = one.guest()
        far = near.at(two)
        long = send(near, {"long.txt": long_file()}).json()
        eventually(lambda: uploads_of(far)[0]["progress"])
        assert far.delete(f"/uploads/{long['id']}").status_code == 200
        uploaded(near, {"민수.txt": hand(1, names=("Bo", "민수"))})
        assert [upload["files"] for upload in uploads_of(far)] == [["민수.txt"]]
        assert study(far)["owners"] == ["민수"]
    assert '"level": "error"' not in one.log + two.log
