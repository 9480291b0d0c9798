"""What `holecard equity` tells of a result's parts: each next card, and each hand of a range."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from holecard.cli.counts import combos_text
from holecard.cli.equity_hands import Section, holdings_of, made_text, named
from holecard.coach.holdem.made import made_by
from holecard.history.stats.facts import starting_hand
from holecard.history.stats.telling import aligned
from holecard.holdem.variant import VARIANTS
from holecard.odds.variants.breakdown import Breakdown, Part

_Holding = tuple[int, ...]


def by_card(parts: Breakdown, labels: list[str]) -> Section:
    """In the text, the first player's best cards come first, and those alike share a row."""
    data: dict[str, dict[str, Any]] = {}
    rows = defaultdict(list)
    for card in parts.spot.left[::-1].tolist():
        if each := [part for n in range(len(labels)) if (part := parts.on_card(n, card))]:
            [name] = named([card])
            data[name] = {
                "chance": each[0].chance,
                "shares": [part.share for part in each],
                "standard_errors": [part.standard_error for part in each],
            }
            rows[tuple(_figure(part, parts.exact) for part in each)].append(name)
    best_first = sorted(rows.items(), key=lambda row: -data[row[1][0]]["shares"][0])
    table = [(*labels, "Next card"), *((*cells, " ".join(cards)) for cells, cards in best_first)]
    lines = [*aligned(table, left=[len(labels)]), _basis(parts)]
    return Section({"by_card": {"exact": parts.exact, "cards": data}}, lines)


def by_hand(parts: Breakdown, labels: list[str]) -> Section:
    data, lines = [], []
    for player, label in enumerate(labels):
        holdings = holdings_of(parts.spot, player)
        data.append(dict(_each_holding(parts, player, holdings)))
        if len(holdings) > 1:
            header = ("Equity", "Combos", "Has made" if parts.spot.board else "", f"In {label}")
            lines += [*aligned([header, *_rows(parts, player, holdings)], left=(2, 3)), ""]
    lines[-1] = _basis(parts)
    return Section({"by_hand": {"exact": parts.exact, "players": data}}, lines)


def _each_holding(
    parts: Breakdown, player: int, holdings: dict[_Holding, float]
) -> Iterator[tuple[str, dict[str, Any]]]:
    for cards in sorted(holdings, reverse=True):
        if part := parts.with_holdings(player, [cards]):
            yield "".join(named(cards)), {"weight": holdings[cards], **part._asdict()}


def _rows(parts: Breakdown, player: int, holdings: dict[_Holding, float]) -> list[tuple[str, ...]]:
    """One for each starting hand, or several where its suits make different hands or draws."""
    variant, board = VARIANTS[parts.spot.variant], named(parts.spot.board)
    groups: defaultdict[str | None, dict[str, list[_Holding]]] = defaultdict(dict)
    for cards in sorted(holdings, reverse=True):
        made = made_text(made_by(variant, named(cards), board)) if board else ""
        groups[starting_hand(named(cards))].setdefault(made, []).append(cards)
    rows = []
    for name, by_made in groups.items():
        for made, group in by_made.items():
            if part := parts.with_holdings(player, group):
                suits = " ".join("".join(named(cards)) for cards in group)
                label = f"{name}: {suits}" if len(by_made) > 1 else str(name)
                size = combos_text(round(sum(holdings[cards] for cards in group), 6))
                rows.append((part.share, (_figure(part, parts.exact), size, made, label)))
    return [row for _, row in sorted(rows, key=lambda row: -row[0])]


def _figure(part: Part, exact: bool) -> str:
    return f"{part.share:.2%}" + ("" if exact else f" ± {part.standard_error:.2%}")


def _basis(parts: Breakdown) -> str:
    return "Exact." if parts.exact else "Sampled. ± is one standard error."
