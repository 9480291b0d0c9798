"""Finding, in the source, every message that a player can meet."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

PACKAGE = Path(__file__).parent.parent
# Only programmers and operators meet the errors in these, and they stay in English.
UNTRANSLATED = (
    *("bots", "envs", "history", "odds", "review", "solver", "store", "locales"),
    *("holdem/script.py", "server/transport", "server/process.py", "cli"),
)
_OPERATORS_CODES = ("bad_limit",)
TRANSLATED = (
    "cli/play.py",
    "cli/join.py",
    "cli/practice.py",
    "cli/setup.py",
    "bots/roster.py",
    *("odds/blackjack/chart.py", "odds/blackjack/indexfile.py"),
    *("odds/blackjack/spreads.py", "odds/blackjack/systems.py"),
    *("odds/holdem/ranges.py", "odds/holdem/spans.py"),
    *("solver/runouts.py", "solver/spot.py", "solver/tree.py"),
    "store/errors.py",
)

_MARKERS = {"N_": 1, "tr": 1, "_tr": 1, "t": 1, "tn": 2, "plural": 2}  # texts that each takes
_STRING = "|".join(rf"{quote}(?:[^{quote}\\]|\\.)*{quote}" for quote in "\"'`")
_TEXT = rf"\s*((?:{_STRING})(?:\s*\+\s*(?:{_STRING}))*)\s*"
_CALL = re.compile(rf"(?<![\w$])(?<![^.]\.)(tn?|N_)\({_TEXT}(?:,{_TEXT})?")
_COMMENT = re.compile(r"^\s*/\*.*?\*/|^\s*//[^\n]*", re.DOTALL | re.MULTILINE)

# One text, or its singular and plural.
Texts = tuple[str, ...]


@dataclass(frozen=True)
class Wanted:
    texts: Texts
    files: tuple[str, ...]

    @property
    def for_page(self) -> bool:
        return any(file.endswith(".js") for file in self.files)


def find_messages(package: Path = PACKAGE) -> list[Wanted]:
    """In the order of the source, which keeps a screen's messages together for a translator."""
    errors = _error_classes(package)
    found: dict[str, tuple[Texts, dict[str, None]]] = {}
    for path in sorted([*package.rglob("*.py"), *package.glob("web/**/*.js")]):
        file = path.relative_to(package).as_posix()
        if not _is_for_players(file):
            continue
        source = path.read_text(encoding="utf-8")
        for texts in in_python(source, errors) if path.suffix == ".py" else in_javascript(source):
            known, files = found.get(texts[0], (texts, {}))
            found[texts[0]] = max(known, texts, key=len), files | {file: None}
    # A template such as "{message}" only passes on what is already translated.
    worded = (pair for text, pair in found.items() if not re.fullmatch(r"(\{\w+\})?", text))
    return [Wanted(texts, tuple(files)) for texts, files in worded]


def in_python(source: str, errors: frozenset[str]) -> Iterator[Texts]:
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = _last_name(call.func)
        wanted = call.args[1:2] if name in errors else call.args[: _MARKERS.get(name, 0)]
        texts = tuple(map(_literal, wanted))
        if texts and all(texts) and _literal(call.args[0]) not in _OPERATORS_CODES:
            yield texts


def _literal(node: ast.expr) -> str:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def in_javascript(source: str) -> Iterator[Texts]:
    """Babel's extractor is no use here: it misses a call in another's arguments."""
    for call in _CALL.finditer(_COMMENT.sub("", source)):
        arguments = call.groups()[1 : 1 + _MARKERS[call[1]]]
        if all(arguments):
            yield tuple("".join(map(_unquote, re.findall(_STRING, one))) for one in arguments)


def _unquote(literal: str) -> str:
    # JavaScript's escapes are Python's, as far as messages go.
    return str(ast.literal_eval(f"'''{literal[1:-1]} '''"))[:-1]


def _is_for_players(file: str) -> bool:
    return file in TRANSLATED or not any(Path(file).is_relative_to(part) for part in UNTRANSLATED)


def _error_classes(package: Path) -> frozenset[str]:
    classes = {
        node.name: set(map(_last_name, node.bases))
        for path in package.rglob("*.py")
        for node in ast.parse(path.read_text(encoding="utf-8")).body
        if isinstance(node, ast.ClassDef)
    }
    errors = {"HolecardError"}
    while heirs := {name for name, bases in classes.items() if bases & errors} - errors:
        errors |= heirs
    return frozenset(errors)


def _last_name(node: ast.expr) -> str:
    return getattr(node, "id", None) or getattr(node, "attr", None) or ""
