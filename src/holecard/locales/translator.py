"""Messages in a player's language. The `.po` files are read as they are, never compiled."""

import io
import re
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from string import Formatter
from typing import TYPE_CHECKING

from holecard.errors import HolecardError, Units
from holecard.locales.particles import attach
from holecard.table.chips import as_money
from holecard.textfile import read_text

if TYPE_CHECKING:
    from babel.messages import Catalog

LANGUAGES = {"en": "English", "ko": "한국어", "ja": "日本語", "zh": "简体中文", "hi": "हिन्दी"}
FOLDER = Path(__file__).parent
# The comment above each message that the page needs.
PAGE = "page"
# Messages that only these files use are fetched with them, and so not by every table.
PARTS = {
    "club": "web/club/",
    "data": "web/data/",
    "panels": r"web/panels/(?!rules/)|web/table/sheets/",
    "practice": "web/practice/",
    "tournament": "web/tournament/",
    "review": "web/study/review/",
    "solver": "web/study/solver/",
    "study": "web/study/",
    "rules": r"web/panels/rules/|web/games/\w+/fields\.js",
}
MAX_CATALOGUE = 2**22

_MAX_WISH = 400
_WISH = re.compile(r"\s*([a-z]+)[^;]*(?:;\s*q\s*=\s*([01](?:\.[0-9]*)?))?")

Translation = str | list[str]


class Translator:
    """English text in, one language's out, with its {named} places filled."""

    def __init__(
        self,
        code: str,
        messages: Mapping[str, Translation],
        plural_form: Callable[[int], int],
        page: Mapping[str, str] | None = None,
    ) -> None:
        self.code = code
        self._messages = messages
        self._plural_form = plural_form
        self._page = page or {}  # the part that each of the page's messages is in

    def __call__(self, text: str, /, **params: object) -> str:
        return _fill(self._template(text), params)

    def plural(self, one: str, many: str, n: int, /, **params: object) -> str:
        """The form that suits `n`, which also fills the place {n}."""
        forms = self._messages.get(one)
        english = one if n == 1 else many
        text = forms[self._plural_form(n)] if isinstance(forms, list) else english
        return _fill(text, {"n": n, **params})

    def error(self, error: HolecardError, decimals: int = 0) -> str:
        """An error's message, with its amounts in chips."""
        return self(error.template, **_params(error, decimals))

    def refusal(self, error: HolecardError, decimals: int = 0) -> tuple[str, str, dict[str, str]]:
        """The message; and where it has variable parts, its template and what filled it."""
        params = _params(error, decimals)
        template = self._template(error.template) if params else ""
        return self(error.template, **params), template, params

    def _template(self, text: str) -> str:
        found = self._messages.get(text, text)
        return found if isinstance(found, str) else found[0]

    def for_page(self, part: str = "") -> dict[str, Translation]:
        return {text: to for text, to in self._messages.items() if self._page.get(text) == part}


def pick_language(*wishes: str | None) -> str:
    """The first language that we have, among codes, POSIX locales and Accept-Language headers."""
    for wish in wishes:
        parts = re.split("[,:]", (wish or "")[:_MAX_WISH].lower())
        ranked = [(found[1], float(found[2] or 1)) for found in map(_WISH.match, parts) if found]
        for code, weight in sorted(ranked, key=lambda pair: -pair[1]):
            if weight and code in LANGUAGES:
                return code
    return "en"


def translator(code: str) -> Translator:
    """The translator for one of `LANGUAGES`. Any other code, or a missing message, is English."""
    return _load(code if code in LANGUAGES else "en")


def catalogue(code: str, part: str = "") -> dict[str, Translation]:
    """The page's messages: for each English text, its translation or its plural forms."""
    return translator(code).for_page(part)


def read_catalogue(path: Path) -> "Catalog":
    """However a translator's editor saved it."""
    return _parse(read_text(path, MAX_CATALOGUE))


def _parse(text: str) -> "Catalog":
    """English never comes here, and so loads no Babel."""
    from babel.messages.pofile import read_po

    return read_po(io.StringIO(text), abort_invalid=True)


@cache
def _load(code: str) -> Translator:
    if code == "en":
        return Translator(code, {}, lambda n: n != 1)
    from gettext import c2py

    entries = _parse((FOLDER / f"{code}.po").read_text("utf-8-sig"))  # as extraction wrote it
    messages: dict[str, Translation] = {}
    page = {}
    for entry in entries:
        text = entry.id if isinstance(entry.id, str) else entry.id[0]
        forms = [entry.string] if isinstance(entry.string, str) else list(entry.string or [""])
        if text and all(forms) and not entry.fuzzy:
            messages[text] = forms if entry.pluralizable else forms[0]
        if PAGE in entry.auto_comments:
            page[text] = _part_of([file for file, _ in entry.locations if file.endswith(".js")])
    return Translator(code, messages, c2py(entries.plural_expr), page)


def _part_of(files: list[str]) -> str:
    within = (part for part in PARTS if all(re.match(PARTS[part], file) for file in files))
    return next(within, "")


def _params(error: HolecardError, decimals: int) -> dict[str, str]:
    return {
        name: as_money(value, decimals) if isinstance(value, Units) else str(value)
        for name, value in error.params.items()
    }


def _fill(template: str, params: Mapping[str, object]) -> str:
    parts, value = [], ""
    for literal, name, spec, _ in Formatter().parse(template):
        parts.append(attach(value, literal))
        value = format(params[name], spec or "") if name else ""
        parts.append(value)
    return "".join(parts)
