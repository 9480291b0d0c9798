"""Whose hands a source has, and one player's: each hand once, in the order of time."""

from collections import Counter
from functools import lru_cache
from math import inf
from sys import intern

from msgspec import Struct
from msgspec.structs import replace

from holecard.history.stats.cuts import CUTS
from holecard.history.stats.facts import HandFacts, PlayerFacts
from holecard.server.study.entries import Cast, Entry, read_player
from holecard.server.study.sources import TableHands, Uploads

Source = Uploads | TableHands

_PLAYERS_OFFERED = 200


class Company(Struct, frozen=True):
    owners: list[str]  # the names under which the files' owner played
    players: list[str]  # those with the most hands first
    ownerless: int  # hands that do not say whose they are, and have none of those names


class Held(Struct, frozen=True, gc=False):
    """A hand as one player had it."""

    hand: HandFacts
    player: PlayerFacts  # the hand's only one
    groups: tuple[str, ...]  # for each of CUTS
    upload: str | None
    number: int
    place: int
    hole: str
    board: str
    pot: int


class Holding(Struct, frozen=True):
    by_money: dict[str, list[Held]]  # the kind with the most hands first
    repeated: int


@lru_cache(32)
def company_in(source: Source) -> Company:
    owners, players, unowned = Counter[str](), Counter[str](), Counter[tuple[str, ...]]()
    for _, cast in source.entries(Cast):
        players.update(cast.names)
        if cast.hero is None:
            unowned[cast.names] += 1
        else:
            owners[cast.names[cast.hero]] += 1
    if isinstance(source, TableHands):
        unowned.clear()
    return Company(
        [name for name, _ in owners.most_common(_PLAYERS_OFFERED)],
        [name for name, _ in players.most_common(_PLAYERS_OFFERED if source.others else 0)],
        sum([count for names, count in unowned.items() if owners.keys().isdisjoint(names)]),
    )


@lru_cache(3)
def holding_of(source: Source, name: str | None) -> Holding:
    """With no name, the owner's. At a table that is a seat, whoever else has had its name."""
    owners = company_in(source).owners if isinstance(source, Uploads) else []
    names, held, met = {name} if name is not None else set(owners), dict[int, Held](), 0
    for upload, entry in source.entries(Entry):
        place = entry.hero if name is None else None
        if place is None:
            place = next((n for n, one in enumerate(entry.names) if one in names), None)
        if place is None:
            continue
        met += 1
        # Of two players' files of one hand, their own knows their cards.
        if entry.key not in held or (place == entry.hero and "?" in held[entry.key].hole):
            held[entry.key] = _held(upload, entry, place)
    by_money: dict[str, list[Held]] = {}
    for one in sorted(held.values(), key=_time):
        by_money.setdefault(one.hand.money, []).append(one)
    return Holding(dict(sorted(by_money.items(), key=lambda kind: -len(kind[1]))), met - len(held))


def _held(upload: str | None, entry: Entry, place: int) -> Held:
    read = read_player(entry.players[place])
    player = read.facts
    for names in player.chances, player.taken:
        names[:] = map(intern, names)
    hand = replace(entry.hand, players=[player])
    groups = _shared(tuple([cut(hand, player) for cut in CUTS.values()]))
    return Held(
        hand, player, groups, upload, entry.number, place, read.hole, entry.board, entry.pot
    )


@lru_cache(4096)
def _shared(groups: tuple[str, ...]) -> tuple[str, ...]:
    """One copy for all the hands that have it."""
    return groups


def _time(held: Held) -> float:
    return held.hand.when.timestamp() if held.hand.when else inf
