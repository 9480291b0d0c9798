"""The names by which players know the poker games, such as PLO8, Big O and 6+."""

import re

_LIMITS = {
    "no": ("nolimit", "none", "no", "nl", "false"),
    "pot": ("potlimit", "pot", "pl"),
    "fixed": ("fixedlimit", "fixed", "limit", "fl", "l"),
}
_VARIANTS = {
    "texas": ("texas", "texasholdem", "holdem", "he", "h"),
    "omaha": ("omaha", "omaha4", "omahahi", "omahahigh", "o4", "o"),
    "omaha_five": ("omahafive", "omaha5", "5cardomaha", "fivecardomaha", "o5"),
    "omaha_hi_lo": ("omahahilo", "omahahighlow", "omaha8", "o8"),
    "omaha_five_hi_lo": ("omahafivehilo", "5cardomahahilo", "fivecardomahahilo", "bigo", "o58"),
    "short_deck": ("shortdeck", "shortdeckholdem", "sixplus", "6+", "6+holdem", "sd"),
}
_LIMIT_WORDS = {word: limit for limit, words in _LIMITS.items() for word in words}
_GAME_WORDS = {word: variant for variant, words in _VARIANTS.items() for word in words}
# A variant's letter alone names nothing.
_GAME_WORDS = {word: variant for word, variant in _GAME_WORDS.items() if len(word) > 1} | {
    spelling: f"{variant}/{limit}"
    for word, variant in _GAME_WORDS.items()
    for prefix, limit in _LIMIT_WORDS.items()
    for spelling in (prefix + word, word + prefix)
    if len(spelling) > 2
}


def read_game(text: str) -> str:
    """As an entry of a table's `games`, or else the text as it came, to be refused."""
    return _GAME_WORDS.get(_letters(text), text)


def read_limit(text: str) -> str:
    return _LIMIT_WORDS.get(_letters(text), text)


def _letters(text: str) -> str:
    return re.sub(r"[-\s_'’/:]", "", text.lower())
