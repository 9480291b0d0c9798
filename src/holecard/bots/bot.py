"""What every bot is: a view in, a choice out."""

import random
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from holecard.deal import Option
from holecard.table.games import GAMES
from holecard.table.view import View

_BETWEEN_DEALS = ("bet", "deal", "rebuy")


class Choice(Struct, frozen=True, gc=False):
    """The `type` of an entry of `legal`, with an amount where the entry has `min` and `max`."""

    type: str
    amount: int | None = None


class Bot(Protocol):
    def act(self, view: View) -> Choice:
        """Answer any view whose `legal` is not empty."""

    def see(self, view: View) -> None:
        """Be told how a deal ended."""


class HouseBot(ABC):
    """One of holecard's own players. It need only know the moves inside a deal."""

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng

    def act(self, view: View) -> Choice:
        entry = view.legal[0]
        if entry.type == "bet":
            return take(entry, self.bet(view))
        if view.legal[-1].type == "run_twice":
            return Choice("run_twice")  # it costs nothing, and leaves the choice to the people
        return carry_on(view) if is_between_deals(view) else self.play(view)

    @abstractmethod
    def play(self, view: View) -> Choice:
        """Make a move in the open deal."""

    def bet(self, view: View) -> int:
        """The next blackjack bet, which is then brought within the table's limits."""
        return view.settings.min_bet

    def see(self, view: View) -> None:  # noqa: B027 - most bots remember nothing
        """Be told how a deal ended."""


def take(entry: Option, amount: float = 0) -> Choice:
    """An entry of `legal`, at the greatest amount allowed up to `amount`, or else its least."""
    if entry.min is None or entry.max is None:
        return Choice(entry.type)
    wanted = max(entry.min, min(int(amount), entry.max))
    return Choice(entry.type, wanted - (wanted - entry.min) % (entry.step or 1))


def is_between_deals(view: View) -> bool:
    return view.legal[0].type in _BETWEEN_DEALS


def carry_on(view: View) -> Choice:
    """What keeps a table going between deals: the least bet, the deal, or the usual buy-in."""
    entry = view.legal[0]
    return take(entry, (view.settings.stack or 0) if entry.type == "rebuy" else 0)


def pass_turn(legal: Sequence[Option]) -> Choice:
    """The move in a deal that stakes nothing more: check or else fold, stand or decline."""
    offered = {entry.type for entry in legal}
    return Choice(
        next(kind for game in GAMES.values() for kind in game.idle_moves if kind in offered)
    )
