import os
import sys
from pathlib import Path

import pytest

from tests.room import Room, eventually
from tests.server.deals import refusal
from tests.server.solving.spots import POLAR, SLOW

KEY = {"password": "sesame"}


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    folder = tmp_path_factory.mktemp("solver")
    old, fresh = folder / "holecard-solve-old", folder / "holecard-solve-fresh"
    old.mkdir()
    fresh.mkdir()
    os.utime(old, (0, 0))
    limits = {"solutions_per_guest": 2, "solution_megabytes": 140, "coach_per_minute": 10**6}
    with Room(folder, "--password=sesame", limits=limits, env={"TMPDIR": str(folder)}) as room:
        yield room
        if sys.platform == "linux":
            assert "numba" not in Path(f"/proc/{room.process.pid}/maps").read_text()
    assert '"level": "error"' not in room.log
    assert list(folder.glob("holecard-solve-*")) == [fresh]


def ask(guest, path, body=None):
    while (response := guest.post(f"/solver{path}", body)).status_code == 503:
        assert refusal(response) == (503, "getting_ready")
    return response


def start(guest, spot):
    return f"/solves/{ask(guest, '/solves', spot | KEY).raise_for_status().json()['id']}"


def until(guest, path, check):
    return eventually(lambda: check(solve := guest.get(f"/solver{path}").json()) and solve, 180)


def solved(guest, spot):
    path = start(guest, spot)
    until(guest, path, lambda solve: solve["state"] == "ready")
    return path


def is_kept(guest, path):
    return guest.get(f"/solver{path}").status_code == 200


def test_a_spot_is_solved_once_and_walked_to_its_known_figures(room):
    ada, bo = room.guest(), room.guest()
    path = solved(ada, POLAR)
    solve = ask(bo, "/solves", POLAR | KEY).json()
    assert (f"/solves/{solve['id']}", solve["state"], solve["accurate"]) == (path, "ready", True)
    assert solve["memory"] == ask(bo, "/tree", POLAR).json()["memory"] > 0

    root = ask(bo, f"{path}/node").json()
    assert root["frequencies"] == pytest.approx([5 / 14, 9 / 14], abs=0.01)
    assert (root["moves"][1]["all_in"], sorted(root["grid"])) == (True, ["65s", "98s", "AA"])
    aces = root["grid"]["AA"]
    assert (len(aces["hands"]), aces["values"]) == (6, pytest.approx([100, 150], abs=2))
    facing = ask(bo, f"{path}/node", {"line": ["bet 100"]}).json()
    assert (facing["pot"], facing["stacks"]) == (200, {"oop": 0, "ip": 100})
    assert facing["grid"]["JJ"]["strategy"] == pytest.approx([0.5, 0.5], abs=0.02)
    checked = ask(bo, f"{path}/node", {"line": ["check"], "player": "oop"}).json()
    assert (sorted(checked["grid"]), checked["rare"]) == (["65s", "98s"], False)
    assert refusal(ask(bo, f"{path}/node", {"line": ["bet 7"]})) == (400, "bad_line")


def test_a_range_is_read_with_the_weight_of_each_pair_of_cards(room):
    text = "KK:0.25, " + "AhQh:0.5, " * 2000
    squares = ask(room.guest(), "/range", {"text": text}).json()["squares"]
    assert list(squares["KK"].values()) == [0.25] * 6
    assert squares["AQs"] == {"AcQc": 0, "AdQd": 0, "AhQh": 0.5, "AsQs": 0}
    assert len(squares) == 2


@pytest.mark.parametrize(
    ("changes", "status", "code", "words"),
    [
        ({"password": "guess"}, 403, "bad_password", "needs its password"),
        (SLOW | {"oop": "any", "ip": "any"}, 413, "too_large", "allows 140 MB. To make it smaller"),
        ({"oop": "AA," * 30_000}, 413, "too_large", "at most 65536 bytes"),
        ({"board": "Ks"}, 400, "bad_board", "three to five"),
        ({"ip": "JX+s"}, 400, "bad_range", "not a hand or a range"),
        ({"river_bets": ["big"]}, 400, "bad_size", "not a size"),
        ({"pot": "lots"}, 400, "bad_message", "'pot' cannot be"),
    ],
)
def test_a_bad_spot_is_refused_with_its_cause(room, changes, status, code, words):
    response = ask(room.guest(), "/solves", POLAR | KEY | changes)
    assert refusal(response) == (status, code)
    assert words in response.json()["message"]


def test_others_walk_and_wait_during_a_solve_which_its_owner_stops_with_what_it_has(room):
    ada, bo = room.guest(), room.guest()
    ready, slow = solved(bo, POLAR), start(ada, SLOW)
    until(ada, slow, lambda solve: solve["reached"])
    assert ask(bo, f"{ready}/practice", {"player": "ip", "seed": 1}).json()["player"] == "ip"
    replaced, waiting = (start(bo, POLAR | {"pot": pot}) for pot in (7, 8))
    assert (is_kept(bo, replaced), bo.get(f"/solver{waiting}").json()["state"]) == (
        False,
        "waiting",
    )
    assert refusal(ask(bo, f"{slow}/stop")) == (404, "no_solution")
    for guest, path in (bo, waiting), (ada, slow):
        assert ask(guest, f"{path}/stop").status_code == 200
    assert not until(ada, slow, lambda solve: solve["state"] == "ready")["accurate"]
    assert not is_kept(bo, waiting)
    assert len(ask(ada, f"{slow}/node", {"line": ["check", "check"]}).json()["cards"]) == 49


def test_a_guest_keeps_only_their_latest_solutions_and_takes_away_nobody_elses(room):
    ada, bo = room.guest(), room.guest()
    shared = solved(bo, POLAR | {"pot": 1})
    paths = [solved(ada, POLAR | {"pot": pot}) for pot in (1, 2, 3, 4)]
    assert (paths[0], [is_kept(ada, path) for path in paths]) == (shared, [True, False, True, True])


def test_the_room_keeps_only_so_many_megabytes_and_the_least_lately_used_goes(room):
    spot = SLOW | {"accuracy": 100}
    fit = 140 * 10**6 // ask(room.guest(), "/tree", spot).json()["memory"]
    guest = room.guest()
    paths = [solved(room.guest(), spot | {"stack": 891 + more}) for more in range(fit + 1)]
    assert [is_kept(guest, path) for path in paths] == [False] + [True] * fit
    eventually(lambda: len(list(room.folder.glob("holecard-solve-*/solution"))) == fit)
