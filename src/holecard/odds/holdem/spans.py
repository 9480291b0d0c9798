"""The holdings that one term of a range names: `AsKs`, `QQ+`, `A5s-2s`, `Axs`, `15%`, `any`."""

import re
from functools import cache

from holecard.cards.card import BY_TEXT, Card, as_cards, check_script
from holecard.errors import InvalidInput, quoted
from holecard.odds.holdem.holdings import COUNT, INDEX

# The starting hands by their equity against three random hands, each sampled from 30 million deals.
ORDER = """
    AA KK QQ JJ TT AKs 99 AQs AKo AJs KQs 88 ATs AQo KJs QJs KTs AJo KQo QTs A9s 77 ATo JTs KJo
    A8s K9s QJo A7s KTo Q9s A5s 66 QTo A6s J9s A9o A4s T9s K8s JTo A3s K7s A8o Q8s K9o A2s J8s
    K6s 55 T8s A7o 98s Q9o K5s A5o J9o Q7s T9o K4s A6o K8o A4o J7s Q6s T7s K3s 97s 87s A3o 44
    Q5s K7o K2s Q8o Q4s J8o A2o T8o J6s K6o 76s T6s 98o 86s Q3s 96s J5s K5o Q2s J4s 33 Q7o 65s
    K4o 75s J7o J3s T5s T7o 85s Q6o 87o 95s 97o K3o T4s 54s J2s Q5o 64s T3s K2o 22 74s Q4o T2s
    84s 76o J6o 94s 86o T6o 53s 96o 93s Q3o J5o 63s 43s 92s Q2o 73s J4o 65o 83s 75o 52s 82s 85o
    T5o J3o 95o 42s 54o 62s T4o J2o 72s 64o 32s T3o 74o 84o T2o 94o 53o 93o 63o 43o 92o 73o 83o
    52o 82o 42o 62o 72o 32o
"""

_LETTERS = "23456789tjqka"
_ACE = 12
_ANY = re.compile(r"random|any(two|2)?|all|atc|xx|xxxx|\?\?|\?\?\?\?|\*\*?")
_RANK = "([2-9tjqka])"
_SPAN = re.compile(rf"{_RANK}{_RANK}([so]?)(?:([+-])|-{_RANK}?{_RANK}([so]?))?")
_ANY_KICKER = re.compile(r"([3-9tjqkax])x([so]?)(\+?)")
# ProPokerTools writes suited as AxKx, and offsuit as AxKy.
_SUIT_LETTERS = re.compile(rf"{_RANK}x{_RANK}([xy])")
_SHARE = r"([0-9]{1,3}(?:\.[0-9]{1,9})?)"
_TOP = re.compile(rf"(?:top)?(?:{_SHARE}%?-)?{_SHARE}%")

_Class = tuple[int, int, str]  # the higher rank, the lower, and "s", "o" or ""


def holdings_in(term: str) -> slice | list[int]:
    """Places in `HOLDINGS`."""
    if term[:2] in BY_TEXT and term[2:] in BY_TEXT:  # the commonest term, and a solver's only one
        return [holding_of(BY_TEXT[term[:2]], BY_TEXT[term[2:]])]
    word = term.lower().replace(" ", "")
    if is_any(word):
        return slice(None)
    if top := _TOP.fullmatch(word):
        return _between(float(top[1] or 0), float(top[2]), term)
    word = _SUIT_LETTERS.sub(_as_class, word.replace("10", "t"))
    if span := _SPAN.fullmatch(word):
        return [holding for found in _span(span, term) for holding in _class(*found)]
    if wild := _ANY_KICKER.fullmatch(word):
        return [holding for found in _any_kicker(*wild.groups()) for holding in _class(*found)]
    check_script(term, "bad_range")
    return _by_cards(term)


def holding_of(first: Card, second: Card) -> int:
    if first is second:
        raise repeated(first)
    return int(INDEX[first.index, second.index])


def repeated(card: Card | str) -> InvalidInput:
    return InvalidInput("repeated_card", "{card} is given twice.", card=str(card))


def check_not_omaha(cards: list[Card], code: str) -> None:
    if variant := {4: "omaha", 5: "omaha_five"}.get(len(cards)):
        raise InvalidInput(
            code,
            "A hand is two cards, not {count}. For Omaha, give variant='{name}' "
            "or --variant {name}.",
            count=len(cards),
            name=variant,
        )


def is_any(term: str) -> bool:
    return _ANY.fullmatch(term.lower().replace(" ", "")) is not None


def is_share(term: str) -> bool:
    """Whether it names hands by their place in `ORDER`."""
    return _TOP.fullmatch(term.lower()) is not None


def cards_in(text: str) -> list[Card]:
    """None where the text is anything else."""
    try:
        return as_cards(text)
    except InvalidInput:
        return []


def _by_cards(term: str) -> list[int]:
    cards, unknown = cards_in(term.replace("??", " ")), term.count("??")
    check_not_omaha(cards, "bad_range")
    if len(cards) + unknown != 2 or not cards:
        raise _not_a_range(term)
    if unknown:
        return [
            int(row) for other, row in enumerate(INDEX[cards[0].index]) if other != cards[0].index
        ]
    return [holding_of(*cards)]


def _as_class(written: re.Match[str]) -> str:
    high, low, suit = written.groups()
    return high + low + ("s" if suit == "x" else "" if high == low else "o")


def _span(span: re.Match[str], term: str) -> list[_Class]:
    """The far end may leave out its first rank, and either end may say suited for both."""
    first, second, suited, sign, last_first, last_second, last_suited = span.groups("")
    high, low = _ranks(first, second)
    if sign == "+":
        top, under = (_ACE, _ACE) if high == low else (high, high - 1)
    elif sign:
        top, under = (0 if high == low else high), 0
    else:
        top, under = _ranks(last_first or first, last_second or second)
    lows = range(min(low, under), max(low, under) + 1)
    suited, last_suited = suited or last_suited, last_suited or suited
    if (high == low and suited) or suited != last_suited:
        raise _not_a_range(term)
    if high - low == top - under:
        return [(rank + high - low, rank, suited) for rank in lows]
    if high == top and high not in lows:
        return [(high, rank, suited) for rank in lows]
    raise _not_a_range(term)


def _any_kicker(letter: str, suited: str, upward: str) -> list[_Class]:
    """An x is any lower rank, so that `Kxs` is `K2s+`."""
    least = 1 if letter == "x" else _LETTERS.index(letter)
    highs = range(least, _ACE + 1) if upward or letter == "x" else [least]
    return [(high, low, suited) for high in highs for low in range(high)]


def _between(start: float, stop: float, term: str) -> list[int]:
    """Whole classes: those whose middle lies between two percentages of all hands."""
    if not start <= stop <= 100:
        raise _not_a_range(term)
    return [row for middle, rows in _ordered() if start < middle <= stop for row in rows]


@cache
def _ordered() -> list[tuple[float, tuple[int, ...]]]:
    classes, better = [], 0
    for name in ORDER.lower().split():
        rows = _class(*_ranks(name[0], name[1]), name[2:])
        classes.append((100 * (better + len(rows) / 2) / COUNT, rows))
        better += len(rows)
    return classes


def _ranks(first: str, second: str) -> tuple[int, int]:
    one, other = _LETTERS.index(first), _LETTERS.index(second)
    return max(one, other), min(one, other)


@cache
def _class(high: int, low: int, suited: str) -> tuple[int, ...]:
    return tuple(
        int(INDEX[4 * high + first, 4 * low + second])
        for first in range(4)
        for second in range(first if high == low else 4)
        if suited != ("o" if first == second else "s")
    )


def _not_a_range(term: str) -> InvalidInput:
    return InvalidInput(
        "bad_range",
        "{text} is not a hand or a range. "
        "Write, for example, AsKs, QQ+, A2s-A5s, AKo, 15% or random.",
        text=quoted(term),
    )
