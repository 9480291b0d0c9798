"""The least and the most that may be bet."""

from collections.abc import Callable
from typing import Protocol

from holecard.holdem.terms import Terms

_CAP = 4  # a bet and three raises
_TURN = 2


class Wagers(Protocol):
    """The betting as it stands."""

    terms: Terms
    street: int  # 0 before the flop
    bets: list[int]  # on this street
    stacks: list[int]  # behind
    price: int  # the bet to match
    owed: int  # by the player whose turn it is
    prices: tuple[int, ...]  # as the street opened, and after each bet or raise
    acted_at: dict[int, int]  # the price when a seat last acted on this street
    full_raise: int  # the last full bet or raise
    unpaid_blinds: int  # what dead and short blinds left out

    @property
    def pot(self) -> int: ...


# The least and most that a seat may raise to, if it may. The betting then holds both to its chips.
Limit = Callable[[Wagers, int], tuple[int, int] | None]


def no_limit(wagers: Wagers, seat: int) -> tuple[int, int] | None:
    price, acted_at = wagers.price, wagers.acted_at
    # Short all-ins reopen the betting only once they add up to a full raise: TDA rule 47-A.
    if seat in acted_at and price - acted_at[seat] < wagers.full_raise:
        return None
    return price + wagers.full_raise, wagers.bets[seat] + wagers.stacks[seat]


def pot_limit(wagers: Wagers, seat: int) -> tuple[int, int] | None:
    """A call, and then a raise of all that is in the pot."""
    if not (unlimited := no_limit(wagers, seat)):
        return None
    # Before the flop the blinds count in full, whatever was paid: TDA rule 54-B.
    pot = wagers.pot + (0 if wagers.street else wagers.unpaid_blinds)
    least, call = unlimited[0], wagers.price - wagers.bets[seat]
    return least, max(least, wagers.price + pot + call)


def fixed_limit(wagers: Wagers, seat: int) -> tuple[int, int] | None:
    """An all-in of half a bet counts as a whole one, and a smaller one can only be completed.

    That is Robert's Rules, Betting and Raising, and TDA rule 47-B.
    """
    terms = wagers.terms
    size = terms.min_bet if wagers.street < _TURN else terms.late_bet
    if seat in wagers.acted_at and 2 * (wagers.price - wagers.acted_at[seat]) < size:
        return None
    level, *later = wagers.prices
    bets = int(level > 0 and terms.blind_is_a_bet)
    for price in later:
        if 2 * (price - level) >= size:
            level, bets = price, bets + 1
    return (level + size, level + size) if bets < _CAP else None


def any_size(wagers: Wagers, seat: int) -> tuple[int, int]:
    return wagers.bets[seat] + wagers.owed + 1, wagers.bets[seat] + wagers.stacks[seat]


# A hand's terms keep the name, so it never changes its meaning.
LIMITS: dict[str, Limit] = {"no": no_limit, "pot": pot_limit, "fixed": fixed_limit}
