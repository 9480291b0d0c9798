"""Reading PHH: cutting a file into hands, and parsing each."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import chain, pairwise
from pathlib import Path
from typing import Any

import toml_rs

from holecard.errors import InvalidInput
from holecard.history.formats.part import MAX_HAND, Part

# The parser goes one call deeper for each, and has no limit of its own.
_MAX_BRACKETS = 200
_MAX_DOTS = 2000  # in a line
_HEADING = re.compile(
    r"""\n[ \t]*\[[ \t]*(?P<name>[\w-]+|"[^"\n]*"|'[^'\n]*')[ \t]*\][ \t]*(?:#[^\n]*)?$""",
    re.MULTILINE,
)
# Long strings are matched only to be passed over, since a line in one may look like a heading.
_HEADING_OR_STRING = re.compile(
    r"""= *'{3}.*?'{3}|= *"{3}.*?"{3}|""" + _HEADING.pattern, re.MULTILINE | re.DOTALL
)


def read(part: Part) -> dict[str, Any]:
    return _table(part.text, part.name, part.line - 1)


def cut(file: Path, pieces: Iterable[str]) -> Iterator[Part]:
    """Hands are parsed apart, so that one's fault spares the rest."""
    part, line, many = Part(file, "phh"), 1, file.suffix.lower() != ".phh"
    for name, text in _at_headings(pieces):
        # After a single hand's first field, a heading is only a table inside it.
        if name is not None and (many or not _is_hand(part) or part.name is not None):
            if _is_hand(part):
                yield part
            part = Part(file, "phh", line, name=name)
        part.add(text)
        line += text.count("\n")
    if _is_hand(part):
        yield part


def _is_hand(part: Part) -> bool:
    if part.name is not None or part.size > MAX_HAND:
        return True
    return bool(re.search(r"^[^\S\n]*[^#\s]", part.text, re.MULTILINE))


def _at_headings(blocks: Iterable[str]) -> Iterator[tuple[str | None, str]]:
    """The text, cut also before each heading. A piece that starts with one comes with its name."""
    before, resume = "\n", 0
    for block, ahead in pairwise(chain(filter(None, blocks), [""])):
        # A heading or a long string may run on into the next block.
        text, end = before + block + ahead[:MAX_HAND], 1 + len(block)
        name, start = None, 1
        pattern = _HEADING_OR_STRING if "'''" in text or '"""' in text else _HEADING
        for found in pattern.finditer(text, resume):
            if (at := found.start() + 1) >= end:
                break
            resume = found.end()
            if found["name"] is not None:
                yield name, text[start:at]
                name, start = found["name"].strip("\"'"), at
        yield name, text[start:end]
        before, resume = block[-1], max(resume - len(block), 0)


def _table(text: str, name: str | None, lines_before: int) -> dict[str, Any]:
    if text.count("[") + text.count("{") > _MAX_BRACKETS or (
        text.count(".") > _MAX_DOTS
        and max(line.count(".") for line in text.split("\n")) > _MAX_DOTS
    ):
        raise InvalidInput("too_large", "It has more brackets or dots than a hand could need.")
    try:
        table = toml_rs.loads(text, parse_float=Decimal)
    except (ValueError, ArithmeticError) as error:
        # Text copied from a web page has spaces that TOML allows only inside a string.
        if "\xa0" in text:
            return _table(text.replace("\xa0", " "), name, lines_before)
        line = re.search(r"at line (\d+)", str(error))
        where = f" at line {int(line[1]) + lines_before}" if line else ""
        reason = str(error).rpartition("\n")[2][:200] + where
        raise InvalidInput(
            "bad_history", "It is not valid TOML: {reason}.", reason=reason
        ) from None
    return table if name is None else next(iter(table.values()))
