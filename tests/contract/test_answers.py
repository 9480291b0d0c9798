"""The keys and types of the JSON that has no schema: other routes' answers, and `--json`."""

import json
import shutil

from tests.clubbing import Club
from tests.conftest import ROOT
from tests.contract.promises import assert_as_promised
from tests.room import Room
from tests.server.deals import in_a_hand, in_a_round
from tests.server.uploading import BROKEN, hand, uploaded

_TYPES = {bool: "boolean", int: "number", float: "number", str: "string"}
# Pinned in messages.txt or choices.txt.
_ELSEWHERE = {"view", "deal", "rules", "settings", "choices", "setup"}
# Their keys are data, such as the names of presets or moves.
_MAPS = {"games", "presets", "languages", "legend", "warnings", "other_games"}
_MAPS |= {"root", "frequencies", "oop", "ip", "strategy", "all_in", "fold"}
_MAPS |= {"grid", "ungraded"}
_COMMANDS = [
    "advise 8,8 --up T",
    "edge",
    "equity AsKs QQ --samples 1000 --seed 1",
    "simulate --rounds 100k --seed 1",
    "simulate --rounds 2M --seed 1 --spread 1-12 --set side_bets=21+3",
    "count --set decks=1",
    "indices --set decks=1 --best 2",
    "match easy steady --hands 20 --seed 1 --save match.phhs",
    "replay match.phhs",
    "solve spot.toml --at check",
    "push-fold 10 10 --at push",
    "icm 5 3 2 --payouts 7,3",
    "review hand.phh --player Ann",
    "review hand.phh --player Ann --summary",
    "exploit caller --hands 4 --seed 1",
]


def fields(value, path="", key=""):
    if isinstance(value, list):
        for item in value:
            yield from fields(item, f"{path}[]")
    elif isinstance(value, dict) and key in _ELSEWHERE:
        yield f"{path}: object"
    elif isinstance(value, dict):
        for name, item in value.items():
            yield from fields(item, f"{path}.{'*' if key in _MAPS else name}", name)
    elif value is not None:
        yield f"{path}: {_TYPES[type(value)]}"


def described(answers):
    return sorted({f"{name} {line}" for name, answer in answers for line in fields(answer)})


def played(room):
    """The answers around a short game of each kind, with the route that gave each."""
    (blackjack, ada, bo), (holdem, host, _) = in_a_round(room), in_a_hand(room, coach=True)
    yield ask(ada, "POST /tables/{table}/coach", blackjack)
    yield ask(host, "POST /tables/{table}/coach", holdem)
    yield ask(ada, "GET /tables")
    ada.move(blackjack, "stand")
    bo.move(blackjack, "stand")
    host.move(holdem, "fold")
    for table, guest in (blackjack, ada), (holdem, host):
        yield ask(guest, "POST /tables/{table}/coach", table)
        yield ask(guest, "POST /tables/{table}/links", table)
        guest.do(table, "close")
        for path in "invitation", "deals", "deals/1", "ledger", "export/shuffles.json":
            yield ask(guest, "GET /tables/{table}/" + path, table)
    for route in "GET /room", "POST /guests", "POST /chart":
        yield ask(ada, route)
    yield ask(ada, "POST /tables", game="holdem")
    yield ask(ada, "POST /practice", drill="shoe")
    yield ask(ada, "POST /practice/method")
    for drill in "deck", "tray", "bet":
        yield ask(ada, "POST /practice/quiz", drill=drill)
    upload = uploaded(ada, {"a.txt": hand(1) + BROKEN})
    yield ask(ada, "GET /uploads")
    yield "GET /uploads/{upload}/problems", ada.get(f"/uploads/{upload['id']}/problems").json()


def met(room):
    """Those of a club, and of what a guest has in the room."""
    club = Club(room)
    ada, bo = club.ada, club.joined("Bo")
    tournament, table = ada.organise(club=club.id), club.evening(bo)
    bo.tell(tournament, "register", name="Bo")
    ada.tell(ada.organise(), "close")
    club.do("save_setup", name="Weekly", setup={"game": "holdem"})
    ids = {"club": club.id, "member": bo.number, "tournament": tournament}
    for path in "clubs", "clubs/{club}", "clubs/{club}/members/{member}", "tournaments":
        yield ask(bo, f"GET /{path}", **ids)
    yield ask(bo, "GET /tables/{table}/club", table)
    yield ask(bo, "POST /clubs/{club}/links", club=club.id)
    yield ask(ada, "POST /tournaments")
    yield from (ask(guest, "GET /guests/me/data") for guest in (ada, bo))
    yield "DELETE /clubs/{club}", ada.delete(club.path).json()


def ask(guest, route, table=None, **body):
    ids = {key: body.pop(key, None) for key in ("club", "member", "tournament")}
    method, path = route.format(table=table, **ids).split()
    response = guest.get(path) if method == "GET" else guest.post(path, body)
    assert response.status_code == 200, response.text
    return route, response.json()


def test_the_routes_answer_as_promised(tmp_path):
    with Room(tmp_path) as room:
        assert_as_promised("answers", described([*played(room), *met(room)]))


def test_the_commands_print_json_as_promised(in_process, tmp_path):
    for name in ("spot.toml", "hand.phh"):
        shutil.copy(ROOT / "examples" / name, tmp_path)
    printed = []
    for command in map(str.split, _COMMANDS):
        done = in_process(*command, "--json")
        assert done.returncode == 0, done.stderr
        printed += [(command[0], json.loads(line)) for line in done.stdout.splitlines()]
    assert_as_promised("printed", described(printed))
