"""After every command, a socket that takes changes must hold the view that it would be sent."""

import json
import random
from collections import Counter
from contextlib import suppress

import pytest

from holecard.errors import HolecardError
from holecard.server.audience import Audience
from holecard.table import commands
from holecard.wire.messages import encode
from tests.follower import Follower
from tests.room import command
from tests.table.evening import EVERYTHING, Evening

GUESTS = ["ann", "bob", "cy", "di", "bob's phone", "cy's tablet"]
CLOCKS = {"clock": 20, "time_bank": 30, "seat_hold": 60}
TABLES = {
    "cash": ("holdem", "cash", {"approval": True, "stack": 80}),
    "home": ("holdem", "cash", EVERYTHING | {"dealers_choice": True, "stack": 60, "seats": 5}),
    "levels": ("holdem", "tournament", {"level_time": 100, "stack": 5000}),
    "casino": ("blackjack", "casino", {"decks": 1}),
    "boxes": ("blackjack", "six_five", {"surrender": "early", "bank": 500_00}),
}


class Watcher(Follower):
    def __init__(self, audience, evening, guest):
        self.guest, self.heard = guest, []
        self.take(encode(evening.view(guest)))
        audience.add(self, takes_changes=True)

    def post(self, text):
        self.heard.append(text)
        self.take(text)


def anything(evening, rng):
    """A guest and a command, which may well be refused."""
    movers = [(guest, view) for guest in GUESTS if (view := evening.view(guest)).legal]
    if movers and rng.random() < 0.7:
        guest, view = rng.choice(movers)
        entry = rng.choice([one for one in view.legal for _ in range(1 + 3 * (one.type != "fold"))])
        return guest, commands.Move(
            entry.type, view.turn, rng.choice([entry.min] * 9 + [entry.max])
        )
    if evening.table.due and rng.random() < (0.1 if movers else 0.7):
        evening.now = max(evening.now, evening.table.due)
        return None, commands.Tick()
    guest, host = rng.choice(GUESTS), next(g for g in GUESTS if evening.view(g).host)
    waiting = [(host, commands.Answer(one.id, True)) for one in evening.view(host).requests]
    rare = [
        *((guest, one) for one in (commands.Leave(), commands.SitOut(), commands.TopUp(5))),
        (None, commands.HostGone()),
        (None, commands.Transfer("bob", "bob's phone")),
        (None, commands.Transfer("cy", "cy's tablet", blind=True)),
    ]
    usual = [commands.Entropy(f"e{evening.table.seq}"), commands.TimeBank(), commands.SitIn()]
    usual += [commands.Sit(guest), commands.Straddle(), commands.Show()]
    return rng.choice(rare if rng.random() < 0.2 else waiting or [(guest, one) for one in usual])


@pytest.mark.parametrize("name", TABLES)
def test_changes_add_up_to_the_whole_view_for_every_viewer(name):
    game, preset, changes = TABLES[name]
    evening, rng = Evening(game, preset, "ann bob cy", **CLOCKS, **changes), random.Random(name)
    audience, kinds = Audience(), Counter()
    watchers = [Watcher(audience, evening, guest) for guest in (*GUESTS, "ann", None)]
    for _ in range(900):
        evening.now += rng.random()
        guest, sent = anything(evening, rng)
        with suppress(HolecardError):
            entry = evening.table.apply(guest, sent, evening.now, evening.mint).entry
            audience.show(evening.table, entry, evening.now)
            for watcher in watchers:
                kinds[
                    kind := json.loads(watcher.heard.pop())["type"] if watcher.heard else None
                ] += 1
                whole = json.loads(encode(evening.view(watcher.guest)))
                if kind is None:
                    assert isinstance(sent, commands.Entropy) and watcher.guest != guest
                    whole |= {key: watcher.view[key] for key in ("seq", "time_left", "level")}
                assert watcher.view == whole, sent
    assert kinds["changes"] > 500 and kinds["view"] and kinds[None]


def test_changes_are_the_same_whatever_cards_the_others_hold():
    def heard(cards):
        evening, audience = Evening("holdem", players="ann bob cy", cards=cards), Audience()
        watchers = [Watcher(audience, evening, guest) for guest in ("ann", None)]
        evening.move("ann", "deal")
        while evening.view().deal.street != "river":
            audience.show(evening.table, evening.changes[-1].entry, evening.now)
            mover = evening.to_act()
            evening.move(mover, "call" if "call" in evening.legal(mover) else "check")
        assert b'"deal.hand"' in b"".join(watchers[0].heard)
        return evening.view("ann").deal.hole, [watcher.heard for watcher in watchers]

    assert heard("As Kd 7c Ah Kc 2d 3s 8h Js 4d") == heard("As Qd Jc Ah 9c Jd 3s 8h Js 4d")


def test_a_real_socket_gets_changes_only_if_it_asks(room):
    table, ada, bo = room.seated("holdem")
    with ada.socket(table, "?views=changes") as new, bo.socket(table) as old:
        follower = Follower()
        ada.move(table, "deal")
        bo.do(table, "entropy", value="word")
        mover = ada if ada.view(table)["legal"] else bo
        mover.move(table, "call")
        new.link.send(json.dumps(command("entropy", value="mine")))
        kinds = [new.next()["type"] for _ in range(4)]
        assert kinds == ["view", "changes", "changes", "done"]
        assert [old.next()["type"] for _ in range(4)] == ["view"] * 4
        for text in new.heard:
            follower.take(text)
        assert follower.view | {"time_left": 0} == ada.view(table) | {"time_left": 0}
