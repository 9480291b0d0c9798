"""A game's entry: all that the table, the server, the bots and the terminal know of it."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct

from holecard.errors import IllegalAction
from holecard.table.games.dealer import Dealer
from holecard.table.settings import Setup

# The settings that mean something in every game.
USUAL_SETTINGS = (
    *("seats", "decimals", "stack", "min_bet", "clock", "coach", "time_bank", "seat_hold"),
    *("min_buy_in", "max_buy_in", "approval"),
)
USUAL_EXPORTS = ("ledger.csv", "shuffles.json")


class Game(Struct, frozen=True, kw_only=True):
    """What lies in a layer above is named as "module:attribute", and imported when first used."""

    name: str
    rules: type[Struct]
    view: type[Struct]  # of a deal, with `name` as its tag in the field `game`
    # A game whose players act one at a time can send sockets only what a move has changed. It names
    # the fields of that view that the deal changes for each seat, and the public ones that do so.
    own_fields: tuple[str, ...] | None = None
    own_inputs: tuple[str, ...] = ()
    record: type[Struct]  # of a finished deal: a `Played`
    dealer: type[Dealer]
    moves: tuple[str, ...]  # apart from `deal` and `rebuy`
    idle_moves: tuple[str, ...]  # made for an absent player: the first that is legal
    # A move that only agrees to something. Bots make it at once, and people have a short clock.
    consent: str | None = None
    seats: range
    settings: tuple[str, ...]  # those that mean something in this game
    presets: Mapping[str, dict[str, Any]]  # in whole chips; the first is the default
    whole_bets: bool = False  # bets are whole chips, and only a payout has decimals
    credit: bool = False  # whether it can be played with no stack
    exports: tuple[str, ...] = USUAL_EXPORTS
    bots: Mapping[str, str] = {}  # classes that take a `random.Random`
    specialists: Mapping[str, Callable[[Setup], bool]] = {}  # bots that play at some tables only
    tutor: str | None = None  # a class
    terminal: str | None = None  # a `Face`

    def check_bot_fits(self, setup: Setup, kind: str) -> None:
        if kind not in self.bots_for(setup):
            raise IllegalAction("unfit_bot", "The bot {name} cannot play this game.", name=kind)

    def bots_for(self, setup: Setup) -> tuple[str, ...]:
        unfit = [kind for kind, fits in self.specialists.items() if not fits(setup)]
        return tuple([kind for kind in self.bots if kind not in unfit])
