"""What `holecard equity` tells of the cards as they lie: hands' names, outs, and made hands."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from holecard.cards.card import PACK
from holecard.cli.counts import combos_text
from holecard.coach.holdem.made import DRAWS, KINDS, Made, made_by
from holecard.history.stats.telling import aligned
from holecard.holdem.variant import VARIANTS, Cards
from holecard.odds.next_cards import find_outs, gaining_cards, shares_on
from holecard.odds.variants.spot import Choices, Spot

_NAMES = {card.index: str(card) for card in PACK}
_BY_WEIGHT = "Exact, by weight, with the known cards out. A draw is also one of the made hands."
_WORDS = {"open_ended": "open-ended", "both_cards": "with both cards"}


class Section(NamedTuple):
    """One answer, in both forms."""

    data: dict[str, Any]
    lines: list[str]


def named(cards: Sequence[int]) -> Cards:
    return tuple(_NAMES[card] for card in cards)


def holdings_of(spot: Spot, player: int) -> dict[tuple[int, ...], float]:
    """Each one's weight, with the higher card first. Any hand in Omaha is too many to list."""
    if not (hand := spot.hands[player]) and spot.hole_cards > 2:
        return {}
    cards, weights = hand or Choices.any_of(spot.left, 2)
    holdings = map(tuple, np.sort(cards, axis=0)[::-1].T.tolist())
    return dict(zip(holdings, weights.tolist(), strict=True))


def known_holes(spot: Spot) -> list[Cards | None]:
    return [
        named(hand.cards[:, 0].tolist()) if hand and hand.size == 1 else None for hand in spot.hands
    ]


def words(key: str) -> str:
    return _WORDS.get(key, key.replace("_", " "))


def made_text(made: Made) -> str:
    """Top pair and a set need no category beside them."""
    is_enough = made.category != "two_pair" and made.kind != "on_the_board"
    return ", ".join(map(words, ((is_enough and made.kind) or made.category, *made.draws)))


def best_hands(spot: Spot, labels: list[str]) -> Section:
    """Of the players whose cards are known. In hi-lo, a low follows the high hand."""
    variant, board = VARIANTS[spot.variant], named(spot.board)
    data: list[list[dict[str, Any]] | None] = []
    rows = []
    for label, hole in zip(labels, known_holes(spot), strict=True):
        hands = [hand for one in variant.contests if hole and (hand := one.made_hand(hole, board))]
        told = [{"category": h.category, "name": h.name, "cards": h.cards} for h in hands]
        data.append(told or None)
        if hole:
            names = [f"{hand.name} ({' '.join(hand.cards)})" for hand in hands]
            made = made_by(variant, hole, board)
            kind = [made.kind] if made.kind and len(board) < 5 else []
            rows.append((label, "; ".join([*names, *map(words, (*kind, *made.draws))])))
    return Section({"best_hands": data}, [*aligned(rows, left=(0, 1))])


def made_hands(spot: Spot, labels: list[str]) -> Section:
    """A known hand needs no table, since it has been named."""
    data = [_made_in(spot, player) for player in range(len(labels))]
    lines = []
    for label, hole, made in zip(labels, known_holes(spot), data, strict=True):
        if not made:
            lines += [f"{label}: any hand in Omaha is too many to sort by what is made.", ""]
        elif not hole:
            header = f"{label} has made", "Combos", "Share"
            lines += [*aligned([header, *_made_rows(made)], left=[0]), ""]
    return Section({"made": data}, [*lines[:-1], _BY_WEIGHT] if lines and all(data) else lines[:-1])


def _made_in(spot: Spot, player: int) -> dict[str, Any] | None:
    variant, board = VARIANTS[spot.variant], named(spot.board)
    holdings = holdings_of(spot, player)
    combos: defaultdict[object, float] = defaultdict(float)
    for cards, weight in holdings.items():
        made = made_by(variant, named(cards), board)
        for key in (made.category, (made.category, made.kind), *made.draws):
            combos[key] += weight
    total = sum(holdings.values())

    def size(key: object) -> dict[str, Any]:
        return {"combos": round(combos[key], 6), "share": combos[key] / total}

    def kinds_of(category: str) -> dict[str, Any]:
        return {kind: size((category, kind)) for kind in KINDS if (category, kind) in combos}

    met = filter(combos.__contains__, reversed(variant.ladder))
    hands = {category: size(category) | {"kinds": kinds_of(category)} for category in met}
    draws = {draw: size(draw) for draw in DRAWS if draw in combos}
    return {"hands": hands, "draws": draws} if holdings else None


def _made_rows(made: dict[str, Any]) -> Iterator[tuple[str, str, str]]:
    for key, size in (made["hands"] | made["draws"]).items():
        kinds = {"  " + words(kind): one for kind, one in size.get("kinds", {}).items()}
        for name, one in ({words(key): size} | kinds).items():
            yield "  " + name, combos_text(one["combos"]), f"{one['share']:.1%}"


def outs(spot: Spot, labels: list[str]) -> Section:
    """Between known hands an out wins more of the pot. Against a range it can only improve."""
    holes = known_holes(spot)
    known = [hole for hole in holes if hole]
    if len(known) == len(holes):
        basis, data = "pot", _gaining(spot, known)
        note = "An out is a next card after which the hand would take more of the pot than now."
    else:
        basis, data = "category", [hole and _improving(spot, hole) for hole in holes]
        note = "Against a range, an out is a next card that improves the hand. It may still lose."
    lines: list[str] = []
    for label, told in zip(labels, data, strict=True):
        lines += _outs_lines(label, told) if told else []
    return Section({"outs": {"basis": basis, "players": data}}, [*lines, note])


def _gaining(spot: Spot, holes: list[Cards]) -> list[Any]:
    variant, board = VARIANTS[spot.variant], named(spot.board)
    found = gaining_cards(variant, holes, board, named(spot.left[::-1].tolist()))
    return [
        {
            "share_now": float(now),
            "groups": [
                {"makes": makes, "share": float(share), "cards": cards}
                for (makes, share), cards in groups.items()
            ],
        }
        for now, groups in zip(shares_on(variant, holes, board), found, strict=True)
    ]


def _improving(spot: Spot, hole: Cards) -> dict[str, Any]:
    found = find_outs(VARIANTS[spot.variant], hole, named(spot.board))
    left = named(spot.left.tolist())
    live = {makes: [card for card in cards if card in left] for makes, cards in found.items()}
    return {"groups": [{"makes": makes, "cards": cards} for makes, cards in live.items() if cards]}


def _outs_lines(label: str, told: dict[str, Any]) -> Iterator[str]:
    count, now = len({c for one in told["groups"] for c in one["cards"]}), told.get("share_now")
    standing = f"would take {now:.0%} now, and " if now else ""
    counted = {0: "no outs.", 1: "1 out:"}.get(count, f"{count} outs:")
    yield f"{label} is ahead." if now == 1 else f"{label} {standing}has {counted}"
    for group in told["groups"]:
        part = f", for {group['share']:.0%} of the pot" if group.get("share", 1) < 1 else ""
        yield f"  {words(group['makes'])}{part}: {' '.join(group['cards'])}"
