"""Either game's refusal of a view that cannot be played again."""

from holecard.errors import InvalidInput


def mismatch() -> InvalidInput:
    return InvalidInput("bad_view", "This view's deal does not follow from its rules and moves.")
