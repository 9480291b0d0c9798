"""Hold'em, in any variant and limit, for PettingZoo: one hand in each episode."""

from typing import Any, ClassVar

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from numpy.typing import NDArray
from pettingzoo import AECEnv

from holecard import holdem
from holecard.bots.bot import Choice, pass_turn
from holecard.bots.terms import (
    big_blind_of,
    check_needs_no_table,
    most_players,
    new_hand,
    pack_of,
    setup_for,
)
from holecard.cards import Deck
from holecard.cards.card import PACK, indexes_of
from holecard.deal import Option, check_whole
from holecard.envs import stepping
from holecard.holdem.actions import action_for
from holecard.holdem.steps import steps_in
from holecard.holdem.variant import VARIANTS
from holecard.holdem.view import STREETS, Acted, View

_STREETS = tuple(STREETS.values())
_SHARED = 2 * len(PACK) + len(_STREETS) + 2
_PER_PLAYER = 4 + 2 * len(_STREETS)
_POT_SHARES = {"min_raise": 0, "half_pot": 0.5, "pot": 1, "double_pot": 2}
_MOST_RAISES = 4


class HoldemEnv(AECEnv):  # type: ignore[misc]
    """`rules` is a preset's name or `holdem.Rules`; other keywords, such as `stack`, change it.

    The agents are `player_0` and so on, and the button is drawn anew for each hand. An action is
    a place in `moves`. The observation's `action_mask` marks the legal ones, with each amount
    offered once; any other is played as a check, or else a fold. Rewards are in big blinds (with
    no blinds, least bets) and come when the hand is over. `all_in` is offered only where the limit
    allows it, and a fixed limit's one size is `min_raise`. With `run_twice`, all agree unasked.

    Its `observation` is built from the agent's own view, and holds numbers from 0 to 1:

    - 52 flags for the hole cards and 52 for the board, by `Card.index`, and 4 for the street;
    - the pot as a share of all the chips, and the price of a call as a share of the buy-in;
    - 12 for each player, the agent first and then those to its left: stack and bet as shares of
      the buy-in, folded, on the button, and for each street the chips put in by choice and the
      number of raises over four.
    """

    metadata: ClassVar = {
        "name": "holecard_holdem_v0",
        "render_modes": [*stepping.RENDER_MODES],
        "is_parallelizable": False,
    }
    moves: ClassVar = ("fold", "check_or_call", *_POT_SHARES, "all_in")

    def __init__(
        self,
        players: int = 2,
        rules: str | holdem.Rules = "cash",
        render_mode: str | None = None,
        **changes: Any,
    ) -> None:
        super().__init__()
        self._setup = setup_for("holdem", rules, changes)
        check_needs_no_table(self._setup)
        check_whole("players", players, 2, most_players(self._setup))
        self.render_mode = stepping.checked_mode(render_mode)
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.action_spaces = {agent: Discrete(len(self.moves)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: Dict(
                observation=Box(0, 1, (_SHARED + players * _PER_PLAYER,), np.float32),
                action_mask=Box(0, 1, (len(self.moves),), np.int8),
            )
            for agent in self.possible_agents
        }
        self.agents: list[str] = []
        self._rng = np.random.default_rng()
        self._open: holdem.Deal | None = None

    def observation_space(self, agent: str) -> Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "Discrete[Any]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = np.random.default_rng(seed)
        players = len(self.possible_agents)
        deck = Deck(cards=stepping.shuffled(pack_of(self._setup), self._rng))
        self._open = new_hand(self._setup, players, int(self._rng.integers(players)), deck)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._pass_on()

    def step(self, action: int | None) -> None:
        if not self.agents:
            raise stepping.needs_reset()
        deal = self._deal
        if (seat := deal.to_act) is None:
            self._was_dead_step(action)
            return
        place = stepping.checked_action(action, self.action_spaces[self.agent_selection])
        legal = deal.legal(seat)
        choice = _choices(deal.view(seat), legal).get(self.moves[place]) or pass_turn(legal)
        deal.apply(seat, action_for(choice.type, choice.amount))
        self._pass_on()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        seat = self.possible_agents.index(agent)
        view, legal = self._deal.view(seat), self._deal.legal(seat)
        choices = _choices(view, legal)
        return {
            "observation": _encode(view, legal, self._setup.settings.stack or 1),
            "action_mask": np.array([move in choices for move in self.moves], dtype=np.int8),
        }

    def render(self) -> str | None:
        """The table as the agent whose turn it is sees it."""
        view = self._deal.view(self._deal.to_act)
        lines = [f"{view.street}: {' '.join(view.board) or '-'}, pot {view.pot}"]
        for seat, player in enumerate(view.players):
            cards = view.hole if seat == view.seat else player.cards
            held = "folded" if player.folded else " ".join(cards or VARIANTS[view.variant].unseen)
            lines.append(f"player_{seat}: {held}, stack {player.stack}, bet {player.bet}")
        return stepping.rendered("\n".join(lines), self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    @property
    def _deal(self) -> holdem.Deal:
        if self._open is None:
            raise stepping.needs_reset()
        return self._open

    def _pass_on(self) -> None:
        deal = self._deal
        while (seat := deal.to_act) is not None and deal.legal(seat)[-1].type == "run_twice":
            deal.apply(seat, holdem.RunTwice())
        self.agent_selection = self.possible_agents[deal.to_act or 0]
        if deal.result:
            blind = big_blind_of(self._setup)
            profits = zip(self.agents, deal.result.profits, strict=True)
            self.rewards = {agent: profit / blind for agent, profit in profits}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()


def _choices(view: View, legal: tuple[Option, ...]) -> dict[str, Choice]:
    choices: dict[str, Choice] = {}
    for option in legal:
        if option.type == "raise_to":
            choices |= _raises(view, option, _price(legal))
        else:
            choices["fold" if option.type == "fold" else "check_or_call"] = Choice(option.type)
    return choices


def _raises(view: View, option: Option, price: int) -> dict[str, Choice]:
    assert option.min is not None and option.max is not None and view.seat is not None
    me = view.players[view.seat]
    level = me.bet + price
    # The engine's own greatest raise is the pot, whatever short blinds or antes make of that.
    most = "min_raise" if option.min == option.max else "pot"
    names = {option.max: "all_in" if option.max == me.bet + me.stack else most}
    for name, share in _POT_SHARES.items():
        total = level + int(share * (view.pot + price)) if share else option.min
        if option.min <= total <= option.max and name not in names.values():
            names.setdefault(total, name)
    return {name: Choice(option.type, total) for total, name in names.items()}


def _price(legal: tuple[Option, ...]) -> int:
    return sum(option.cost or 0 for option in legal)


def _encode(view: View, legal: tuple[Option, ...], buy_in: int) -> NDArray[np.float32]:
    cards = np.zeros((2, len(PACK)))
    for row, held in enumerate((view.hole or (), view.board)):
        cards[row, indexes_of(held)] = 1
    # A winner's stack is over the buy-in, but only once the hand has ended.
    players = [
        (min(them.stack / buy_in, 1), them.bet / buy_in, them.folded, seat == view.button)
        for seat, them in enumerate(view.players)
    ]
    rows = np.roll(np.hstack([players, _history(view, buy_in)]), -(view.seat or 0), axis=0)
    table = [street == view.street for street in _STREETS]
    stakes = [view.pot / (buy_in * len(players)), _price(legal) / buy_in]
    return np.concatenate([cards.ravel(), table, stakes, rows.ravel()], dtype=np.float32)


def _history(view: View, buy_in: int) -> NDArray[np.float64]:
    history = np.zeros((len(view.players), len(_STREETS), 2))
    for step in steps_in(view):
        if isinstance(event := step.event, Acted):
            street, raised = _STREETS.index(step.before.street), event.action == "raise_to"
            history[event.seat, street] += (event.cost / buy_in, raised / _MOST_RAISES)
    return history.clip(max=1).reshape(len(view.players), -1)
