import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from holecard import Deck, IllegalAction, InvalidInput, blackjack
from holecard.envs import BlackjackEnv, stepping

MOVES = BlackjackEnv.moves


@pytest.fixture
def dealt(monkeypatch):
    def dealt(cards, **rules):
        monkeypatch.setattr(stepping, "shuffled", lambda shoe, rng: [*Deck.stacked(cards, 6)])
        env = BlackjackEnv(render_mode="ansi", **rules)
        return env, *env.reset()

    return dealt


def legal(info):
    return [move for move, allowed in zip(MOVES, info["action_mask"], strict=True) if allowed]


def play(env, moves):
    return [env.step(MOVES.index(move)) for move in moves.split()]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rules", ["casino", "home", "european", blackjack.Rules(decks=2)])
def test_it_passes_gymnasiums_own_checks(rules):
    check_env(gymnasium.make("holecard/Blackjack-v0", rules=rules).unwrapped)


def test_a_pair_is_split_doubled_and_paid_at_the_end(dealt):
    env, observation, info = dealt("8c 6h 8d Ts 3c Tc Th 9s")
    assert observation.tolist() == [16, 0, 6, 8, 1, 1, 0]
    assert legal(info) == ["stand", "hit", "double", "split", "surrender"]
    assert env.render() == "dealer: 6h ?? (6)\nplayer: 8c 8d (16)"
    steps = play(env, "split double stand")
    assert steps[0][0].tolist() == [11, 0, 6, 0, 1, 2, 0]
    assert [step[1:3] for step in steps] == [(0, False), (0, False), (3, True)]


@pytest.mark.parametrize(
    ("cards", "rules", "moves", "reward"),
    [
        ("Ac 6h Kd Ts", {}, "stand", 1.5),
        ("Ac 6h Kd Ts", {"natural_pays": "6:5"}, "hit", 1.2),
        ("9c Th 7d As", {}, "stand", -1),
        ("9c Th 7d 9s", {}, "surrender", -0.5),
        ("9c Ah 7d Ks", {}, "insure", 0),
        ("9c Ah 7d Ks", {}, "double", -1),
        ("Tc Th 9d 8s", {}, "split", 1),
    ],
)
def test_every_round_is_an_episode_and_a_masked_move_stands(dealt, cards, rules, moves, reward):
    env, *_ = dealt(cards, **rules)
    assert play(env, moves)[-1][1:3] == (reward, True)
    with pytest.raises(IllegalAction, match="reset"):
        env.step(0)


def test_the_hole_card_is_not_counted_until_it_is_turned_and_the_count_carries_on(dealt):
    env, _, info = dealt("Tc Th 9d 8s 2c 3c 4c 5c")
    assert info["seen"].tolist() == [0, 0, 0, 0, 0, 0, 0, 0, 1, 2]
    play(env, "stand")
    assert env.reset()[1]["seen"].tolist() == [0, 1, 1, 1, 0, 0, 0, 1, 1, 2]


@pytest.mark.parametrize("rules", [{}, {"decks": 1, "penetration": 1, "hit_on_21": True}])
def test_random_play_stays_in_the_spaces_through_many_shoes(rules):
    env, shuffles, before = BlackjackEnv(**rules), 0, 0
    env.action_space.seed(1)
    _, info = env.reset(seed=1)
    for _ in range(800):
        observation, _, over, _, info = env.step(env.action_space.sample(info["action_mask"]))
        if over:
            observation, info = env.reset()
        assert observation in env.observation_space
        assert np.all(info["seen"] <= env.rules.decks * np.array([4] * 9 + [16]))
        shuffles += info["seen"].sum() < before
        before = info["seen"].sum()
    assert shuffles >= 5


def test_nonsense_is_refused(dealt):
    with pytest.raises(InvalidInput, match="from 0 to 6"):
        dealt("Tc Th 9d 8s")[0].step(-1)
    with pytest.raises(InvalidInput, match="Did you mean decks"):
        BlackjackEnv(deks=2)


def test_without_the_extra_the_import_says_what_to_install():
    code = "import sys; sys.modules['gymnasium'] = None; import holecard.envs"
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert '"envs" extra' in ran.stderr.splitlines()[-1]


def test_an_early_surrender_is_told_apart_from_insurance(dealt):
    env, observation, info = dealt("Tc Ah 6d Ks", surrender="early")
    assert (observation[-1], legal(info)) == (2, ["surrender", "decline"])
    assert observation in env.observation_space
    assert play(env, "decline")[0][0][-1] == 1
    env.reset(seed=1)
    assert play(env, "surrender")[0][1:3] == (-0.5, True)


@pytest.mark.parametrize("change", [{"boxes": 2}, {"side_bets": ["21+3"]}])
def test_boxes_and_side_bets_are_refused(change):
    with pytest.raises(InvalidInput, match="one box, with no side bets"):
        BlackjackEnv(**change)
