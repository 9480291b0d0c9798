"""Equity and price: what can be said of any decision, graded or not."""

from collections.abc import Mapping

from msgspec.structs import replace

from holecard.coach.holdem.chances import ANY, Seen, Share, share_of_each
from holecard.coach.holdem.price import Price
from holecard.errors import InvalidInput
from holecard.holdem.view import Pot
from holecard.review.results import DIGITS, Decision


def with_price(decision: Decision, price: Price | None) -> Decision:
    return replace(decision, needed=round(price.needed, DIGITS)) if price else decision


def with_equity(
    decision: Decision, seen: Seen, seat: int, pots: tuple[Pot, ...], ranges: Mapping[int, str]
) -> Decision:
    """Against the other seats' `ranges`, or random hands where there are none."""
    share = _share(seen, seat, pots, ranges)
    if not share:
        return with_equity(decision, seen, seat, pots, {}) if ranges else decision
    return replace(
        decision,
        equity=round(share.value, DIGITS),
        equity_margin=round(share.margin, DIGITS),
        equity_against="ranges" if ranges else "random",
    )


def _share(seen: Seen, seat: int, pots: tuple[Pot, ...], ranges: Mapping[int, str]) -> Share | None:
    rivals = [tuple(ranges.get(one, ANY) for one in pot.seats if one != seat) for pot in pots]
    try:
        return share_of_each(seen, pots, rivals) if pots else None
    except InvalidInput:  # the ranges cannot all be dealt at once, or the table is too large
        return None
