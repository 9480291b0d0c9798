"""The rules that differ from one blackjack table to the next."""

import re
from fractions import Fraction
from typing import Literal

from msgspec import Struct
from msgspec.structs import force_setattr

from holecard.blackjack.side_bets import SIDE_BETS
from holecard.deal import LISTS, check_choice, check_kind, check_number, check_whole, choices_in
from holecard.errors import InvalidInput, quoted

_ODDS = re.compile(r"[1-9][0-9]?:[1-9][0-9]?")
_SWITCHES = (
    "dealer_hits_soft_17",
    "dealer_peeks",
    "hit_on_21",
    "double_after_split",
    "resplit_aces",
    "hit_split_aces",
    "insurance",
    "original_bets_only",
)
# Hard totals only: A 8 is 19, not 9.
DOUBLING_TOTALS = {
    "8-11": (8, 9, 10, 11),
    "9-11": (9, 10, 11),
    "9-12": (9, 10, 11, 12),
    "10-11": (10, 11),
    "11": (11,),
    "none": (),
}
CHARLIES = (0, 5, 6, 7)


class Rules(Struct, frozen=True, kw_only=True):
    """The defaults are the `casino` preset's."""

    decks: int = 6
    penetration: float = 0.75
    dealer_hits_soft_17: bool = False
    dealer_peeks: bool = True
    natural_pays: str = "3:2"
    ties: Literal["push", "dealer"] = "push"
    hit_on_21: bool = False
    double_on: Literal["any", "8-11", "9-11", "9-12", "10-11", "11", "none"] = "any"
    double_after_split: bool = True
    max_hands: int = 4
    resplit_aces: bool = False
    hit_split_aces: bool = False
    surrender: Literal["none", "late", "early", "early_ten"] = "late"
    insurance: bool = True
    original_bets_only: bool = False
    charlie: int = 0
    side_bets: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        check_whole("decks", self.decks, 1, 8)
        check_whole("max_hands", self.max_hands, 1, 4)
        check_number("penetration", self.penetration, 0, 1)
        for name in _SWITCHES:
            check_choice(name, getattr(self, name), (True, False))
        for name, choices in CHOICES.items():
            check_choice(name, getattr(self, name), choices)
        if not isinstance(self.natural_pays, str) or not _ODDS.fullmatch(self.natural_pays):
            raise InvalidInput(
                "bad_rule",
                "{name} must be odds such as 3:2 or 6:5, not {value}.",
                name="natural_pays",
                value=quoted(self.natural_pays),
            )
        check_choice("charlie", self.charlie, CHARLIES)
        check_kind("side_bets", self.side_bets, LISTS, "list[str]")
        for name in self.side_bets:
            check_choice("side_bets", name, list(SIDE_BETS))
        # JSON gives a list, and rules that are equal must hash alike.
        force_setattr(self, "side_bets", tuple(n for n in SIDE_BETS if n in self.side_bets))


CHOICES = choices_in(Rules)


def natural_payout(rules: Rules) -> Fraction:
    """What a natural wins for each unit bet."""
    won, staked = rules.natural_pays.split(":")
    return Fraction(int(won), int(staked))


def surrenders_early(rules: Rules) -> bool:
    """Whether a surrender saves half the bet even from a dealer's natural."""
    return rules.surrender in ("early", "early_ten")


def cut_card(rules: Rules) -> int:
    """The shoe is shuffled before a round once this many cards have been dealt from it."""
    return int(52 * rules.decks * rules.penetration)
