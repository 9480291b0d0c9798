"""Several boxes and side bets at a blackjack table."""

import msgspec
import pytest
from msgspec.structs import replace

from holecard.blackjack.boxes import Box
from holecard.table import commands, stored
from holecard.table.records import VERSION, Snapshot
from holecard.table.table import Table
from tests.table.evening import Evening

# Two boxes: a perfect pair of eights, and 20. The dealer has 19.
TWO_BOXES = "8h Ts 9c 8h Kd Td"


def place(evening, guest, line):
    """Make moves such as "bet 10, 21+3 5, deal", in chips."""
    for kind, _, amount in (move.partition(" ") for move in line.split(", ")):
        view = evening.move(guest, kind, int(amount) * 100 if amount else None)
    return view


def limits(view):
    return {one.type: (one.min // 100, one.max // 100) for one in view.legal if one.min}


@pytest.mark.parametrize("name", ["casino", "classic", "home"])
def test_the_first_presets_offer_no_new_move(name):
    evening = Evening("blackjack", name)
    assert evening.legal("ann") == ["bet"]
    place(evening, "ann", "bet 10")
    assert evening.legal("ann") == ["deal", "bet"]


def test_each_bet_goes_on_the_newest_box():
    evening = Evening("blackjack", "six_five")
    assert evening.legal("ann") == ["bet"]
    view = place(evening, "ann", "bet 10, 21+3 2, 21+3 1, add_box 20, bet 5, perfect_pairs 4")
    seat = view.seats[0]
    assert seat.boxes == (Box(10_00, {"21+3": 3_00}), Box(25_00, {"perfect_pairs": 4_00}))
    assert (seat.bet, seat.stack) == (42_00, 958_00)
    assert evening.legal("ann") == ["deal", "bet", "perfect_pairs", "21+3", "add_box"]
    assert "add_box" not in limits(place(evening, "ann", "add_box 1"))
    assert evening.do("ann", commands.ClearBet()).seats[0].stack == 1000_00


def test_each_box_has_the_tables_limits_and_a_side_bet_is_at_most_its_bet():
    evening = Evening("blackjack", "european", min_bet=5_00, max_bet=100_00)
    view = place(evening, "ann", "bet 30, perfect_pairs 10")
    assert limits(view) == {"bet": (1, 70), "perfect_pairs": (1, 20), "add_box": (5, 100)}
    assert evening.refusal("ann", commands.Move("21+3", view.turn, 100)) == "illegal_move"


def test_boxes_and_side_bets_share_one_stack():
    evening = Evening("blackjack", "european", min_bet=5_00, stack=50_00)
    view = place(evening, "ann", "bet 20, add_box 20, perfect_pairs 6")
    assert limits(view) == {"bet": (1, 4), "perfect_pairs": (1, 4)}


def test_a_round_on_two_boxes_is_one_players_and_pays_the_side_bet():
    evening = Evening("blackjack", "six_five", cards=TWO_BOXES)
    view = place(evening, "ann", "bet 10, perfect_pairs 2, add_box 20, 21+3 3, deal")
    assert (view.names, view.seats[0].stack) == (("ann",), 965_00)
    evening.stand_round()
    assert evening.stacks() == {"ann": (1000 - 10 + 50 + 20 - 3) * 100}


def test_a_bank_is_refilled_to_pay_a_side_bet():
    evening = Evening("blackjack", "six_five", cards=TWO_BOXES, bank=10_00)
    place(evening, "ann", "bet 10, perfect_pairs 10, add_box 10, deal")
    evening.stand_round()
    assert (evening.view().refilled, evening.view().bank) == (240_00, 0)


def test_credit_covers_a_split_and_a_double_on_every_box():
    cards = "8h 8s 6c 8d 8c Td 3c 2c 3d 2d 3h 2h 3s 2s Th"
    evening = Evening("blackjack", "six_five", cards=cards, stack=None, max_hands=2)
    place(evening, "ann", "bet 10, 21+3 10, add_box 50, deal")
    place(evening, "ann", "split, double, double, split, double, double")
    assert evening.stacks() == {"ann": (40 + 200 - 10) * 100}


def test_a_void_round_gives_back_every_box_and_side_bet():
    evening = Evening("blackjack", "six_five", cards=TWO_BOXES)
    place(evening, "ann", "bet 10, perfect_pairs 2, add_box 20, 21+3 3, deal")
    assert evening.do(None, commands.Void()).seats[0].stack == 1000_00


@pytest.mark.parametrize("change", [({"side_bets": []}, {}), ({}, {"boxes": 1})])
def test_bets_go_back_when_the_host_takes_boxes_or_side_bets_away(change):
    evening = Evening("blackjack", "six_five")
    place(evening, "ann", "bet 10, 21+3 2, add_box 20")
    seat = evening.do("ann", commands.Configure(*change)).seats[0]
    assert (seat.boxes, seat.stack) == ((), 1000_00)


def test_a_box_is_kept_for_everyone_and_there_are_seven_in_all():
    evening = Evening("blackjack", "strip", "ann bo cy di")
    place(evening, "ann", "bet 1, add_box 1, add_box 1")
    assert "add_box" not in limits(place(evening, "bo", "bet 1, add_box 1"))
    evening.do("di", commands.SitOut())
    assert "add_box" in evening.legal("bo")


def test_a_newcomer_waits_a_round_if_every_box_is_taken_and_is_not_waited_for():
    evening = Evening("blackjack", "strip", "ann bo cy", cards="2c 2d 2h 2s 3c 3d 3h 9c")
    for guest in ("ann", "bo"):
        place(evening, guest, "bet 1, add_box 1, add_box 1, deal")
    place(evening, "cy", "bet 1")
    assert evening.sit("di").legal == ()
    assert place(evening, "cy", "deal").names == ("ann", "bo", "cy")
    evening.stand_round()
    assert evening.legal("di") == ["bet"]


def test_a_missed_clock_plays_on_through_early_surrender_and_insurance_on_every_box():
    evening = Evening("blackjack", "strip", cards="Th Ts Ac 6h 9d 7c", surrender="early")
    place(evening, "ann", "bet 10, add_box 20, deal")
    events = evening.wait().deal.events
    assert [e.action for e in events if e.type == "acted"] == ["decline"] * 4 + ["stand"] * 2


def from_storage(snapshot):
    return Table.restore(stored.read(Snapshot, VERSION, msgspec.json.encode(snapshot)), [])


def snapshot_of(evening):
    evening.do("ann", commands.Configure())
    return evening.changes[-1].snapshot


@pytest.mark.parametrize("then", ["bet 1", "deal", "deal, split"])
def test_boxes_and_side_bets_outlast_a_restart(then):
    evening = Evening("blackjack", "six_five", cards=TWO_BOXES)
    place(evening, "ann", f"bet 10, perfect_pairs 2, add_box 20, 21+3 3, {then}")
    assert from_storage(snapshot_of(evening)).view("ann", evening.now) == evening.view("ann")


def test_a_bet_that_the_first_release_stored_is_one_box():
    evening = Evening("blackjack")
    place(evening, "ann", "bet 10")
    saved = snapshot_of(evening)
    older = replace(saved, seats=(replace(saved.seats[0], boxes=()), *saved.seats[1:]))
    assert from_storage(older).view("ann", evening.now).seats[0].boxes == (Box(10_00),)
