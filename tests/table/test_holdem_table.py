import random
from collections import Counter

import pytest

from holecard import HolecardError
from holecard.table import commands
from tests.table.evening import Evening
from tests.table.hands import FIRST_WINS, all_in, next_hand, posted, started


def test_the_host_deals_once_and_the_table_deals_on():
    evening = Evening("holdem", players="ann")
    assert evening.legal("ann") == []
    evening.sit("bo")
    assert (evening.legal("ann"), evening.legal("bo")) == (["deal"], [])
    evening.move("ann", "deal")
    evening.fold_round()
    assert (evening.legal("ann"), evening.view().time_left) == ([], 3)
    assert evening.wait().deal_number == 2


def test_the_button_and_the_blinds_go_round():
    evening = started("ann bo cy")
    assert posted(evening) == {"button": "cy", "small_blind": "ann", "big_blind": "bo"}
    assert next_hand(evening) == {"button": "ann", "small_blind": "bo", "big_blind": "cy"}


@pytest.mark.parametrize(
    ("leaver", "small", "big"), [("ann", "bo", "cy"), ("bo", "ann", "cy"), ("cy", "bo", "ann")]
)
def test_when_three_become_two_the_button_posts_the_small_blind(leaver, small, big):
    evening = started("ann bo cy")
    evening.do(leaver, commands.Leave())
    assert next_hand(evening) == {"button": small, "small_blind": small, "big_blind": big}


def test_the_small_blind_is_dead_when_the_big_blind_leaves():
    evening = started("ann bo cy di")
    evening.do("bo", commands.Leave())
    assert next_hand(evening) == {"button": "ann", "big_blind": "cy"}


def test_a_player_who_sat_out_their_big_blind_posts_it_on_coming_back():
    evening = started("ann bo cy di ed")
    evening.do("cy", commands.SitOut())
    assert next_hand(evening)["big_blind"] == "di"
    evening.do("cy", commands.SitIn())
    assert next_hand(evening)["post"] == "cy"
    assert "post" not in next_hand(evening)


def test_a_post_just_ahead_of_the_big_blind_stands_for_it():
    evening = started("ann bo cy di")
    evening.do("cy", commands.SitOut())
    assert [next_hand(evening)["big_blind"] for _ in range(2)] == ["di", "ann"]
    evening.do("cy", commands.SitIn())
    assert next_hand(evening)["post"] == "cy"
    assert next_hand(evening) == {"button": "bo", "small_blind": "cy", "big_blind": "di"}


def test_changing_seats_dodges_nothing():
    evening = started("ann bo cy di ed")
    evening.do("ann", commands.Leave())
    evening.do("cy", commands.Leave())
    evening.fold_round()
    evening.sit("cy", seat=0)
    assert next_hand(evening)["post"] == "cy"


@pytest.mark.parametrize("seed", range(6))
def test_however_people_come_and_go_nobody_pays_twice_running_or_plays_an_orbit_free(seed):
    rng, guests = random.Random(seed), ["ann", "bo", "cy", "di", "ed", "flo"]
    evening = started("ann bo cy", seats=6, stack=100_000)
    paid_before, free_hands = set(), Counter()
    for _ in range(250):
        view = evening.view()
        blinds = [event for event in view.deal.events if event.type == "posted"]
        paid = {view.names[event.seat] for event in blinds if event.kind in ("big_blind", "post")}
        assert not paid & paid_before or paid_before >= set(view.names)
        for name in view.names:
            free_hands[name] = 0 if name in paid else free_hands[name] + 1
        assert max(free_hands.values()) <= 2 * len(guests)
        paid_before = paid
        evening.fold_round()
        while rng.random() < 0.4 or evening.table.due is None:
            guest = rng.choice(guests)
            can = evening.view(guest).can
            if "sit" in can:
                free = [n for n, seat in enumerate(evening.view().seats) if seat is None]
                evening.sit(guest, seat=rng.choice(free))
            else:
                away = rng.choice([commands.Leave(), commands.SitOut()])
                evening.do(guest, commands.SitIn() if "sit_in" in can else away)
        evening.wait()


def test_a_sleeping_phone_wakes_to_the_price_and_the_time_left():
    evening = started("ann bo")
    evening.move("bo", "raise_to", 50)
    evening.now += 10
    view = evening.view("ann")
    assert (view.legal[1].cost, view.time_left) == (40, 20)


def test_a_double_click_on_check_is_one_check():
    evening = started("ann bo")
    evening.move("bo", "call")
    check = commands.Move("check", evening.view("ann").turn)
    evening.do("ann", check)
    assert evening.to_act() == "ann"
    with pytest.raises(HolecardError, match="moved on"):
        evening.do("ann", check)


def test_the_clock_checks_where_it_can_and_folds_where_it_cannot():
    evening = started("ann bo")
    evening.move("bo", "call")
    assert evening.wait().deal.street == "flop"
    evening.move("bo", "raise_to", 10)
    assert evening.stacks() == {"ann": 990, "bo": 1010}
    assert evening.view().seats[0].sitting_out


def test_the_time_bank_adds_time_once_and_keeps_what_was_not_used():
    evening = started("ann bo")
    assert "time_bank" not in evening.view("ann").can
    view = evening.do("bo", commands.TimeBank())
    assert (view.time_left, "time_bank" in view.can) == (90, False)
    evening.now += 45
    assert evening.move("bo", "call").time_bank == 45


def test_a_player_may_show_after_the_hand_and_only_then():
    evening = started("ann bo", cards="As 2c Ad 7d")
    assert "show" not in evening.view("ann").can
    evening.move("bo", "fold")
    assert evening.view("bo").deal.players[0].cards is None
    evening.do("ann", commands.Show())
    assert evening.view("bo").deal.players[0].cards == ("As", "Ad")
    assert evening.changes[-1].deals[0].view().players[0].cards == ("As", "Ad")
    assert "show" not in evening.view("ann").can


def test_whoever_takes_a_seat_over_does_not_see_its_last_cards():
    evening = started("ann bo")
    evening.do("bo", commands.Leave())
    view = evening.sit("cy", seat=1)
    assert (view.deal.hole, view.seats[1].dealt) == (None, None)


def test_a_broke_player_rebuys_and_the_table_deals_on():
    evening = started("ann bo", cards=FIRST_WINS)
    all_in(evening)
    assert (evening.legal("bo"), evening.table.due) == (["rebuy"], None)
    assert (evening.view().status, evening.view().places) == ("waiting", ())
    evening.move("bo", "rebuy")
    assert evening.wait().deal_number == 2


@pytest.mark.parametrize("name", ["cash", "tournament"])
def test_an_abandoned_table_stops_dealing(name):
    evening = Evening("holdem", name, "ann")
    for _ in range(2):
        evening.do("ann", commands.AddBot("easy"))
    evening.move("ann", "deal")
    for _ in range(40):
        if evening.table.due is not None:
            evening.wait()
    assert evening.table.due is None
    assert evening.view().deal_number <= 2


@pytest.mark.parametrize(("reveal", "revealed"), [(False, 0), (True, 1)])
def test_secrets_come_out_at_the_close_and_only_if_the_table_was_made_so(reveal, revealed):
    evening = started("ann bo", reveal_shuffles=reveal)
    evening.fold_round()
    assert evening.table.revealed == 0
    evening.do("ann", commands.Close())
    assert evening.table.revealed == revealed


def owed(evening, name):
    """What a player posts in the next hand, apart from the blinds in turn."""
    next_hand(evening)
    view = evening.view()
    own = [e for e in view.deal.events if e.type == "posted" and view.names[e.seat] == name]
    return [(e.kind, e.amount, e.missed) for e in own if not e.kind.endswith("blind")]


def test_sitting_out_while_the_blinds_are_elsewhere_costs_nothing():
    evening = started("ann bo cy di ed flo")
    evening.do("ann", commands.SitOut())
    next_hand(evening)
    evening.do("ann", commands.SitIn())
    assert owed(evening, "ann") == []


def test_a_missed_small_blind_is_posted_dead_and_once():
    evening = started("ann bo cy di ed flo")
    evening.do("bo", commands.SitOut())
    assert next_hand(evening) == {"button": "ann", "big_blind": "cy"}
    evening.do("bo", commands.SitIn())
    assert owed(evening, "bo") == [("ante", 5, True)]
    deal = evening.view("bo").deal
    assert (deal.pot, deal.players[deal.seat].bet) == (20, 0)
    assert owed(evening, "bo") == []


def test_whoever_misses_both_blinds_posts_the_big_one_live_and_the_small_one_dead():
    evening = started("ann bo cy di ed flo")
    evening.do("cy", commands.SitOut())
    next_hand(evening)
    next_hand(evening)
    evening.do("cy", commands.SitIn())
    assert owed(evening, "cy") == [("ante", 5, True), ("post", 10, False)]


def test_coming_back_as_the_big_blind_makes_up_for_everything():
    evening = started("ann bo cy di")
    evening.do("bo", commands.SitOut())
    assert [next_hand(evening)["big_blind"] for _ in range(3)] == ["cy", "di", "ann"]
    evening.do("bo", commands.SitIn())
    assert next_hand(evening) == {"button": "di", "small_blind": "ann", "big_blind": "bo"}


def test_a_missed_big_blind_is_posted_once_and_then_forgotten():
    evening = started("ann bo cy di ed flo")
    evening.do("cy", commands.SitOut())
    next_hand(evening)
    evening.do("cy", commands.SitIn())
    assert [next_hand(evening).get("post") for _ in range(3)] == ["cy", None, None]


def test_whoever_has_just_paid_the_big_blind_may_change_seats_for_nothing():
    evening = started("ann bo cy di")
    evening.do("bo", commands.Leave())
    evening.fold_round()
    evening.sit("bo", seat=8)
    assert next_hand(evening) == {"button": "ann", "big_blind": "cy"}


def test_heads_up_the_big_blind_alternates_whoever_owes_and_wherever_they_sit():
    evening = started("ann bo")
    evening.fold_round()
    evening.do("ann", commands.Leave())
    evening.sit("ann", seat=0)
    assert next_hand(evening) == {"button": "ann", "small_blind": "ann", "big_blind": "bo"}


def test_when_both_of_two_have_just_paid_the_one_who_only_posted_takes_the_big_blind():
    evening = started("ann bo cy di")
    evening.do("cy", commands.SitOut())
    next_hand(evening)
    evening.do("cy", commands.SitIn())
    blinds = next_hand(evening)
    assert (blinds["big_blind"], blinds["post"]) == ("ann", "cy")
    for guest in ("ann", "bo", "di"):
        evening.do(guest, commands.Leave())
    evening.fold_round()
    evening.sit("ann", seat=1)
    assert next_hand(evening)["big_blind"] == "cy"


def test_a_showdown_gets_twice_the_pause_and_its_record_holds_every_card_drawn():
    evening = Evening("holdem", players="ann bo", cards=FIRST_WINS)
    evening.do("ann", commands.AdjustChips(1, 1))
    evening.move("ann", "deal")
    evening.move("bo", "raise_to", 1001)
    assert evening.move("ann", "call").time_left == 6 + 3 * 1.5  # and time for each street
    (record,) = evening.changes[-1].deals
    assert (record.offset, record.cards) == (0, tuple(FIRST_WINS.split()))
    assert (evening.stacks()["bo"], evening.legal("bo")) == (1, [])
    assert evening.wait().names == ("ann", "bo")


def test_the_next_hand_waits_once_too_few_are_sitting_in():
    evening = started("ann bo")
    evening.fold_round()
    assert evening.do("bo", commands.SitOut()).time_left is None
    assert evening.do("bo", commands.SitIn()).time_left == 3


def test_nobody_misses_a_blind_in_the_first_hand():
    evening = Evening("holdem", players="ann bo cy di ed")
    evening.do("bo", commands.SitOut())
    evening.move("ann", "deal")
    evening.do("bo", commands.SitIn())
    assert next_hand(evening) == {"button": "bo", "small_blind": "cy", "big_blind": "di"}


def test_heads_up_nobody_posts():
    evening = started("ann bo cy")
    for guest in ("ann", "bo", "cy"):
        evening.do(guest, commands.Leave())
    evening.sit("ann", seat=0)
    evening.sit("cy", seat=2)
    assert next_hand(evening) == {"button": "ann", "small_blind": "ann", "big_blind": "cy"}


def test_only_the_latest_64_who_left_owing_are_remembered():
    evening = started("ann bo")
    for number in range(70):
        evening.sit(f"guest{number}")
        evening.do(f"guest{number}", commands.Leave())
    evening.fold_round()
    assert evening.changes[-1].snapshot.dealer["owing"] == tuple(f"guest{n}" for n in range(6, 70))
