"""A quick run of the simulator, and bugs planted in the server to show that each check bites."""

import os
from contextlib import suppress

import pytest
from msgspec.structs import replace

from holecard.blackjack.actions import ACTIONS
from holecard.blackjack.deal import Deal as Round
from holecard.holdem import deal as hand
from holecard.holdem.limit import LIMITS
from holecard.holdem.record import HandRecord
from holecard.holdem.variant import VARIANTS
from holecard.server import bots, live, room
from holecard.store.errors import Unavailable
from holecard.store.store import Store
from holecard.table import directing, play, shuffle, snapshot, view_builder
from holecard.table.state import State
from tests.faults.audit import Violation
from tests.faults.simulator import simulate

ALONE, SHARED = 0, 1  # seeds with one server, and with two
HOME = 15  # and one with every poker game
CASINOS = 2  # and one with blackjack's boxes and side bets
TOURNAMENTS, SHARED_TOURNAMENTS = 4, 9


def test_nothing_is_lost_leaked_or_stuck_through_every_kind_of_trouble():
    counts = simulate(ALONE, 1500) + simulate(SHARED, 800)
    met = {
        *("table: holdem", "table: blackjack", "step: drop", "step: restart", "late command"),
        *("trouble: fails", "trouble: lands_but_fails", "trouble: outage", "step: lose_notices"),
        *("acknowledged again", "refused: stale", "log: a bot's move", "log: tick"),
        *("log: recover", "log: void", "log: transfer", "log: configure", "log: adjust_chips"),
    }
    assert met <= set(counts)
    assert counts["deals"] > 50


def test_the_same_holds_in_every_poker_game_and_with_every_option():
    counts = simulate(HOME, 2500)
    hands = [*VARIANTS, *(f"{limit} limit" for limit in LIMITS)]
    hands += ["bomb pot", "two boards", "run twice", "straddle", "bounty"]
    logged = ["straddle", "pick_game", "rabbit", "bomb_pot", "void", "recover"]
    assert {*(f"hand: {one}" for one in hands), *(f"log: {one}" for one in logged)} <= set(counts)


def test_the_same_holds_with_boxes_side_bets_and_early_surrender():
    counts = simulate(CASINOS, 2000)
    logged = ["add_box", "perfect_pairs", "21+3", "surrender", "decline", "void", "recover"]
    assert {f"log: {one}" for one in logged} <= set(counts)


def test_the_same_holds_in_tournaments_where_everyone_has_one_seat_or_place():
    counts = simulate(TOURNAMENTS, 900) + simulate(SHARED_TOURNAMENTS, 900)
    orders = ["drawn", "balanced", "broken", "bubble", "tables", "won"]
    logged = ["register", "pause", "transfer", "recover", "void"]
    trouble = {"step: restart", "trouble: lands_but_fails", "step: lose_notices"}
    met = {*(f"order: {one}" for one in orders), *(f"log: {one}" for one in logged), *trouble}
    assert met <= set(counts)


def test_a_seed_gives_the_same_evening_again():
    assert simulate(SHARED, 120) == simulate(SHARED, 120)


def top_ups_miss_the_ledger(write, table, player, name, kind, amount):
    write(table, player, name, kind, 0 if kind == "top_up" else amount)


def pots_are_raked(award, *args):
    return [replace(won, amount=won.amount - 1) for won in award(*args)]


async def failed_commits_pass_for_done(commit, store, *items):
    with suppress(Unavailable):
        await commit(store, *items)


def snapshots_forget_who_sat_out(load, saved, mint):
    seats = tuple(seat and replace(seat, sitting_out=False) for seat in saved.seats)
    return load(replace(saved, seats=seats), mint)


def ids_are_forgotten(request_key, *args):
    return os.urandom(16)


def any_turn_will_do(move, table, player, command):
    seat = table.seat_of(player)
    move(table, player, replace(command, turn=seat.turn) if seat else command)


def a_neighbours_cards_are_shown(own_deal, table, public, player, seat):
    return own_deal(table, public, player, table.open.seats[0] if table.open else seat)


def the_hole_card_is_face_up(view, deal, seat=None):
    seen, ended = view(deal, seat), deal.copy()
    while ended.to_act is not None:
        ended.apply(ended.to_act, ACTIONS[ended.legal(ended.to_act)[0].type])
    return replace(seen, dealer=replace(seen.dealer, cards=view(ended).dealer.cards[:2]))


def the_rabbit_is_out(with_cards_to_come, record, deck):
    return replace(with_cards_to_come(record, deck), rabbit=True)


def the_secret_stands_for_its_hash(commitment, secret):
    return secret


async def each_log_is_committed_alone(commit, store, *items):
    for item in items:
        await commit(store, item)


def a_chip_is_dropped_on_the_way(traveller, table, seat):
    return replace(traveller(table, seat), stack=max(seat.stack - 1, 0))


def nothing_happens(*args):
    """In place of a timer, a bot's prompt or another server's word."""


BUGS = [
    ("chips", ALONE, State, "write_ledger", top_ups_miss_the_ledger),
    ("chips", ALONE, hand, "award", pots_are_raked),
    ("chips", TOURNAMENTS, directing, "_traveller", a_chip_is_dropped_on_the_way),
    ("seats", TOURNAMENTS, Store, "commit", each_log_is_committed_alone),
    ("lost", ALONE, Store, "commit", failed_commits_pass_for_done),
    ("lost", SHARED, snapshot, "load", snapshots_forget_who_sat_out),
    ("twice", ALONE, room, "request_key", ids_are_forgotten),
    ("twice", ALONE, play, "move", any_turn_will_do),
    ("hidden", ALONE, view_builder, "_own_deal", a_neighbours_cards_are_shown),
    ("hidden", ALONE, Round, "view", the_hole_card_is_face_up),
    ("hidden", ALONE, shuffle, "commitment", the_secret_stands_for_its_hash),
    ("hidden", HOME, HandRecord, "with_cards_to_come", the_rabbit_is_out),
    ("stuck", ALONE, live.LiveTable, "_ring", nothing_happens),
    ("stuck", ALONE, bots.Bots, "prompt", nothing_happens),
    ("stuck", SHARED, live.LiveTable, "hear_of", nothing_happens),
    ("stuck", TOURNAMENTS, room.Room, "_report_to", nothing_happens),
]


@pytest.mark.parametrize(
    ("check", "seed", "owner", "name", "bug"), BUGS, ids=[f"{bug[0]}-{bug[3]}" for bug in BUGS]
)
def test_a_planted_bug_is_caught_by_its_check(check, seed, owner, name, bug, monkeypatch):
    sound = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *args: bug(sound, *args))
    with pytest.raises(Violation) as caught:
        simulate(seed)
    assert caught.value.args[0] == check
