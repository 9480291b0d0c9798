"""Large counts as people type them."""

import re
import unicodedata
from decimal import Decimal

from holecard.errors import InvalidInput, quoted

_COUNT = re.compile(r"([0-9]{1,15}(?:\.[0-9]{1,9})?(?:e\+?[0-9]{1,2})?)([kmb]?)")
_SUFFIXES = {"": 1, "k": 10**3, "m": 10**6, "b": 10**9}


def read_count(name: str, text: str, most: int) -> int:
    """The value of an option such as 5000000, 5,000,000, 5e6 or 5M."""
    plain = re.sub(r"[,_ ](?=\d{3})", "", unicodedata.normalize("NFKC", text).strip().lower())
    found = _COUNT.fullmatch(plain)
    number = Decimal(found[1]) * _SUFFIXES[found[2]] if found else Decimal(0)
    # Much of the world writes a thousand as 1.000.
    if not 1 <= number <= most or number % 1 or re.fullmatch(r"\d+\.\d+", plain):
        raise InvalidInput(
            "bad_number",
            "{name} must be a whole number from 1 to {most}, not {value}.",
            name=name,
            most=f"{most:,}",
            value=quoted(text),
        )
    return int(number)


def combos_text(size: float) -> str:
    return f"{size:,.6g}" if size % 1 else f"{size:,.0f}"
