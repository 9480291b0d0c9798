"""Hands and games in words. A translation may write a rank as a figure, and reorder freely."""

from collections.abc import Callable

from holecard.errors import N_
from holecard.holdem.view import LOW

# A rank's name for one card, and for several.
RANK_NAMES = {
    "2": (N_("two"), N_("twos")),
    "3": (N_("three"), N_("threes")),
    "4": (N_("four"), N_("fours")),
    "5": (N_("five"), N_("fives")),
    "6": (N_("six"), N_("sixes")),
    "7": (N_("seven"), N_("sevens")),
    "8": (N_("eight"), N_("eights")),
    "9": (N_("nine"), N_("nines")),
    "T": (N_("ten"), N_("tens")),
    "J": (N_("jack"), N_("jacks")),
    "Q": (N_("queen"), N_("queens")),
    "K": (N_("king"), N_("kings")),
    "A": (N_("ace"), N_("aces")),
}

# {rank} is the first rank as one card; {first} and {second} are the first two as several.
_TEMPLATES = {
    "high_card": N_("high card, {rank}"),
    "pair": N_("a pair of {first}"),
    "two_pair": N_("two pair, {first} and {second}"),
    "three_of_a_kind": N_("three of a kind, {first}"),
    "straight": N_("a straight, {rank} high"),
    "flush": N_("a flush, {rank} high"),
    "full_house": N_("a full house, {first} full of {second}"),
    "four_of_a_kind": N_("four of a kind, {first}"),
    "straight_flush": N_("a straight flush, {rank} high"),
}
_ROYAL = N_("a royal flush")
_LOW = N_("a low of {cards}")

_VARIANTS = {
    "texas": N_("hold'em"),
    "omaha": N_("Omaha"),
    "omaha_five": N_("five-card Omaha"),
    "omaha_hi_lo": N_("Omaha hi-lo"),
    "omaha_five_hi_lo": N_("five-card Omaha hi-lo"),
    "short_deck": N_("short deck"),
}
_LIMITS = {
    "no": N_("No-limit {game}"),
    "pot": N_("Pot-limit {game}"),
    "fixed": N_("Fixed-limit {game}"),
}


def describe(category: str, ranks: str, translate: Callable[..., str] = str.format) -> str:
    """A hand's name. `translate(text, **params)` gives a template, filled in, in any language."""
    if category == LOW:
        return translate(_LOW, cards="-".join(ranks))
    if (category, ranks) == ("straight_flush", "A"):
        return translate(_ROYAL)
    one, several = RANK_NAMES[ranks[0]]
    return translate(
        _TEMPLATES[category],
        rank=translate(one),
        first=translate(several),
        second=translate(RANK_NAMES[ranks[:2][-1]][1]),
    )


def describe_rank(rank: str, translate: Callable[..., str] = str.format) -> str:
    """The name of one rank, such as a kicker's."""
    return translate(RANK_NAMES[rank][0])


def game_name(variant: str, limit: str, translate: Callable[..., str] = str.format) -> str:
    return translate(_LIMITS[limit], game=translate(_VARIANTS[variant]))
