"""How a table is run, apart from its game's rules. Amounts are in units, times in seconds."""

from typing import get_args

from msgspec import Struct
from msgspec.structs import force_setattr

from holecard.blackjack.boxes import MOST_BOXES
from holecard.deal import Amount, amounts_in, check_choice, check_kind, check_number, check_whole
from holecard.errors import InvalidInput
from holecard.holdem.rules import LimitName, VariantName

MAX_DECIMALS = 4
DAY = 86_400
SHORTEST_LEVEL = 0.1  # playing time is divided by it
_SWITCHES = (
    *("coach", "approval", "rebuys", "reveal_shuffles"),
    *("dealers_choice", "straddles", "rabbit", "player_stats"),
)


class Settings(Struct, frozen=True, kw_only=True):
    seats: int
    decimals: int
    stack: Amount | None  # the usual buy-in; None plays on credit
    bank: Amount | None = None  # the house's chips; None has no limit
    min_bet: Amount
    max_bet: Amount | None = None
    clock: float = 30  # for each decision; 0 for none
    coach: bool = False
    time_bank: float = 60  # each player's extra time, taken on request
    deal_delay: float = 6  # to read a showdown; a hand won without one gets less
    seat_hold: float = 600  # until an absent player's seat is freed; 0 keeps it
    min_buy_in: Amount | None = None
    max_buy_in: Amount | None = None
    approval: bool = False  # the host approves seats and chips
    rebuys: bool = True  # without them, play goes on until one is left
    level_time: float = 0  # between rises of the blinds; 0 keeps them
    ante_level: int = 0  # the first level with a big-blind ante; 0 for none
    reveal_shuffles: bool = False  # hold'em's secrets come out when the table closes
    games: tuple[str, ...] = ()  # to play in turn, each "variant" or "variant/limit"
    dealers_choice: bool = False  # the button picks among them instead
    game_hands: int = 0  # of each in its turn; 0 is one round of the table
    bomb_every: int = 0  # hands; 0 is only on the host's word
    bomb_ante: int = 2  # in big blinds
    bomb_boards: int = 1
    straddles: bool = False  # a player may choose to
    rabbit: bool = False  # a player may see the cards that would have come
    player_stats: bool = False  # anyone may see how each player has played at this table
    boxes: int = 1  # the most that one blackjack player may bet on

    def __post_init__(self) -> None:
        check_whole("seats", self.seats, 1, 9)
        check_whole("decimals", self.decimals, 0, MAX_DECIMALS)
        check_whole("min_bet", self.min_bet, 1)
        check_whole("boxes", self.boxes, 1, MOST_BOXES)
        for name in ("ante_level", "game_hands", "bomb_every"):
            check_whole(name, getattr(self, name), 0, 100)
        check_whole("bomb_ante", self.bomb_ante, 1, 100)
        check_whole("bomb_boards", self.bomb_boards, 1, 2)
        for name in amounts_in(Settings):
            if getattr(self, name) is not None:
                check_whole(name, getattr(self, name), 1)
        for name in ("clock", "time_bank", "deal_delay", "seat_hold", "level_time"):
            check_number(name, getattr(self, name), 0, DAY)
        if self.level_time:
            check_number("level_time", self.level_time, SHORTEST_LEVEL, DAY)
        for name in _SWITCHES:
            check_choice(name, getattr(self, name), (True, False))
        self._check_games()
        self._check_order("min_bet", "max_bet")
        self._check_order("min_bet", "stack")
        self._check_order("min_bet", "min_buy_in")
        self._check_order("min_buy_in", "stack")
        self._check_order("stack", "max_buy_in")

    def _check_games(self) -> None:
        check_kind("games", self.games, (list, tuple), "list[str]")
        for game in self.games:
            check_kind("games", game, str, "list[str]")
            variant, slash, limit = game.partition("/")
            check_choice("games", variant, get_args(VariantName))
            check_choice("limit", limit if slash else "no", get_args(LimitName))
        force_setattr(self, "games", tuple(dict.fromkeys(self.games)))

    def _check_order(self, lower: str, upper: str) -> None:
        low, high = getattr(self, lower), getattr(self, upper)
        if low is not None and high is not None and low > high:
            raise InvalidInput(
                "bad_rule", "{lower} cannot be more than {upper}.", lower=lower, upper=upper
            )

    @property
    def chip(self) -> int:
        """The units in one whole chip."""
        return int(10**self.decimals)


class Setup(Struct, frozen=True):
    """All that makes one table's game what it is."""

    game: str
    rules: Struct  # of that game's own type
    settings: Settings
