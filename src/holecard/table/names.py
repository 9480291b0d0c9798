"""Names and chat: shown as they looked when typed or pasted, or refused."""

import itertools
import re
import unicodedata
from collections.abc import Iterable, Iterator

from holecard.errors import InvalidInput
from holecard.printable import is_control, is_tag

MAX_NAME = 24
MAX_TITLE = 60
MAX_CHAT = 2000  # room for a full table's ledger, pasted
_BLANKS = "\u200c\u200d\u115f\u1160\u3164\uffa0\u2800\ufe0e\ufe0f"
# Pasted text brings these unseen: soft hyphens, places to break a line, and marks of direction.
# The two that override direction are left to be refused, since they make text read falsely.
_UNSEEN = re.compile("[\xad\u061c\u180e\u200b\u200e\u200f\u202a-\u202c\u2060-\u2069\ufeff]")
_BREAKS = re.compile("\r\n|[\t\n\r\u2028\u2029]")


def clean_title(text: str) -> str:
    """The name of a club or a tournament."""
    return clean_name(text, MAX_TITLE)


def clean_name(text: str, limit: int = MAX_NAME) -> str:
    name = _clean(text, limit)
    if not name_key(name):
        raise InvalidInput("bad_name", "A name cannot be empty.")
    if len(name) > limit:
        raise InvalidInput("bad_name", "A name is at most {limit} characters.", limit=limit)
    if any(map(is_control, name)):
        raise InvalidInput("bad_name", "A name cannot hold line breaks or control characters.")
    return name


def clean_chat(text: str) -> str:
    line = _BREAKS.sub(" ", _clean(text, MAX_CHAT))
    if not name_key(line):
        raise InvalidInput("bad_chat", "A message cannot be empty.")
    if len(line) > MAX_CHAT:
        raise InvalidInput("bad_chat", "A message is at most {limit} characters.", limit=MAX_CHAT)
    if any(map(is_control, line)):
        raise InvalidInput("bad_chat", "A message cannot hold control characters.")
    return line


def same_name(one: str, other: str) -> bool:
    """Whether people would take two names for the same."""
    return name_key(one) == name_key(other)


def bot_names(kind: str, taken: Iterable[str]) -> Iterator[str]:
    """The kind and a number, from 1 up, leaving out names that are taken."""
    keys = {name_key(name) for name in taken}
    names = (clean_name(f"{kind.title()} {number}") for number in itertools.count(1))
    return (name for name in names if name_key(name) not in keys)


def _clean(text: str, limit: int) -> str:
    # Composing shrinks text by a factor of four at most, so what is cut off was too long anyway.
    return unicodedata.normalize("NFC", _UNSEEN.sub("", text).strip()[: 5 * limit])


def name_key(name: str) -> str:
    visible = "".join(c for c in name if c not in _BLANKS and not is_tag(c))
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())
