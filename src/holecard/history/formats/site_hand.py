"""A hand that was read from a site's own text or log."""

from collections.abc import Callable
from decimal import Decimal
from functools import cached_property
from typing import Any

import toml_rs

from holecard.errors import HolecardError, InvalidInput
from holecard.history.amounts import Finer
from holecard.history.formats.part import Part, named
from holecard.history.formats.phh_writer import past_text
from holecard.history.heading import PastHand
from holecard.history.recorded import RecordedHand
from holecard.history.transcript import AtLine, Played


class SiteHand(RecordedHand):
    def __init__(self, part: Part, played: Played) -> None:
        record = played.record
        self._played = PastHand(record, played.heading)
        self._script, self._end = played.script, played.end
        self.file, self.name, self.actions = part.file, played.heading.id, played.moves
        self.players, self.decimals = record.names, record.decimals
        if odd := played.oddity:
            warning = InvalidInput(
                odd.error.code,
                "A bet that the rules forbid was read as it stands. {reason}",
                reason=str(odd.error),
            )
            self._oddity = str(named(warning, part, part.line_of(odd.line)))

    @property
    def _past(self) -> PastHand:
        return self._played

    @cached_property
    def fields(self) -> dict[str, Any]:
        return toml_rs.loads(past_text(self._played, None), parse_float=Decimal)


def read_with(reader: Callable[[Part, int], Played], part: Part) -> RecordedHand | InvalidInput:
    """No site states its smallest chip, so an amount that is finer starts the hand again."""
    decimals = 0
    while True:
        try:
            return SiteHand(part, reader(part, decimals))
        except Finer as finer:
            decimals = finer.decimals
        except AtLine as bad:
            return named(bad.error, part, part.line_of(bad.line))
        except HolecardError as error:
            return named(error, part, part.line)
