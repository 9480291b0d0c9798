"""A table's past: its deals, ledger, chat and shuffles."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Column, Row, Select, select

from holecard.store import log, schema
from holecard.store.database import Database, open_room
from holecard.store.directory import check_table_id
from holecard.store.rows import body_of, from_row
from holecard.table.accounts import Account, accounts_in
from holecard.table.records import DealRecord, LedgerLine, ShuffleRecord
from holecard.table.settings import Setup
from holecard.table.stored import read_deal
from holecard.table.view import ChatLine

PAGE = 100


class Archive:
    """The table as it stood when this was made. No transaction stays open between pages."""

    def __init__(self, database: Database, table_id: str, since: int = 0) -> None:
        """Deals whose number is below `since` are left out."""
        self._database = database
        self.table_id = check_table_id(table_id)
        with database.reading() as connection:
            saved = log.load(connection, table_id)
        self.table = saved.restore()
        self.setup: Setup = self.table.setup
        self.tournament = self.table.tournament
        self.revealed: int = self.table.revealed
        deals, ledger = schema.deals, schema.ledger
        self.deal_count = saved.snapshot.deals - bool(saved.snapshot.open)
        self._deals = select(deals).where(
            deals.c.table_id == table_id, deals.c.number.between(since, self.deal_count)
        )
        self._in_ledger = (ledger.c.table_id == table_id) & (ledger.c.seq <= self.table.seq)

    def deals(self) -> Iterator[tuple[int, DealRecord[Any]]]:
        """Each finished deal with its number in the room, oldest first."""
        return map(self._deal, self._paged(self._deals, schema.deals.c.number))

    def ledger(self) -> Iterator[LedgerLine]:
        lines = select(schema.ledger).where(self._in_ledger)
        return map(_line, self._paged(lines, schema.ledger.c.id))

    def shuffles(self) -> Iterator[ShuffleRecord]:
        shuffles = schema.shuffles
        own = select(shuffles).where(shuffles.c.table_id == self.table_id)
        return (from_row(row, ShuffleRecord) for row in self._paged(own, shuffles.c.number))

    def deals_before(self, before: int, most: int) -> list[tuple[int, DealRecord[Any]]]:
        """Newest first."""
        number = schema.deals.c.number
        page = self._deals.where(number < before).order_by(number.desc()).limit(most)
        return [self._deal(row) for row in self._rows(page)]

    def deals_numbered(self, numbers: Sequence[int]) -> list[tuple[int, DealRecord[Any]]]:
        number = schema.deals.c.number
        chosen = self._deals.where(number.in_(numbers)).order_by(number)
        return [self._deal(row) for row in self._rows(chosen)]

    def accounts(self) -> list[Account]:
        return accounts_in(self.ledger(), self.table.merged, self.table.places)

    def chat_before(self, before: int, most: int) -> list[tuple[int, ChatLine]]:
        """Newest first, each with its number in the room."""
        chat = schema.chat.c
        said = select(schema.chat).where(chat.table_id == self.table_id, chat.id < before)
        rows = self._rows(said.order_by(chat.id.desc()).limit(most))
        return [(row.id, from_row(row, ChatLine)) for row in rows]

    def _deal(self, row: Row[Any]) -> tuple[int, DealRecord[Any]]:
        return row.id, read_deal(row.version, body_of(row), self.setup.settings.decimals)

    def _rows(self, query: Select[Any]) -> Sequence[Row[Any]]:
        with self._database.reading() as connection:
            return connection.execute(query).all()

    def _paged(self, query: Select[Any], key: Column[Any]) -> Iterator[Row[Any]]:
        last = -1
        while rows := self._rows(query.where(key > last).order_by(key).limit(PAGE)):
            yield from rows
            last = getattr(rows[-1], key.name)


def _line(row: Row[Any]) -> LedgerLine:
    return LedgerLine(row.seq, row.at, row.player, row.name, row.kind, row.amount)


@contextmanager
def open_archive(database_url: str | None, table_id: str) -> Iterator[Archive]:
    """Read a table's past, whether or not its server is running."""
    with open_room(database_url) as database:
        yield Archive(database, table_id)
