"""A hold'em player's moves."""

from holecard.deal import Tagged


class Fold(Tagged, frozen=True, tag="fold"):
    """Give up the hand."""


class Check(Tagged, frozen=True, tag="check"):
    """Pass, with nothing to call. Asked to run it twice, have it run once."""


class Call(Tagged, frozen=True, tag="call"):
    """Match the highest bet, or go all-in for less."""


class RaiseTo(Tagged, frozen=True, tag="raise_to"):
    """Bet or raise. `amount` is the player's total for the street."""

    amount: int


class RunTwice(Tagged, frozen=True, tag="run_twice"):
    """Agree to two boards, each for half of every pot."""


Action = Fold | Check | Call | RaiseTo | RunTwice


def action_for(kind: str, amount: int | None = None) -> Action:
    """The action for a legal option's `type`."""
    return RaiseTo(amount or 0) if kind == "raise_to" else _PLAIN[kind]


_PLAIN: dict[str, Action] = {move.type: move for move in (Fold(), Check(), Call(), RunTwice())}
