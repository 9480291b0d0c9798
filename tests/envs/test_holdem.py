from functools import partial

import numpy as np
import pettingzoo
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from holecard import Card, Deck, IllegalAction, InvalidInput
from holecard.envs import HoldemEnv, stepping
from holecard.holdem.limit import LIMITS
from holecard.holdem.variant import VARIANTS

MOVES = HoldemEnv.moves
GAMES = [
    {"variant": variant, "limit": limit, "run_twice": True, "stack": 100, "players": 3}
    for variant in VARIANTS
    for limit in LIMITS
]


@pytest.fixture
def dealt(monkeypatch):
    def dealt(cards, **how):
        monkeypatch.setattr(stepping, "shuffled", lambda pack, rng: [*Deck.stacked(cards)])
        env = HoldemEnv(**how)
        env.reset(seed=1)
        return env

    return dealt


def legal(env):
    mask = env.last()[0]["action_mask"]
    return [move for move, allowed in zip(MOVES, mask, strict=True) if allowed]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "how", [{}, {"players": 9, "ante": 1}, {"rules": "duel"}, {"rules": "short_deck"}, *GAMES]
)
def test_it_passes_pettingzoos_own_tests(how):
    make = partial(HoldemEnv, **how)
    api_test(make(), num_cycles=50)
    seed_test(make)
    render_test(make)


def test_it_is_in_pettingzoos_registry():
    assert pettingzoo.make("aec", "holecard/Holdem-v0", players=3).max_num_agents == 3


def test_an_all_in_is_paid_in_big_blinds_to_the_better_hand(dealt):
    env = dealt("Ac 7d As 2h Kc 9d 5s 4h Jc")
    button = env.agent_selection
    # Half the pot is the least raise here, and is offered only once.
    assert legal(env) == ["fold", "check_or_call", "min_raise", "pot", "double_pot", "all_in"]
    env.step(MOVES.index("all_in"))
    aces = env.agent_selection
    assert legal(env) == ["fold", "check_or_call"]
    env.step(MOVES.index("check_or_call"))
    rewards = {}
    for agent in env.agent_iter():
        rewards[agent] = env.last()[1]
        env.step(None)
    assert rewards == {aces: 100, button: -100}


def test_an_observation_holds_ones_own_cards_and_nothing_of_the_others(dealt):
    first, second = (
        dealt(cards).last()[0]["observation"] for cards in ("Ac 7d As 2h", "3c 7d 4s 2h")
    )
    assert np.array_equal(first, second)
    assert np.flatnonzero(first[:104]).tolist() == [Card.parse(c).index for c in ("2h", "7d")]
    assert first[110:114] == pytest.approx([0.995, 0.005, 0, 1])


def test_a_masked_action_checks_or_else_folds(dealt):
    env = dealt("Ac 7d As 2h")
    button = env.agent_selection
    env.step(MOVES.index("half_pot"))
    assert env.rewards[button] == -0.5


@pytest.mark.parametrize("how", [{"players": 6}, {"players": 3, "stack": 4}])
def test_random_play_stays_in_the_spaces_and_the_rewards_cancel(how):
    env = HoldemEnv(**how)
    for seed in range(30):
        env.reset(seed=seed)
        total = 0
        for agent in env.agent_iter():
            observation, reward, over, *_ = env.last()
            assert observation in env.observation_space(agent)
            total += reward
            env.action_space(agent).seed(seed)
            env.step(None if over else env.action_space(agent).sample(observation["action_mask"]))
        assert total == pytest.approx(0)


@pytest.mark.parametrize("variant", VARIANTS)
def test_an_observation_holds_every_hole_card_from_the_variants_pack(variant):
    env, held = HoldemEnv(variant=variant), set()
    for seed in range(100):
        env.reset(seed=seed)
        hole = np.flatnonzero(env.last()[0]["observation"][:52])
        assert len(hole) == VARIANTS[variant].hole_cards
        held.update(hole)
    assert held == {card.index for card in VARIANTS[variant].pack}


@pytest.mark.parametrize(
    ("how", "raises", "total"),
    [
        ({"limit": "pot"}, ["min_raise", "pot"], 30),
        ({"limit": "pot", "players": 3}, ["min_raise", "half_pot", "pot"], 35),
        ({"limit": "pot", "stack": 25}, ["min_raise", "all_in"], 25),
        ({"limit": "fixed"}, ["min_raise"], 20),
        ({"limit": "fixed", "stack": 18}, ["all_in"], 18),
    ],
)
def test_the_mask_offers_only_the_sizes_that_the_limit_allows(how, raises, total):
    env = HoldemEnv(render_mode="ansi", **how)
    env.reset(seed=1)
    assert legal(env) == ["fold", "check_or_call", *raises]
    env.step(MOVES.index(raises[-1]))
    assert f"bet {total}" in env.render()


def test_a_fixed_limit_offers_no_raise_at_the_cap():
    env = HoldemEnv(limit="fixed", players=3)
    env.reset(seed=1)
    for _ in range(3):
        env.step(MOVES.index("min_raise"))
    assert legal(env) == ["fold", "check_or_call"]


def test_an_all_in_is_run_twice_without_asking_the_agents(dealt):
    env = dealt("Ac 7d As 2h Kc 9d 5s 4h Jc 7c 7h 3s 8d Qs", run_twice=True)
    env.step(MOVES.index("all_in"))
    env.step(MOVES.index("check_or_call"))
    assert all(env.terminations.values()) and list(env.rewards.values()) == [0, 0]


def test_nonsense_is_refused():
    with pytest.raises(InvalidInput, match="players must be"):
        HoldemEnv(players=10)
    with pytest.raises(InvalidInput, match="Only a table has: games, bomb_every"):
        HoldemEnv(games=["omaha"], bomb_every=3)
    with pytest.raises(InvalidInput, match="from 2 to 8"):
        HoldemEnv(players=9, variant="omaha_five", run_twice=True)
    with pytest.raises(IllegalAction, match="reset"):
        HoldemEnv().step(0)
