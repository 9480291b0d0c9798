"""Hand histories: reading them from any site, writing PHH, and players' statistics."""

from holecard.history.files import read
from holecard.history.formats.phh_writer import to_phh
from holecard.history.recorded import RecordedHand
from holecard.history.stats.asking import statistics

__all__ = ["RecordedHand", "read", "statistics", "to_phh"]
