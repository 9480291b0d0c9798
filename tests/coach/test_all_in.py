import random
import subprocess
import sys

import pytest
from msgspec.structs import replace

from holecard import Deck, holdem, odds
from holecard.coach.holdem.all_in import equities
from holecard.holdem import Call, Check, Fold, RaiseTo, RunTwice
from holecard.holdem.variant import VARIANTS
from holecard.holdem.view import BoardDealt, Shown
from tests.coach.deals import bomb_pot, play, played, rules

# Aces, kings and the button's seven-six, and then the boards.
CARDS = "As Kd 7c Ah Kc 6d  2c 9s Jh 3d Ks  Qd 8h"
HANDS = ["AsAh", "KdKc"]


def first_shares(view):
    return [stage.shares[0] for stage in equities(view)]


def aces(board, dead=""):
    return odds.equity(HANDS, board, dead=dead).shares[0]


def test_there_is_a_stage_at_the_last_hand_shown_and_after_each_street():
    deal = played([500] * 3, Fold(), RaiseTo(500), Call(), cards=CARDS)
    view = deal.view(None)
    stages = equities(view)
    marks = [type(view.events[stage.events - 1]) for stage in stages]
    assert marks == [Shown, BoardDealt, BoardDealt, BoardDealt]
    assert type(view.events[stages[0].events]) is BoardDealt
    # The folded cards were never seen, so they may still come.
    assert first_shares(view) == pytest.approx([aces(""), 891 / 990, 42 / 44, 0])
    assert stages[-1].shares == (0, 1, None) and all(stage.exact for stage in stages)
    assert equities(deal.view(2)) == stages


def test_a_folded_hand_that_is_shown_afterwards_changes_nothing():
    deal = played([500] * 3, Fold(), RaiseTo(500), Call(), cards=CARDS)
    view = deal.view(None)
    later = replace(view, events=(*view.events, Shown(2, ("7c", "6d"))))
    assert equities(later) == equities(view)


@pytest.mark.parametrize(
    "actions",
    [
        [Fold(), RaiseTo(500)],
        [Fold(), RaiseTo(500), Fold()],
        [Fold(), Call(), *[Check()] * 5, RaiseTo(490), Call()],
    ],
    ids=["not called yet", "not called", "on the river"],
)
def test_there_is_none_unless_hands_are_shown_with_cards_to_come(actions):
    assert equities(played([500] * 3, *actions, cards=CARDS).view(0)) == []


def test_there_is_none_while_two_others_can_still_bet():
    assert equities(played([500, 500, 40], RaiseTo(40), Call(), Call()).view(None)) == []


def test_run_twice_it_is_the_mean_of_two_boards_whose_cards_are_dead_to_each_other():
    moves = Fold(), Call(), Check(), RaiseTo(490), Call()
    deal = played([500] * 3, *moves, cards=CARDS, rules=rules(run_twice=True))
    assert first_shares(deal.view(None)) == pytest.approx([891 / 990])
    play(deal, RunTwice(), RunTwice())
    flop = "2c9sJh"
    assert first_shares(deal.view(None)) == pytest.approx(
        [
            891 / 990,
            (aces(flop + "3d") + aces(flop, dead="3d")) / 2,
            aces(flop, dead="3dKs") / 2,
            aces(flop + "Qd", dead="3dKs") / 2,
            0.5,
        ]
    )


def test_run_once_it_is_as_if_nobody_had_asked():
    moves = Fold(), RaiseTo(500), Call()
    asked = played([500] * 3, *moves, Check(), cards=CARDS, rules=rules(run_twice=True))
    assert equities(asked.view(None)) == equities(played([500] * 3, *moves, cards=CARDS).view(None))


def test_a_bomb_pots_two_boards_share_no_card():
    deal = bomb_pot([500] * 2, "As Kd Ah Kc  2c 9s Jh  Ks 7d 3d")
    play(deal, RaiseTo(480), Call())
    shares = first_shares(deal.view(None))
    mean = (aces("2c9sJh", dead="Ks7d3d") + aces("Ks7d3d", dead="2c9sJh")) / 2
    assert len(shares) == 5 and shares[0] == pytest.approx(mean)


@pytest.mark.parametrize("variant", VARIANTS)
def test_it_starts_at_the_hands_equity_and_ends_at_what_the_engine_pays(variant):
    for seed in range(4):
        deck = Deck()
        deck.shuffle(random.Random(seed))
        game = rules(variant=variant, run_twice=True)
        deal = holdem.Deal(game, stacks=[1440] * 3, button=2, deck=deck)
        play(deal, RaiseTo(1440), Call(), Call(), *[RunTwice()] * 3)
        view = deal.view(None)
        first, *_, last = equities(view)
        holes = [player.cards for player in view.players]
        assert first.shares == pytest.approx(odds.equity(holes, variant=variant).shares)
        assert [4320 * share for share in last.shares] == pytest.approx(view.result.stacks)


def test_it_needs_no_compiler():
    script = (
        "import sys; from holecard import holdem as h, Deck;"
        "from holecard.coach.holdem.all_in import equities;"
        "assert 'numpy' not in sys.modules;"
        "deal = h.Deal(h.Rules(small_blind=5, big_blind=5), stacks=[5, 5], button=0, deck=Deck());"
        "assert equities(deal.view(None)) and 'numba' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
