"""The first line of a hand in PokerStars' or GGPoker's text."""

import re
from datetime import UTC, datetime
from functools import lru_cache
from zoneinfo import ZoneInfo

from msgspec import Struct

from holecard.errors import InvalidInput, quoted

START = re.compile(r"Poker(Stars(?: [A-Za-z]+){0,3}?)? (?:Hand|Game) #([0-9A-Za-z_-]{1,40}):")
GAMES = {
    "texas": "Hold'em",
    "omaha": "Omaha",
    "omaha_five": "5 Card Omaha",
    "omaha_hi_lo": "Omaha Hi/Lo",
    "omaha_five_hi_lo": "5 Card Omaha Hi/Lo",
    "short_deck": "6+ Hold'em",
}
LIMITS = {"no": "No Limit", "pot": "Pot Limit", "fixed": "Limit"}
SIGNS = {"USD": "$", "EUR": "€", "GBP": "£", "INR": "₹", "CNY": "¥"}
NUMERALS = {50: "L", 40: "XL", 10: "X", 9: "IX", 5: "V", 4: "IV", 1: "I"}
EASTERN = "America/New_York"

_NAMES = {
    f"{game} {words}": (variant, limit)
    for variant, game in (*GAMES.items(), ("short_deck", "ShortDeck"), ("short_deck", "Short Deck"))
    for limit, words in LIMITS.items()
} | {
    f"{letters}O{cards}": (variant, limit)
    for letters, limit in (("PL", "pot"), ("NL", "no"))
    for cards, variant in (("", "omaha"), ("-5", "omaha_five"))
}
# After a tournament's name, a game is known only by its end, and others end as ours do.
_GAME = re.compile(
    r"(?<![^ (])((?:\d Card|Split|Showtime|Swap|Fusion|Tempest|Water|AoF) )??"
    f"({'|'.join(map(re.escape, _NAMES))})" + r"\)?(?= ?\(| - |, )"
)
_SUM = r"([^\d\s(/]{0,3})([\d,.]*\d)"
_STAKES = re.compile(rf"(?:\(|, )(?:{_SUM}/|Button Blind )?{_SUM}([^)]*)\)")
_CAP = re.compile(r"[^\d\s]{0,3}([\d,.]+) Cap")
_DATE = re.compile(
    r"(\d\d\d\d)[/-](\d\d?)[/-](\d\d?) (?:|- )(\d\d?):(\d\d):(\d\d) ?\(?([A-Z]*)", re.A
)
_CODES = {sign: code for code, sign in SIGNS.items()}


class Stakes(Struct, frozen=True):
    """Amounts are as they are written."""

    variant: str
    limit: str
    small: str
    big: str
    cap: str
    currency: str
    tournament: str
    level: int


def read_heading(line: str) -> tuple[str, str, Stakes, datetime]:
    """The site, the hand's number, what is played, and when."""
    start = START.match(line)
    if not start:
        raise InvalidInput("bad_history", "This is part of a hand, but its first line is missing.")
    date = _DATE.search(line, start.end())
    if not date:
        raise InvalidInput("bad_history", "Its first line has no date.")
    stakes = _read_stakes(line[start.end() : date.start()])
    # The player's own time comes first, with an abbreviation that may mean several zones.
    if date[7] not in ("UTC", "GMT"):
        date = _DATE.search(line, date.end()) or date
    year, month, day, hour, minute, second = map(int, date.group(1, 2, 3, 4, 5, 6))
    try:
        zone = ZoneInfo(EASTERN) if date[7] == "ET" else UTC
        when = datetime(year, month, day, hour, minute, second, 0, zone).astimezone(UTC)
    except (ValueError, OverflowError):
        raise InvalidInput("bad_history", "Its first line has no date.") from None
    return "PokerStars" if start[1] else "GGPoker", start[2], stakes, when


@lru_cache(maxsize=256)
def _read_stakes(text: str) -> Stakes:
    *_, game = None, *_GAME.finditer(text := text.replace("’", "'"))
    if not game or game[1]:
        name = re.sub(r"^.*#\d+, (\S*\d\S* ([A-Z]{3} )?)?|( - | \([^A-Za-z]).*", "", text).strip()
        raise InvalidInput("other_variant", "{game} is not a game that we deal.", game=quoted(name))
    stakes = _STAKES.search(text, game.end())
    if not stakes:
        raise InvalidInput("bad_history", "Its first line has no stakes.")
    _, small, sign, big, rest = stakes.groups("")
    tournament = re.search(r"Tournament #(\d+)", text)
    code, cap = re.search(r"\b[A-Z]{3}\b", rest), _CAP.search(rest)
    return Stakes(
        *_NAMES[game[2]],
        small=small or "0",
        big=big,
        cap=cap[1] if cap else "",
        currency="" if tournament else code[0] if code else _CODES.get(sign, sign),
        tournament=tournament[1] if tournament else "",
        level=_level(text),
    )


def _level(text: str) -> int:
    found = re.search(r"Level ?(\d{1,3}|[IVXL]{1,9})\b", text)
    if not found or found[1].isdigit():
        return int(found[1]) if found else 0
    worths = {numeral: worth for worth, numeral in NUMERALS.items()}
    return sum(worths[numeral] for numeral in re.findall("XL|IX|IV|.", found[1]))
