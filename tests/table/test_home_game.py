"""A poker table whose game changes, and the options that a host can switch on."""

import pytest

from holecard import HolecardError, InvalidInput
from holecard.table import commands
from holecard.table.presets import preset
from holecard.table.typed import typed_preset
from holecard.table.view import NextHand
from tests.table.evening import EVERYTHING, Evening

MIX = ["texas", "omaha/pot", "short_deck/fixed"]


def started(players="ann bo cy", name="cash", **changes):
    evening = Evening("holdem", name, players, **changes)
    evening.move("ann", "deal")
    return evening


def next_deal(evening):
    evening.fold_round()
    return evening.wait().deal


def deals(evening, count):
    return [evening.view().deal, *(next_deal(evening) for _ in range(count - 1))]


def posts(deal, kind):
    return [(e.seat, e.amount) for e in deal.events if e.type == "posted" and e.kind == kind]


def test_a_table_with_none_of_this_offers_nothing_new():
    evening = started()
    evening.fold_round()
    view = evening.view("ann")
    assert not {"straddle", "pick_game", "rabbit"} & set(view.can)
    assert (view.next_hand, evening.changes[-1].deals[0].play.to_come) == (None, ())
    for command in (commands.Straddle(), commands.Rabbit(), commands.PickGame("texas")):
        assert evening.refusal("ann", command) == "not_now"


def test_the_presets_start_omaha_and_short_deck():
    omaha = started(name="omaha")
    view = omaha.view(omaha.to_act())
    assert (len(view.deal.hole), view.deal.limit, view.legal[-1].max) == (4, "pot", 35)
    short = started(name="short_deck")
    for deal in deals(short, 4):
        assert posts(deal, "big_blind") == [(deal.button, 10)]
        assert (len(posts(deal, "ante")), deal.to_act) == (3, (deal.button + 1) % 3)
    assert [record.play.terms.button for c in short.changes for record in c.deals] == [1, 2, 0]


@pytest.mark.parametrize(("game_hands", "order"), [(0, "0001112220"), (2, "0011220011")])
def test_games_rotate_by_rounds_of_the_table_or_by_so_many_hands(game_hands, order):
    games = [("texas", "no"), ("omaha", "pot"), ("short_deck", "fixed")]
    played = deals(started(games=MIX, game_hands=game_hands), 10)
    assert [(deal.variant, deal.limit) for deal in played] == [games[int(n)] for n in order]


def test_the_view_says_what_comes_next_and_the_record_what_was_played():
    evening = started(games=MIX, game_hands=1)
    assert evening.view().next_hand == NextHand("omaha", "pot", False, None)
    next_deal(evening)
    evening.fold_round()
    assert evening.view().rules["variant"] == "texas"
    assert evening.changes[-1].deals[0].rules["variant"] == "omaha"


def test_in_dealers_choice_the_button_picks_and_no_pick_is_the_next_game():
    evening = started(games=MIX, dealers_choice=True)
    assert evening.view().next_hand == NextHand("omaha", "pot", False, chooser=0)
    evening.do("cy", commands.PickGame("texas"))
    view = evening.do("ann", commands.PickGame("short_deck/fixed"))
    assert (view.next_hand.variant, view.seats[0].pick) == ("short_deck", "short_deck/fixed")
    assert evening.refusal("ann", commands.PickGame("omaha_five")) == "bad_rule"
    assert [(deal.button, deal.variant) for deal in deals(evening, 5)] == [
        *((2, "texas"), (0, "short_deck"), (1, "texas"), (2, "texas"), (0, "short_deck"))
    ]


def test_a_pick_and_a_straddle_lapse_when_the_host_takes_them_away():
    evening = Evening("holdem", games=MIX, dealers_choice=True, straddles=True)
    evening.do("ann", commands.PickGame("omaha/pot"))
    evening.do("ann", commands.Straddle())
    view = evening.do("ann", commands.Configure({}, {"games": ["texas"], "straddles": False}))
    assert (view.seats[0].pick, view.seats[0].straddle) == (None, False)


def test_bomb_pots_come_every_so_many_hands_and_spare_nobody_a_blind():
    played = deals(started(bomb_every=3, bomb_ante=3, bomb_boards=2), 7)
    assert [deal.bomb_pot for deal in played] == [False, False, True] * 2 + [False]
    assert [seat for deal in played for seat, _ in posts(deal, "big_blind")] == [1, 2, 0, 1, 2]
    bomb = played[2]
    assert (bomb.pot, bomb.street, len(bomb.second_board)) == (90, "flop", 3)


def test_where_every_hand_is_a_bomb_pot_the_button_still_moves():
    assert [deal.button for deal in deals(started(bomb_every=1), 4)] == [2, 0, 1, 2]


def test_the_host_calls_a_bomb_pot_or_calls_it_off():
    evening = started(bomb_every=3)
    assert evening.refusal("bo", commands.BombPot()) == "not_host"
    assert evening.do("ann", commands.BombPot()).next_hand.bomb_pot
    assert [deal.bomb_pot for deal in deals(evening, 4)] == [False, True, False, False]
    assert not evening.do("ann", commands.BombPot(on=False)).next_hand.bomb_pot
    assert not next_deal(evening).bomb_pot
    assert Evening("blackjack").refusal("ann", commands.BombPot()) == "not_now"


def test_a_player_straddles_once_when_their_turn_for_it_comes():
    evening = started("ann bo cy di", straddles=True)
    evening.do("ann", commands.Straddle())
    played = deals(evening, 7)
    assert [posts(deal, "straddle") for deal in played] == [[], [], [(0, 20)], [], [], [], []]
    assert (played[2].to_act, played[2].price) == (1, 20)


def test_nobody_straddles_short_or_heads_up():
    evening = Evening("holdem", players="ann bo cy", straddles=True)
    evening.do("cy", commands.Straddle())
    evening.do("ann", commands.AdjustChips(2, -985))
    assert posts(evening.move("ann", "deal").deal, "straddle") == []
    assert evening.view().seats[2].straddle
    duel = Evening("holdem", players="ann bo", straddles=True)
    duel.do("bo", commands.Straddle())
    assert posts(duel.move("ann", "deal").deal, "straddle") == []


def all_in(**changes):
    evening = started("ann bo", run_twice=True, **changes)
    evening.move("bo", "raise_to", 1000)
    evening.move("ann", "call")
    return evening


def test_no_answer_is_once_even_with_no_clock_and_sits_nobody_out():
    evening = all_in(clock=0)
    assert (evening.legal("ann"), evening.view().time_left) == (["check", "run_twice"], 10)
    evening.move("ann", "run_twice")
    assert evening.restored().view("bo", evening.now) == evening.view("bo")
    view = evening.wait()
    assert (len(view.deal.board), view.deal.second_board) == (5, ())
    assert not view.seats[1].sitting_out


def test_a_second_board_gets_its_time_to_come():
    evening = all_in()
    evening.do("ann", commands.TopUp(10))
    evening.do("bo", commands.TopUp(10))
    evening.move("ann", "run_twice")
    assert evening.move("bo", "run_twice").time_left == 6 + 6 * 1.5


def test_a_bot_agrees_at_once():
    evening = Evening("holdem", run_twice=True)
    evening.do("ann", commands.AddBot("caller"))
    evening.move("ann", "deal")
    [(bot, _)] = evening.table.bots_to_move()
    evening.move(bot, "raise_to", 1000)
    evening.move("ann", "call")
    assert len(evening.move("ann", "run_twice").deal.second_board) == 5


def test_the_rabbit_shows_everyone_what_would_have_come_and_outlasts_a_restart():
    evening = started("ann bo", cards="Ac Kc Ad Kd 2s 3s 4s 5s 6s", rabbit=True)
    assert "rabbit" not in evening.view("ann").can
    for guest, kind in (("bo", "call"), ("ann", "check"), ("ann", "fold")):
        evening.move(guest, kind)
    assert "5s" not in repr(evening.view("bo"))
    evening.do("bo", commands.Rabbit())
    assert evening.view().deal.rabbit == ("5s", "6s")
    assert evening.refusal("ann", commands.Rabbit()) == "not_now"
    assert evening.restored().view("ann", evening.now) == evening.view("ann")


def test_five_cards_and_a_second_board_seat_eight():
    evening = Evening("holdem", players="ann b c d e f g h", variant="omaha_five", run_twice=True)
    assert "sit" not in evening.view("i").can
    assert evening.refusal("i", commands.Sit("i")) == "table_full"
    assert evening.refusal("ann", commands.AddBot("easy")) == "table_full"
    evening.do("ann", commands.Configure({"run_twice": False}))
    evening.sit("i")
    for change in ({"run_twice": True}, {"bomb_boards": 2}):
        assert evening.refusal("ann", commands.Configure(change)) == "bad_players"
    evening.move("ann", "deal")
    while guest := evening.to_act():
        evening.move(guest, "call" if "call" in evening.legal(guest) else "check")
    assert len(evening.view().deal.board) == 5


@pytest.mark.parametrize("changes", [{"limit": "pot"}, {"games": ["texas", "omaha"]}])
def test_a_bot_that_cannot_play_the_games_is_not_offered(changes):
    evening = Evening("holdem", **changes)
    assert evening.view("ann").bots == ("easy", "steady", "random", "caller", "raiser")
    assert evening.refusal("ann", commands.AddBot("strong")) == "unfit_bot"
    assert "strong" in Evening("holdem").view("ann").bots


def test_the_schedule_outlasts_a_restart():
    evening = started(**EVERYTHING)
    for _ in range(6):
        next_deal(evening)
        evening.do("bo", commands.Straddle())
        assert evening.restored().view("bo", evening.now) == evening.view("bo")


@pytest.mark.parametrize(
    "changes",
    [
        *({"games": games} for games in ("omaha", ["stud"], ["omaha/"], [4], ["omaha/pot/no"])),
        *({"bomb_boards": 3}, {"bomb_ante": 0}, {"game_hands": -1}, {"rabbit": "yes"}),
    ],
)
def test_a_setting_that_makes_no_sense_is_refused(changes):
    with pytest.raises(InvalidInput, match="must be"):
        preset("holdem", None, changes)


def test_blackjack_takes_these_settings_back_only_as_they_came():
    assert preset("blackjack", None, {"games": [], "bomb_ante": 2}) == preset("blackjack")
    with pytest.raises(HolecardError, match="no rule or setting"):
        preset("blackjack", None, {"games": ["omaha"]})


@pytest.mark.parametrize(
    ("typed", "variant", "limit"),
    [
        ({"variant": "PLO"}, "omaha", "pot"),
        ({"variant": "plo8", "limit": "Fixed"}, "omaha_hi_lo", "fixed"),
        ({"variant": "Big O", "limit": "pot-limit"}, "omaha_five_hi_lo", "pot"),
        ({"variant": "Omaha Hi/Lo", "limit": "no"}, "omaha_hi_lo", "no"),
        ({"variant": "Limit Hold’em"}, "texas", "fixed"),
        ({"variant": "6+", "limit": False}, "short_deck", "no"),
    ],
)
def test_a_game_may_be_typed_as_players_name_it(typed, variant, limit):
    rules = typed_preset("holdem", None, typed).rules
    assert (rules.variant, rules.limit) == (variant, limit)


@pytest.mark.parametrize("games", ["NLH, PLO5; short deck", ["texas/no", "omaha_five/pot", "6+"]])
def test_a_list_of_games_may_be_typed_too(games):
    settings = typed_preset("holdem", None, {"games": games}).settings
    assert settings.games == ("texas/no", "omaha_five/pot", "short_deck")
