"""Reading a text file however it was saved."""

import io
import math
import os
import re
import tomllib
import unicodedata
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from holecard.errors import Caveat, InvalidInput, quoted

BLOCK = 1 << 20  # bytes

_LEGACY = "cp1252"
# In each of the encodings, a character ends after two ASCII bytes that start at an even place.
_ASCII_PAIR = re.compile(rb"[\0-\x7f]{2}")
# What word processors and phones make of quotes.
_PLAIN = str.maketrans("“”‘’", "\"\"''")
_FENCE = re.compile("^```.*", re.MULTILINE)  # around text that was copied from a chat


def as_path(path: str | os.PathLike[str]) -> Path:
    """A caller's path, checked."""
    if not isinstance(path, str | os.PathLike):
        raise InvalidInput("bad_file", "{value} is not the name of a file.", value=quoted(path))
    return Path(path)


def read_text(path: Path, limit: int) -> str:
    """The text of a file of at most `limit` bytes, with no byte-order mark and plain line ends."""
    return "".join(read_pieces(path, limit))


def read_toml(path: Path, limit: int) -> dict[str, Any]:
    """Of a file that a person wrote. Floats stay text, so that 0.1 of a chip is exact."""
    text = unicodedata.normalize("NFKC", read_text(path, limit)).translate(_PLAIN)
    try:
        return tomllib.loads(_FENCE.sub("", text), parse_float=str)
    except (ValueError, RecursionError) as error:
        raise InvalidInput(
            "bad_file", "{file} is not valid TOML: {reason}.", file=repr(str(path)), reason=error
        ) from None


def read_pieces(path: Path, limit: int) -> Iterator[str]:
    """The same text a `BLOCK` or so at a time, so that memory is flat."""
    name = repr(str(path))
    try:
        with path.open("rb") as file:
            yield from pieces_in(file, name, os.fstat(file.fileno()).st_size, limit)
    except InvalidInput:
        raise
    except (OSError, ValueError) as error:
        raise unreadable(name, getattr(error, "strerror", None) or error) from None


def unreadable(name: str, reason: object) -> InvalidInput:
    return InvalidInput(
        "bad_file", "Cannot read {file}: {reason}.", file=name, reason=str(reason)[:200]
    )


def too_large(name: str, limit: int) -> InvalidInput:
    return InvalidInput(
        "too_large", "{file} is over the limit of {limit} bytes.", file=name, limit=f"{limit:,}"
    )


def pieces_in(file: IO[bytes], name: str, size: int, limit: int) -> Iterator[str]:
    """Of a file that is open. Its `size` may be too small: a pipe has none."""
    mark, told = b"", False
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    for block in _blocks(file, name, size, limit):
        text, encoding = _decode(mark + block, name)
        if encoding == "utf_16":
            mark = mark or block[:2]
        if encoding == _LEGACY and not told:
            told = True
            warnings.warn(_assumed(name), stacklevel=2)
        # Tools that join files can leave a mark in the middle too.
        yield line_ends.decode(text.replace("\ufeff", ""))
    yield line_ends.decode("", final=True)


def _blocks(file: IO[bytes], name: str, size: int, limit: int) -> Iterator[bytes]:
    done = 0
    while size <= limit and (block := _whole_characters(file, min(BLOCK, limit + 1))):
        if (done := done + len(block)) > limit:
            break
        yield block
    if max(size, done) > limit:
        raise too_large(name, limit)


def _whole_characters(file: IO[bytes], size: int) -> bytes:
    block = bytearray(file.read(size))
    while len(block) < 2 * size and not _ASCII_PAIR.match(block[-2:]) and (pair := file.read(2)):
        block += pair
    return bytes(block)


def _decode(data: bytes, name: str) -> tuple[str, str]:
    if data.isascii() and b"\0" not in data:  # most are, and detection costs more than a hand
        return data.decode(), "utf_8"
    from charset_normalizer import from_bytes  # too slow an import for commands that read no file

    # Odd names and TOML's brackets look like noise to it, so nothing is refused for its looks.
    matches = from_bytes(
        data,
        steps=1,
        chunk_size=32,
        threshold=math.inf,
        cp_isolation=["utf_8", "utf_16", _LEGACY],
        preemptive_behaviour=False,
    )
    found = min(matches, key=lambda match: match.encoding == _LEGACY, default=None)
    if found is None or "\0" in str(found):
        raise InvalidInput("bad_file", "{file} is not a text file. Save it as UTF-8.", file=name)
    return str(found), found.encoding


def _assumed(name: str) -> Caveat:
    return Caveat(
        "assumed_encoding",
        "{file} is not valid UTF-8, so Windows-1252 was assumed. "
        "If names look wrong, save it as UTF-8.",
        file=name,
    )
