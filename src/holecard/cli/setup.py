"""`--rules` and `--set`: a preset, a line of shorthand or a TOML file, and changes to it."""

import os
import warnings
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import Any

from holecard.cli.shorthand import Change, changes_by, changes_in, words_in
from holecard.errors import Caveat, InvalidInput, quoted
from holecard.table.games import GAMES
from holecard.table.presets import values_of
from holecard.table.settings import Setup
from holecard.table.typed import typed_preset
from holecard.textfile import read_toml

MAX_FILE = 64 * 1024
_MAX_LINE = 1000
_SECTIONS = ("rules", "settings")
# A counter who leaves these out of a line may well mean that the table lacks them.
_OFTEN_UNSAID = {"double_after_split": (True, "DAS", "NDAS"), "surrender": ("late", "LS", "NS")}


def read_setup(
    game: str,
    rules: str | None,
    sets: Sequence[str] | None = None,
    applies: Collection[str] | None = None,
) -> Setup:
    """A command that uses only some keys names them in `applies`. Others get a notice."""
    line = {} if rules is None else _read_line(game, rules)
    typed = dict(line) if rules is None or line else _read_named(game, rules)
    name = typed.pop("preset", _usual_preset(line) if game == "holdem" else None)
    for change in sets or ():
        typed |= {k: _joined(typed.get(k), v) for k, v in _read_change(game, change).items()}
    setup = typed_preset(game, None if name is None else str(name).strip().lower(), typed)
    if line and name is None:
        _tell_unsaid({key: value for key, value in values_of(setup).items() if key not in typed})
    if applies is not None and (idle := [key for key in typed if key not in applies]):
        caveat = Caveat(
            "unused_rule",
            "These do not apply here, and are ignored: {names}.",
            names=", ".join(idle),
        )
        warnings.warn(caveat, stacklevel=2)
    return setup


def _usual_preset(line: dict[str, Any]) -> str | None:
    """A variant's name means it as it is mostly played: at pot limit, or with antes for blinds."""
    variant = str(line.get("variant"))
    if variant.startswith("omaha"):
        return "omaha"
    return variant if variant == "short_deck" and "big_blind" not in line else None


def _read_named(game: str, rules: str) -> dict[str, Any]:
    is_file = any(mark in rules for mark in "./\\") or os.path.isfile(rules)  # noqa: PTH113
    if rules in GAMES[game].presets or not is_file:
        return {"preset": rules}
    return _read_file(Path(rules))


def _read_line(game: str, line: str) -> dict[str, Any]:
    """Nothing where it is no line of shorthand, but the name of a preset or a file."""
    if len(line) > _MAX_LINE or line.lower().endswith(".toml") or os.path.exists(line):  # noqa: PTH110
        return {}
    found = {
        word: changes_in(word, game) or ([("preset", word)] if word in GAMES[game].presets else [])
        for word in words_in(line, game)
    }
    if not any(found.values()):
        return {}
    for word, changes in found.items():
        if not changes:
            raise InvalidInput(
                "unknown_rule",
                "{text} is not a word for a rule. holecard rules lists them.",
                text=quoted(word),
            )
    return _each_once(
        (change for changes in found.values() for change in changes), "bad_rule", quoted(line)
    )


def _read_change(game: str, change: str) -> dict[str, Any]:
    key, equals, value = change.replace("＝", "=").partition("=")
    changes = dict(changes_by(key, value)) if equals else _read_line(game, change)
    if not changes or (not equals and "preset" in changes):
        raise InvalidInput("bad_rule", "--set takes key=value, not {text}.", text=quoted(change))
    return changes


def _tell_unsaid(unsaid: dict[str, Any]) -> None:
    for key, (offered, word, denial) in _OFTEN_UNSAID.items():
        if unsaid.get(key) == offered:
            caveat = Caveat(
                "assumed_rule",
                "{word} is assumed. Add {denial} if the table lacks it.",
                word=f"{word} ({key})",
                denial=denial,
            )
            warnings.warn(caveat, stacklevel=2)


def _each_once(changes: Iterable[Change], code: str, source: str) -> dict[str, Any]:
    typed: dict[str, Any] = {}
    for key, value in changes:
        if type(value) is tuple:
            typed[key] = _joined(typed.get(key), value)
        elif typed.setdefault(key, value) != value:
            raise InvalidInput(code, "{file} sets {name} twice.", file=source, name=quoted(key))
    return typed


def _joined(earlier: Any, value: Any) -> Any:
    """The words for side bets add up, as in PP 21+3. Any other value replaces the earlier one."""
    return earlier + value if type(earlier) is type(value) is tuple else value


def _read_file(path: Path) -> dict[str, Any]:
    document = read_toml(path, MAX_FILE)
    sections = [document.pop(name) for name in _SECTIONS if isinstance(document.get(name), dict)]
    written = (item for part in (document, *sections) for item in part.items())
    typed = _each_once(
        (one for item in written for one in changes_by(*item)), "bad_file", repr(str(path))
    )
    if not typed:
        raise InvalidInput("bad_file", "{file} sets no rules.", file=repr(str(path)))
    return typed
