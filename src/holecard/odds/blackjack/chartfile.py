"""A chart as CSV: written plainly, and read as people and spreadsheets save it."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from holecard.blackjack.rules import Rules, surrenders_early
from holecard.errors import InvalidInput, quoted
from holecard.odds.blackjack.chart import (
    COLUMNS,
    MOVES,
    PAIR_LINES,
    TOTAL_LINES,
    Chart,
    Kind,
    Line,
    Row,
    total_line,
)
from holecard.odds.blackjack.sheets import UPCARD_NAMES, naming_the_file, read_rows
from holecard.odds.blackjack.shoe import ACE, RANKS, TEN
from holecard.textfile import read_text

MAX_FILE = 256 * 1024

_Cells = dict[Line, list[str]]
_KINDS: dict[str, Kind] = {"hard": "hard", "soft": "soft", "pair": "pair", "split": "pair"}
_BY_TOTAL = "N"  # a pair that is not split
_CODES = {code.upper(): code for code in MOVES} | {
    "HIT": "H",
    "STAND": "S",
    "ST": "S",
    "SPLIT": "P",
    "SP": "P",
    "Y": "P",
    "N": _BY_TOTAL,
    "DOUBLE": "D",
    "D": "D",
    "DD": "D",
    "SURRENDER": "R",
    "SUR": "R",
    "SU": "R",
    "R": "R",
}
# These split where one may double afterwards.
_IF_DOUBLING = {"PH": "H", "PS": "S", "PD": "Dh", "YN": _BY_TOTAL}
# Printed charts leave out what goes without saying.
_OBVIOUS: dict[Line, str] = {
    **{("hard", total): "H" for total in range(4, 9)},
    **{("hard", total): "S" for total in range(18, 22)},
    ("soft", 12): "H",
    ("soft", 20): "S",
    ("soft", 21): "S",
}
_NEVER_SPLIT: tuple[Line, ...] = (("pair", 4), ("pair", TEN))

_RANK = r"(10|[2-9atjqk])"
_TWO_CARDS = re.compile(rf"{_RANK} ?[-,/+&]? ?{_RANK}")
_ONE_RANK = re.compile(rf"(?:of )?{_RANK}'?s?")
_CARDS = re.compile(r",? (?:with |of |in )?\(?(\d\d?)[ -]cards?\)?$")
_TOTALS = re.compile(r"(\d\d?)(?: ?(?:-|to) ?(\d\d?)| ?(\+|or more|and up)| ?(or less|-))?")


def write_chart(chart: Chart) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["hand", *COLUMNS])
    writer.writerows([_heading(row), *row.cells] for row in chart.rows())
    return text.getvalue()


def _heading(row: Row) -> str:
    # "8 8" alone would become a date in a spreadsheet.
    hand = f"{row.kind} {row.label.split()[0]}"
    return f"{hand} with {row.cards} cards" if row.cards else hand


def read_chart(path: Path, rules: Rules) -> Chart:
    text = read_text(path, MAX_FILE)
    with naming_the_file(path):
        return parse_chart(text, rules)


def parse_chart(text: str, rules: Rules) -> Chart:
    parts: dict[int, _Cells] = {0: {}}  # by the number of cards, where a line gives one
    for number, section, name, row in _hand_rows(text):
        lines = read_label(name, section)
        if not lines:
            raise InvalidInput(
                "bad_chart",
                "Line {line} has the hand {text}. Write hard 16, soft 18 or pair 8.",
                line=number,
                text=quoted(name),
            )
        cells = parts.setdefault(_number_of_cards(name, lines[0], rules, number), {})
        for line in lines:
            codes = [_read_cell(cell, line, rules, number) for cell in row]
            if cells.setdefault(line, codes) != codes:
                raise InvalidInput(
                    "bad_chart",
                    "Line {line} has other moves for {hand} than an earlier line.",
                    line=number,
                    hand=_name(line),
                )
    return Chart(_completed(parts.pop(0)), parts, early=surrenders_early(rules))


def _number_of_cards(name: str, line: Line, rules: Rules, number: int) -> int:
    found = _CARDS.search(name)
    if found and (line[0] == "pair" or not 3 <= int(found[1]) < rules.charlie):
        raise InvalidInput(
            "bad_chart",
            "Line {line} has the hand {text}. A number of cards goes only with a total, under "
            "rules with a Charlie, and is from 3 to one short of it.",
            line=number,
            text=quoted(name),
        )
    return int(found[1]) if found else 0


def _hand_rows(text: str) -> Iterator[tuple[int, Kind, str, list[str]]]:
    """Each hand's line number, section, label and cells. Titles and notes are passed over."""
    section: Kind = "hard"
    places: list[int] = []
    rows = read_rows(text, _upcard_places)
    if not rows:
        raise InvalidInput(
            "bad_chart", "No line names the ten upcards, as in: hand,2,3,4,5,6,7,8,9,T,A."
        )
    for number, row in rows:
        header = _upcard_places(row)
        places = header or places
        cells = [row[place] if place < len(row) else "" for place in places]
        others = [cell.lower() for place, cell in enumerate(row) if cell and place not in places]
        name = _find_label(others, section)
        is_full = sum(map(bool, cells)) > len(cells) / 2
        if places and not header and (is_full or read_label(name, section)):
            if len(others) > 1 and others[-1].upper() in _CODES:
                raise InvalidInput(
                    "bad_chart", "Line {line} has more moves than there are upcards.", line=number
                )
            yield number, section, name, cells
        elif len(kinds := {kind for word, kind in _KINDS.items() if word in " ".join(others)}) == 1:
            section = kinds.pop()


def _find_label(cells: list[str], section: Kind) -> str:
    """The hand among a row's other cells, which may also hold its number, its kind or a note."""
    named = [f"{kind} {total}" for kind, total in pairwise(cells) if kind in _KINDS]
    # A bare number is the hand only if nothing else is, and a row's number comes before it.
    numbers = [cell for cell in cells if cell.isdigit()]
    guesses = named + [cell for cell in cells if cell not in numbers] + numbers[::-1]
    return next((name for name in guesses if read_label(name, section)), " ".join(cells))


def _upcard_places(row: list[str]) -> list[int]:
    names = [UPCARD_NAMES.get(cell.upper(), cell.upper()) for cell in row]
    if all(names.count(column) == 1 for column in COLUMNS):
        return [names.index(column) for column in COLUMNS]
    return []


def read_label(name: str, section: Kind) -> list[Line]:
    """The lines that a label stands for: "hard 16", "S18", "A,7", "8-8", "13-16", "17+"."""
    name = _CARDS.sub("", name)
    prefix = re.match(r"(hard|soft|pair|h|s|p)s?[ _:-]*", name)
    if prefix:
        section = next(kind for kind in _KINDS.values() if kind[0] == name[0])
        name = name[prefix.end() :]
    if both := _TWO_CARDS.fullmatch(name):
        low, high = sorted(map(_rank, both.groups()))
        if low == high and not (prefix and section != "pair"):
            return [("pair", low)]
        if low == ACE:
            return [total_line([low, high])]
    if section == "pair":
        one = _ONE_RANK.fullmatch(name)
        return [("pair", _rank(one[1]))] if one else []
    return _read_totals(name, section)


def _read_totals(name: str, kind: Kind) -> list[Line]:
    found = _TOTALS.fullmatch(name)
    if not found:
        return []
    first, last, upward, downward = found.groups()
    totals = range(0 if downward else int(first), 22 if upward else int(last or first) + 1)
    return [(kind, total) for total in totals if (kind, total) in TOTAL_LINES]


def _rank(letter: str) -> int:
    return RANKS.index(letter.upper()) if letter in RANKS.lower() else TEN


def _read_cell(cell: str, line: Line, rules: Rules, number: int) -> str:
    word = re.sub("[ /]", "", cell.upper())
    code = "P" if word in _IF_DOUBLING else _CODES.get(word)
    if code is None or (line[0] != "pair" and code in ("P", "Rp", _BY_TOTAL)):
        raise InvalidInput(
            "bad_chart",
            "Line {line} has {text} for {hand}. The moves are H, S, Dh, Ds, Rh and Rs, "
            "and for a pair P and Rp.",
            line=number,
            text=quoted(cell) if cell else "an empty cell",
            hand=_name(line),
        )
    if word in _IF_DOUBLING and not rules.double_after_split:
        return _IF_DOUBLING[word]
    if code in ("D", "R"):
        kind, total = _as_total(line)
        return code + ("s" if total >= (18 if kind == "soft" else 17) else "h")
    return code


def _completed(cells: _Cells) -> _Cells:
    cells = {line: [code] * len(COLUMNS) for line, code in _OBVIOUS.items()} | cells
    splits = any(line in cells for line in PAIR_LINES)
    for line in TOTAL_LINES + (PAIR_LINES if splits else ()):
        if line not in cells and line not in _NEVER_SPLIT:
            raise InvalidInput("bad_chart", "The chart has no line for {hand}.", hand=_name(line))
    return {
        line: [
            usual if code == _BY_TOTAL else code
            for code, usual in zip(row, cells[_as_total(line)], strict=True)
        ]
        for line, row in cells.items()
    }


def _as_total(line: Line) -> Line:
    return total_line([line[1]] * 2) if line[0] == "pair" else line


def _name(line: Line) -> str:
    kind, number = line
    return f"{kind} {RANKS[number] if kind == 'pair' else number}"
