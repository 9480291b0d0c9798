"""Blackjack for Gymnasium: one seat, and one round in each episode."""

from typing import Any, ClassVar

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete, MultiDiscrete
from numpy.typing import NDArray

from holecard import blackjack
from holecard.blackjack.actions import ACTIONS
from holecard.blackjack.hand import points, tally
from holecard.blackjack.rules import cut_card, natural_payout, surrenders_early
from holecard.blackjack.view import HandView, Reshuffled, View, face_up
from holecard.bots.bot import pass_turn
from holecard.bots.terms import setup_for
from holecard.cards import Card, Deck
from holecard.deal import Option
from holecard.envs import stepping
from holecard.errors import InvalidInput

Observation = NDArray[np.int64]

_POINTS = {str(card): points(card) for card in Deck()}
_MOST_CARDS_IN_A_ROUND = 104  # four hands of 22, and the dealer's
_NOTHING_TO_DECIDE = (Option("stand"),)


class BlackjackEnv(gymnasium.Env[Observation, np.int64]):
    """`rules` is a preset's name or `blackjack.Rules`, and other keywords change single rules.

    An action is a place in `moves`. `info["action_mask"]` marks the legal ones; any other is
    played as a stand or a decline. The reward is the round's profit in bets, paid at its end.
    A round that the first cards settle is kept, so that rewards average to the true value of
    the game: its only move is to stand.

    An observation is, for the hand in play: its total; 1 if it is soft; the upcard, with an ace
    as 1; the points of its pair, or 0; 1 if it has two cards; the seat's number of hands; and 1
    while insurance is on offer, or 2 for an early surrender. `info` also has the hand's `cards`,
    the `upcard`, and how many of A 2 .. 9 T have been `seen` since the shuffle: the shoe lasts
    from one episode to the next, until the cut card or a new seed.

    The seat bets on one box, and makes no side bet even where a preset offers one.
    """

    metadata: dict[str, Any] = {"render_modes": [*stepping.RENDER_MODES], "render_fps": 1}  # noqa: RUF012
    moves: ClassVar = ("stand", "hit", "double", "split", "surrender", "insure", "decline")

    def __init__(
        self,
        rules: str | blackjack.Rules = "casino",
        render_mode: str | None = None,
        **changes: Any,
    ) -> None:
        if changes.get("side_bets") or changes.get("boxes", 1) != 1:
            raise InvalidInput("bad_rule", "Here the bet is on one box, with no side bets.")
        chosen = setup_for("blackjack", rules, changes).rules
        assert isinstance(chosen, blackjack.Rules)
        self.rules = chosen
        self.render_mode = stepping.checked_mode(render_mode)
        self.action_space = self._actions = Discrete(len(self.moves))
        self.observation_space = MultiDiscrete([32, 2, 11, 11, 2, 5, 2 + surrenders_early(chosen)])
        # With this bet, neither half of it nor a natural's payout is ever rounded.
        self._bet = 2 * natural_payout(chosen).denominator
        self._shoe = Deck(cards=())
        self._discards: list[Card] = []
        self._seen = [0] * 10  # among the discards
        self._deal: blackjack.Deal | None = None
        self._paid = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        if seed is not None or not self._clear_table():
            self._shoe = Deck(cards=stepping.shuffled([*Deck(self.rules.decks)], self.np_random))
            self._discards, self._seen = [], [0] * 10
        may_run_out = len(self._shoe) < _MOST_CARDS_IN_A_ROUND
        reserve = stepping.shuffled(self._discards, self.np_random) if may_run_out else ()
        self._deal = blackjack.Deal(
            self.rules, bets=[self._bet], stacks=[100 * self._bet], deck=self._shoe, reserve=reserve
        )
        self._paid = False
        return self._observe(self._deal.view(0))

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self._deal is None or self._paid:
            raise stepping.needs_reset()
        move = self.moves[stepping.checked_action(action, self._actions)]
        if legal := self._deal.legal(0):
            allowed = any(option.type == move for option in legal)
            self._deal.apply(0, ACTIONS[move if allowed else pass_turn(legal).type])
        view = self._deal.view(0)
        self._paid = view.result is not None
        observation, info = self._observe(view)
        reward = view.result.profits[0] / self._bet if view.result else 0.0
        return observation, reward, self._paid, False, info

    def action_masks(self) -> NDArray[np.int8]:
        """The same as `info["action_mask"]`, under the name that Stable Baselines looks for."""
        legal = (self._deal and self._deal.legal(0)) or _NOTHING_TO_DECIDE
        offered = {option.type for option in legal}
        return np.array([move in offered for move in self.moves], dtype=np.int8)

    def render(self) -> Any:
        if self._deal is None:
            raise stepping.needs_reset()
        view = self._deal.view(0)
        lines = [f"dealer: {' '.join(view.dealer.cards)} ({view.dealer.total})"]
        lines += [f"player: {' '.join(h.cards)} ({h.total})" for h in view.players[0].hands]
        return stepping.rendered("\n".join(lines), self.render_mode)

    def _clear_table(self) -> bool:
        """Discard the last round's cards, and say whether the shoe is good for another."""
        view = self._deal and self._deal.view(0)
        if not view or not view.result or view.result.void:
            return False
        self._discards += face_up(view)
        self._seen = self._tally(view)
        return len(self._discards) < cut_card(self.rules)

    def _tally(self, view: View) -> list[int]:
        reshuffled = any(type(event) is Reshuffled for event in view.events)
        return tally(face_up(view), [0] * 10 if reshuffled else self._seen)

    def _observe(self, view: View) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        hands = view.players[0].hands
        hand = hands[-1 if view.active_hand is None else view.active_hand]
        upcard = view.dealer.cards[0] if view.dealer.cards else ""
        numbers = [
            *(hand.total, hand.soft, _POINTS.get(upcard, 0), _pair(hand)),
            *(len(hand.cards) == 2, len(hands), 2 if view.early else view.phase == "insurance"),
        ]
        return np.array(numbers, dtype=np.int64), {
            "action_mask": self.action_masks(),
            "cards": " ".join(hand.cards),
            "upcard": upcard,
            "seen": np.array(self._tally(view), dtype=np.int64),
        }


def _pair(hand: HandView) -> int:
    values = [_POINTS[card] for card in hand.cards]
    return values[0] if len(values) == 2 and values[0] == values[1] else 0
