"""Which flop game is played, and its forced bets."""

from typing import Literal, get_args

from msgspec import Struct

from holecard.deal import Amount, amounts_in, check_choice, check_whole
from holecard.errors import InvalidInput

VariantName = Literal[
    "texas", "omaha", "omaha_five", "omaha_hi_lo", "omaha_five_hi_lo", "short_deck"
]
LimitName = Literal["no", "pot", "fixed"]


class Rules(Struct, frozen=True, kw_only=True):
    """The defaults are the `cash` preset's. With no blinds, the least bet is 1."""

    small_blind: Amount = 5
    big_blind: Amount = 10
    ante: Amount = 0
    big_blind_ante: Amount = 0  # paid by the big blind alone, after the blind
    straddle: Amount = 0  # posted on the big blind's left, with three or more players
    variant: VariantName = "texas"
    limit: LimitName = "no"
    button_blind: bool = False  # the button posts the big blind, and nobody the small one
    run_twice: bool = False  # players who are all-in are asked
    seven_deuce: Amount = 0  # in texas, from each player to one who wins with a seven and a two

    def __post_init__(self) -> None:
        for name in amounts_in(Rules):
            check_whole(name, getattr(self, name), 0)
        check_choice("variant", self.variant, get_args(VariantName))
        check_choice("limit", self.limit, get_args(LimitName))
        for name in ("button_blind", "run_twice"):
            check_choice(name, getattr(self, name), (True, False))
        if self.small_blind > self.big_blind:
            raise InvalidInput("bad_rule", "The small blind cannot be more than the big blind.")
        if self.straddle and not 0 < 2 * self.big_blind <= self.straddle:
            raise InvalidInput("bad_rule", "A straddle is at least twice the big blind.")
