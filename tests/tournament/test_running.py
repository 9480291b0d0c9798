"""Registration, the director's commands and the clock."""

import pytest

from holecard.table.commands import Close, Pause, Recover, Resume
from holecard.tournament.commands import (
    AddBot,
    Configure,
    NextLevel,
    Register,
    Remove,
    Start,
    Unregister,
)
from tests.tournament.event import DIRECTOR, Event

LEVELS = [
    {"small_blind": 10, "big_blind": 20, "seconds": 100, "break_seconds": 30},
    {"small_blind": 50, "big_blind": 100, "big_blind_ante": 100, "seconds": 200},
]


def clock(event):
    found = event.lobby().clock
    return found.level, found.time_left, found.on_break


def test_people_enter_and_withdraw_until_the_director_starts():
    event = Event(1)
    assert event.refusal(DIRECTOR, Start()) == "bad_players"
    assert event.refusal("p0", Register("Other")) == "registered"
    assert event.refusal("bo", Register(" P0 ")) == "name_taken"
    assert event.refusal("bo", Register("Dealer")) == "bad_name"
    assert event.refusal("bo", Unregister()) == "not_now"
    assert event.refusal("p0", AddBot("easy")) == "not_host"
    event.do("bo", Register("Easy 2"))
    event.do(DIRECTOR, AddBot("easy", 3))
    event.do("p0", Unregister())
    event.do(DIRECTOR, Remove("easy 3"))
    assert [one.name for one in event.lobby().players] == ["Easy 2", "Easy 1", "Easy 4"]
    assert event.refusal(DIRECTOR, Remove("p0")) == "no_such_player"
    assert event.refusal("bo", Start()) == "not_host"

    event.start()
    assert event.refusal("p0", Register("p0")) == "started"
    assert event.refusal("bo", Unregister()) == event.refusal(DIRECTOR, Start()) == "not_now"


def test_a_thousand_is_the_most_and_they_sit_at_112_tables():
    event = Event()
    assert event.refusal(DIRECTOR, AddBot("easy", 0)) == "bad_rule"
    event.do(DIRECTOR, AddBot("easy", 1000))
    assert event.refusal("bo", Register("Bo")) == "tournament_full"
    sizes = event.start().sizes()
    assert (sizes.count(9), sizes.count(8)) == (104, 8)

    event.do(DIRECTOR, Pause())
    assert event.tournament.has_news
    event.tick()
    assert {event.view(table).status for table in event.tables} == {"paused"}


def test_a_game_whose_pack_does_not_go_round_nine_has_smaller_tables():
    event = Event(9, variant="omaha_five", run_twice=True)
    assert event.refusal(DIRECTOR, AddBot("expert")) == "unfit_bot"
    assert sorted(event.start().sizes()) == [4, 5]


def test_before_the_start_any_rule_can_change_and_after_it_only_the_plan():
    event = Event(2)
    event.do(DIRECTOR, AddBot("strong"))
    assert event.refusal(DIRECTOR, Configure({"variant": "omaha"})) == "unfit_bot"
    event.do(DIRECTOR, Configure({"big_blind": 50}, {"stack": 5000}, {"name": " Friday "}))
    event.start()
    assert event.view("t1").tournament.name == "Friday"
    assert event.view("t1").deal.pot + sum(p.stack for p in event.view("t1").deal.players) == 15_000
    assert event.refusal(DIRECTOR, Configure(settings={"stack": 10})) == "fixed_setting"


def test_a_late_entry_moves_down_those_who_are_out_and_a_reentry_gives_up_its_place():
    event = Event(4, {"late_levels": 1, "reentries": 1, "levels": LEVELS}, seats=4).start()
    event.showdown("t1", "p0", "p1")
    event.tick()
    assert event.places() == {"p1": 4}
    event.do("late", Register("late"))
    assert (event.places(), event.sizes()) == ({"p1": 5}, [4])

    event.do("p1", Register("any name"))
    lobby = event.lobby("p1")
    assert (lobby.you.name, lobby.you.entries, lobby.you.stack, lobby.table) == (
        "p1",
        2,
        1500,
        "t2",
    )
    assert (event.places(), lobby.entries, sum(lobby.prizes)) == ({}, 6, 600)
    assert event.refusal("p1", Register("p1")) == "registered"

    event.tick(129)
    assert event.lobby().takes_entries  # through the break
    event.tick(1)
    assert event.refusal("later", Register("later")) == "started"


def test_entries_close_once_a_prize_is_won_and_each_player_has_so_many():
    event = Event(4, {"late_levels": 9, "shares": [50, 30, 20]}).start()
    event.showdown("t1", "p0", "p1")
    event.tick()
    assert event.refusal("p1", Register("p1")) == "no_reentry"
    assert event.lobby().takes_entries
    event.showdown("t1", "p0", "p2")
    event.tick()
    assert event.lobby().players[2].prize == 80 and not event.lobby().takes_entries


def test_a_hand_is_finished_at_its_blinds_and_no_other_is_dealt_during_a_break():
    event = Event(3, {"levels": LEVELS}, straddle=40).start()
    assert (clock(event), event.tournament.due) == ((1, 100, False), event.now + 100)
    event.tick(110)
    assert clock(event) == (1, 20, True) and event.view("t1").status == "playing"
    event.fold_round("t1")
    event.tick(5)
    view = event.view("t1")
    assert (view.status, view.tournament.waiting, view.tournament.break_left) == (
        ("waiting", "break", 15)
    )

    event.tick(15)
    view = event.view("t1")
    assert (view.level.number, view.level.time_left, view.level.next_big_blind) == (2, 200, 150)
    assert (view.rules["big_blind"], view.rules["straddle"], view.deal.pot) == (100, 200, 450)
    event.tick(200)
    event.do(DIRECTOR, NextLevel())
    view = event.view("t1")
    assert (clock(event), view.rules["big_blind"]) == ((4, 200, False), 100)
    assert (view.level.time_left, view.level.next_big_blind) == (0, 200)


def test_a_pause_and_an_outage_are_no_playing_time():
    event = Event(2, {"levels": LEVELS}, clock=30).start()
    event.now += 20
    event.do(DIRECTOR, Pause())
    event.tick(500)
    view = event.view("t1", event.names("t1")[0])
    assert (view.status, view.legal, view.level.time_left) == ("paused", (), 80)
    event.do(DIRECTOR, Resume())
    assert (clock(event), event.view("t1").time_left) == ((1, 80, False), 30)
    event.now += 5000
    event.do(None, Recover())
    assert clock(event) == (1, 80, False) and event.view("t1").level.time_left == 80


def test_a_level_that_is_cut_short_ends_now_and_skips_no_other():
    event = Event(2, level_time=600).start()
    event.now += 500
    event.do(DIRECTOR, Configure(plan={"levels": [LEVELS[1] | {"seconds": 60}]}))
    assert clock(event) == (2, 60, False)


def test_a_suggestion_follows_the_field_until_the_start_and_then_stays():
    event = Event(4, {"length": 7200, "late_levels": 3})
    few = event.lobby().levels
    event.do(DIRECTOR, AddBot("easy", 30))
    many = event.lobby().levels
    assert many[0].seconds < few[0].seconds
    event.start().do(DIRECTOR, AddBot("easy", 100))
    assert event.lobby().levels == many


@pytest.mark.parametrize("unreported", [False, True])
def test_when_the_director_ends_it_open_hands_are_void_and_the_chips_decide(unreported):
    event = Event(6, {"shares": [50, 50]}, seats=3).start()
    winner, loser = event.names("t1")[:2]
    event.showdown("t1", winner, loser)
    if not unreported:
        event.tick()
    event.move("t2", "raise_to", 500)
    assert event.refusal(DIRECTOR, Close()) == "not_now"
    event.do(DIRECTOR, Pause())
    event.do(DIRECTOR, Close())
    players = event.lobby().players
    assert (players[0].name, players[0].prize, players[-1].name) == (winner, 300, loser)
    assert (players[-1].place, sum(one.prize for one in players)) == (6, 600)
    assert {event.view(table).status for table in event.tables} == {"closed"}
    assert event.lobby(DIRECTOR).can == ()
