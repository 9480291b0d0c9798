"""One player's hands at a local table, added to a PHH file as each ends."""

import re
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from holecard.errors import InvalidInput
from holecard.history.formats.phh_writer import past_text
from holecard.history.heading import OUR_SITE, Heading, PastHand
from holecard.table.formats import format_for
from holecard.table.records import DealRecord
from holecard.table.settings import Setup

_HEADER = re.compile(rb"\[([0-9]{1,15})\]\s*")


class Logbook:
    """A file that exists is carried on, so that an evening may be several sittings."""

    def __init__(self, path: Path, setup: Setup) -> None:
        self._path, self._setup = path, setup
        if setup.game != "holdem":
            raise InvalidInput("bad_flags", "Only hands of poker can be saved.")
        if path.suffix.lower() != ".phhs":
            raise self._refusal("its name must end in .phhs to hold many hands")
        try:
            self._last = _last_number(path)
        except (OSError, ValueError) as error:
            raise self._refusal(getattr(error, "strerror", None) or error) from None
        self.saved = 0

    def add(self, player: str, deal: DealRecord[Any]) -> None:
        """With only the cards that the player saw."""
        place = deal.place_of(player)
        if place is None or deal.play.result.void:
            return
        number = self._last + self.saved + 1
        heading = Heading(
            id=str(number),
            blinds=(deal.rules["small_blind"], deal.rules["big_blind"]),
            site=OUR_SITE,
            when=datetime.now(UTC).replace(microsecond=0),
            tournament="" if format_for(self._setup.settings).is_cash else str(self._last + 1),
            hero=place,
        )
        text = past_text(PastHand(deal.play.known_to([place]), heading), number)
        try:
            with self._path.open("ab") as file:
                file.write(("\n" * (not self.saved and file.tell() > 0) + text).encode())
        except OSError as error:
            raise self._refusal(error.strerror or error) from None
        self.saved += 1

    def _refusal(self, reason: object) -> InvalidInput:
        return InvalidInput(
            "bad_file",
            "Hands cannot be saved in {file}: {reason}.",
            file=repr(str(self._path)),
            reason=reason,
        )


def _last_number(path: Path) -> int:
    """It also proves, before anyone plays, that the file can be written."""
    with path.open("a+b") as file:
        size = file.tell()
        file.seek(0)
        numbers = [int(found[1]) for line in file if (found := _HEADER.fullmatch(line))]
    if size and not numbers:
        raise ValueError("it holds something other than numbered hands")
    return max(numbers, default=0)
