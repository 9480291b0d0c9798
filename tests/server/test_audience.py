"""After every command, a socket that takes changes must hold the view that it would be sent."""

import random
from collections import Counter
from contextlib import suppress

import pytest
from msgspec import json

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
    views = dict(zip(GUESTS, evening.table.views(GUESTS, evening.now), strict=True))
    movers = [(guest, view) for guest, view in views.items() if view.legal]
    if movers and rng.random() < 0.7:
        guest, view = rng.choice(movers)
        entry = rng.choice([one for one in view.legal for _ in range(1 + 3 * (one.type != "fold"))])
        return guest, commands.Move(
            entry.type,
            view.turn,
            rng.choice([entry.min] * 9 + [entry.max]),
            rng.choice([None, f"w{view.seq}"]),
        )
    if evening.table.due and rng.random() < (0.1 if movers else 0.7):
        evening.now = max(evening.now, evening.table.due)
        return None, commands.Tick()
    guest, host = rng.choice(GUESTS), next(g for g in GUESTS if views[g].host)
    waiting = [(host, commands.Answer(one.id, True)) for one in views[host].requests]
    rare = [
        *((guest, one) for one in (commands.Leave(), commands.SitOut(), commands.TopUp(5))),
        (None, commands.HostGone()),
        (None, commands.Transfer("bob", "bob's phone")),
        (None, commands.Transfer("cy", "cy's tablet", blind=True)),
    ]
    usual = [commands.Entropy(f"e{evening.table.seq}"), commands.TimeBank(), commands.SitIn()]
    usual += [commands.Sit(guest), commands.Straddle(), commands.Show()]
    return rng.choice(rare if rng.random() < 0.2 else waiting or [(guest, one) for one in usual])


class Watched(Evening):
    """After each command, every viewer's changes must add up to their whole view."""

    def __init__(self, *args, **changes):
        self.audience, self.watchers, self.kinds = Audience(), [], Counter()
        super().__init__(*args, **CLOCKS | changes)
        self.watchers = [Watcher(self.audience, self, guest) for guest in (*GUESTS, None)]

    def do(self, guest, sent):
        self.now += 0.7
        entry = self.table.apply(guest, sent, self.now, self.mint).entry
        self.audience.show(self.table, entry, self.now)
        views = self.table.views([watcher.guest for watcher in self.watchers], self.now)
        for watcher, whole in zip(self.watchers, json.decode(encode(views)), strict=True):
            kind = json.decode(watcher.heard.pop())["type"] if watcher.heard else None
            self.kinds[kind] += 1
            if kind is None:
                assert isinstance(sent, commands.Entropy) and watcher.guest != guest
                whole |= {key: watcher.view[key] for key in ("seq", "time_left", "level")}
            assert watcher.view == whole, sent

    def call(self):
        mover = next(guest for guest in GUESTS if self.legal(guest))
        self.move(mover, "call" if "call" in self.legal(mover) else "check")


@pytest.mark.parametrize("name", TABLES)
def test_changes_add_up_to_the_whole_view_in_random_play(name):
    game, preset, changes = TABLES[name]
    rng, kinds = random.Random(name), Counter()
    for _ in range(4):
        evening = Watched(game, preset, "ann bob cy", **changes)
        for _ in range(200):
            with suppress(HolecardError):
                evening.do(*anything(evening, rng))
        kinds += evening.kinds
    assert kinds["changes"] > 300 and kinds["view"] and kinds[None]


@pytest.fixture
def hand():
    evening = Watched("holdem", players="ann bob cy")
    evening.move("ann", "deal")
    return evening


def test_changes_show_the_time_bank_that_a_move_has_spent(hand):
    hand.do(mover := hand.to_act(), commands.TimeBank())
    hand.now += 30
    hand.call()
    assert 0 < hand.view(mover).time_bank < 30


def test_changes_show_no_hand_to_one_who_came_by_the_hosts_link(hand):
    hand.do(None, commands.Transfer("cy", "cy's tablet", blind=True))
    while not hand.view().deal.board:
        hand.call()
    assert hand.view("cy's tablet").deal.hand is None


def test_changes_show_that_a_move_has_brought_a_player_back(hand):
    hand.table._state.to_act().away_since = hand.now
    mover = hand.to_act()
    hand.do("ann", commands.Chat("so that all have seen it"))
    hand.move(mover, "fold")
    assert not any(seat and seat.away for seat in hand.view().seats)


def test_changes_show_hosting_that_passes_with_a_move(hand):
    hand.table._state.host_gone = True
    while hand.view("ann").host:
        hand.call()
    assert hand.view().status == "playing"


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
        new.link.send(json.encode(command("entropy", value="mine")).decode())
        kinds = [new.next()["type"] for _ in range(4)]
        assert kinds == ["view", "changes", "changes", "done"]
        assert [old.next()["type"] for _ in range(4)] == ["view"] * 4
        for text in new.heard:
            follower.take(text)
        assert follower.view | {"time_left": 0} == ada.view(table) | {"time_left": 0}
