"""Texas hold'em, Omaha and short deck: their rules, their ranking and one hand."""

from holecard.holdem.actions import Call, Check, Fold, RaiseTo, RunTwice
from holecard.holdem.deal import Deal
from holecard.holdem.ranking import rank
from holecard.holdem.rules import Rules
from holecard.holdem.script import Script

__all__ = [
    "Call",
    "Check",
    "Deal",
    "Fold",
    "RaiseTo",
    "Rules",
    "RunTwice",
    "Script",
    "rank",
]
