"""A player's decisions in hold'em, graded by what they could know, and an evening summed up."""

from typing import TYPE_CHECKING

from holecard.odds.lazy import lazy_names
from holecard.review.evening import summarize
from holecard.review.results import Review, Summary

if TYPE_CHECKING:
    from holecard.review.hand import review_hand

__all__ = ["Review", "Summary", "review_hand", "summarize"]

# Hidden from type checkers, which would otherwise accept any misspelt name.
if not TYPE_CHECKING:
    __getattr__, __dir__ = lazy_names(globals(), {"review_hand": "hand"})
