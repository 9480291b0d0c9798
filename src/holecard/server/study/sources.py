"""Where a worker finds the hands to study, and what it remembers of them between questions."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import lru_cache
from typing import TypeVar

from msgspec import Struct, json

from holecard.history.exports.hands import past_hand, played_hands
from holecard.history.exports.source import Reader
from holecard.history.heading import PastHand
from holecard.server.study.entries import (
    BATCH,
    VERSION,
    Cast,
    Entry,
    Kept,
    entry_of,
    facts_text,
    hand_in,
)
from holecard.store import uploads
from holecard.store.archive import Archive
from holecard.store.database import Database
from holecard.store.errors import NotFound

Read = TypeVar("Read", bound=Cast)
Wanted = Sequence[tuple[str | None, int]]  # hands, each by its upload and its number

_TABLES_REMEMBERED = 8


class Uploads(Struct, frozen=True):
    """Those that are ready never change, so their ids stand for their hands."""

    database: str
    ids: tuple[str, ...]
    others = True  # any player in them may be studied

    def entries(self, shape: type[Read]) -> Iterator[tuple[str | None, Read]]:
        """Each with its upload."""
        decode = json.Decoder(list[shape]).decode  # type: ignore[valid-type]
        with closing(Database(self.database)) as database:
            for upload in self.ids:
                for batch in uploads.facts_in(database, upload, VERSION):
                    yield from ((upload, entry) for entry in decode(facts_text(batch)))

    def hands(self, guest: str, wanted: Wanted) -> Iterator[PastHand]:
        with closing(Database(self.database)) as database:

            @lru_cache(4)
            def batch_of(upload: str, number: int) -> bytes | None:
                with database.reading() as connection:
                    return uploads.hands_in(connection, guest, upload, number)

            for upload, number in wanted:
                batch = batch_of(upload, number // BATCH)
                if not (past := batch and hand_in(batch, number)):
                    raise no_upload()
                yield past


class TableHands(Struct, frozen=True):
    """A table's finished hands, with only the cards that one player saw."""

    database: str
    table_id: str
    reader: Reader
    seq: int  # so that the table at another moment is another source
    others: bool  # whether its other players may be studied

    def entries(self, shape: type[Cast]) -> Iterator[tuple[None, Entry]]:
        known = _seen_at(self.table_id, self.reader)
        with closing(Database(self.database)) as database:
            # The last is read again, since its players may have shown their cards since.
            archive = Archive(database, self.table_id, since=max(known, default=0))
            for deal, past in played_hands(archive, self.reader):
                known[deal.number] = entry_of(Kept(deal.number, past), deal.number)
        return ((None, entry) for entry in known.values())

    def hands(self, guest: str, wanted: Wanted) -> Iterator[PastHand]:
        numbers = [number for _, number in wanted]
        with closing(Database(self.database)) as database:
            archive = Archive(database, self.table_id)
            deals = {deal[1].number: deal for deal in archive.deals_numbered(numbers)}
        return (past_hand(archive, self.reader, *deals[number]) for number in numbers)


def no_upload() -> NotFound:
    return NotFound("no_upload", "You have no such upload.")


@lru_cache(_TABLES_REMEMBERED)
def _seen_at(table_id: str, reader: Reader) -> dict[int, Entry]:
    return {}
