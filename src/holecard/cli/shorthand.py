"""Rules in the words that players use: `h17=true`, `sb=1`, `6D H17 DAS 6:5` or `PLO 1/2`."""

import re
import unicodedata
from typing import Any

from holecard.blackjack.rules import CHARLIES
from holecard.deal import check_choice
from holecard.holdem.limit import LIMITS
from holecard.holdem.variant import VARIANTS
from holecard.table.game_words import read_game, read_limit
from holecard.table.typed import read_switch

# The rule that each word sets; to what; and to what if it is denied, as in das=false or NDAS.
SWITCHES: dict[str, tuple[str, object, object]] = {
    "h17": ("dealer_hits_soft_17", True, False),
    "s17": ("dealer_hits_soft_17", False, True),
    "peek": ("dealer_peeks", True, False),
    "enhc": ("dealer_peeks", False, True),
    "nhc": ("dealer_peeks", False, True),
    "obo": ("original_bets_only", True, False),
    "das": ("double_after_split", True, False),
    "doa": ("double_on", "any", None),
    "da2": ("double_on", "any", None),
    "d8": ("double_on", "8-11", "any"),
    "d9": ("double_on", "9-11", "any"),
    "d10": ("double_on", "10-11", "any"),
    "d11": ("double_on", "11", "any"),
    "rsa": ("resplit_aces", True, False),
    "hsa": ("hit_split_aces", True, False),
    "ls": ("surrender", "late", "none"),
    "sur": ("surrender", "late", "none"),
    "es": ("surrender", "early", "none"),
    "es10": ("surrender", "early_ten", "none"),
    "ns": ("surrender", "none", "late"),
    "nsr": ("surrender", "none", "late"),
    **{f"{cards}cc": ("charlie", cards, 0) for cards in CHARLIES if cards},
    "pp": ("side_bets", ("perfect_pairs",), None),
    "21+3": ("side_bets", ("21+3",), None),
}
OTHER_NAMES = {
    "pen": "penetration",
    "bj": "natural_pays",
    "blackjack_pays": "natural_pays",
    "double": "double_on",
    "spots": "boxes",
    "sb": "small_blind",
    "bb": "big_blind",
    "bba": "big_blind_ante",
    "buy_in": "stack",
}

_AMOUNT = r"[$€£]?[0-9]{0,15}\.?[0-9]{1,9}"
_PAIR = re.compile(rf"({_AMOUNT}) ?[/-] ?({_AMOUNT})")
# Phrases, as the single words that they stand for.
_PHRASES = {
    r" ?([=:/]) ?": r"\1",
    r"\b(ante|straddle|blinds) (?=[$0-9.])": r"\1=",
}
_BLACKJACK_PHRASES = _PHRASES | {
    r"(?<=[0-9]) to (?=[0-9])": ":",
    r"\bsingle[ -]deck\b|\bsd\b": "1d",
    r"\bdouble[ -]deck\b|\bdd\b": "2d",
    r"(?<=[0-9])[ -]?decks?\b": "d",
    r"\b(late )?surrender\b(?!=)": "ls",
    r"\bearly ls\b": "es",
    r"\bes (?:v|vs|against) (?:a )?(?:10|ten|t)s?\b": "es10",
    r"\boriginal bets? only": "obo",
    **{
        rf"\b(?:{cards}|{word})[ -]?card charlie": f"{cards}cc"
        for cards, word in ((5, "five"), (6, "six"), (7, "seven"))
    },
    r"\bcharlie\b(?!=)": "5cc",
    r"(?<![=,])\bperfect[ _]pairs?": "pp",
    r"\b([0-9]) (?:box(?:es)?|spots?)\b": r"boxes=\1",
    r"\b(?:dealer )?(h|s)(?:its?|tands?)(?: on)? (?:soft )?17": r"\g<1>17",
    r"\bdouble after (a )?splits?": "das",
    r"\bresplit aces": "rsa",
    r"\bno hole card": "enhc",
    r"\bno[ _-]": "n",
    r"(?<=%) pen(etration)?\b": "",
    r"\b(bj|blackjack)( pays)? |\bnl(he?)?\b": "",
    r"\b(pen|penetration) (?=[$0-9.])": r"\1=",
}
_WORD = re.compile(
    rf"(?:games|side_bets)=[^\s;]*|[\w-]+=(?:[^\s,;]|,(?=[0-9]))*|{_AMOUNT}[:/]{_AMOUNT}|[^\s,;/|]+"
)
_LONGEST_NAME = 7  # words

Change = tuple[str, Any]


def changes_by(name: str, value: Any) -> list[Change]:
    """What `name = value` sets. A name that means nothing here is left to be refused later."""
    key = re.sub("[ -]", "_", unicodedata.normalize("NFKC", name).strip().lower())
    if key == "blinds" and (blinds := isinstance(value, str) and _PAIR.fullmatch(value.strip())):
        return [("small_blind", blinds[1]), ("big_blind", blinds[2])]
    if (switch := _switch(key)) is None:
        return [(OTHER_NAMES.get(key, key), value)]
    rule, said, denied = switch
    is_on = read_switch(value)
    check_choice(
        key, is_on, [on for on, gives in ((True, said), (False, denied)) if gives is not None]
    )
    return [(rule, said if is_on else denied)]


def words_in(line: str, game: str) -> list[str]:
    text = " ".join(unicodedata.normalize("NFKC", line).lower().split())
    for phrase, word in (_PHRASES if game == "holdem" else _BLACKJACK_PHRASES).items():
        text = re.sub(phrase, word, text)
    words = _WORD.findall(text)
    return _with_names_whole(words) if game == "holdem" else words


def changes_in(word: str, game: str) -> list[Change]:
    """What one of a line's words sets, or nothing if it is not known."""
    name, equals, value = word.partition("=")
    if equals:
        return changes_by(name, value)
    if _switch(word):
        return changes_by(word, True)
    if game == "holdem":
        return changes_by("blinds", word) if _PAIR.fullmatch(word) else _game_in(word)
    if re.fullmatch("[0-9]+d", word):
        return [("decks", word[:-1])]
    if splits := re.fullmatch("spl([0-9])", word):
        return [("max_hands", int(splits[1]) + 1)]
    # 6/5 is a payout, and 5/6 is five decks dealt of six.
    if odds := re.fullmatch(r"([0-9]+\.?[0-9]*)([:/])([0-9]+)", word):
        is_share = odds[2] == "/" and float(odds[1]) < float(odds[3])
        return [("penetration" if is_share else "natural_pays", word)]
    return [("penetration", word)] if word.endswith("%") else []


def _with_names_whole(words: list[str]) -> list[str]:
    """A game's name may be several words, as in pot limit Omaha hi-lo."""
    joined = []
    while words:
        runs = (words[:size] for size in range(min(len(words), _LONGEST_NAME), 1, -1))
        names = (run for run in runs if not any(map(_PAIR.fullmatch, run)))
        run = next((run for run in names if _game_in(" ".join(run))), words[:1])
        joined.append(" ".join(run))
        words = words[len(run) :]
    return joined


def _game_in(word: str) -> list[Change]:
    variant, _, limit = read_game(word).partition("/")
    if variant in VARIANTS:
        return [("variant", variant), ("limit", limit)] if limit else [("variant", variant)]
    # Alone, these deny something else, as in "no ante".
    is_limit = read_limit(word) in LIMITS and word not in ("no", "none", "false")
    return [("limit", read_limit(word))] if is_limit else []


def _switch(word: str) -> tuple[str, object, object] | None:
    if word in SWITCHES:
        return SWITCHES[word]
    denial = re.fullmatch("n(?:o_?)?(.+)", word)
    if denial is None or denial[1] not in SWITCHES:
        return None
    rule, said, denied = SWITCHES[denial[1]]
    return rule, denied, said
