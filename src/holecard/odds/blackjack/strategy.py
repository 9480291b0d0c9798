"""The basic chart for a table's rules, from the exact values off the top of a full shoe."""

import math
from collections.abc import Iterable
from functools import lru_cache

from holecard.blackjack.actions import ACTIONS
from holecard.blackjack.rules import Rules, surrenders_early
from holecard.cards.card import Cards
from holecard.deal import Option, check_choice, check_kind
from holecard.odds.blackjack.chart import (
    MOVES,
    PAIR_LINES,
    TOTAL_LINES,
    UPCARDS,
    Cells,
    Chart,
    Line,
    total_line,
)
from holecard.odds.blackjack.exact import check_playable
from holecard.odds.blackjack.hands import HANDS
from holecard.odds.blackjack.shoe import (
    cards_of,
    full_shoe,
    one_upcard,
    read_ranks,
    read_shoe,
    without,
)
from holecard.odds.blackjack.upcard import TWO_CARDS, Against, legal_moves


def chart_move(
    rules: Rules, hand: Cards, upcard: Cards, legal: Iterable[str | Option] | None = None
) -> str:
    """The basic chart's move, which is never to insure.

    `legal` has the moves on offer, as a view lists them or as words. By default they are those
    of a hand that is not from a split.
    """
    read_shoe(rules, None)
    ranks, shown = read_ranks(None, hand, upcard)
    up = one_upcard(shown)
    check_playable(ranks)
    moves = list(legal_moves(rules, tuple(ranks), up)) if legal is None else _read_moves(legal)
    *cards, top = map(str, cards_of([*ranks, up]))
    return basic_chart(rules).move(cards, top, moves)


def _read_moves(legal: Iterable[str | Option]) -> list[str]:
    check_kind("legal", legal, (list, tuple, set), "list")
    moves = [str(getattr(entry, "type", entry)) for entry in legal]
    for move in moves or ["nothing"]:
        check_choice("legal", move, list(ACTIONS))
    return moves


@lru_cache(maxsize=64)
def basic_chart(rules: Rules) -> Chart:
    """Each total gets the move that is best on average over the two cards that make it."""
    shoe = full_shoe(rules.decks)
    columns = [Against(rules, upcard, without(shoe, [upcard])) for upcard in UPCARDS]
    lines = TOTAL_LINES + (PAIR_LINES if rules.max_hands > 1 else ())
    cells = {line: _row(line, _hands(rules, line), columns) for line in lines}
    by_cards = {cards: _differing(cells, cards, columns) for cards in range(3, rules.charlie)}
    return Chart(cells, by_cards, early=surrenders_early(rules))


def _differing(usual: Cells, cards: int, columns: list[Against]) -> Cells:
    """The totals that so many cards play otherwise than two that can only hit or stand."""
    making: dict[Line, list[tuple[int, ...]]] = {}
    for hand in HANDS:
        if len(hand) == cards and all(_ways(against, hand) for against in columns):
            making.setdefault(total_line(hand), []).append(hand)
    rows = {line: _row(line, hands, columns) for line, hands in making.items()}
    return {
        line: row
        for line, row in rows.items()
        if [MOVES[code][-1] for code in row] != [MOVES[code][-1] for code in usual[line]]
    }


def _row(line: Line, hands: list[tuple[int, ...]], columns: list[Against]) -> list[str]:
    if not hands:
        return ["S"] * len(columns)
    return [_cell(against, hands, splits=line[0] == "pair") for against in columns]


def _hands(rules: Rules, line: Line) -> list[tuple[int, ...]]:
    kind, number = line
    if kind == "pair":
        return [(number, number)]
    hands: list[tuple[int, ...]] = [ranks for ranks in TWO_CARDS if total_line(ranks) == line]
    unpaired = [ranks for ranks in hands if ranks[0] != ranks[1]]
    return unpaired if unpaired and rules.max_hands > 1 else hands


def _cell(against: Against, hands: list[tuple[int, ...]], *, splits: bool) -> str:
    ways = {hand: _ways(against, hand) for hand in hands}
    worth = {
        move: sum(ways[hand] * against.value(move, hand) for hand in hands)
        for move in legal_moves(against.rules, hands[0], against.upcard)
        if splits or move != "split"
    }
    codes = [code for code, wishes in MOVES.items() if all(move in worth for move in wishes)]
    return max(codes, key=lambda code: [worth[move] for move in MOVES[code]])


def _ways(against: Against, hand: tuple[int, ...]) -> int:
    return math.prod(math.comb(int(against.shoe[rank]), hand.count(rank)) for rank in set(hand))
