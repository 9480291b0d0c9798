import random
from itertools import permutations
from statistics import fmean

import pytest
from msgspec.structs import replace

from holecard import Deck, holdem
from holecard.history.stats.facts import facts_of
from holecard.holdem.deal import deal_on
from holecard.holdem.terms import as_bomb_pot, terms_under
from holecard.holdem.variant import VARIANTS
from tests.history.stats.past import facts, past
from tests.holdem.play import play, start

ON_THE_TURN = "c c c c 90 c"  # aces against kings, which have two outs in 44


def expected(hand):
    return pytest.approx([player.expected for player in hand.players])


def changed(hand, **fields):
    return facts_of(replace(hand, record=replace(hand.record, **fields)))


def test_a_pot_is_shared_by_equity_when_the_betting_ended():
    hand = facts(ON_THE_TURN, (100, 100))
    assert [player.net for player in hand.players] == [100, -100]
    assert expected(hand) == [200 * 42 / 44 - 100, 200 * 2 / 44 - 100]


def test_before_the_flop_every_board_is_counted():
    # Of 1,712,304 boards, aces win 1,410,336 from kings of the same suits, and tie 9,308.
    aces = facts("100 c", (100, 100)).players[0]
    assert aces.expected == pytest.approx(200 * (1_410_336 + 9_308 / 2) / 1_712_304 - 100)


def test_a_side_pot_is_shared_by_itself_with_the_short_hands_cards_out():
    hand = facts("c c c c c c 90 c c", (100, 100, 50))
    aces, kings, fives = 150 * 38 + 100 * 40, 150 * 2 + 100 * 2, 150 * 2
    assert expected(hand) == [aces / 42 - 100, kings / 42 - 100, fives / 42 - 50]


def test_the_rake_comes_out_of_what_is_expected():
    hand = past(play(start([100, 100]), ON_THE_TURN))
    *events, won = hand.record.events
    raked = {"events": (*events, replace(won, amount=190)), "rake": 10}
    hand = changed(hand, result=replace(hand.record.result, profits=(90, -100)), **raked)
    assert expected(hand) == [190 * 42 / 44 - 100, 190 * 2 / 44 - 100]


def test_a_player_who_cashed_out_keeps_that_result():
    hand = past(play(start([100, 100]), ON_THE_TURN))
    result = replace(hand.record.result, profits=(100, -91))
    assert expected(changed(hand, result=result, from_site=(0, 9))) == [200 * 42 / 44 - 100, -91]


def test_running_it_twice_changes_the_net_and_not_what_is_expected():
    deal = start([100, 100], board="2c7d9h Js Qd Kd", rules=holdem.Rules(run_twice=True))
    play(deal, ON_THE_TURN)
    for _ in range(2):
        deal.apply(deal.to_act, holdem.RunTwice())
    hand = facts_of(past(deal))
    assert [player.net for player in hand.players] == [0, 0]
    assert expected(hand) == [200 * 42 / 44 - 100, 200 * 2 / 44 - 100]


def test_there_is_no_luck_on_the_river_with_a_hand_unknown_or_unasked():
    all_in = past(play(start([100, 100]), ON_THE_TURN))
    hands = [
        facts("c c c c c c 90 c", (100, 100)),
        facts("100 f", (100, 100)),
        # The short stack is all-in, but the others go on to check the river.
        facts("50 c c" + " c" * 6, (100, 100, 50)),
        changed(all_in, holes=(("As", "Ah"), ("??", "??"))),
        facts_of(all_in, luck=False),
    ]
    assert {player.luck for hand in hands for player in hand.players} == {None}


def shoved_on_the_turn(terms, cards):
    deal = deal_on(terms, Deck.stacked(cards))
    play(deal, "c " * 3 * (1 if terms.bomb_pot else 2))
    return play(deal, f"{deal.legal(deal.to_act)[-1].max} c c")


@pytest.mark.parametrize("boards", [1, 2])
@pytest.mark.parametrize("variant", ["texas", "omaha_hi_lo", "short_deck"])
def test_what_is_expected_is_the_engines_mean_over_every_river(variant, boards):
    game, rng = VARIANTS[variant], random.Random(variant)
    terms = terms_under(holdem.Rules(variant=variant), [36_000, 24_000, 12_000], 2)
    terms = as_bomb_pot(terms, 120, boards) if boards > 1 else terms
    lucky, out = 0, 3 * game.hole_cards + 4 * boards
    for _ in range(8 if boards == 1 else 1):
        pack = rng.sample(game.pack, len(game.pack))
        ends = [
            shoved_on_the_turn(terms, [*pack[:out], *rivers]).result.profits
            for rivers in permutations(pack[out:], boards)
        ]
        hand = facts_of(past(shoved_on_the_turn(terms, pack)))
        assert expected(hand) == [fmean(nets) for nets in zip(*ends, strict=True)]
        lucky += any(player.luck for player in hand.players)
    assert lucky
