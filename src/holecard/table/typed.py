"""Rules and settings as people type them, or keep them in a file."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import Any

from holecard.deal import check_whole
from holecard.errors import InvalidInput, quoted
from holecard.table.chips import check_comma, places, read_amount, read_number, to_units
from holecard.table.game_words import read_game, read_limit
from holecard.table.presets import amounts_of, check_keys, preset, preset_values, values_of
from holecard.table.settings import MAX_DECIMALS, Setup

_SWITCH = dict.fromkeys(("true", "yes", "y", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "n", "off", "0"), False
)
_NOTHING = ("none", "no", "off", "false")
_UNLIMITED = ("stack", "bank", "max_bet")  # for these, none is not 0
_TIMES = ("clock", "time_bank", "deal_delay", "seat_hold", "level_time")
_USUAL_CHARLIE = 5
_OTHER_WORDS: dict[str, dict[object, str]] = {
    "surrender": {
        **dict.fromkeys((True, "ls"), "late"),
        "es": "early",
        **dict.fromkeys(("es10", "early10", "early ten", "early-ten"), "early_ten"),
        False: "none",
    },
    "double_on": {
        **dict.fromkeys((True, "any two", "any2", "doa", "da2"), "any"),
        **dict.fromkeys(("8,9,10,11", "d8"), "8-11"),
        **dict.fromkeys(("9,10,11", "d9"), "9-11"),
        "9,10,11,12": "9-12",
        **dict.fromkeys(("10,11", "d10"), "10-11"),
        "d11": "11",
        False: "none",
    },
}


def typed_preset(game: str, name: str | None, typed: Mapping[str, Any]) -> Setup:
    """A preset with changes. Amounts are chips, and text is read."""
    base = preset_values(game, name)
    in_chips = amounts_of(game)
    defaults = values_of(preset(game, name))
    check_keys(game, defaults, typed)
    values = {
        key: _read(key, value, defaults[key], key in in_chips) for key, value in typed.items()
    }
    if "/" in str(values.get("variant")):  # "plo" names the limit too
        values["variant"], _, limit = values["variant"].partition("/")
        values.setdefault("limit", limit)
    amounts = {k: _word(v) for k, v in values.items() if k in in_chips and v is not None}
    # A blind of 0.5 is counted in hundredths, as money is.
    needed = max(map(places, amounts.values()), default=0)
    needed = min(max(needed, 2), MAX_DECIMALS) if needed else 0
    decimals = values.setdefault("decimals", max(base["decimals"], needed))
    check_whole("decimals", decimals, 0, MAX_DECIMALS)
    if needed and "big_blind" in amounts:
        values.setdefault("min_bet", 1)
    values |= {key: _typed_units(key, text, decimals) for key, text in amounts.items()}
    return preset(game, name, values)


def _typed_units(key: str, text: str, decimals: int) -> int:
    """A later refusal would quote the amount in units, which is not what was typed."""
    units = to_units(text, decimals)
    if units < 0:
        raise InvalidInput("bad_rule", "{name} cannot be negative.", name=key)
    return units


def read_switch(value: Any) -> Any:
    """True or False, or else the value as it came, to be refused."""
    return _SWITCH.get(_word(value), value)


def _word(value: object) -> str:
    text = value if isinstance(value, str) else quoted(value)
    return unicodedata.normalize("NFKC", text).strip().strip("\"'").lower().replace("–", "-")


def _read(key: str, value: Any, default: object, in_chips: bool) -> Any:
    """Text as the kind of value that the key holds. What will not read is left to be refused."""
    if isinstance(default, bool):
        return read_switch(value)
    if key in ("games", "side_bets"):
        return _list(value, read_game if key == "games" else _side_bet)
    word = _word(value)
    if key == "charlie" and (word in _NOTHING or word in _SWITCH):
        return _USUAL_CHARLIE if _SWITCH.get(word) else 0
    if reader := {"natural_pays": _odds, "variant": read_game, "limit": read_limit}.get(key):
        return reader(word)
    if isinstance(default, str):
        return _OTHER_WORDS.get(key, {}).get(read_switch(word), word)
    if in_chips and word in _NOTHING:
        return None if default is None or key in _UNLIMITED else "0"
    if not isinstance(value, str):
        return value
    try:
        number = read_amount(word) if in_chips else _measure(key, word)
    except (InvalidInput, ArithmeticError):
        check_comma(word)
        raise InvalidInput(
            "bad_rule", "{name} must be a number, not {value}.", name=key, value=quoted(value)
        ) from None
    if in_chips:
        return f"{number:f}"
    return int(number) if number == number.to_integral_value() else float(number)


def _list(value: Any, read: Callable[[str], str]) -> Any:
    if isinstance(value, bool | str):
        word = _word(value).strip("[]")
        value = [] if word in _NOTHING else re.split("[,;、]", word)
    if not isinstance(value, list | tuple):
        return value
    return [read(word) for word in map(_word, value) if word]


def _side_bet(word: str) -> str:
    return "perfect_pairs" if re.fullmatch("pp|perfect[ _-]?pairs?", word) else word


def _odds(word: str) -> str:
    """6/5, 6 to 5 and 1.2 are all 6:5."""
    if re.fullmatch(r"[0-9](\.[0-9]{1,2})?", word):
        return "{}:{}".format(*Decimal(word).as_integer_ratio())
    return "1:1" if word in ("even", "even money") else re.sub(" ?(to|[-/:]) ?", ":", word)


def _measure(key: str, word: str) -> Decimal:
    """A number that is not chips, perhaps with its unit: 75%, 5/6, 30s, 10 min."""
    if key == "penetration":
        dealt, _, whole = word.replace("%", "/100").partition("/")
        return read_number(dealt) / read_number(whole or "1")
    if key in _TIMES and word in _NOTHING:
        return Decimal(0)
    time = re.fullmatch("(.*?) ?(s|secs?|seconds?|m|mins?|minutes?|h|hours?)", word)
    if key in _TIMES and time:
        return read_number(time[1]) * {"s": 1, "m": 60, "h": 3600}[time[2][0]]
    return read_number(word)
