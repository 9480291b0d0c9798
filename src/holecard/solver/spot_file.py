"""A spot as a TOML file."""

import os
from collections.abc import Iterable
from typing import Any

import msgspec

from holecard.errors import InvalidInput, nearest, quoted
from holecard.solver.spot import Spot
from holecard.textfile import as_path, read_toml

MAX_FILE = 1_000_000


def read_spot(path: str | os.PathLike[str]) -> Spot:
    file = as_path(path)
    document = read_toml(file, MAX_FILE)
    try:
        _check_keys(document)
        return msgspec.convert(document, Spot, strict=False)
    except (msgspec.ValidationError, InvalidInput) as error:
        reason = str(error).replace("`$.", "`").replace("Object missing", "Missing").rstrip(".")
        raise InvalidInput(
            "bad_spot", "{file}: {reason}.", file=repr(str(file)), reason=reason[:300]
        ) from None


def _check_keys(keys: Iterable[Any]) -> None:
    known = Spot.__struct_fields__
    for key in keys:
        if key not in known:
            raise InvalidInput(
                "bad_spot",
                "{key} is not part of a spot. {hint}",
                key=quoted(key),
                hint=f"Write {near}"
                if (near := nearest(key, known))
                else f"It has {', '.join(known)}",
            )
