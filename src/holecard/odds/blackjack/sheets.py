"""The rows of a small table as people and spreadsheets save it."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from holecard.errors import InvalidInput

UPCARD_NAMES = {"10": "T", "TEN": "T", "11": "A", "1": "A", "ACE": "A"}
_DASHES = str.maketrans("–—−", "---")


def as_typed(text: str) -> str:
    """With plain digits, letters and minus signs, whatever a phone or spreadsheet made of them."""
    return unicodedata.normalize("NFKC", text).translate(_DASHES)


def read_rows(text: str, is_header: Callable[[list[str]], object]) -> list[tuple[int, list[str]]]:
    """Each line's number and cells, parted by whatever parts a header; none if there is none."""
    plain = as_typed(text).replace("’", "'")
    for delimiter in ",;\t| ":
        reader = csv.reader(io.StringIO(plain), delimiter=delimiter, skipinitialspace=True)
        try:
            rows = [(reader.line_num, [_tidy(cell) for cell in row]) for row in reader]
        except csv.Error:
            continue
        if any(is_header(row) for _, row in rows):
            return rows
    return []


def _tidy(cell: str) -> str:
    return re.sub(r"(?<=\d)\.0+$", "", " ".join(cell.split()).lstrip("'"))


@contextmanager
def naming_the_file(path: Path) -> Iterator[None]:
    try:
        yield
    except InvalidInput as error:
        raise InvalidInput(
            error.code, "{file}: {reason}", file=repr(str(path)), reason=str(error)
        ) from None
