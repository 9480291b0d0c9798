"""The count, indices and spread that this user plays by, kept beside their rules."""

from pathlib import Path

import msgspec
from msgspec.structs import replace

from holecard.blackjack import Rules
from holecard.coach.blackjack.method import MAX_MESSAGE, Method, resolve
from holecard.errors import InvalidInput
from holecard.odds.blackjack.indexfile import read_indices, write_indices
from holecard.terminal.kept_rules import keep, rules_file
from holecard.terminal.screen import Screen
from holecard.textfile import read_text


def method_file() -> Path:
    return rules_file().with_name("practice-count.json")


def learners_method(
    screen: Screen, count: str = "", indices: int | Path | None = None, spread: str = ""
) -> Method:
    """Last time's, but for what is given. A change is checked, and kept for next time."""
    own = write_indices(read_indices(indices)) if isinstance(indices, Path) else indices
    given = {"count": count or None, "indices": own, "spread": spread or None}
    changes = {name: value for name, value in given.items() if value is not None}
    method = replace(_kept(screen), **changes)
    resolve(method, Rules())
    if changes and not keep(method_file(), msgspec.json.encode(method).decode()):
        screen.say(screen.tr("Your count could not be saved for next time."))
    return method


def _kept(screen: Screen) -> Method:
    if not method_file().is_file():
        return Method()
    try:
        method = msgspec.json.decode(read_text(method_file(), MAX_MESSAGE), type=Method)
        resolve(method, Rules())
    except (InvalidInput, msgspec.DecodeError):
        tr, name = screen.tr, repr(str(method_file()))
        screen.error(tr("The count in {file} is damaged, so this is the usual one.", file=name))
        return Method()
    return method
