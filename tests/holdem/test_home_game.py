"""Running it twice, bomb pots, the seven-deuce bounty and the cards that would have come."""

import pytest
from msgspec.structs import replace

from holecard import IllegalAction, holdem
from holecard.holdem.deal import deal_on, record_of
from holecard.holdem.terms import as_bomb_pot, terms_under
from holecard.holdem.view import winning_hand
from tests.holdem.play import deck_for, events, play, posted, start

TWICE = holdem.Rules(run_twice=True)
BOUNTY = holdem.Rules(seven_deuce=25)


def paid(deal):
    return [(won.seat, won.board, won.half, won.amount) for won in events(deal, "won")]


def all_in_on_the_flop():
    deal = start([101, 101, 500], board="2c7d9h JsQd Kd3c", rules=replace(TWICE, ante=1))
    return play(deal, "f c c 90 c")


def test_it_is_run_twice_once_everyone_has_seen_the_hands_and_agreed():
    deal = all_in_on_the_flop()
    assert [player.cards for player in deal.view().players] == [("As", "Ah"), ("Ks", "Kh"), None]
    assert [option.type for option in deal.legal(0)] == ["check", "run_twice"]
    assert deal.apply(0, holdem.RunTwice()) == []
    assert (deal.to_act, deal.view().agreed, len(deal.view().board)) == (1, (0,), 3)
    deal.apply(1, holdem.RunTwice())
    view = deal.view(1)
    assert (view.board[3:], view.second_board) == (("Js", "Qd"), ("2c", "7d", "9h", "Kd", "3c"))
    assert paid(deal) == [(0, 0, None, 102), (1, 1, None, 101)]
    assert winning_hand(view, view.events[-1]).name == "three of a kind, kings"
    assert record_of(deal, "abc").view(1) == view


@pytest.mark.parametrize("answers", [[holdem.Check()], [holdem.RunTwice(), holdem.Check()]])
def test_one_refusal_runs_it_once(answers):
    deal = all_in_on_the_flop()
    for answer in answers:
        deal.apply(deal.to_act, answer)
    assert (deal.view().second_board, paid(deal)) == ((), [(0, None, None, 203)])


def test_nobody_else_answers_and_nobody_bets_meanwhile():
    deal = all_in_on_the_flop()
    for seat, move in [(1, holdem.RunTwice()), (2, holdem.Check()), (0, holdem.Fold())]:
        with pytest.raises(IllegalAction):
            deal.apply(seat, move)


def test_an_all_in_on_the_river_has_nothing_to_run():
    assert play(start([100, 100], rules=TWICE), "c " * 6 + "90 c").result


def bomb_pot(holes, cards, variant="texas", stacks=(500, 500, 500)):
    terms = terms_under(holdem.Rules(variant=variant, run_twice=True), stacks, len(stacks) - 1)
    return deal_on(as_bomb_pot(terms, 21, boards=2), deck_for(holes, cards))


def test_a_bomb_pot_begins_on_the_flop_and_deals_its_boards_side_by_side():
    deal = bomb_pot(["AsAh", "KsKh", "5s5h"], "2c7d9h Kd8c3d Js 4c Qd Tc")
    view = deal.view()
    assert posted(deal) == [(seat, "ante", 21) for seat in range(3)]
    assert (view.bomb_pot, view.street, view.to_act, view.price) == (True, "flop", 0, 0)
    assert (view.board, view.second_board) == (("2c", "7d", "9h"), ("Kd", "8c", "3d"))
    play(deal, "c " * 9)
    assert paid(deal) == [(0, 0, None, 32), (1, 1, None, 31)]
    assert [event.seat for event in events(deal, "mucked")] == [2]


def test_two_boards_of_hi_lo_cut_a_pot_four_ways_and_are_not_run_twice():
    holes = ["KcKs9h9s", "Ac2dJhJs", "Ad4hQcQd"]
    deal = bomb_pot(holes, "Kd7h5s 2c3h8s 3c Qh Td Tc", "omaha_hi_lo", (40, 40, 40))
    assert paid(play(deal, "19 c c")) == [
        *((0, 0, "high", 30), (1, 0, "low", 30), (2, 1, "high", 30), (2, 1, "low", 30))
    ]


def test_a_seven_deuce_that_wins_is_shown_and_paid_by_everyone_as_far_as_they_can():
    deal = play(start([500, 30, 500], ["AsAh", "KsKh", "7c2c"], "", BOUNTY), "100 f f")
    assert (deal.result.bounties, deal.result.stacks) == ((-25, -20, 45), (470, 0, 560))
    assert deal.view().players[2].cards == ("7c", "2c")


@pytest.mark.parametrize(
    ("holes", "board", "bounties"),
    [
        (["7c2d", "KsKh"], "7d7h9hJsQd", (25, -25)),
        (["7c2d", "KsKh"], "3d4h9hJsQd", ()),
        (["7c2d", "7s2h"], "3d4h9hJsQc", ()),  # half a pot is no win
    ],
)
def test_at_a_showdown_the_bounty_takes_the_whole_main_pot(holes, board, bounties):
    deal = play(start([500, 500], holes, board, BOUNTY), "c " * 8)
    assert deal.result.bounties == bounties
    assert len(events(deal, "shown")) == len({event.seat for event in events(deal, "shown")})


def test_the_cards_that_would_have_come_are_secret_until_asked_for():
    deck = tuple(map(str, deck_for(["AsAh", "KsKh", "5s5h"], "2c7d9h Kd8c3d Js 4c Qd Tc")))
    deal = play(bomb_pot(["AsAh", "KsKh", "5s5h"], "2c7d9h Kd8c3d Js 4c Qd Tc"), "10 f f")
    record = record_of(deal, "abc").with_cards_to_come(deck)
    assert (record.view().rabbit, record.known_to([0]).to_come) == ((), ())
    assert len(record.draws([])) == 12
    asked = replace(record, rabbit=True)
    assert asked.view().rabbit == ("Js", "Qd", "4c", "Tc")
    assert [card for card, _ in asked.draws(range(3))] == list(deck[:16])
