"""The schema. Any change here needs a migration and a new `REVISION`.

A `body` is one of `table.records` as JSON, and `version` is the version that wrote it. Where a row
has `packed`, that is its body, in the form of `packing`.
"""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

REVISION = "5"

metadata = MetaData()
# SQLite counts by itself only in a column that is called an INTEGER.
_SERIAL = BigInteger().with_variant(Integer, "sqlite")


def _column(name: str, kind: Any = Text, *, key: bool = False) -> Column[Any]:
    return Column(name, kind, primary_key=key, nullable=False)


def _record() -> tuple[Column[Any], ...]:
    return _column("version", Integer), _column("body")


# A guest's id is the hash of their token.
guests = Table("guests", metadata, _column("id", key=True), _column("created", Double))

# `body` is the latest snapshot.
tables = Table("tables", metadata, _column("id", key=True), _column("created", Double), *_record())

# A tournament's lines are here too, with its id as `table_id`.
# The key decides any race. A line that is `passing` goes once a later snapshot has come.
log = Table(
    "log",
    metadata,
    _column("table_id", key=True),
    _column("seq", BigInteger, key=True),
    *_record(),
    Column("passing", Boolean),
    sqlite_with_rowid=False,
)

# The key refuses a command that has been done. See `store.receipts`.
receipts = Table(
    "receipts",
    metadata,
    _column("key", LargeBinary, key=True),
    _column("mark", Integer),
    sqlite_with_rowid=False,
)

deals = Table(
    "deals",
    metadata,
    _column("id", _SERIAL, key=True),
    _column("table_id"),
    _column("number", BigInteger),
    *_record(),
    Column("packed", LargeBinary),
    Index("deals_number", "table_id", "number", unique=True),
)

shuffles = Table(
    "shuffles",
    metadata,
    _column("table_id", key=True),
    _column("number", BigInteger, key=True),
    *_record(),
    Column("packed", LargeBinary),
)

ledger = Table(
    "ledger",
    metadata,
    _column("id", _SERIAL, key=True),
    _column("table_id"),
    _column("seq", BigInteger),
    _column("at", Double),
    _column("player"),
    _column("name"),
    _column("kind"),
    _column("amount", BigInteger),
    Index("ledger_table", "table_id", "id"),
)

chat = Table(
    "chat",
    metadata,
    _column("id", _SERIAL, key=True),
    _column("table_id"),
    *_record(),
    Index("chat_table", "table_id", "id"),
)

# The tables that a guest has made, sat at or taken a seat over at.
members = Table(
    "members",
    metadata,
    _column("guest", key=True),
    _column("table_id", key=True),
    _column("joined", Double),
)

# A player's latest private link, as the hash of its code.
links = Table(
    "links",
    metadata,
    _column("table_id", key=True),
    _column("player", key=True),
    _column("code_hash"),
    _column("expires", Double),
    Column("blind", Boolean),  # the host made it for another player, whose cards it must not show
)

# `body` is one of `tournament.records`, as is an entrant's.
tournaments = Table(
    "tournaments",
    metadata,
    _column("id", key=True),
    _column("created", Double),
    _column("director"),
    *_record(),
    Index("tournaments_director", "director"),
)

entrants = Table(
    "entrants",
    metadata,
    _column("tournament", key=True),
    _column("player", key=True),
    _column("guest"),
    *_record(),
    Index("entrants_guest", "guest"),
)

# `body` is a `clubs.records.Club`. Its `id` is never shown: a caller names it by a link.
clubs = Table("clubs", metadata, _column("id", key=True), _column("created", Double), *_record())

# Each link that a club has had. Those that were replaced still serve its members.
club_links = Table(
    "club_links",
    metadata,
    _column("link", key=True),
    _column("club"),
    Index("club_links_club", "club"),
)

# The devices that each club's `body` names, so that a guest's clubs can be found.
club_guests = Table(
    "club_guests",
    metadata,
    _column("club", key=True),
    _column("guest", key=True),
    Index("club_guests_guest", "guest"),
)

# A club's tables and tournaments. `body` is a `clubs.records.Result`, as of `seq` in its log.
club_games = Table(
    "club_games",
    metadata,
    _column("id", key=True),
    _column("club"),
    _column("kind"),
    _column("season", Integer),
    _column("created", Double),
    _column("seq", BigInteger),
    *_record(),
    Column("counted", Text),  # what `statistics` were worked out from, and in which shape
    Column("statistics", LargeBinary),
    Index("club_games_club", "club"),
)

# What holds for the whole room, such as its address.
facts = Table("facts", metadata, _column("name", key=True), _column("value"))

# Files that a guest gave to be studied. `size` counts against the limits, `heard` is when their
# reader last showed a sign of life, and `body` is an `uploads.Summary`.
uploads = Table(
    "uploads",
    metadata,
    _column("id", key=True),
    _column("guest"),
    _column("created", Double),
    _column("heard", Double),
    _column("size", BigInteger),
    _column("state"),
    _column("body"),
    _column("problems"),
    Index("uploads_guest", "guest"),
)

# An upload's hands, a batch to a row. `facts` can be worked out again from `hands`, and are
# whenever `version` is not today's.
upload_hands = Table(
    "upload_hands",
    metadata,
    _column("upload", key=True),
    _column("number", Integer, key=True),
    _column("version", BigInteger),
    _column("facts", LargeBinary),
    _column("hands", LargeBinary),
)
