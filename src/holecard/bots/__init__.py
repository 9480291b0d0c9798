"""Computer players, matches between them, and deals for them to search in."""

from typing import TYPE_CHECKING

from holecard.odds.lazy import lazy_names

if TYPE_CHECKING:
    from holecard.bots.guessing import deal_from
    from holecard.bots.matches import MatchResult, match

__all__ = ["MatchResult", "deal_from", "match"]

# A game against the computer should not wait for what only matches need.
if not TYPE_CHECKING:
    __getattr__, __dir__ = lazy_names(
        globals(), {"MatchResult": "matches", "match": "matches", "deal_from": "guessing"}
    )
