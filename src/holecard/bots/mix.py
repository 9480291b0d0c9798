"""A player's probabilities: what it would do here with each of the 1,326 holdings."""

from typing import NamedTuple, Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from holecard.bots.bot import Choice
from holecard.table.view import View


class Mix(NamedTuple):
    """Each column sums to 1, save those of holdings that clash with the board: they are unread."""

    moves: tuple[Choice, ...]  # legal, and all different
    chances: NDArray[np.floating]  # [move, holding], in the order of odds.holdem.holdings.HOLDINGS


@runtime_checkable
class Mixing(Protocol):
    def mix(self, view: View) -> Mix:
        """At the viewer's turn in Texas hold'em. The hole cards in the view are ignored.

        `act` must draw from the column of its own cards, or the probe refuses the bot.
        """
