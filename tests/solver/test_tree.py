import random

import pytest
from msgspec.structs import replace

from holecard import Deck, InvalidInput, holdem, solver
from holecard.solver import Lock, Sizes
from tests.solver.spots import POLAR, RIVER, TURN


def rough(spot, **changes):
    return solver.solve(replace(spot, **changes), stop=lambda: True)


def test_halves_round_up_a_small_raise_is_lifted_and_sizes_meet_at_all_in():
    solution = rough(RIVER, bets=["400%", "110%", "50%", "allin", "0.1%"], raises=["10%", "100%"])
    assert solution.node().moves == ("check", "bet 1", "bet 23", "bet 50", "bet 131")
    assert solution.node("bet 23").moves == ("fold", "call", "raise 46", "raise 114")
    assert solution.node("bet 23", "raise 114").moves == ("fold", "call", "raise 131")
    assert solution.node("bet 131").moves == ("fold", "call")


def test_sizes_may_differ_by_street_and_player_and_the_later_stands():
    sizes = [
        Sizes(player="oop", bets=[]),
        Sizes(street="river", bets=["25%"]),
        Sizes(street="river", player="ip", raises=[]),
    ]
    node = rough(TURN, sizes=sizes).node
    assert (node().moves, node("check").moves) == (("check",), ("check", "bet 60"))
    river = "check", "check", "2c"
    assert node(*river).moves == ("check", "bet 25")
    assert node(*river, "bet 25").moves == ("fold", "call")
    assert node(*river, "check", "bet 25").moves == ("fold", "call", "raise 180")


def test_the_engine_allows_every_line_and_agrees_on_the_chips():
    sizes = {"bets": ["1%", "70%"], "raises": ["45%", "allin"]}
    solution, rng = (
        rough(TURN, board="9s9d5s", oop="AA", ip="KK", stack=300, **sizes),
        random.Random(1),
    )
    for _ in range(200):
        rules = holdem.Rules(small_blind=0, big_blind=0, ante=50)
        deal = holdem.Deal(rules, stacks=[350, 350], button=1, deck=Deck())
        while not deal.view().board:
            deal.apply(deal.to_act, holdem.Check())
        node = solution.node()
        while node.moves or node.cards:
            step = rng.choice(node.moves or node.cards)
            if node.moves:
                assert deal.to_act == ("oop", "ip").index(node.player)
                assert tuple(player.stack for player in deal.view().players) == node.stacks
                assert tuple(player.bet for player in deal.view().players) == node.bets
                verb, _, total = step.partition(" ")
                deal.apply(
                    deal.to_act,
                    holdem.RaiseTo(int(total)) if total else getattr(holdem, verb.title())(),
                )
            node = solution.node(*node.line, step)
        assert deal.result


def test_a_node_says_what_may_come_next():
    solution = rough(TURN)
    node = solution.node(" Bet  60", "CALL")
    assert (node.line, node.player, node.moves, node.pot) == (("bet 60", "call"), None, (), 220)
    assert len(node.cards) == 48 and "9s" not in node.cards
    river = solution.node(*node.line, "A♠")
    assert (river.board, river.bets, river.stacks) == (
        ("9s", "9d", "5s", "5d", "As"),
        (0, 0),
        (120, 120),
    )
    assert "AsKs" not in river.hands("oop")
    assert sum(hand.share for hand in river.hands("ip").values()) == pytest.approx(1)
    end = solution.node("bet 60", "fold")
    assert (end.moves, end.cards, end.frequencies) == ((), (), {})
    assert end.hands("oop")["AsAh"].value == pytest.approx(160)
    assert end.hands("ip")["KsKh"].value == 0


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (["bet 61"], "the moves are check, bet 60"),
        ([7], "the moves are"),
        (["check", "check", "check"], "after check, check: a card is due"),
        (["check", "check", "9s"], "on the board"),
        (["bet 60", "fold", "call"], "the hand is over"),
    ],
)
def test_a_line_off_the_tree_is_refused(line, cause):
    with pytest.raises(InvalidInput, match=cause):
        rough(TURN).node(*line)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"oop": "KsKh"}, "oop: Each hand has a card that is on the board"),
        ({"ip": "JJ,ZZ"}, "ip: .*ZZ"),
        ({"oop": "AsAh", "ip": "AsKh"}, "share a card"),
        ({"stack": 10**9, "bets": ["1%"], "raises": ["1%", "2%"]}, "over 100,000 nodes"),
        ({"locks": [Lock(strategy={"bet 5": "AA"})]}, "Lock 1: .*the moves are check, bet 100"),
        ({"locks": [Lock(at=["check", "check"], strategy={"check": "AA"})]}, "Nobody is to act"),
        ({"locks": [Lock(strategy={})]}, "at least one move"),
        ({"locks": [Lock(strategy={"check": "AA"})] * 2}, "Lock 2: .*locked already"),
        ({"locks": [Lock(strategy={"check": "JJ"})]}, "Lock 1: .*none of"),
    ],
)
def test_a_spot_that_cannot_be_solved_says_why(changes, cause):
    with pytest.raises(InvalidInput, match=cause):
        solver.memory_needed(replace(POLAR, **changes))
