"""What a caller is told of a bug."""

from holecard.errors import HolecardError
from holecard.server import metrics


class Fault(HolecardError):
    """A bug. It has been logged."""


def fault() -> Fault:
    metrics.FAULTS.inc()
    return Fault("fault", "Something went wrong on the server. No chips were lost.")
