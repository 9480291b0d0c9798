"""Indices as CSV: written plainly, and read as people and spreadsheets save them."""

import csv
import io
import math
import re
from collections.abc import Iterator
from pathlib import Path

from holecard.errors import N_, InvalidInput, quoted
from holecard.odds.blackjack.chartfile import MAX_FILE, read_label
from holecard.odds.blackjack.indices import (
    INSURANCE,
    LETTERS,
    Index,
    Indices,
    hand_name,
    question_of,
)
from holecard.odds.blackjack.sheets import UPCARD_NAMES, naming_the_file, read_rows
from holecard.odds.blackjack.shoe import RANKS
from holecard.odds.blackjack.spreads import MAX_COUNT
from holecard.textfile import read_text

_COLUMNS = ("hand", "up", "index", "above", "below")
_MOVES = {move: move for move in (*LETTERS, "insure", "decline")} | {
    letter.lower(): move for move, letter in LETTERS.items()
}
_NUMBER = re.compile(r"[-+]? ?[0-9]{1,9}(?:[.,][0-9]{1,20})?")


def write_indices(indices: Indices) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow([*_COLUMNS, "gain"])
    writer.writerows(
        [one.hand, one.up, one.whole, one.above, one.below, f"{one.gain:z.4f}"]
        for one in indices.ranked()
    )
    return text.getvalue()


def read_indices(path: Path) -> Indices:
    text = read_text(path, MAX_FILE)
    with naming_the_file(path):
        return parse_indices(text)


def parse_indices(text: str) -> Indices:
    """They stay in the file's order. Gains are not read."""
    found: dict[tuple[str, str, str], Index] = {}
    for number, cells in _index_rows(text):
        for index in _read_row(number, *cells):
            if found.setdefault((index.hand, index.up, question_of(index)), index) != index:
                raise InvalidInput(
                    "bad_indices",
                    "Line {line} has another index for {hand} against {up} than an earlier line.",
                    line=number,
                    hand=index.hand,
                    up=index.up,
                )
    insurance = found.pop((INSURANCE, "A", "insure"), None)
    return Indices(insurance, tuple(found.values()))


def _index_rows(text: str) -> Iterator[tuple[int, list[str]]]:
    """Each line's number and cells. Titles and notes are passed over."""
    rows = read_rows(text, _places)
    if not rows:
        raise InvalidInput(
            "bad_indices",
            "No line names the columns, as in: {columns}.",
            columns=",".join(_COLUMNS),
        )
    places: list[int] = []
    for number, row in rows:
        header = _places(row)
        places = header or places
        cells = [row[place].lower() if place < len(row) else "" for place in places]
        is_note = sum(map(bool, cells)) < 2 or row[0].startswith("#")
        if not header and not is_note:
            yield number, cells


def _places(row: list[str]) -> list[int]:
    names = [cell.lower() for cell in row]
    return [names.index(name) for name in _COLUMNS] if set(_COLUMNS) <= set(names) else []


def _read_row(number: int, hand: str, up: str, index: str, above: str, below: str) -> list[Index]:
    def bad(template: str, text: str) -> InvalidInput:
        return InvalidInput("bad_indices", template, line=number, text=quoted(text), most=MAX_COUNT)

    value = (
        float(index.replace(",", ".").replace(" ", "")) if _NUMBER.fullmatch(index) else math.inf
    )
    if abs(value) > MAX_COUNT:
        raise bad(
            N_("Line {line} has the index {text}, not a number from -{most} to {most}."), index
        )
    upcard = UPCARD_NAMES.get(up.upper(), up.upper())
    if upcard not in list(RANKS):
        raise bad(N_("Line {line} has the upcard {text}. Write 2 to 9, T or A."), up)
    lines = [] if "card" in hand else read_label(hand, "hard")
    if not lines and hand != INSURANCE:
        raise bad(N_("Line {line} has the hand {text}. Write 16, A8, TT or insurance."), hand)
    moves = _MOVES.get(above, ""), _MOVES.get(below, "")
    if not _can_choose(hand, upcard, {kind for kind, _ in lines}, set(moves)):
        raise bad(
            N_(
                "Line {line} has the moves {text}. Write two of hit, stand, double, surrender and, "
                "for a pair, split; or for insurance against A, insure and decline."
            ),
            f"{above}, {below}",
        )
    names = [hand_name(line) for line in lines] or [INSURANCE]
    return [Index(name, upcard, *moves, value, math.floor(value + 0.5)) for name in names]


def _can_choose(hand: str, upcard: str, kinds: set[str], moves: set[str]) -> bool:
    if hand == INSURANCE:
        return upcard == "A" and moves == {"insure", "decline"}
    offered = set(LETTERS) - (set() if "pair" in kinds else {"split"})
    return len(moves) == 2 and moves <= offered
