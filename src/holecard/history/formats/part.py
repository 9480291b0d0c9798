"""One hand's text, cut from its file. It can be sent to another process to be read."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from holecard.errors import HolecardError, InvalidInput

MAX_HAND = 100_000  # characters


class Part(Struct, gc=False):
    file: Path
    format: Literal["phh", "site", "pokernow"]
    line: int = 1  # where it begins
    text: str = ""  # cut short once it is too long for a hand
    size: int = 0  # characters
    name: str | None = None  # its heading in PHH, or the site's number
    lines: tuple[int, ...] = ()  # of each line of the text, where those are not the file's
    context: tuple[str, ...] = ()  # what the rest of the file says of it
    error: InvalidInput | None = None  # in place of a hand, what is wrong with the file

    def line_of(self, index: int) -> int:
        return self.lines[index] if self.lines else self.line + index

    def add(self, text: str) -> None:
        if self.size <= MAX_HAND:
            self.text += text
        self.size += len(text)


def place(file: Path, name: str | None) -> str:
    return str(file) if name is None else f"{file}, hand {name[:60]}"


def named(error: HolecardError, part: Part, line: int) -> InvalidInput:
    """The same error, with its file, hand and line."""
    more = {"game": error.params["game"]} if error.code == "other_variant" else {}
    where = place(part.file, part.name)
    return InvalidInput(
        error.code,
        "{place}: {reason} (line {line})",
        place=where,
        reason=str(error),
        line=line,
        **more,
    )


def too_long() -> InvalidInput:
    return InvalidInput(
        "too_large", "A hand is at most {limit} characters long.", limit=f"{MAX_HAND:,}"
    )
