"""What is kept for good of each command that came with an id, so that none is done twice.

These outlast the log's lines. A change to either function needs a migration.
"""

import zlib
from functools import lru_cache
from hashlib import blake2b
from typing import Any

from msgspec import json
from sqlalchemy import ColumnElement

from holecard.store.schema import receipts

_HALF = 8  # bytes


def key_of(log_id: str, request: bytes) -> bytes:
    """It begins with its log's own bytes, so that a log's receipts lie together."""
    return _prefix(log_id) + request[:_HALF]


def mark_of(request: bytes, command: dict[str, Any]) -> int:
    """Tells a repeat from another command under the same id.

    A field that a later release adds is null or false, and so counts for nothing. The half of
    `request` that is not stored keeps anyone from trying guesses at a forgotten name.
    """
    given = [item for item in command.items() if item[1] is not None and item[1] is not False]
    return zlib.crc32(request + json.encode(given)) - 2**31


def of_log(log_id: str) -> ColumnElement[bool]:
    first = _prefix(log_id)
    return receipts.c.key.between(first, first + b"\xff" * _HALF)


@lru_cache(maxsize=10_000)
def _prefix(log_id: str) -> bytes:
    return blake2b(log_id.encode(), digest_size=_HALF).digest()
