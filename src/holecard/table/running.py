"""A table's state, joined to the format and the dealer that run it."""

from holecard.table.formats import format_for
from holecard.table.formats.directed import Directed
from holecard.table.formats.format import Format
from holecard.table.games import GAMES
from holecard.table.games.dealer import Dealer
from holecard.table.state import State


class Running(State):
    __slots__ = ("dealer", "format")

    def __post_init__(self) -> None:
        super().__post_init__()
        self.format: Format = (Directed if self.tournament else format_for(self.settings))(self)
        self.dealer: Dealer = GAMES[self.setup.game].dealer(self, self.format)
