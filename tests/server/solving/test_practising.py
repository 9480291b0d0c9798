import json
from collections import Counter

import pytest
from msgspec import convert

from holecard.errors import InvalidInput
from holecard.server.solving import spots, walking
from holecard.server.solving.practising import Attempt, judge, play
from tests.server.solving.spots import POLAR


def solved(folder, seconds=60, **changes):
    folder.mkdir(exist_ok=True)
    reached = spots.solve(lambda *_: None, convert(POLAR | changes, spots.Order), folder, seconds)
    return walking.Saved(folder / spots.SOLUTION, 10, 25), reached


def played(saved, player, seed, *moves, line=()):
    return json.loads(play(None, saved, Attempt(player, seed, line, moves)))


@pytest.fixture(scope="module")
def polar(tmp_path_factory):
    return solved(tmp_path_factory.mktemp("polar"))[0]


def test_pairs_of_hands_come_by_their_weights_and_never_share_a_card(tmp_path):
    saved, _ = solved(tmp_path, oop="AsAh,JsJh", ip="AsAd,AhAd,TsTh:0.5", bets=[])
    hands = (played(saved, "oop", seed, "check") for seed in range(900))
    dealt = Counter((frozenset(hand["hand"]), frozenset(hand["other"])) for hand in hands)
    wanted = {("As Ah", "Ts Th"): 150, ("Js Jh", "Ts Th"): 150}
    wanted |= {("Js Jh", "As Ad"): 300, ("Js Jh", "Ah Ad"): 300}
    by_cards = {tuple(frozenset(h.split()) for h in pair): n for pair, n in wanted.items()}
    assert dict(dealt) == pytest.approx(by_cards, abs=45)


def test_a_dealt_card_is_in_neither_hand_and_the_better_hand_wins(tmp_path):
    saved, _ = solved(tmp_path, board="KsQd7h4c", oop="AsAh", ip="JsJh", bets=[])
    hands = [played(saved, "oop", seed, "check", "check") for seed in range(400)]
    rivers = {hand["board"][4]: hand["showdown"]["outcome"] for hand in hands}
    assert len(rivers) == 44 and not {"As", "Ah", "Js", "Jh"} & set(rivers)
    assert {card for card, outcome in rivers.items() if outcome != "win"} == {"Jd", "Jc"}


def test_the_other_hand_plays_its_own_strategy_and_is_hidden_until_the_end(polar):
    faced = Counter()
    for seed in range(560):
        hand = played(polar, "ip", seed)
        assert "other" not in hand
        ending = played(polar, "ip", seed, hand["moves"][-1 if hand["pot"] > 100 else 0]["step"])
        faced[hand["steps"][0]["type"], ending["showdown"]["outcome"]] += 1
    wanted = {("bet", "loss"): 240, ("bet", "win"): 120, ("check", "win"): 200}
    assert dict(faced) == pytest.approx(wanted, abs=35)


def test_a_hand_dealt_further_on_is_one_that_plays_that_way(polar):
    hands = [played(polar, "ip", seed, "check", line=("check",)) for seed in range(40)]
    assert {hand["other"][0][0] for hand in hands} == {"9", "6"}


def test_checking_the_nuts_costs_half_a_pot_and_either_move_of_a_mix_nothing(polar):
    seed = next(seed for seed in range(50) if played(polar, "oop", seed)["hand"][0][0] == "A")
    grade = played(polar, "oop", seed, "check")["grades"][0]
    assert (grade["verdict"], grade["cost"]) == ("mistake", pytest.approx(50, abs=2))
    mix = [
        played(polar, "ip", 1, move, line=("bet 100",))["grades"][0] for move in ("fold", "call")
    ]
    assert sorted((one["verdict"], one["cost"]) for one in mix) == [("mixed", 0), ("usual", 0)]
    for moves in ("bet 5",), ("bet 100", "check"):
        with pytest.raises(InvalidInput, match="cannot be made there"):
            played(polar, "oop", seed, *moves)


@pytest.mark.parametrize(
    ("often", "value", "judged"),
    [
        (0.6, 49, ("usual", 0)),
        (0.06, 48, ("mixed", 0)),
        (0.01, 49.75, ("mixed", 0)),
        (0, 49.75, ("close", 0.25)),
        (0.01, 40, ("close", 10)),
        (0.001, 40, ("mistake", 10)),
    ],
)
def test_a_mistake_loses_chips_and_is_no_part_of_the_mix(often, value, judged):
    assert judge((often, 1 - often), (value, 50), 0, 100) == judged


def test_a_solve_out_of_time_keeps_what_it_has_and_few_solutions_stay_loaded(tmp_path):
    solves = [solved(tmp_path / str(pot), seconds=0, pot=pot) for pot in (10, 20, 30)]
    assert all(reached.iterations < 3 and reached.exploitability > 1 for _, reached in solves)
    first, second, third = (saved for saved, _ in solves)
    kept, dropped = walking.load(first), walking.load(second)
    for saved in first, third:
        walking.load(saved)
    assert walking.load(first) is kept and walking.load(second) is not dropped
