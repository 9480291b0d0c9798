"""Turns and clocks, which are the same in both games."""

import pytest

from holecard.table import commands
from tests.table.evening import Evening
from tests.table.hands import started


def turns(evening):
    return {guest: evening.view(guest).turn for guest in evening.stacks()}


def test_a_turn_changes_with_ones_own_move_a_new_decision_and_the_ends_of_ones_deal():
    evening = Evening("holdem", players="ann bo cy")
    changed, before = [], turns(evening)
    for guest, kind in [("ann", "deal"), ("cy", "fold"), ("ann", "fold")]:
        evening.move(guest, kind)
        changed.append({name for name, turn in turns(evening).items() if turn != before[name]})
        before = turns(evening)
    assert changed == [{"ann", "bo", "cy"}, {"cy", "ann"}, {"ann", "bo", "cy"}]


def test_a_move_that_comes_after_the_table_has_made_it_is_stale():
    evening = started("ann bo cy")
    late = commands.Move("call", evening.view("cy").turn)
    evening.wait()
    assert evening.refusal("cy", late) == "stale"


def test_a_move_out_of_turn_or_from_no_seat_says_which():
    evening = started("ann bo cy")
    assert evening.refusal("bo", commands.Move("fold", evening.view("bo").turn)) == "not_your_turn"
    assert evening.refusal("di", commands.Move("fold", evening.view("di").turn)) == "not_seated"


def test_whoever_sits_down_during_a_round_bets_when_it_is_over():
    evening = Evening("blackjack", cards="Th 9s Td 9c")
    evening.bet("ann")
    assert evening.sit("bo").legal == ()
    evening.stand_round()
    assert evening.legal("bo") == ["bet"]


def test_each_decision_has_a_full_clock_and_its_own_call_on_the_time_bank():
    evening = started("ann bo")
    evening.do("bo", commands.TimeBank())
    evening.now += 10
    assert evening.move("bo", "call").time_bank == 60
    assert (evening.view().time_left, "time_bank" in evening.view("ann").can) == (30, True)
    evening.now += 25
    assert evening.move("ann", "check").time_bank == 60


def test_a_time_bank_runs_down_to_nothing_and_the_host_can_set_a_new_one():
    evening = started("ann bo")
    evening.do("bo", commands.TimeBank())
    evening.now += 95
    assert evening.view().time_left == 0
    evening.wait()
    assert evening.do("bo", commands.SitIn()).time_bank == 0
    evening.do("ann", commands.Configure({}, {"coach": True}))
    assert evening.view("bo").time_bank == 0
    evening.do("ann", commands.Configure({}, {"time_bank": 15}))
    assert evening.view("bo").time_bank == 15


def test_a_pause_gives_back_the_time_bank_and_moves_for_nobody():
    evening = started("ann bo cy")
    evening.do("cy", commands.TimeBank())
    view = evening.do("ann", commands.Pause())
    assert (view.status, view.time_left) == ("paused", None)
    evening.do("ann", commands.Resume())
    assert "time_bank" in evening.view("cy").can
    evening.do("ann", commands.Pause())
    assert not evening.do("cy", commands.Leave()).deal.players[2].folded
    assert evening.do("ann", commands.Resume()).deal.players[2].folded


def test_the_clock_for_bets_starts_afresh_after_an_outage_or_with_a_new_length():
    evening = Evening("blackjack", players="ann bo")
    evening.bet("ann")
    evening.now += 20
    assert evening.do(None, commands.Recover()).time_left == 30
    evening.now += 20.125
    assert evening.do("ann", commands.Configure({}, {"coach": False})).time_left == 9.875
    assert evening.do("ann", commands.Configure({}, {"clock": 45})).time_left == 45


def test_with_no_clock_the_table_waits_until_the_host_removes_the_player():
    evening = started("ann bo cy", clock=0)
    assert (evening.table.due, evening.refusal(None, commands.Tick())) == (None, "not_now")
    evening.do("ann", commands.Remove(2))
    assert evening.to_act() == "ann"


def test_a_tick_that_comes_early_is_refused():
    assert started("ann bo").refusal(None, commands.Tick()) == "not_now"


def test_each_absent_players_seat_is_freed_in_its_own_time_and_hurries_nobody_else():
    evening = started("ann bo cy di ed", seat_hold=40)
    evening.wait()
    evening.wait()
    evening.wait()
    assert (evening.now, evening.to_act()) == (1070, "ed")
    assert [seat.leaving for seat in evening.view().seats[2:4]] == [True, False]
    assert evening.table.due == 1090


@pytest.mark.parametrize(("seat_hold", "due"), [(600, 6630), (0, None)])
def test_an_outage_does_not_count_against_an_absent_player(seat_hold, due):
    evening = started("ann bo", seat_hold=seat_hold)
    evening.wait()
    evening.now += 5000
    view = evening.do(None, commands.Recover())
    assert (evening.table.due, view.seats[0].away) == (due, False)


def test_a_bot_that_misses_its_clock_stays_in_the_game():
    evening = Evening("holdem")
    evening.do("ann", commands.AddBot("easy"))
    evening.move("ann", "deal")
    view = evening.wait()
    assert (view.deal.players[1].folded, view.seats[1].sitting_out) == (True, False)


def test_there_is_nothing_to_void_between_deals():
    assert Evening("holdem").refusal(None, commands.Void()) == "not_now"


def test_a_move_can_carry_entropy_and_is_refused_whole_if_that_is_bad():
    evening = Evening("holdem", players="ann bob")
    evening.move("ann", "deal")
    turn = evening.view(mover := evening.to_act()).turn
    assert evening.refusal(mover, commands.Move("fold", turn, entropy="a:b")) == "bad_entropy"
    assert evening.refusal(mover, commands.Move("check", turn, entropy="early")) == "illegal_move"
    assert evening.do(mover, commands.Move("fold", turn, entropy="word")).shuffle.entropy == "word"
    evening.wait()
    assert evening.changes[-1].shuffles[0].entropy == ("word",)
