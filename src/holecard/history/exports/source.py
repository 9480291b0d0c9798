"""What an export is made from, and for whose eyes."""

from collections.abc import Callable, Iterator
from typing import Any, Protocol

from msgspec import Struct

from holecard.table.accounts import Account
from holecard.table.records import DealRecord, LedgerLine, ShuffleRecord
from holecard.table.settings import Setup


class Source(Protocol):
    """One table's records, oldest first."""

    @property
    def table_id(self) -> str: ...
    @property
    def tournament(self) -> str | None:
        """The id of the one that directs it."""

    @property
    def setup(self) -> Setup: ...
    @property
    def revealed(self) -> int:
        """The highest number of a shuffle whose secret may be shown."""

    def deals(self) -> Iterator[tuple[int, DealRecord[Any]]]:
        """Each with an id that is unique in the room."""

    def ledger(self) -> Iterator[LedgerLine]: ...
    def accounts(self) -> list[Account]: ...

    def shuffles(self) -> Iterator[ShuffleRecord]: ...


class Reader(Struct, frozen=True):
    """Whom an export is for: a player, a spectator (None), or an operator who sees everything."""

    player: str | None
    everything: bool
    unseen: int = 0  # the last deal that they see only as a spectator did

    def place_in(self, record: DealRecord[Any]) -> int | None:
        return record.place_of(self.player) if record.number > self.unseen else None

    def seats_in(self, record: DealRecord[Any]) -> list[int]:
        """The places whose cards the reader may see, whether or not they were shown."""
        own = self.place_in(record)
        return [place for place in range(len(record.players)) if self.everything or place == own]


class Format(Struct, frozen=True):
    name: str  # on the command line
    media_type: str
    _pieces: Callable[[Source, Reader], Iterator[str]]

    def write(
        self, source: Source, player: str | None, *, everything: bool = False, unseen: int = 0
    ) -> Iterator[str]:
        """The file's text, to be encoded as UTF-8 with its line ends as they are."""
        return self._pieces(source, Reader(player, everything, unseen))
