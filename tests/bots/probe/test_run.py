import random
from collections import Counter

import numpy as np
import pytest

from holecard import HolecardError, InvalidInput
from holecard.bots.bot import Choice
from holecard.bots.probe.readers import Sampled
from holecard.bots.probe.run import Duel, probe
from holecard.bots.strong.standing import possible
from holecard.odds.holdem.holdings import COUNT, place_of
from tests.bots.spots import bot, spot
from tests.conftest import ROOT


def found(player, hands, street="turn", seed=1):
    return list(probe(player, hands=hands, seed=seed, street=street))[-1]


class Folder:
    def act(self, view):
        return "fold"

    def chances(self, view):
        return {"fold": 1, "no such move, but never made": 0}


class Aces:
    """All-in with aces, and out with anything else."""

    def act(self, view):
        if [card[0] for card in view.deal.hole] == ["A", "A"]:
            return "raise_to", view.legal[-1].max
        return "fold"

    def chances(self, view):
        return {self.act(view): 1}


@pytest.mark.parametrize("street", ["turn", "preflop"])
@pytest.mark.parametrize(("player", "sampled"), [(Folder, False), (lambda view: "fold", True)])
def test_a_bot_that_always_folds_loses_exactly_the_blinds(player, sampled, street):
    result = found(player, 3, street)
    assert (result.bb_per_100, result.margin) == pytest.approx((75, 0))
    assert (result.hands, result.sampled) == (4, sampled)


def test_a_hand_is_scored_over_the_bots_whole_range_though_aces_never_come():
    # The probe gives up its big blind to aces, unless it has the other two and splits the pot.
    aces = 6 / 1326
    exact = 75 * (1 - aces) - 100 * aces * (1 - 1 / 1225)
    assert found(Aces, 8).bb_per_100 == pytest.approx(exact, abs=0.01)


def test_a_caller_loses_its_stack_times_the_edge_of_each_hand_that_is_ahead_on_the_river():
    # Against any two cards, the chance of winning is spread about evenly from 0 to 1. The better
    # half wins 100 big blinds at an edge of a half, and the worse half loses one at the same edge.
    result = found("caller", 60, "river")
    assert result.bb_per_100 == pytest.approx(100 * (100 - 1) / 4, rel=0.04)


@pytest.mark.parametrize(("player", "hands"), [("raiser", 60), ("steady", 80)])
def test_the_adjusted_score_agrees_with_plain_winnings_and_varies_far_less(player, hands):
    duel = Duel(player, 1, "turn")
    plain, adjusted = np.array([duel.play() for _ in range(hands)]).T / duel.big_blind
    assert abs(np.mean(plain - adjusted)) < 3 * np.std(plain - adjusted) / hands**0.5
    assert adjusted.std() < 0.6 * plain.std()
    assert adjusted.mean() > 0.75


def test_a_seed_repeats_even_for_a_bot_that_uses_the_global_dice():
    def dice(view):
        return random.choice(view.legal)

    assert found(dice, 6) == found(dice, 6) != found(dice, 6, seed=2)


def test_the_bot_is_shown_each_real_hand_and_the_seats_alternate():
    seen = []

    def act(view):
        return "fold"

    act.see = lambda view: seen.append((view.deal_number, view.deal.result.profits[view.you]))
    found(act, 4)
    assert seen == [(1, -5), (2, -10), (3, -5), (4, -10)]


def test_the_example_gives_its_probabilities_and_is_beaten():
    result = found(ROOT / "examples" / "mixing_bot.py", 4)
    assert not result.sampled and result.bb_per_100 > 75


@pytest.mark.parametrize("kind", ["random", "caller", "raiser"])
def test_a_yardsticks_probabilities_are_those_of_its_play(kind):
    view, player = spot("As Kd", "30", stack=53), bot(kind)
    moves, chances = player.mix(view)
    played = Counter(player.act(view) for _ in range(6000))
    assert set(played) == set(moves) and chances.shape == (len(moves), COUNT)
    assert [played[move] / 6000 for move in moves] == pytest.approx(chances[:, 7], abs=0.02)


def test_a_sampled_bot_is_read_by_the_strength_of_its_hands():
    view = spot("4s 3d", "c x | x 100", board="Ks 8h 2c")
    believed = possible(view.deal.board)
    moves, chances = Sampled(bot("steady")).guess(view, believed)
    folds = chances[moves.index(Choice("fold"))]
    assert (folds[place_of(("8s", "8d"))], folds[place_of(("7s", "4d"))]) == (0, 1)


@pytest.mark.parametrize(
    ("chances", "words"),
    [
        (lambda view: 1 / 0, "ZeroDivisionError.*test_run.py"),
        (lambda view: "fold", "Return a dict of moves"),
        (lambda view: {"fold": 0.5}, "sum to 1"),
        (lambda view: {"fold": 2, "call": -1}, "sum to 1"),
        (lambda view: {"fold": float("nan")}, "sum to 1"),
        (lambda view: {("raise_to", 1): 1}, "chances: .*20"),
        (lambda view: {"call": 1}, "played fold with .. .., a move to which it gave no chance"),
        (lambda: "fold", r"needs a plain function chances\(view\)"),
    ],
)
def test_wrong_probabilities_stop_the_probe_and_say_why(chances, words):
    def act(view):
        return "fold"

    act.chances = chances
    with pytest.raises(HolecardError, match=words):
        found(act, 4)


def test_an_unknown_bot_is_refused():
    with pytest.raises(InvalidInput, match="Did you mean strong"):
        found("strnog", 4)
