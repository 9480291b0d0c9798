import random

import pytest
from msgspec.structs import replace

from holecard import Deck, holdem
from holecard.history.stats.facts import facts_of, starting_hand
from holecard.history.stats.play import positions_in
from holecard.holdem.actions import action_for
from holecard.holdem.deal import deal_on
from holecard.holdem.terms import as_bomb_pot, terms_under
from tests.history.stats.past import facts, past
from tests.holdem.play import HOLES, deck_for, play, random_move, random_terms, start


def told(hand, statistic):
    """Who had the chance: a capital if it was taken."""
    having = [player for player in hand.players if statistic in player.chances]
    return "".join(one.name if statistic in one.taken else one.name.lower() for one in having)


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        # A walk gives the big blind no decision.
        ("f f f f f", {"vpip": "acdef", "pfr": "acdef", "steal": "aef", "went_to_showdown": ""}),
        # After a limp nobody steals, and the big blind's check is not voluntary.
        ("c f f f f c 10 f", {"vpip": "abCdef", "pfr": "abcdef", "steal": "", "cbet": ""}),
        ("f f 30 f f f", {"steal": "E", "three_bet": "abf", "fold_to_three_bet": ""}),
        # Only the first raiser folds to a 3-bet, and nobody behind the 3-bet could have made it.
        ("30 c f 90 f f f f", {"three_bet": "deF", "fold_to_three_bet": "C", "pfr": "abCdeF"}),
        # A 4-bet came first.
        ("30 90 250 f f f f f", {"three_bet": "D", "fold_to_three_bet": ""}),
        # A limper can 3-bet.
        ("c 40 f f f f 120 400 f", {"three_bet": "abCef", "fold_to_three_bet": "d"}),
        ("30 f f c f c c 50 f c c 100 f", {"cbet": "C", "fold_to_cbet": "bF"}),
        # Behind a raise, it is no longer the continuation bet that is folded to.
        ("30 f f c f c c 50 150 f f", {"cbet": "C", "fold_to_cbet": "f"}),
        # A bet into the raiser takes the chance away.
        ("30 f f f f c 40 120 f", {"cbet": "", "fold_to_cbet": ""}),
        ("30 f f c f f c 40 f", {"cbet": "c", "fold_to_cbet": ""}),
        # The last raiser is the one who continues.
        ("30 f f 90 f f c c 90 f", {"cbet": "F", "fold_to_cbet": "C"}),
        (
            "f f f 30 c c c c 40 c f c c c c",
            {"went_to_showdown": "AbF", "won_at_showdown": "Af"},
        ),
    ],
)
def test_each_chance_is_as_worked_out_on_paper(moves, expected):
    hand = facts(moves)
    assert {statistic: told(hand, statistic) for statistic in expected} == expected


def test_there_is_no_3_bet_without_chips_or_a_rival_to_raise():
    assert told(facts("100 f f", (500, 100, 500)), "three_bet") == "a"
    assert told(facts("100 f f", (500, 500, 100)), "three_bet") == "a"


def test_an_all_in_before_the_flop_goes_to_showdown_with_no_continuation_bet():
    hand = facts("100 c", (100, 100))
    assert (told(hand, "went_to_showdown"), told(hand, "cbet")) == ("AB", "")


def test_aggression_counts_every_move_after_the_flop_but_checks():
    a, b = facts("30 c c 20 60 c 50 c 70 200 f", (1000, 1000)).players
    counts = [
        (side.count("aggression"), side.count("aggression_frequency"))
        for side in (a.taken, a.chances, b.taken, b.chances)
    ]
    assert counts == [(3, 3), (0, 4), (2, 2), (2, 4)]


def test_a_bomb_pot_has_no_decision_before_the_flop():
    terms = as_bomb_pot(terms_under(holdem.Rules(), [500] * 3, 2), 20, boards=1)
    hand = facts_of(past(play(deal_on(terms, deck_for(HOLES[:3])), "30 f f")))
    assert [told(hand, name) for name in ("vpip", "cbet", "went_to_showdown")] == ["", "", "abc"]


@pytest.mark.parametrize(
    ("players", "options", "rules", "expected"),
    [
        (2, {}, {}, "BB BTN"),
        (4, {}, {"straddle": 20}, "SB BB CO BTN"),
        (9, {"posts": [7]}, {}, "SB BB EP EP EP LJ HJ CO BTN"),
        (4, {"dead_small_blind": True}, {}, "BB HJ CO BTN"),
        (3, {}, {"button_blind": True}, "HJ CO BTN"),
    ],
)
def test_positions_count_back_from_the_button(players, options, rules, expected):
    terms = terms_under(holdem.Rules(**rules), [500] * players, players - 1, **options)
    assert positions_in(terms) == expected.split()


def test_a_starting_hand_has_a_class_only_with_two_known_cards():
    holes = ["Kd As", "2h 7h", "Tc Td", "As ??", "As Ks Qd Jd"]
    assert [starting_hand(tuple(hole.split())) for hole in holes] == [
        "AKo",
        "72s",
        "TT",
        None,
        None,
    ]


def test_unfinished_and_void_hands_have_no_facts():
    deal = start([100, 100])
    assert facts_of(past(deal)) is None
    deal.void()
    assert facts_of(past(deal)) is None


def test_with_no_big_blind_the_least_bet_serves():
    hand = past(play(start([100, 100]), "f"), blinds=(0, 0))
    terms = replace(hand.record.terms, min_bet=4)
    assert facts_of(replace(hand, record=replace(hand.record, terms=terms))).big_blind == 4


def test_whoever_the_engine_lets_make_a_3_bet_has_the_chance_in_any_game():
    rng, chances = random.Random(1), 0
    for _ in range(600):
        deck = Deck()
        deck.shuffle(rng)
        deal, raises, could = deal_on(random_terms(rng), deck), 0, set()
        while (seat := deal.to_act) is not None:
            options = deal.legal(seat)
            if raises == 1 and options[-1].type == "raise_to" and not deal.view().board:
                could.add(seat)
            kind, amount = random_move(rng, options)
            raises += kind == "raise_to"
            deal.apply(seat, action_for(kind, amount))
        players = facts_of(past(deal), luck=False).players
        assert {seat for seat, one in enumerate(players) if "three_bet" in one.chances} == could
        chances += len(could)
    assert chances > 200
