"""Three players who never look at their cards, to measure others against."""

from typing import TYPE_CHECKING

from holecard.bots.bot import Choice, HouseBot, take
from holecard.bots.spot import CALL, CHECK, Spot
from holecard.deal import Option
from holecard.table.view import View

if TYPE_CHECKING:
    from holecard.bots.mix import Mix


class Random(HouseBot):
    """Any legal move is as likely as another, and so is any legal amount."""

    def play(self, view: View) -> Choice:
        entry = self.rng.choice(view.legal)
        return take(entry, self.rng.randint(entry.min or 0, entry.max or 0))

    def mix(self, view: View) -> "Mix":
        kinds = [_every_amount(entry) for entry in view.legal]
        return _blindly({move: 1 / len(kinds) / len(kind) for kind in kinds for move in kind})


class Caller(HouseBot):
    """Always checks or calls."""

    def play(self, view: View) -> Choice:
        return CALL if any(entry.type == "call" for entry in view.legal) else CHECK

    def mix(self, view: View) -> "Mix":
        return _blindly({self.play(view): 1})


class Raiser(HouseBot):
    """Always bets or raises the size of the pot, and calls where it cannot."""

    def play(self, view: View) -> Choice:
        spot = Spot(view)
        return spot.raise_to(spot.pot_sized(1))

    def mix(self, view: View) -> "Mix":
        return _blindly({self.play(view): 1})


def _every_amount(entry: Option) -> list[Choice]:
    if entry.min is None or entry.max is None:
        return [Choice(entry.type)]
    return [Choice(entry.type, amount) for amount in range(entry.min, entry.max + 1)]


def _blindly(chances: dict[Choice, float]) -> "Mix":
    """NumPy is loaded only here, since a game against these players has no need of it."""
    import numpy as np

    from holecard.bots.mix import Mix
    from holecard.odds.holdem.holdings import COUNT

    column = np.array(list(chances.values()), np.float64)[:, None]
    return Mix(tuple(chances), np.broadcast_to(column, (len(chances), COUNT)))
