"""Hands cut by position, game, stakes and date."""

import re
from collections.abc import Callable, Collection, Iterable
from datetime import UTC, date
from math import inf

from msgspec import Struct

from holecard.history.stats.facts import HandFacts, PlayerFacts
from holecard.history.stats.play import POSITIONS
from holecard.history.stats.totals import Totals

Cut = Callable[[HandFacts, PlayerFacts], str]  # the group that a player's hand falls in

CUTS: dict[str, Cut] = {
    "position": lambda hand, player: player.position,
    "game": lambda hand, player: hand.game,
    "stakes": lambda hand, player: hand.stakes,
    "month": lambda hand, player: str(_day(hand) or "undated")[:7],
}
_BIG_BLIND = re.compile(r"(?<=/)[0-9.]+")


class Filter(Struct, frozen=True, kw_only=True):
    """What is left empty lets everything through. Days are UTC, and both ends count."""

    positions: Collection[str] = ()
    games: Collection[str] = ()  # "omaha/pot", or "omaha" for any limit
    stakes: Collection[str] = ()  # "0.05/0.10 USD", or only "0.05/0.10", "USD" or "tournament"
    since: date | None = None
    until: date | None = None

    def players_in(self, hand: HandFacts) -> list[PlayerFacts]:
        if not self._admits(hand):
            return []
        return [one for one in hand.players if not self.positions or one.position in self.positions]

    def _admits(self, hand: HandFacts) -> bool:
        if self.games and {hand.game, hand.game.partition("/")[0]}.isdisjoint(self.games):
            return False
        if self.stakes and {hand.stakes, *hand.stakes.split()}.isdisjoint(self.stakes):
            return False
        if not self.since and not self.until:
            return True
        day = _day(hand)
        return day is not None and (self.since or day) <= day <= (self.until or day)


def totals_of(
    hands: Iterable[HandFacts], only: Filter | None = None, name: str | None = None
) -> dict[str, Totals]:
    """By name: everyone's, or one player's."""
    totals: dict[str, Totals] = {}
    for hand in hands:
        for player in only.players_in(hand) if only else hand.players:
            if name is None or player.name == name:
                totals.setdefault(player.name, Totals()).add(hand, player)
    return totals


def place_of(group: str) -> tuple[float, str]:
    """Positions go round the table, stakes rise, and other groups go by their names."""
    if group in POSITIONS:
        return POSITIONS.index(group), ""
    big_blind = _BIG_BLIND.search(group)
    return float(big_blind[0]) if big_blind else inf, group


def _day(hand: HandFacts) -> date | None:
    return hand.when.astimezone(UTC).date() if hand.when else None
