"""Statistics as a program or a command asks for them, with what it says checked."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from decimal import Decimal

from holecard.deal import check_choice, check_kind
from holecard.errors import InvalidInput, quoted
from holecard.history.recorded import RecordedHand
from holecard.history.sameness import Keys
from holecard.history.stats.cuts import Filter, totals_of
from holecard.history.stats.facts import PLAY_CHIPS, TOURNAMENT, HandFacts, blinds_text, facts_of
from holecard.history.stats.play import POSITIONS
from holecard.history.stats.totals import Figures
from holecard.holdem.limit import LIMITS
from holecard.holdem.variant import VARIANTS

_AMOUNT = r"[$€£]?([0-9]{1,15}(?:\.[0-9]{1,8})?)"
_STAKES = re.compile(rf"(?:{_AMOUNT}/{_AMOUNT})? ?({PLAY_CHIPS}|{TOURNAMENT}|[a-z]{{3}})?")


def statistics(
    hands: Iterable[RecordedHand],
    player: str | None = None,
    *,
    position: str | None = None,
    game: str | None = None,
    stakes: str | None = None,
    since: date | None = None,
    until: date | None = None,
    luck: bool = True,
) -> dict[str, Figures]:
    """Everyone's statistics by name, or only `player`'s, over the finished hands, each once.

    The filters are those of `holecard stats`. Without `luck`, no equity is counted.
    """
    check_kind("player", player, (str, type(None)), "str")
    check_kind("hands", hands, Iterable, "Iterable[RecordedHand]")
    lists = [[] if word is None else [word] for word in (position, game, stakes)]
    only = read_filter(lists[0], lists[1], lists[2], since, until)
    totals = totals_of(_each_once(hands, luck), only, player)
    return {name: totals[name].figures() for name in sorted(totals)}


def _each_once(hands: Iterable[RecordedHand], luck: bool) -> Iterator[HandFacts]:
    keys = Keys()
    for hand in hands:
        check_kind("hands", hand, RecordedHand, "Iterable[RecordedHand]")
        if (facts := facts_of(hand._past, luck=luck)) and keys.is_new(hand._key):
            yield facts


def read_filter(
    positions: Sequence[str],
    games: Sequence[str],
    stakes: Sequence[str],
    since: date | None,
    until: date | None,
) -> Filter:
    for name, words in ("position", positions), ("game", games), ("stakes", stakes):
        for word in words:
            check_kind(name, word, str, "str")
    return Filter(
        positions=tuple(map(_position, positions)),
        games=tuple(map(_game, games)),
        stakes=tuple(map(_stakes, stakes)),
        since=_day("since", since),
        until=_day("until", until),
    )


def _position(text: str) -> str:
    check_choice("position", text.upper(), POSITIONS)
    return text.upper()


def _game(text: str) -> str:
    from holecard.table.game_words import read_game

    game = read_game(text)
    variant, slash, limit = game.partition("/")
    check_choice("game", variant, tuple(VARIANTS))
    if slash:
        check_choice("limit", limit, tuple(LIMITS))
    return game


def _stakes(text: str) -> str:
    found = _STAKES.fullmatch(text.strip().lower())
    if not found or not found[0]:
        raise InvalidInput(
            "bad_rule",
            "Stakes are blinds, money or both, such as 0.05/0.10, USD, '5/10 chips' or "
            "tournament; not {text}.",
            text=quoted(text),
        )
    small, big, money = found.groups("")
    blinds = blinds_text(Decimal(small), Decimal(big)) if big else ""
    return f"{blinds} {money if money in (PLAY_CHIPS, TOURNAMENT) else money.upper()}".strip()


def _day(name: str, day: date | None) -> date | None:
    check_kind(name, day, (date, type(None)), "date")
    return day.date() if isinstance(day, datetime) else day
