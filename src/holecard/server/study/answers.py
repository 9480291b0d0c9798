"""The jobs that answer the Study page. Each returns JSON, which the server only passes on."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import date
from heapq import nlargest
from typing import Annotated, Literal

from msgspec import Meta, Struct, json

from holecard.history.stats.course import Course
from holecard.history.stats.cuts import CUTS, Filter, place_of
from holecard.history.stats.totals import Totals
from holecard.server.study.player_hands import Held, Holding, Source, company_in, holding_of
from holecard.server.workers.job_process import Tell

PAGE = 20
_POINTS = 300  # on the graph

encode = json.Encoder(decimal_format="number").encode


class Question(Struct, frozen=True, kw_only=True):
    player: str | None = None  # by default the owner, or failing that whoever has the most hands
    money: str | None = None  # by default the kind with the most hands
    position: str = ""
    game: str = ""
    stakes: str = ""
    since: date | None = None
    until: date | None = None


class Listing(Struct, frozen=True, kw_only=True):
    start: str = ""  # a starting hand, such as "AKs"
    only: Literal["all", "played", "showdown", "all_in"] = "all"
    sort: Literal["newest", "oldest", "pot", "won", "lost"] = "newest"
    page: Annotated[int, Meta(ge=0, le=10**6)] = 0


_ONLY: dict[str, Callable[[Held], bool]] = {
    "all": lambda one: True,
    "played": lambda one: "vpip" in one.player.taken,
    "showdown": lambda one: "went_to_showdown" in one.player.taken,
    "all_in": lambda one: one.player.luck is not None,
}
_SIZES: dict[str, Callable[[Held], float]] = {
    "pot": lambda one: one.pot / 10**one.hand.decimals,
    "won": lambda one: one.player.net / 10**one.hand.decimals,
    "lost": lambda one: -one.player.net / 10**one.hand.decimals,
}


def report(tell: Tell, source: Source, asked: Question) -> bytes:
    player, holding, money = _subject(source, asked)
    of_money = holding.by_money.get(money or "", [])
    hands = _admitted(of_money, asked)
    cells, grid = defaultdict[tuple[str, ...], Totals](Totals), defaultdict[str, Totals](Totals)
    for one in hands:
        cells[one.groups].add(one.hand, one.player)
        if one.player.starting_hand:
            grid[one.player.starting_hand].add(one.hand, one.player)
    company, groups = company_in(source), {one.groups for one in of_money}
    return encode(
        {
            "player": player,
            "owners": company.owners,
            "players": company.players,
            "ownerless": company.ownerless,
            "repeated": holding.repeated,
            "money": money,
            "moneys": [{"money": k, "hands": len(held)} for k, held in holding.by_money.items()],
            "decimals": max([one.hand.decimals for one in of_money], default=0),
            "groups": {
                cut: sorted({one[n] for one in groups}, key=place_of) for n, cut in enumerate(CUTS)
            },
            "figures": _sum(cells.values()).figures(),
            "cuts": {cut: _cut(cells, n) for n, cut in enumerate(CUTS)},
            "grid": [_square(start, totals) for start, totals in grid.items()],
            "graph": _graph(hands),
        }
    )


def listing(tell: Tell, source: Source, asked: Question, wanted: Listing) -> bytes:
    hands = list(filter(_ONLY[wanted.only], hands_asked(source, asked)))
    if wanted.start:
        hands = [one for one in hands if one.player.starting_hand == wanted.start]
    count, first = len(hands), wanted.page * PAGE
    if wanted.sort != "oldest":
        hands.reverse()
    if wanted.sort in _SIZES:
        hands = nlargest(first + PAGE, hands, _SIZES[wanted.sort])
    page = [row_of(one) for one in hands[first : first + PAGE]]
    return encode({"hands": page, "count": count, "first": first, "more": count > first + PAGE})


def hands_asked(source: Source, asked: Question) -> list[Held]:
    _, holding, money = _subject(source, asked)
    return _admitted(holding.by_money.get(money or "", []), asked)


def _subject(source: Source, asked: Question) -> tuple[str | None, Holding, str | None]:
    company, player = company_in(source), asked.player
    if player is None and not company.owners and company.players:
        player = company.players[0]
    holding = holding_of(source, player)
    money = asked.money if asked.money in holding.by_money else next(iter(holding.by_money), None)
    return player, holding, money


def _admitted(hands: list[Held], asked: Question) -> list[Held]:
    only = Filter(
        positions=[asked.position] if asked.position else (),
        games=[asked.game] if asked.game else (),
        stakes=[asked.stakes] if asked.stakes else (),
        since=asked.since,
        until=asked.until,
    )
    return hands if only == Filter() else [one for one in hands if only.players_in(one.hand)]


def _sum(parts: Iterable[Totals]) -> Totals:
    whole = Totals()
    for part in parts:
        whole.merge(part)
    return whole


def _cut(cells: dict[tuple[str, ...], Totals], cut: int) -> list[dict[str, object]]:
    groups = defaultdict[str, Totals](Totals)
    for labels, totals in cells.items():
        groups[labels[cut]].merge(totals)
    return [
        {"group": label, "figures": groups[label].figures()}
        for label in sorted(groups, key=place_of)
    ]


def _square(start: str, totals: Totals) -> dict[str, object]:
    figures = totals.figures()
    shown = {name: getattr(figures, name) for name in ("hands", "net", "bb_per_100", "vpip")}
    return {"start": start, **shown}


def _graph(hands: list[Held]) -> dict[str, list[float]]:
    """After so many `hands`, in chips; or in big blinds, for tournaments."""
    course = Course("")
    for one in hands:
        course.add(one.hand, one.player)
    counts = sorted({round(n * len(hands) / _POINTS) for n in range(_POINTS + 1)})
    for line in course.lines().values():
        won, expected = line[counts].round(8).T.tolist()
        return {"hands": [*counts], "won": won, "expected": expected}
    return {"hands": [], "won": [], "expected": []}


def row_of(one: Held) -> dict[str, object]:
    hand = one.hand
    return {
        "upload": one.upload,
        "number": one.number,
        "place": one.place,
        "when": hand.when and hand.when.timestamp(),
        "game": hand.game,
        "stakes": hand.stakes,
        "position": one.player.position,
        "hole": one.hole.split(),
        "board": one.board.split(),
        "decimals": hand.decimals,
        "pot": one.pot,
        "net": one.player.net,
    }
