"""What the store raises."""

from holecard.errors import HolecardError


class Unavailable(HolecardError):
    """The database cannot be used just now. `reason` is for the operator alone."""

    reason = ""


class NotFound(HolecardError, LookupError):
    """No such table, deal or file."""


class Conflict(Exception):
    """The log already has that `seq` or that command. Nothing was written."""


def unavailable(reason: str) -> Unavailable:
    error = Unavailable(
        "unavailable", "The room cannot reach its database just now. Try again in a moment."
    )
    error.reason = reason
    return error


def no_tournament() -> NotFound:
    return NotFound("no_tournament", "There is no such tournament. Check the link.")


def no_table() -> NotFound:
    return NotFound("no_table", "There is no such table. Check the link.")
