"""A range as range tools write it: a list of terms, each with a weight or in a weighted group."""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal

import numpy as np
from numpy.typing import NDArray

from holecard.cards.card import plain
from holecard.errors import InvalidInput, quoted
from holecard.odds.holdem.holdings import COUNT
from holecard.odds.holdem.spans import cards_in, holdings_in

MAX_TEXT = 60_000
# Weights are whole millionths, so that sums and differences of them are exact.
FULL_WEIGHT = 1_000_000

Weights = NDArray[np.int64]

_SEPARATORS = str.maketrans(dict.fromkeys("\n{}\"'“”‘’", ";"))
# The space in "AA 50%" goes too, or that would pass for aces and the best half of all hands.
_JOINERS = re.compile(r" ?([-:@]) ?| (?=[+%])|(?<![,;]) (?=[0-9.]{1,12} ?%)")
_FIGURE = r"[0-9][0-9.,]{0,30}%?"
# Flopzilla and GTO+ write [50]QQ,TT[/50], and eval7 writes 0.5(QQ,TT).
_GROUP = re.compile(
    rf"\[(?P<share>{_FIGURE})\](?P<tagged>(?:[^\[]|\[(?![/0-9]))*)\[/(?:(?P=share))?\]"
    r"|(?<![\w.:@])(?P<weight>(?:0,)?[0-9.]{1,30}%?)\((?P<bracketed>[^()]*)\)"
)
_COMMA = re.compile(r"(?<![\w.+-])(?P<whole>[0-9]{1,3}),(?P<rest>[0-9]{1,30}%?)(?![^ ,;])")
_MARKED_COMMA = re.compile(r"(?P<mark>[:@])" + _COMMA.pattern)
_TWO_RANKS = re.compile("[2-9TJQKA][cdhs]?[2-9TJQKA]")  # a quick sign that it is no lone card
_WEIGHT = re.compile(r"((?:[0-9]{1,9}(?:\.[0-9]{0,30})?|\.[0-9]{1,30})(?:e[+-]?[0-9]{1,3})?)(%?)")


def parse_range(text: str, named: Callable[[str], slice | list[int]] = holdings_in) -> Weights:
    """A weight for each of `HOLDINGS`. Where terms overlap, the later weight stands."""
    if len(text) > MAX_TEXT:
        raise InvalidInput(
            "too_long", "A range is at most {limit} characters long.", limit=MAX_TEXT
        )
    weights = np.zeros(COUNT, np.int64)
    for part, usual in _groups(_tidied(text)):
        for term in _terms(part):
            hands, *weight = re.split("(?=[:@])", term, maxsplit=1)
            weights[named(hands)] = _weight(weight[0], term) if weight else usual
    if not weights.any():
        raise InvalidInput("empty_range", "The range {text} holds no hand.", text=quoted(text))
    return weights


def _tidied(text: str) -> str:
    spaced = " ".join(plain(text).translate(_SEPARATORS).split())
    # PokerCruncher lists the weights afterwards, under this word.
    return _JOINERS.sub(r"\1", re.sub(r"(?i)weights:|(?<=any) (?=two|2\b)", "", spaced))


def _groups(text: str) -> Iterator[tuple[str, int]]:
    """Stretches of the text, each with the weight of those terms that have none of their own."""
    if (wrapped := re.fullmatch(r"\[([^\[\]]*)\]|\(([^()]*)\)", text)) is not None:
        text = wrapped[1] or wrapped[2] or ""
    start = 0
    for group in _GROUP.finditer(text):
        yield text[start : group.start()], FULL_WEIGHT
        if share := group["share"]:
            percent = share.replace(",", ".").rstrip("%")
            yield group["tagged"], _weight(f":{percent}%", group[0])
        else:
            yield group["bracketed"], _weight(":" + group["weight"].replace(",", "."), group[0])
        start = group.end()
    yield text[start:], FULL_WEIGHT


def _terms(text: str) -> Iterator[str]:
    """The words between commas and spaces. A lone card belongs with the next word."""
    text = _MARKED_COMMA.sub(_read_comma, text)
    for found in _COMMA.finditer(text):
        if found["rest"].endswith("%") and text[: found.start()][-1:] not in (":", "@"):
            raise _unclear_comma(found[0])
    words = iter(re.findall("[^ ,;]+", text))
    for word in words:
        lone = word == "??" or (not _TWO_RANKS.match(word) and len(cards_in(word)) == 1)
        yield f"{word} {next(words, '')}".strip() if lone else word


def _read_comma(found: re.Match[str]) -> str:
    """Much of the world writes 0.5 as 0,5. But 75 is a hand, so 0,75 could be either."""
    mark, whole, rest = found.groups()
    is_term = re.fullmatch("([2-9]|10){2}|.*%", rest)
    if not is_term or (mark == ":" and int(whole) > 1):
        return f"{mark}{whole}.{rest}"
    if not int(whole) or rest.endswith("%"):
        raise _unclear_comma(found[0])
    return found[0]


def _unclear_comma(text: str) -> InvalidInput:
    return InvalidInput(
        "bad_range",
        "The comma in {text} could be a decimal comma, or could part two hands. "
        "Write {decimal}, or put a space after the comma.",
        text=quoted(text),
        decimal=text.replace(",", "."),
    )


def _weight(marked: str, term: str) -> int:
    """After a colon it is a share of 1, and after an @ a percentage."""
    found, at = _WEIGHT.fullmatch(marked[1:].lower()), marked[0] == "@"
    if found:
        number = Decimal(found[1])
        weight = round(number * FULL_WEIGHT / (100 if at or found[2] else 1))
        # Nobody could say whether @0.5 is a half, or half of one percent.
        if weight <= FULL_WEIGHT and not (at and 0 < number < 1 and not found[2]):
            return weight
    raise InvalidInput(
        "bad_range",
        "The weight in {text} must be from 0 to 1, as in AKs:0.5, "
        "or a percentage, as in AKs:50% or AKs@50.",
        text=quoted(term),
    )
