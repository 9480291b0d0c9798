"""Seating, balancing and breaking by the TDA's rules, the bubble and the final table."""

import random
from collections import Counter

import pytest

from holecard.errors import IllegalAction
from holecard.table import commands as table_commands
from holecard.table.accounts import accounts_in
from holecard.table.commands import Close, Pause, SitIn, SitOut, Transfer
from holecard.tournament.commands import Register
from tests.table.evening import EVERYTHING
from tests.tournament.event import DIRECTOR, Event

WINNER_TAKES_ALL = {"shares": [100]}


def knock_out(event, table, count=1):
    """The shortest stacks, by the largest. Returns their names."""
    seats = sorted(filter(None, event.view(table).seats), key=lambda s: -s.stack)
    names = [seat.name for seat in seats if seat.dealt is not None]
    event.showdown(table, names[0], *names[-count:])
    return names[-count:]


def test_seats_are_drawn_at_random_at_tables_that_differ_by_one_at_most():
    draws = Counter()
    for seed in range(240):
        event = Event(7, seed=seed, seats=4).start()
        assert sorted(event.sizes()) == [3, 4]
        table = event.lobby("p0").table
        draws[table, event.view(table, "p0").you] += 1
    # 30 for each of the eight seats, with a deviation of 5.
    assert len(draws) == 8 and 14 < min(draws.values()) <= max(draws.values()) < 46


@pytest.mark.parametrize("seed", range(6))
def test_the_next_big_blind_moves_to_the_seat_that_posts_it_soonest(seed):
    event = Event(12, WINNER_TAKES_ALL, seed, seats=6).start()
    knock_out(event, "t1", 2)
    event.tick()
    assert event.sizes() == [4, 6]

    due = event.to_act("t2")  # under the gun
    event.fold_round("t2")
    view = event.view("t1")
    big = next(
        n for n, s in enumerate(view.seats) if s and s.name == event.posted("t1")["big_blind"]
    )
    worst = next(n % 6 for n in range(big + 1, big + 6) if view.seats[n % 6] is None)
    event.tick()
    assert event.sizes() == [5, 5]
    assert event.view("t1", due).you == worst
    assert event.view("t2", due).departure.table == event.lobby(due).table == "t1"

    paid = []
    for _ in range(6):
        event.fold_round("t1")
        event.tick()
        paid.append(event.posted("t1"))
    assert all(set(hand) == {"small_blind", "big_blind"} for hand in paid)
    first = next(hand for hand in paid if due in hand.values())
    assert first["big_blind"] == due
    assert len({hand["big_blind"] for hand in paid[1:]}) == 5


def test_a_table_three_short_halts_until_a_player_comes():
    event = Event(18, WINNER_TAKES_ALL).start()
    knock_out(event, "t1", 3)
    event.tick()
    assert (event.view("t1").status, event.view("t1").tournament.waiting) == ("waiting", "players")
    event.fold_round("t2")
    event.tick()
    assert event.sizes() == [7, 8]
    assert (event.view("t1").status, event.view("t1").tournament.waiting) == ("playing", None)


def test_the_highest_table_breaks_when_its_hand_ends_and_fills_the_shortest():
    event = Event(10, WINNER_TAKES_ALL, seats=4).start()
    full = max(("t1", "t2", "t3"), key=lambda table: len(event.names(table)))
    knock_out(event, full)
    knock_out(event, "t1" if full != "t1" else "t2")
    event.tick()
    if "t3" in event.lobby().tables:
        assert event.view("t3").status == "playing"
        event.fold_round("t3")
        event.tick()
    assert (event.lobby().tables, event.sizes()) == (("t1", "t2"), [4, 4])
    assert event.view("t3").status == "closed"
    ledger = [line for change in event.changes["t3"] for line in change.ledger]
    assert sum(line.amount for line in ledger) == 0


def test_a_newcomer_may_draw_any_blind_but_waits_between_the_button_and_the_small_blind():
    met = Counter()
    for seed in range(60):
        event = Event(4, {"late_levels": 1}, seed).start()
        blinds = []
        for _ in range(2):
            big = event.posted("t1")["big_blind"]
            blinds.append(event.view("t1", big).you)
            if len(blinds) == 2:
                event.do("late", Register("late"))
            event.fold_round("t1")
            event.tick()
        (button, small), seat = blinds, event.view("t1", "late").you
        waits = 0 < (seat - button) % 9 < (small - button) % 9
        assert ("late" not in event.view("t1").names) == waits
        assert set(event.posted("t1")) == {"small_blind", "big_blind"}
        met[waits, event.posted("t1")["big_blind"] == "late"] += 1
        event.fold_round("t1")
        event.tick()
        assert "late" in event.view("t1").names
    assert len(met) == 3


def test_a_newcomer_in_the_seat_of_a_big_blind_who_went_out_posts_the_small_blind():
    event = Event(4, {"late_levels": 1} | WINNER_TAKES_ALL, seats=4, deal_delay=5).start()
    big = event.posted("t1")["big_blind"]
    event.showdown("t1", event.to_act("t1"), big)
    event.now += 60
    event.do("late", Register("late"))
    assert event.posted("t1")["small_blind"] == "late"


def test_on_the_bubble_tables_wait_for_each_other_and_those_who_go_together_share():
    event = Event(8, {"shares": [30, 20, 15, 12, 10, 7, 6], "buy_in": 125}, seats=4).start()
    assert event.lobby().hand_for_hand and event.view("t1").tournament.hand_for_hand
    event.fold_round("t1")
    event.tick()
    assert (event.view("t1").deal_number, event.view("t1").tournament.waiting) == (1, "tables")
    event.fold_round("t2")
    event.tick()
    assert [event.view(table).deal_number for table in ("t1", "t2")] == [2, 2]

    (first,) = knock_out(event, "t1")
    event.tick(100)
    assert event.places() == {}
    (second,) = knock_out(event, "t2")
    event.tick()
    assert event.places() == {first: 7, second: 7}
    assert [one.prize for one in event.lobby().players[-2:]] == [30, 30]
    assert not event.lobby().hand_for_hand


def test_off_the_bubble_the_hand_that_ended_first_decides_and_at_one_table_the_larger_stack():
    event = Event(12, WINNER_TAKES_ALL, seats=4).start()
    blind, other = event.posted("t2")["small_blind"], event.to_act("t2")
    event.fold_round("t2")
    event.tick()
    event.showdown("t2", max(event.lobby().players, key=lambda one: one.stack).name, other, blind)
    event.now += 1
    (later,) = knock_out(event, "t1")
    event.tick()
    assert event.places() == {blind: 12, other: 11, later: 10}
    assert event.view("t1", later).departure.place == 10


def test_the_final_table_is_drawn_anew_once_every_hand_has_ended_and_plays_to_a_winner():
    event = Event(5, WINNER_TAKES_ALL, seats=4, reveal_shuffles=True).start()
    big, small = sorted(("t1", "t2"), key=lambda table: -len(event.names(table)))
    knock_out(event, big)
    event.tick()
    assert event.view(big).tournament.waiting == "tables"
    event.fold_round(small)
    event.tick()
    assert (event.lobby().tables, event.sizes()) == (("t3",), [4])
    assert event.view("t3").tournament.final and not event.tables["t3"].revealed

    knock_out(event, "t3", 3)
    event.tick()
    lobby, view = event.lobby(), event.view("t3")
    assert (lobby.status, lobby.tables, view.status) == ("over", (), "over")
    assert (lobby.players[0].place, lobby.players[0].stack, lobby.players[0].prize) == (
        1,
        7500,
        500,
    )
    ledger = [line for change in event.changes["t3"] for line in change.ledger]
    placed = {one.name: one.place for one in accounts_in(ledger, {}, view.places)}
    assert placed == {one.name: one.place for one in lobby.players[:4]}
    assert event.tables["t3"].revealed == 1


def test_nobody_moves_or_goes_out_until_the_showdown_has_been_seen():
    event = Event(3, deal_delay=4).start()
    (loser,) = knock_out(event, "t1")
    assert event.view("t1").time_left == 7  # with the three streets of an all-in
    assert not event.tick(6.9) and loser in event.names("t1")
    assert event.tick(0.1) and event.places() == {loser: 3}


def test_a_seat_takes_its_device_and_its_time_bank_to_the_next_table():
    event = Event(3, WINNER_TAKES_ALL, seats=2, clock=10).start()
    pair, alone = sorted(("t1", "t2"), key=lambda table: -len(event.names(table)))
    winner, loser = sorted(event.names(pair), key=lambda name: name != event.to_act(pair))
    event.at(pair, winner, table_commands.TimeBank())
    event.now += 30
    event.showdown(pair, winner, loser)
    event.at(pair, None, Transfer(winner, "phone"))
    event.at(alone, event.names(alone)[0], SitOut())
    event.tick()
    assert (event.lobby("phone").table, event.lobby(winner).you) == ("t3", None)
    view = event.view("t3", "phone")
    assert (view.seats[view.you].name, view.time_bank) == (winner, 40)
    assert view.seats[1 - view.you].sitting_out
    assert event.view("t3", winner).you is None
    with pytest.raises(IllegalAction, match="cannot be moved"):
        event.at(pair, None, Transfer(winner, "tablet"))


def test_with_everyone_away_no_hand_is_dealt_until_someone_is_back():
    event = Event(4, seats=2).start()
    for table in ("t1", "t2"):
        event.fold_round(table)
        for name in event.names(table):
            event.at(table, name, SitOut())
    event.tick(5)
    assert [event.view(table).deal_number for table in ("t1", "t2")] == [1, 1]
    event.at("t1", event.names("t1")[0], SitIn())
    event.tick()
    assert [event.view(table).deal_number for table in ("t1", "t2")] == [2, 2]
    event.tick(1)
    assert event.view("t2").deal_number == 3  # whose hands take no time


def test_nobody_is_the_host_of_its_tables_and_nobody_sits_down_or_takes_chips_away():
    event = Event(2).start()
    refused = {
        "not_host": [Pause(), Close(), table_commands.AdjustChips(0, 5)],
        "not_now": [table_commands.Leave(), table_commands.TopUp(5)],
    }
    for code, commands in refused.items():
        for command in commands:
            with pytest.raises(IllegalAction) as caught:
                event.at("t1", "p0", command)
            assert caught.value.code == code
    for guest, command in (DIRECTOR, table_commands.Sit("Dee")), (None, table_commands.HostGone()):
        with pytest.raises(IllegalAction):
            event.at("t1", guest, command)


def play_at_random(event, table, rng):
    view = event.view(table, guest := event.to_act(table))
    option = rng.choice(view.legal)
    amount = option.min and option.min + int((option.max - option.min) * rng.random() ** 3)
    event.at(table, guest, table_commands.Move(option.type, view.turn, amount))


@pytest.mark.parametrize("seed", range(12))
def test_any_field_in_any_game_plays_to_one_winner_with_no_blind_owed(seed):
    rng = random.Random(seed)
    changes = {"seats": 2 + seed % 8, "level_time": 15} | (EVERYTHING if seed % 3 == 0 else {})
    plan = {"late_levels": 2, "reentries": 1}
    event = Event(rng.randint(2, 30), plan, seed, stack=400, **changes).start()
    while (lobby := event.lobby()).status != "over":
        table, dealt = rng.choice(lobby.tables), len(event.orders)
        for _ in range(rng.randrange(12)):
            if event.to_act(table):
                play_at_random(event, table, rng)
        name = rng.choice([lobby.players[-1].name, f"late{rng.randrange(4)}"])
        if "register" in event.lobby(name).can:
            event.do(name, Register(name))
        event.tick(0.3)
        for key, order in event.orders[dealt:]:
            if order.deal:
                assert (
                    not {"post", "ante"} & set(event.posted(key)) or event.view(key).deal.bomb_pot
                )
        assert event.restored(table).view(None, event.now) == event.view(table)

    ranked = [one.place for one in lobby.players]
    assert all(place == 1 + sum(other < place for other in ranked) for place in ranked)
    assert ranked.count(1) == 1 and lobby.players[0].stack == 400 * lobby.entries
    assert sum(one.prize for one in lobby.players) == 100 * lobby.entries
