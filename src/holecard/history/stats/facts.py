"""All that the statistics need of one hand."""

from datetime import datetime
from decimal import Decimal
from functools import lru_cache

from msgspec import Struct

from holecard.history.heading import PastHand
from holecard.history.stats.luck import luck_in
from holecard.history.stats.play import Play
from holecard.holdem.ranking import UNKNOWN
from holecard.holdem.variant import Cards

PLAY_CHIPS, TOURNAMENT = "chips", "tournament"  # the kinds of money that are no currency
GRID_RANKS = "AKQJT98765432"


class PlayerFacts(Struct, frozen=True, gc=False, array_like=True):
    name: str
    position: str
    net: int  # in the hand's units
    luck: float | None  # the part of it that is all-in luck; None with no all-in that was counted
    starting_hand: str | None  # "AKs", "AKo" or "TT", where there are two cards and both are known
    chances: list[str]  # of STATISTICS, once for each time
    taken: list[str]

    @property
    def expected(self) -> float:
        return self.net - (self.luck or 0)


class HandFacts(Struct, frozen=True, gc=False, array_like=True):
    when: datetime | None
    game: str  # "omaha/pot"
    money: str  # a currency, PLAY_CHIPS or TOURNAMENT
    blinds: str  # "0.05/0.10"
    decimals: int
    big_blind: int  # in units
    luck_counted: bool
    players: list[PlayerFacts]  # in the record's order

    @property
    def stakes(self) -> str:
        """A tournament's blinds are only its level."""
        return TOURNAMENT if self.money == TOURNAMENT else f"{self.blinds} {self.money}"


def facts_of(past: PastHand, *, luck: bool = True) -> HandFacts | None:
    """None for a hand that is unfinished or void. Without `luck`, NumPy is never loaded."""
    record, heading = past.record, past.heading
    if not record.result or record.result.void:
        return None
    play, gains = Play(record), luck_in(record) if luck else {}
    players = map(
        PlayerFacts,
        record.names,
        play.positions,
        record.result.profits,
        map(gains.get, range(len(record.names))),
        map(starting_hand, record.holes),
        play.chances,
        play.taken,
    )
    small, big = heading.blinds[0], heading.blinds[1] or record.terms.min_bet
    return HandFacts(
        heading.when,
        f"{record.terms.variant}/{record.terms.limit}",
        TOURNAMENT if heading.tournament else heading.currency or PLAY_CHIPS,
        _blinds(small, big, record.decimals),
        record.decimals,
        big,
        luck,
        list(players),
    )


def starting_hand(hole: Cards) -> str | None:
    if len(hole) != 2 or UNKNOWN in hole:
        return None
    (high, suit), (low, other) = ((card[0], card[1]) for card in hole)
    if GRID_RANKS.index(high) > GRID_RANKS.index(low):
        high, low = low, high
    return high + low + ("" if high == low else "s" if suit == other else "o")


def blinds_text(small: Decimal, big: Decimal) -> str:
    """The same text however many decimals the amounts were written with."""
    places = max(-int(blind.normalize().as_tuple().exponent) for blind in (small, big))
    places = max(places, 2) if places > 0 else 0
    return f"{small:.{places}f}/{big:.{places}f}"


@lru_cache(maxsize=256)
def _blinds(small: int, big: int, decimals: int) -> str:
    return blinds_text(Decimal(small).scaleb(-decimals), Decimal(big).scaleb(-decimals))
