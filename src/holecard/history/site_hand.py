"""A hand that was read from a site's own text or log."""

from collections.abc import Mapping
from decimal import Decimal
from functools import cached_property
from typing import Any

import toml_rs

from holecard.errors import InvalidInput
from holecard.history.formats.part import Part, named
from holecard.history.formats.phh_writer import past_text
from holecard.history.heading import PastHand
from holecard.history.recorded import RecordedHand
from holecard.history.transcript import Played


class SiteHand(RecordedHand):
    """It is played from its transcript, and PHH's fields are worked out if they are asked for."""

    def __init__(self, part: Part, played: Played) -> None:
        self._record = record = played.record
        self._past = PastHand(record, played.heading)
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
    def _is_dated(self) -> bool:
        return self._past.heading.is_dated

    @cached_property
    def fields(self) -> Mapping[str, Any]:  # type: ignore[override]
        return toml_rs.loads(past_text(self._past, None), parse_float=Decimal)
